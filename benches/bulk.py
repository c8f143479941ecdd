"""Times `qisolve batch`, puzzles in bulk and, if it is installed, the Python package."""

import importlib
import importlib.util
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

PROGRAM = Path(__file__).parent.parent / "target/release/qisolve"
SOLUTION = [0, 4, 7, 5, 2, 6, 1, 3]
CHECK = f'{{"solution": {SOLUTION}}}\n'.encode()


def seconds(arguments: str, threads: int, requests: Path, lines: int) -> float:
    command = [str(PROGRAM), *arguments.split(), "--threads", str(threads)]
    with requests.open("rb") as stdin, tempfile.TemporaryFile() as stdout:
        start = time.perf_counter()
        subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
        taken = time.perf_counter() - start
        stdout.seek(0)
        assert sum(1 for _ in stdout) == lines
    return taken


def peak_mebibytes(lines: int) -> int:
    command = [str(PROGRAM), "batch", "/nqueens/check"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as batch:
        assert batch.stdin
        for _ in range(lines // 10_000):
            batch.stdin.write(CHECK * 10_000)
        status = Path(f"/proc/{batch.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) >> 10


def main() -> None:
    print("| Work | One thread | Two threads | Gain |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        requests = Path(folder, "requests")
        requests.write_bytes(CHECK * 100_000)
        for arguments, lines, turns in [
            ("batch /nqueens/check", 100_000, 9),
            ("regions puzzle 8 --count 10000 --steps --json", 10_000, 3),
        ]:
            runs = [
                [seconds(arguments, it, requests, lines) for it in (1, 2)] for _ in range(turns)
            ]
            one, two = map(min, zip(*runs, strict=True))
            print(
                f"| `{arguments}`, {lines:,} lines | {one:.3g} s | {two:.3g} s | {one / two:.2f}× |"
            )
    print()
    for lines in (100_000, 10_000_000):
        print(f"batch takes {peak_mebibytes(lines)} MiB over {lines:,} lines")
    if importlib.util.find_spec("qisolve"):
        check = importlib.import_module("qisolve").nqueens.check
        assert check(solution=SOLUTION)["complete"]
        best = min(timeit.repeat(lambda: check(solution=SOLUTION), number=10_000, repeat=9))
        print(f"a check from Python {sys.version.split()[0]} takes {best * 100:.1f} µs")


if __name__ == "__main__":
    main()
