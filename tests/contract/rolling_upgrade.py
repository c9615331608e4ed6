"""Replaces two old servers with new ones, one at a time, while games are being played:
`rolling_upgrade.py OLD_BINARY NEW_BINARY SCRATCH_FOLDER`, with DATABASE_URL set. tests/api/upgrades/rolling runs it.

Every response is validated against the OpenAPI document of the server that sent it."""

import itertools
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import Any

import httpx

from api import Api, Caller, Json, eventually
from playing import DAILY, QUICK, seats

old_binary, new_binary, scratch = sys.argv[1:]
SNAKES = {"kind": "snakes_and_ladders", "preset": "moksha_patam", "overshoot": "win"}
RULES: list[Json] = [QUICK, SNAKES, {**QUICK, "stakes": {"piece": 1, "win": 10}}]
SERVER_LOG = Path(scratch, "server.log")

processes: list[subprocess.Popen[str]] = []
game_ids: list[str] = []
actions: Counter[str] = Counter()
stopping = Event()


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Server:
    def __init__(self, binary: str) -> None:
        self.version = "old" if binary == old_binary else "new"
        self.is_stopping = False
        with SERVER_LOG.open("a") as log:
            command = [binary, "serve", "--listen", "127.0.0.1:0"]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        processes.append(self.process)
        assert self.process.stdout
        self.api = Api(self.process.stdout.readline().split()[-1])

    def __call__(self, caller: Caller, operation: str, *path: object, **arguments: Any) -> Any:
        return Caller(self.api, caller.token)(operation, *path, **arguments)

    def stop(self) -> None:
        self.is_stopping = True
        self.process.terminate()
        assert self.process.wait(60) == 0


def send(turn: int, caller: Caller, operation: str, *path: object, **arguments: Any) -> Any:
    """Sends to each server in turn, as a load balancer does. Only a server that is stopping may drop a request."""
    server = servers[turn % 2]
    try:
        response = server(caller, operation, *path, **arguments)
    except httpx.TransportError:
        assert server.is_stopping
        return send(turn + 1, caller, operation, *path, **arguments)
    actions[server.version] += operation in ("roll_dice", "move_piece")
    return response


def play(game: Json, limit: int = 10_000) -> Json:
    """Plays until the game ends or for `limit` actions, sending consecutive actions to different servers."""
    for turn in range(limit):
        if "turn" not in game:
            break
        seat, seq = game["seats"][game["turn"]["seat"]], game["seq"]
        if "bot" in seat:
            game = send(turn, app, "get_game", game["id"])
            continue
        player = players[seat["player"]["id"]]
        if game["turn"]["expects"] == "roll":
            game = send(turn, player, "roll_dice", game["id"], body={"seq": seq})["game"]
        else:
            move = max(game["turn"]["moves"], key=lambda move: move["to"])
            body = {"seq": seq, "piece": move["piece"], "steps": move["steps"]}
            game = send(turn, player, "move_piece", game["id"], body=body)["game"]
        assert game["seq"] > seq
    return game


def create(turn: int, **body: object) -> Json:
    game: Json = send(turn, app, "create_game", body={"seats": seats(ana, ben), "clock": DAILY, **body})
    game_ids.append(game["id"])
    return game


def keep_playing(rules: Json) -> None:
    """The background load, which runs through every restart."""
    for turn in itertools.count():
        if stopping.is_set():
            return
        play(create(turn, rules=rules, seats=[*seats(ana, ben), {"bot": "casual"}]))


def wait_for_actions(version: str) -> None:
    target = actions[version] + 100
    eventually(lambda: actions[version] >= target or any(load.done() and load.result() for load in loads))


def wait_until_finished(operation: str, id: str) -> None:
    eventually(lambda: all(server(app, operation, id)["status"] == "finished" for server in servers))


def create_tournament(server: Server) -> str:
    body = {"name": "Cup", "rules": QUICK, "clock": DAILY, "format": "swiss", "table_size": 2, "rounds": 2}
    cup = str(server(app, "create_tournament", body=body)["id"])
    for entry in [*seats(ana, ben), {"bot": "casual"}, {"bot": "random"}]:
        server(app, "enter_tournament", cup, body=entry)
    server(app, "start_tournament", cup)
    return cup


def play_round(cup: str, index: int) -> None:
    rounds = eventually(lambda: send(index, app, "list_rounds", cup)["items"][index:])
    for table in rounds[0]["tables"]:
        [id] = table["game_ids"]
        game_ids.append(id)
        play(send(index, app, "get_game", id))


def check_clocks_and_bots(turn: int) -> None:
    """The workers of either server may run these games."""
    timed = create(turn, rules=QUICK, clock={"turn_seconds": 1, "on_timeout": "play"})
    bots = create(turn, rules={**QUICK, "pieces": 1}, seats=[{"bot": "expert"}, {"bot": "casual"}])
    for game in (timed, bots):
        wait_until_finished("get_game", game["id"])
    entries = send(turn + 1, app, "get_record", timed["id"])["entries"]
    assert entries[-1]["by"] == "clock" and entries[-1]["action"]["type"] == "resign"


def check_matchmaking() -> None:
    """Tickets are matched only if both versions compute the same hash of their stored rules."""
    body = {"rules": SNAKES, "table_size": 2, "clock": DAILY}
    ticket = servers[0](ana, "create_ticket", body=body)["id"]
    servers[1](ben, "create_ticket", body=body)
    id = eventually(lambda: servers[1](ana, "get_ticket", ticket).get("game_id"))
    game_ids.append(id)
    play(servers[0](app, "get_game", id))


def check_rematch(finished: str) -> None:
    servers[0](ana, "request_rematch", finished)
    rematch = servers[1](ben, "request_rematch", finished)
    assert rematch["rules"] == servers[0](app, "get_game", finished)["rules"]
    game_ids.append(rematch["id"])
    play(rematch)


def download_record(server: Server, id: str) -> bytes:
    response = server.api.http.get(f"/v1/games/{id}/record", headers={"Authorization": f"Bearer {app.token}"})
    return response.raise_for_status().content


def upgrade(index: int) -> None:
    servers[index].stop()
    servers[index] = Server(new_binary)
    wait_for_actions("new")


executor = ThreadPoolExecutor()
try:
    servers = [Server(old_binary), Server(old_binary)]
    app = Caller(servers[0].api, run(old_binary, "apps", "create", "Club"))
    ana, ben = app.sign_up("Ana"), app.sign_up("Ben")
    players = {ana.id: ana, ben.id: ben}
    loads = [executor.submit(keep_playing, rules) for rules in RULES]

    print("Two old servers")
    finished_early = play(create(0, rules=QUICK, rated=True))["id"]
    unfinished = [play(create(0, rules=rules), limit=6) for rules in RULES]
    old_cup = create_tournament(servers[0])
    wait_for_actions("old")

    print("One old server and one new")
    upgrade(0)
    unfinished = [play(game, limit=6) for game in unfinished]
    new_cup = create_tournament(servers[0])
    for turn in range(2):
        check_clocks_and_bots(turn)
        play_round(new_cup, turn)
    wait_until_finished("get_tournament", new_cup)
    assert servers[0](app, "list_standings", new_cup) == servers[1](app, "list_standings", new_cup)
    play_round(old_cup, 0)
    check_matchmaking()
    check_rematch(finished_early)
    over = [id for id in list(game_ids) if servers[1](app, "get_game", id)["status"] == "finished"]
    old_records = {id: download_record(servers[1], id) for id in over}
    assert all(download_record(servers[0], id) == record for id, record in old_records.items())

    print("Two new servers")
    upgrade(1)
    for game in unfinished:
        play(game)
    play_round(old_cup, 1)
    wait_until_finished("get_tournament", old_cup)
    stopping.set()
    for load in loads:
        load.result()

    def feed_has_every_game() -> bool:
        feed = Counter(item["game"]["id"] for item in servers[0](app, "list_finished_games", limit=1000)["items"])
        return all(feed[id] == 1 for id in game_ids)

    eventually(feed_has_every_game)
    for id in game_ids:
        record, file = download_record(servers[0], id), Path(scratch, "record.json")
        assert record == old_records.get(id, record), f"the record of game {id} has changed"
        file.write_bytes(record)
        assert all("Every die follows" in run(binary, "verify", str(file)) for binary in (old_binary, new_binary))
    print(run(new_binary, "check"))
    assert not run(new_binary, "jobs", "failed")
    for server in servers:
        server.stop()
    errors = [line for line in SERVER_LOG.read_text().splitlines() if json.loads(line)["level"] == "ERROR"]
    assert not errors, errors
    print(f"Actions: {actions['old']} on old servers, {actions['new']} on new ones.")
    print(f"Records: {len(game_ids)} verified by both versions, {len(old_records)} compared byte for byte.")
finally:
    stopping.set()
    for process in processes:
        process.kill()
    executor.shutdown()
