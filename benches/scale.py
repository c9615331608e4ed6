#!/usr/bin/env python3
"""A database of 1,000,000 games against one of 100,000: moves, a player's games, the lobby and deadlines."""

import time
from collections.abc import Callable
from statistics import median

from rig import Server, server

SIZES = (100_000, 1_000_000)
ROUNDS = 5
DEADLINES = 1000

# Copies three real games, with their logs. Of each hundred, one waits in the lobby, nine are active and ninety over.
# Each copy belongs to one of as many players as there are tens of games.
FILL = """
create temporary table copies as
select n, (lpad(to_hex(n), 12, '0') || left(md5(n::text), 20))::uuid as id,
       md5('player' || n % ({games} / 10))::uuid as player,
       case when n % 100 = 0 then 'waiting' when n % 100 < 10 then 'active' else 'finished' end as status
from generate_series(1, {games}) n;
create temporary table originals as select distinct on (status) * from games order by status, id;
insert into players (id, community, name) select distinct player, community, 'Somebody' from copies, originals;
insert into games (id, community, creator_id, created_at, is_public, seed, join_code, watch_token, terms, player_ids,
                   status, check_at, plays_itself, version, turn_player, deadline, seq, pace, state)
select c.id, community, player, created_at, is_public, seed, join_code, watch_token, terms, array[player],
       status, check_at, plays_itself, version, player, deadline, seq, pace, state
from copies c join originals using (status);
insert into game_log
select c.id, l.seq, entry from copies c join originals o using (status) join game_log l on l.game_id = o.id;
insert into past_games (player_id, status, game_id, ended_at, kind, other_ids)
select player, status, id, now(), 'parchis', '{{}}' from copies where status = 'finished';
"""


def fill(host: Server, games: int) -> str:
    """Returns the token of a player who has twenty games of each status."""
    player, token = host.guest()
    rules, clock, me = {"kind": "parchis", "first": "first_seat"}, {"turn_seconds": 86400}, {"player_id": player}
    for _ in range(20):
        host.send(
            "POST", "/v1/games", token, {"rules": rules, "clock": clock, "seats": [me, {}], "visibility": "public"}
        )
        for is_over in (False, True):
            game = host.call("POST", "/v1/games", token, {"rules": rules, "clock": clock, "seats": [me, me]})
            if is_over:
                host.send("POST", f"/v1/games/{game['id']}/resign", token, {"seat": 0})
    for statement in (FILL.format(games=games), "vacuum analyze", "checkpoint"):
        host.sql(statement)
    return token


def lists_per_second(host: Server, path: str, token: str) -> float:
    times = []
    for _ in range(200):
        began = time.perf_counter()
        host.send("GET", path, token)
        times.append(time.perf_counter() - began)
    return 1 / median(times)


def deadlines_per_second(host: Server) -> float:
    """Makes many games reach their `ends_at` together, and reads from their logs how long ending them took."""
    player, token = host.guest()
    due = host.sql(f"select to_json(date_trunc('second', now()) + {DEADLINES} * interval '8 ms')").strip('"')
    body = {"rules": {"kind": "parchis"}, "seats": [{"player_id": player}] * 2, "ends_at": due}
    ids = ",".join(host.call("POST", "/v1/games", token, body)["id"] for _ in range(DEADLINES))
    these = f"from games where id = any('{{{ids}}}')"
    while host.sql(f"select bool_or(status = 'active') {these}") == "t":
        time.sleep(1)
    ended = "(state ->> 'at')::timestamptz"
    return DEADLINES / float(host.sql(f"select extract(epoch from max({ended}) - min({ended})) {these}"))


def main() -> None:
    with server() as small, server() as large:
        hosts = [(host, fill(host, games)) for host, games in zip((small, large), SIZES, strict=True)]
        measures: dict[str, Callable[[Server, str], float]] = {
            "moves": lambda host, _: host.actions_per_second(),
            "my games": lambda host, token: lists_per_second(host, "/v1/me/games?limit=50", token),
            "lobby": lambda host, token: lists_per_second(host, "/v1/lobby?limit=50", token),
            "deadlines": lambda host, _: deadlines_per_second(host),
        }
        for name, measure in measures.items():
            for host, _ in hosts:
                host.connection.close()
            rounds = [[measure(*host) for host in hosts] for _ in range(ROUNDS)]
            few, many = (median(column) for column in zip(*rounds, strict=True))
            print(f"{name}: {few:,.0f} and {many:,.0f} a second, a ratio of {many / few:.2f}", flush=True)


if __name__ == "__main__":
    main()
