"""n=20 on one worker, two workers and two local threads. It needs nats-server."""

import os
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from server import BINARY, Server, free_port, running, serving

N = 20
PUBLISHED = 39_029_188_884
REPEATS = 3


def count_seconds(server: Server) -> float:
    answer = server.ask("/nqueens", {"n": N})
    assert answer["count"] == PUBLISHED
    return float(answer["elapsed_ms"]) / 1e3


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def on_workers(workers: int) -> tuple[float, float]:
    """Gives the count's seconds, and the CPU seconds that NATS spent on each batch."""
    with ExitStack() as stack:
        port = str(free_port())
        storage = stack.enter_context(tempfile.TemporaryDirectory())
        url = f"nats://127.0.0.1:{port}"
        nats = stack.enter_context(
            running("nats-server", "-js", "-a", "127.0.0.1", "-p", port, "-sd", storage)
        )
        server = stack.enter_context(serving("--nats-url", url))
        server.wait_for("/jobs")
        for _ in range(workers):
            stack.enter_context(running(BINARY, "worker", "--nats-url", url, "--threads", "1"))
        time.sleep(1)
        before = cpu_seconds(nats.pid)
        seconds = count_seconds(server)
        batches = seconds * workers / 0.1
        return seconds, (cpu_seconds(nats.pid) - before) / batches


def main() -> None:
    runs = []
    for _ in range(REPEATS):
        with serving("--threads", "2") as server:
            local = count_seconds(server)
        runs.append((local, on_workers(1)[0], *on_workers(2)))
    local, one, two, per_batch = map(min, zip(*runs, strict=True))
    print("| Counting n=20 | Result |\n|---|---|")
    print(f"| One worker | {one:.2f} s |")
    print(f"| Two workers | {two:.2f} s, {one / two:.2f}× one |")
    print(f"| Two local threads | {local:.2f} s; the workers take {two / local - 1:+.0%} |")
    print(f"| NATS's CPU time for each 0.1 s batch, polling included | {per_batch * 1e3:.1f} ms |")


if __name__ == "__main__":
    main()
