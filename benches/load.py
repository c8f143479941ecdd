"""The server under load, with its default limits. It needs wrk, and ends in about two minutes."""

import itertools
import json
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from server import Server, serving

UNITS = {"us": 1e-3, "ms": 1.0, "s": 1e3}


def row(measure: str, result: str) -> None:
    print(f"| {measure} | {result} |", flush=True)


def wrk(server: Server, path: str, body: str | None, connections: int) -> tuple[float, float]:
    """Gives the requests a second, and the 99th percentile in milliseconds."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(f"wrk.method = 'POST'; wrk.body = '{body}'" if body else "")
        script.flush()
        url = f"http://127.0.0.1:{server.port}{path}"
        command = ["wrk", "-t1", f"-c{connections}", "-d4s", "--latency", "-s", script.name, url]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    figures = re.search(r"99%\s+([\d.]+)(\w+).*Requests/sec:\s+([\d.]+)", output, re.DOTALL)
    assert figures and "Non-2xx" not in output, output
    return float(figures[3]), float(figures[1]) * UNITS[figures[2]]


def throughput() -> None:
    with serving() as server:
        row("Ready after start", f"{server.startup_seconds * 1e3:.0f} ms")
        row("Memory before the first request", f"{server.mebibytes('VmRSS')} MiB")
        routes = {"/healthz": None, "/nqueens": '{"n":12}', "/zhangqi/move": '{"moves":[2,17]}'}
        rates = dict.fromkeys(routes, 0.0)
        for _, (path, body) in itertools.product(range(3), routes.items()):
            rates[path] = max(rates[path], wrk(server, path, body, 32)[0])
        for path, rate in rates.items():
            share = f", {rate / rates['/healthz']:.0%} of `/healthz`" if routes[path] else ""
            row(f"`{path}`{', cached' if routes[path] else ''}", f"{rate:,.0f} a second{share}")


def hard_board(seed: int) -> dict[str, object]:
    """Seven or eight free squares in each row, which is where completion is hardest."""
    chance = random.Random(seed)
    blocked = [[r, c] for r in range(120) for c in range(120) if chance.random() > 0.068]
    return {"n": 120, "blocked": blocked, "time_limit_ms": 120_000}


def beside_long_work() -> None:
    with serving("--max-job-seconds", "0") as server:
        server.ask("/nqueens", {"n": 24, "wait_ms": 0})
        server.ask("/nqueens", {"n": 24, "blocked": [[0, 0]], "wait_ms": 0})
        boards = (hard_board(seed) for seed in range(100))
        briefly = {"time_limit_ms": 500}
        hard = (
            b for b in boards if server.ask("/nqueens/solve", b | briefly)["outcome"] == "unknown"
        )
        solves = [server.send("/nqueens/solve", board) for board in list(itertools.islice(hard, 2))]

        p99s = sorted(wrk(server, "/nqueens", '{"n":12}', 8)[1] for _ in range(5))
        name = "Beside two n=24 counts and two hard solves: cached, p99 in five runs"
        row(name, f"{p99s[0]:.1f} to {p99s[-1]:.1f} ms")
        counts = [("/nqueens", {"n": 12, "blocked": [[0, column]]}) for column in range(12)]
        moves = [("/zhangqi/move", {"moves": [2, 17], "seed": seed}) for seed in range(12)]
        slowest = max(server.ask(path, body)["elapsed_ms"] for path, body in counts + moves)
        row("The same: the slowest uncached n=12 or Zhangqi move", f"{slowest:.0f} ms")
        assert server.metric("qisolve_long_work_waiting") > 0 and len(solves) == 2


def many_threads() -> None:
    with serving("--threads", "64", "--max-job-seconds", "0") as server:
        server.ask("/nqueens", {"n": 24, "wait_ms": 0})
        busy = []
        for _ in range(100):
            time.sleep(0.05)
            busy.append(server.metric("qisolve_cores_busy"))
        row("`--threads 64`, counting n=24: the fewest busy in 100 readings", f"{min(busy):.0f}")


def flood(
    name: str, server: Server, path: str, bodies: list[Any], is_right: Callable[[Any], bool]
) -> None:
    """Sends everything at once. Each caller honours Retry-After, for a minute at most."""
    started = time.monotonic()

    def insist(body: object) -> int:
        for refusals in range(60):
            status, answer = server.call(path, body)
            if status != 503:
                assert status == 200 and is_right(answer), answer
                return refusals
            time.sleep(answer)
        raise TimeoutError(name)

    with ThreadPoolExecutor(len(bodies)) as callers:
        refusals = sum(callers.map(insist, bodies))
    seconds, peak = time.monotonic() - started, server.mebibytes("VmHWM")
    row(name, f"all right in {seconds:.0f} s, after {refusals} 503s; peak {peak} MiB")


def big_solves() -> None:
    """Each has a fresh server, so the peak is its own."""
    for n, given in [(100_000, 0), (300_000, 0), (1_000_000, 0), (1_000_000, 1000)]:
        with serving() as server:
            queens = [[n // 1000 * index, 3 * index] for index in range(given)]
            answer = server.ask("/nqueens/solve", {"n": n, "queens": queens})
            assert answer["outcome"] == "solved"
            result = f"{answer['elapsed_ms']:.0f} ms; peak {server.mebibytes('VmHWM')} MiB"
            row(f"Solving n={n:,} with {given:,} queens given", result)


def overload() -> None:
    with serving() as server:
        numbers, chance = server.ask("/zhangqi/position", {})["free"], random.Random(0)
        patience = {"time_limit_ms": 60_000}
        positions = [{"moves": chance.sample(numbers, 8)} | patience for _ in range(200)]

        def keeps_its_value(answer: Any) -> bool:
            return bool(answer["best_play"] == answer["best_play_after"] != "unknown")

        name = "200 Zhangqi positions with 24 left, at once"
        flood(name, server, "/zhangqi/move", positions, keeps_its_value)

    with serving() as server:
        solution = server.ask("/nqueens/solve", {"n": 1_000_000})["solution"]
        queens = json.dumps(list(enumerate(solution)))
        # Each blocks another empty square, so that no two share a computation.
        body = '{{"n":1000000,"blocked":[[{},{}]],"queens":{}}}'.format
        boards = [body(r, solution[r + 1], queens).encode() for r in range(50)]
        name = "50 million-queen checks, at once"
        flood(name, server, "/nqueens/check", boards, lambda answer: answer["complete"])
        server.ask("/zhangqi/move", positions[0])
        time.sleep(30)
        row("Memory 30 s after that and a Zhangqi table", f"{server.mebibytes('VmRSS')} MiB")


if __name__ == "__main__":
    print("| Measure | Result |\n|---|---|")
    throughput()
    beside_long_work()
    many_threads()
    big_solves()
    overload()
