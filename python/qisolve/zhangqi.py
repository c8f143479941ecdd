"""Zhangqi, the two-player number game."""
# Generated from openapi.yaml by python/generate.py. Do not edit it.

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from . import _calls, types

if TYPE_CHECKING:
    from threading import Event

    from typing_extensions import Unpack

__all__ = ["analyze", "move", "position", "review", "table"]


def move(*, cancel: Event | None = None, **fields: Unpack[types.MoveRequest]) -> types.Move:
    """Play a turn.

    Takes:
        numbers: The whole board, taken numbers included. Default: the standard 32.
        catch_up: In place of `numbers`: the Catch-Up board, with each number from 1 to
            this. From 1 to 64.
        black: What Black holds, in any order.
        white: What White holds, in any order.
        to_move: A side. Black starts. One of: black, white.
        moves: Numbers taken after that, in order. The rules say by whom.
        level: How well the machine plays. One of: easy, medium, hard, perfect.
        prove: Below level `perfect`: whether to spend time on proving `best_play`. If
            false, the turn comes at once, and an outcome that would take longer is
            `unknown`. Default: true on the standard board, and false on any other.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        player: A side. Black starts. One of: black, white.
        move: The next number to take.
        turn: Every number taken until the turn passes. It is legal even when time runs out.
        best_play: Who wins if both sides play perfectly. It is proved, or it is `unknown`.
            One of: black, white, draw, unknown.
        after: A position that can be posted back as it is, or with `moves` added.
        best_play_after: Who wins if both sides play perfectly. It is proved, or it is
            `unknown`. One of: black, white, draw, unknown.
        totals: The sum of what each side holds.
        result: Who has won a decided game. One of: black, white, draw.
        proved: True only when the turn is proved to keep the position's outcome.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.Move, _calls.ask("/zhangqi/move", fields, cancel))


def position(
    *, cancel: Event | None = None, **fields: Unpack[types.PositionRequest]
) -> types.Description:
    """Apply the rules, and say whose turn it is.

    Takes:
        numbers: The whole board, taken numbers included. Default: the standard 32.
        catch_up: In place of `numbers`: the Catch-Up board, with each number from 1 to
            this. From 1 to 64.
        black: What Black holds, in any order.
        white: What White holds, in any order.
        to_move: A side. Black starts. One of: black, white.
        moves: Numbers taken after that, in order. The rules say by whom.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        position: A position that can be posted back as it is, or with `moves` added.
        to_move: A side. Black starts. One of: black, white.
        free: The numbers left, ascending.
        totals: The sum of what each side holds.
        result: Who has won a decided game. One of: black, white, draw.
    """
    return cast(types.Description, _calls.ask("/zhangqi/position", fields, cancel))


def analyze(
    *, cancel: Event | None = None, **fields: Unpack[types.AnalyzeRequest]
) -> types.Analysis:
    """Find how every option ends.

    Takes:
        numbers: The whole board, taken numbers included. Default: the standard 32.
        catch_up: In place of `numbers`: the Catch-Up board, with each number from 1 to
            this. From 1 to 64.
        black: What Black holds, in any order.
        white: What White holds, in any order.
        to_move: A side. Black starts. One of: black, white.
        moves: Numbers taken after that, in order. The rules say by whom.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        best_play: Who wins if both sides play perfectly. It is proved, or it is `unknown`.
            One of: black, white, draw, unknown.
        options: Each distinct free number: the mover's wins, then draws, unknowns and
            losses, each ascending.
        line: Perfect play from here, as far as it is known without further heavy work.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
        position: A position that can be posted back as it is, or with `moves` added.
        to_move: A side. Black starts. One of: black, white.
        free: The numbers left, ascending.
        totals: The sum of what each side holds.
        result: Who has won a decided game. One of: black, white, draw.
    """
    return cast(types.Analysis, _calls.ask("/zhangqi/analyze", fields, cancel))


def review(*, cancel: Event | None = None, **fields: Unpack[types.ReviewRequest]) -> types.Review:
    """Find the picks that threw a game away.

    Takes:
        numbers: The whole board, taken numbers included. Default: the standard 32.
        catch_up: In place of `numbers`: the Catch-Up board, with each number from 1 to
            this. From 1 to 64.
        black: What Black holds, in any order.
        white: What White holds, in any order.
        to_move: A side. Black starts. One of: black, white.
        moves: Numbers taken after that, in order. The rules say by whom.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        picks: One for each of `moves`, in order.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.Review, _calls.ask("/zhangqi/review", fields, cancel))


def table(
    *, cancel: Event | None = None, **fields: Unpack[types.TableRequest]
) -> types.OutcomeTable:
    """Show the whole table of a small board.

    Takes:
        numbers: The board: up to ten numbers. Required, unless `catch_up` is given.
        catch_up: In place of `numbers`: the Catch-Up board, with each number from 1 to
            this. From 1 to 10.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        rows: One for each distinct set of numbers that can be left: those with fewer
            numbers first, and then in lexicographic order.
    """
    return cast(types.OutcomeTable, _calls.ask("/zhangqi/table", fields, cancel))
