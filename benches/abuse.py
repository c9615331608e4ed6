#!/usr/bin/env python3
"""Measures another player's latency while one guest, at one address, sends every known costly load at once.

The server has its default limits and 256 MiB. The benchmark fails if a target is missed.
"""

import argparse
import asyncio
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

import loads
from rig import Server, running, serving
from wire import Caller

MEMORY = 256 << 20
CREDENTIALS = {"username": "ana", "password": "cinco para salir"}
RULES = {"kind": "parchis", "first": "first_seat"}
TIMED = ["move", "move against the expert", "sign-in"]

Samples = dict[str, list[float]]


class Bystander:
    """Plays, signs in, lets clocks run out and checks readiness, and times each in milliseconds."""

    def __init__(self, host: Server) -> None:
        self.port = host.port
        host.call("PUT", "/v1/me/credentials", host.guest()[1], CREDENTIALS)
        self.samples: Samples = defaultdict(list)
        self.addresses = (f"127.0.1.{number % 250 + 1}" for number in count())

    async def watch(self, seconds: float) -> Samples:
        self.samples = defaultdict(list)
        activities = [self.play("move", None), self.play("move against the expert", {"bot": "expert"})]
        tasks = [asyncio.create_task(work) for work in [*activities, self.sign_in(), self.time_out(), self.probe()]]
        done, running = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        for task in running:
            task.cancel()
        for task in done:
            task.result()
        return self.samples

    async def timed(self, name: str, answer: Awaitable[Any]) -> Any:
        began = time.perf_counter()
        result = await answer
        self.samples[name].append((time.perf_counter() - began) * 1000)
        return result

    async def guest(self) -> tuple[Caller, dict[str, str]]:
        """A new player and their seat. At 40 moves a second, one player would spend their bots' budget in minutes."""
        session = await Caller(self.port, "127.0.0.1").call("POST", "/v1/players", {"name": "Bystander"})
        return Caller(self.port, "127.0.0.1", session["access_token"]), {"player_id": session["player"]["id"]}

    async def play(self, name: str, rival: object) -> None:
        caller, own = await self.guest()
        while True:
            game = await caller.call("POST", "/v1/games", {"rules": RULES, "seats": [own, rival or own]})
            while "turn" in game:
                await asyncio.sleep(0.025)
                moves, action = game["turn"]["moves"], {"seq": game["seq"]}
                if moves:
                    action |= {"piece": moves[0]["piece"], "steps": moves[0]["steps"]}
                path = f"/v1/games/{game['id']}/{'move' if moves else 'roll'}"
                game = (await self.timed(name, caller.call("POST", path, action)))["game"]

    async def sign_in(self) -> None:
        # From many addresses, because one may sign in only 600 times an hour.
        for address in self.addresses:
            await self.timed("sign-in", Caller(self.port, address).call("POST", "/v1/sessions", CREDENTIALS))
            await asyncio.sleep(0.25)

    async def time_out(self) -> None:
        caller, own = await self.guest()
        clock = {"turn_seconds": 1, "on_timeout": "forfeit"}
        while True:
            body = {"rules": RULES, "seats": [own] * 2, "clock": clock}
            game = await caller.call("POST", "/v1/games", body)
            await caller.call("GET", f"/v1/games/{game['id']}/log?after={game['seq']}&wait=30")
            deadline = datetime.fromisoformat(game["turn"]["deadline"]).timestamp()
            self.samples["clock lag"].append((time.time() - deadline) * 1000)

    async def probe(self) -> None:
        caller = Caller(self.port, "127.0.0.1")
        while True:
            await self.timed("readiness", caller.call("GET", "/health/ready"))
            await asyncio.sleep(0.5)


def p99(samples: list[float]) -> float:
    return sorted(samples)[len(samples) * 99 // 100]


def database_mb(host: Server) -> float:
    return int(host.sql("select pg_database_size(current_database())")) / 1e6


def peak_mb(host: Server) -> float:
    lines = Path(f"/proc/{host.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def under_load(host: Server, stranger: loads.Stranger, watch: Callable[[], Samples], minutes: int) -> list[str]:
    """Measures with and without the abusive load, prints the figures, and returns the targets that were missed."""
    calm = watch()
    loaded: Samples = defaultdict(list)
    sizes = [database_mb(host)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        answers = pool.submit(loads.run, stranger, host.port, 60 * minutes)
        for _ in range(minutes):
            for name, samples in watch().items():
                loaded[name] += samples
            sizes.append(database_mb(host))
    report_answers(answers.result())
    for name, samples in watch().items():
        calm[name] += samples

    print(f"\n{'ms':26}{'calm median':>12}{'p99':>8}{'loaded median':>16}{'p99':>8}{'worst':>8}")
    for name, samples in loaded.items():
        before = f"{median(calm[name]):12.1f}{p99(calm[name]):8.1f}"
        print(f"{name:26}{before}{median(samples):16.1f}{p99(samples):8.1f}{max(samples):8.1f}")
    growth = [sizes[minute + 1] - sizes[minute] for minute in range(minutes)]
    print(f"\npeak memory: {peak_mb(host):.0f} MiB")
    print("database growth, MB in each minute:", ", ".join(f"{grown:.1f}" for grown in growth))

    missed = [f"the p99 of a {name} more than tripled" for name in TIMED if p99(loaded[name]) > 3 * p99(calm[name])]
    missed += ["a clock fired over a second late"] * (max(loaded["clock lag"]) > 1000)
    return missed + ["the database grew by 20 MB in a minute"] * (max(growth) >= 20)


def report_answers(answers: dict[str, Counter[str]]) -> None:
    for name, statuses in answers.items():
        print(f"{name:26}{json.dumps(dict(sorted(statuses.items())))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=2, help="how long the loads run, between two calm minutes")
    parser.add_argument("--address", default="127.0.0.2", help="the stranger's; the other player's is 127.0.0.1")
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(20_000, most_files), most_files))

    with tempfile.TemporaryDirectory() as folder, running("database", "--data-dir", folder) as (_, database_url):
        with serving(database_url) as unlimited:
            stranger = loads.prepare(unlimited, arguments.address)
        with serving(database_url, CUBILETE_RATE_LIMIT="on") as host:
            resource.prlimit(host.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
            bystander = Bystander(host)
            missed = under_load(host, stranger, lambda: asyncio.run(bystander.watch(60)), arguments.minutes)
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
