"""Starting qisolve on loopback and calling it, for the load and cluster benchmarks."""

import http.client
import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BINARY = os.environ.get("QISOLVE_BIN", str(ROOT / "target/release/qisolve"))


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Server:
    port: int
    pid: int
    startup_seconds: float = 0

    def send(self, path: str, body: object = None) -> http.client.HTTPConnection:
        """Sends a GET, or a POST if there is a body, and does not wait for the answer."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=180)
        if body is None:
            connection.request("GET", path)
        else:
            connection.request("POST", path, body if isinstance(body, bytes) else json.dumps(body))
        return connection

    def call(self, path: str, body: object = None) -> tuple[int, Any]:
        """Gives the status and the answer. For a 503 it gives the seconds of Retry-After."""
        response = self.send(path, body).getresponse()
        answer = json.load(response)
        return response.status, int(response.headers.get("Retry-After", 0)) or answer

    def ask(self, path: str, body: object = None) -> Any:
        status, answer = self.call(path, body)
        assert status in (200, 202), answer
        return answer

    def wait_for(self, path: str) -> None:
        for _ in range(10_000):
            with suppress(ConnectionError):
                if self.call(path)[0] == 200:
                    return
            time.sleep(0.001)
        raise TimeoutError(path)

    def metric(self, name: str) -> float:
        text = self.send("/metrics").getresponse().read().decode()
        return float(text.split(f"\n{name} ")[1].split()[0])

    def mebibytes(self, field: str) -> int:
        """VmRSS is its memory now, and VmHWM the most that it has had."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) // 1024


@contextmanager
def serving(*flags: str) -> Iterator[Server]:
    port, started = free_port(), time.monotonic()
    with running(BINARY, "--listen", f"127.0.0.1:{port}", *flags) as process:
        server = Server(port, process.pid)
        server.wait_for("/healthz")
        server.startup_seconds = time.monotonic() - started
        yield server
