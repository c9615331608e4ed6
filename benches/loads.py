"""The loads of abuse.py: what one guest at one address can send. None of them obeys Retry-After."""

import asyncio
import json
import os
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from rig import Server
from wire import Caller

MIB = 1 << 20
BOTS = [{"bot": "random"}] * 2
EXPERTS = {
    "rules": {"kind": "parchis", "pieces": 8, "dice_count": 2, "play_on": True},
    "seats": [{"bot": "expert"}] * 8,
}
BAD_KEY = "cubilete_" + "a" * 43
ENTRANTS = 4096
ROUNDS = 400


def snakes(squares: int) -> dict[str, Any]:
    """Five squares in six lead back to square 1."""
    jumps = [{"from": square, "to": 1} for square in range(2, squares) if square % 6]
    return {"kind": "snakes_and_ladders", "board": {"squares": squares, "columns": 20, "jumps": jumps}}


@dataclass
class Stranger:
    address: str
    player: str
    token: str
    other_player: str
    # Paths.
    long_game: str
    large_board: str
    usual_board: str
    waiting_game: str
    league: str


def prepare(host: Server, address: str) -> Stranger:
    """Creates what would take an abuser days within the limits: a full log, and a large league with many rounds."""
    player, token = host.guest()

    def game(rules: object, seats: object) -> str:
        return f"/v1/games/{host.call('POST', '/v1/games', token, {'rules': rules, 'seats': seats})['id']}"

    long_game, own = game(snakes(120), BOTS), [{"player_id": player}] * 2
    boards = game(snakes(1000), own), game({"kind": "parchis"}, own)
    waiting_game, league = game({"kind": "parchis"}, [{}, {}]), large_league(host, token)
    while host.call("GET", long_game, token)["status"] != "finished":
        time.sleep(1)
    return Stranger(address, player, token, host.guest()[0], long_game, *boards, waiting_game, league)


def large_league(host: Server, token: str) -> str:
    """A round robin whose first round is played through the API, and then copied."""
    terms = {"name": "League", "format": "round_robin", "table_size": 2, "venue": "real_tables"}
    path = (
        f"/v1/tournaments/{host.call('POST', '/v1/tournaments', token, terms | {'rules': {'kind': 'parchis'}})['id']}"
    )
    for entrant in range(ENTRANTS):
        host.call("POST", f"{path}/entries", token, {"name": f"Entrant {entrant}"})
    host.call("POST", f"{path}/start", token, {})
    for table in range(1, ENTRANTS // 2 + 1):
        host.call("PUT", f"{path}/rounds/1/tables/{table}/result", token, {"ranks": [1, 2]})
    while host.sql("select round from tournaments") != "2":
        time.sleep(0.1)
    host.sql(f"""
        insert into tournament_rounds (tournament_id, number, started_at, bye_entry_ids)
        select id, number, now(), '{{}}' from tournaments, generate_series(3, {ROUNDS}) number;
        update tournament_tables set round = {ROUNDS} where round = 2;
        insert into tournament_tables (tournament_id, round, number, entry_ids, games)
        select tournament_id, copy, number, entry_ids, games
        from generate_series(2, {ROUNDS - 1}) copy, tournament_tables where round = 1 order by copy, number;
        update tournaments set round = {ROUNDS};
        analyze""")
    return path


class Loads:
    def __init__(self, stranger: Stranger, port: int) -> None:
        self.stranger, self.port = stranger, port
        self.answers: dict[str, Counter[str]] = defaultdict(Counter)

    def caller(self, token: str | None = None) -> Caller:
        return Caller(self.port, self.stranger.address, self.stranger.token if token is None else token)

    async def send(self, name: str, method: str, path: str, body: object = None, token: str | None = None) -> bytes:
        """Counts the status of one request, and returns its response if it succeeded."""
        try:
            status, answer = await self.caller(token).send(method, path, body)
        except (OSError, asyncio.IncompleteReadError):
            self.answers[name]["cut"] += 1
            return b""
        self.answers[name][str(status)] += 1
        return answer if status < 300 else b""

    async def stall(
        self, name: str, method: str, path: str, body: bytes, length: int, token: str | None = None
    ) -> None:
        """Leaves a request unfinished, or its response unread, for half a minute."""
        caller = self.caller(token)
        try:
            reader = await caller.begin(method, path, body, length)
            self.answers[name][(await reader.readexactly(12))[9:].decode()] += 1
        except (OSError, asyncio.IncompleteReadError):
            self.answers[name]["cut"] += 1
        await asyncio.sleep(30)

    async def create_and_cancel(self, name: str, body: object) -> None:
        if game := await self.send(name, "POST", "/v1/games", body):
            await self.send(name, "POST", f"/v1/games/{json.loads(game)['id']}/cancel")

    async def join_and_leave(self) -> None:
        for verb in ["join", "leave"]:
            await self.send("joining and leaving", "POST", f"{self.stranger.waiting_game}/{verb}", {})

    async def league_of_bots(self) -> None:
        name, rules = "round robin of 78 bots", snakes(120)
        terms = {
            "name": "Bots",
            "format": "round_robin",
            "table_size": 2,
            "rules": rules,
            "clock": {"turn_seconds": 60},
        }
        if tournament := await self.send(name, "POST", "/v1/tournaments", terms):
            path = f"/v1/tournaments/{json.loads(tournament)['id']}"
            for _ in range(78):
                await self.send(name, "POST", f"{path}/entries", {"bot": "random"})
            await self.send(name, "POST", f"{path}/start", {})

    def schedule(self) -> list[tuple[int, float, Callable[[], Awaitable[object]]]]:
        """Each load, with how many are sent at once, and how many seconds pass before that is done again."""
        its, upload, verify = self.stranger, b" " * (MIB - 1024), "/v1/records/verify"
        endless, large = {"rules": snakes(120), "seats": BOTS}, {"rules": snakes(1000), "seats": [{}, {}]}
        invitation = {
            "rules": {"kind": "parchis"},
            "seats": [{"player_id": its.player}, {"player_id": its.other_player}],
        }
        return [
            (1, 3600, self.league_of_bots),
            (20, 60, lambda: self.send("endless games of bots", "POST", "/v1/games", endless)),
            (150, 60, lambda: self.send("games of eight experts", "POST", "/v1/games", EXPERTS)),
            (258, 30, lambda: self.stall("unfinished uploads", "POST", verify, upload, MIB, token="")),
            (4, 10, lambda: self.stall("uploads only announced", "POST", verify, b"", 64 * MIB, token="")),
            (40, 30, lambda: self.stall("unread records", "GET", f"{its.long_game}/record", b"", 0)),
            (1, 1 / 3, lambda: self.send("large pictures", "GET", f"{its.large_board}/board.png")),
            (1, 1 / 20, lambda: self.send("usual pictures", "GET", f"{its.usual_board}/board.png")),
            (1, 1 / 2, lambda: self.send("late states", "GET", f"{its.long_game}/states/99998")),
            (1, 2, lambda: self.send("large standings", "GET", f"{its.league}/standings")),
            (1, 10, lambda: self.stall("unread results.csv", "GET", f"{its.league}/results.csv", b"", 0)),
            (1, 1 / 5, self.join_and_leave),
            (1, 1 / 8, lambda: self.create_and_cancel("invitations", invitation)),
            (1, 1, lambda: self.create_and_cancel("games with large boards", large)),
            (1, 1 / 100, lambda: self.send("bad app keys", "GET", "/v1/app", token=BAD_KEY)),
        ]

    async def run(self, seconds: float) -> None:
        async def repeat(at_once: int, period: float, load: Callable[[], Awaitable[object]]) -> None:
            while True:
                for _ in range(at_once):
                    sending.add(task := asyncio.ensure_future(load()))
                    task.add_done_callback(sending.discard)
                await asyncio.sleep(period)

        sending: set[asyncio.Future[object]] = set()
        await asyncio.wait([asyncio.create_task(repeat(*load)) for load in self.schedule()], timeout=seconds)


def run(stranger: Stranger, port: int, seconds: float) -> dict[str, Counter[str]]:
    """Sends every load for the given time, and returns the counts of each one's statuses."""
    # A real abuser's client does not run on the server's cores.
    os.nice(19)
    loads = Loads(stranger, port)
    asyncio.run(loads.run(seconds))
    return dict(loads.answers)
