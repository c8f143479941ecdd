from collections.abc import Callable

class Refusal(Exception): ...

class Puzzles:
    def __init__(
        self,
        path: str,
        requests: list[str],
        count: int | None,
        is_sorted: bool,
        threads: int | None,
    ) -> None: ...
    def next(self, check_cancelled: Callable[[], None]) -> str | None: ...

def answer(path: str, json: str, check_cancelled: Callable[[], None]) -> str: ...
def count(
    json: str,
    threads: int | None,
    progress: Callable[[int, int], object] | None,
    check_cancelled: Callable[[], None],
) -> str: ...
def picture(layers: str) -> str: ...
def run_command(arguments: list[str]) -> int: ...
