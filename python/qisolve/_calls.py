"""Passing Python values to the engines, and their answers and errors back."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from numbers import Integral
from threading import Event
from typing import Any, TypeVar

from . import _native

MAX_THREADS = 4096
# A pack of more sizes or difficulties than this must have one that is refused or repeated.
MAX_CHOICES = 100

Result = TypeVar("Result")


class Error(ValueError):
    """Bad input. `code` and `field` are those of the HTTP API's errors."""

    __module__ = "qisolve"

    def __init__(self, detail: str, code: str = "invalid_value", field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.field = field


class Cancelled(Exception):
    """A call was stopped, because the event that it was given as `cancel` was set."""

    __module__ = "qisolve"


class Picture:
    """A drawn board. A notebook shows it, and `str()` gives its SVG."""

    __module__ = "qisolve"

    def __init__(self, svg: str) -> None:
        self._svg = svg

    def __str__(self) -> str:
        return self._svg

    def _repr_svg_(self) -> str:
        return self._svg


def picture(*layers: Mapping[str, object], **fields: object) -> Picture:
    """Draws requests and answers, one over another. The first that has a board gives it.

    A puzzle is drawn without its solution. Keywords are one more layer:

        picture(puzzle)
        picture(puzzle, solution=puzzle["solution"])
        picture(puzzle, qisolve.regions.explain(regions=puzzle["regions"]))
        picture(qisolve.nqueens.hints(n=8, counts=True))
    """
    return Picture(_call(_native.picture, f"[{','.join(map(_as_json, (*layers, fields)))}]"))


def ask(path: str, fields: Mapping[str, object], cancel: Event | None) -> Any:
    return _decode(_call(_native.answer, path, _as_json(fields), _cancel_check(cancel)))


def count(
    fields: Mapping[str, object],
    threads: int | None,
    progress: Callable[[int, int], object] | None,
    cancel: Event | None,
) -> Any:
    _check_whole("threads", threads, MAX_THREADS)
    return _decode(_call(_native.count, _as_json(fields), threads, progress, _cancel_check(cancel)))


def puzzles(
    path: str,
    fields: Mapping[str, object],
    count: int | None,
    sort: bool,
    threads: int | None,
    cancel: Event | None,
) -> Iterator[Any]:
    """It is no generator itself, so that bad input raises at the call."""
    _check_whole("count", count, 2**64 - 1)
    _check_whole("threads", threads, MAX_THREADS)
    check_cancelled = _cancel_check(cancel)
    difficulties = _choices(fields, "difficulty")
    requests = [
        _as_json({**fields, "n": n, "difficulty": difficulty})
        for n in _choices(fields, "n")
        for difficulty in difficulties
    ]
    pack = _call(_native.Puzzles, path, requests, count, bool(sort), threads)
    return map(_decode, iter(lambda: _call(pack.next, check_cancelled), None))


def _choices(fields: Mapping[str, object], name: str) -> list[object]:
    """A field's values, of which a pack may have several."""
    value = fields.get(name)
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [value]
    choices = list(islice(value, MAX_CHOICES + 1))
    if not 1 <= len(choices) <= MAX_CHOICES:
        raise Error(f"{name} must have from 1 to {MAX_CHOICES} values", field=name)
    return choices


def _check_whole(name: str, value: object, most: int) -> None:
    if value is not None and not (isinstance(value, Integral) and 1 <= int(value) <= most):
        raise Error(f"{name} must be a whole number from 1 to {most}", field=name)


def _cancel_check(cancel: Event | None) -> Callable[[], None]:
    """A function that raises once the event is set. The engines call it as they work."""
    if cancel is not None and not hasattr(cancel, "is_set"):
        raise Error("cancel must be a threading.Event", field="cancel")

    def check() -> None:
        if cancel is not None and cancel.is_set():
            raise Cancelled("the call was cancelled")

    return check


def _call(function: Callable[..., Result], *arguments: object) -> Result:
    try:
        return function(*arguments)
    except _native.Refusal as refusal:
        problem = _decode(refusal.args[0])
        raise Error(problem["detail"], problem["code"], problem.get("field")) from None


def _plain(value: object) -> object:
    """NumPy's arrays and numbers, and any other collection, as what JSON has."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    # A pandas table would give only the names of its columns.
    if isinstance(value, Iterable) and not hasattr(value, "shape"):
        return list(value)
    raise TypeError(f"a {type(value).__name__} is not a number, a string, a list or an array")


_encode = json.JSONEncoder(default=_plain, allow_nan=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().decode


def _as_json(fields: Mapping[str, object]) -> str:
    try:
        return _encode(fields)
    except (TypeError, ValueError, RecursionError) as cause:
        for field, value in fields.items():
            try:
                _encode(value)
            except (TypeError, ValueError, RecursionError):
                raise Error(f"{field}: {cause}", field=field) from None
        raise
