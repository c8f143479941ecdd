"""Region puzzles: one queen in each row, column and region, with no two touching."""
# Generated from openapi.yaml by python/generate.py. Do not edit it.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from . import _calls, types

if TYPE_CHECKING:
    from collections.abc import Iterator
    from threading import Event

    from typing_extensions import Unpack

__all__ = ["check", "count", "explain", "puzzle", "puzzles", "repair", "solve"]


def solve(
    *, cancel: Event | None = None, **fields: Unpack[types.RegionsSolveRequest]
) -> types.RegionsCompletion:
    """Solve a region puzzle, and find whether its solution is unique.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text. Each different
            letter, number or emoji is a region, and there must be as many regions as rows.
            The text may have a row on each line, or be CSV, Markdown, this API's JSON, a
            puzz.link address, Star Battle Notation, or all the symbols on one line.
        n: The board's size. It need not be given. From 4 to 32.
        stars: How many go in each row, column and region. Default: what the text of
            `regions` states, or else 1. From 1 to 6.
        queens: Squares that must hold a queen, or a star.
        blocked: Squares that may not.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        outcome: `impossible` is proved. `unknown` means that time ran out, and `limited_by`
            says what would help. One of: solved, impossible, unknown.
        solution: The column of each row's queen. None unless it is solved, and with several
            stars.
        solution_squares: The square of each queen or star, row by row.
        unique: Whether there is exactly one solution. None if time ran out.
        other: A second solution, if there is one.
        other_squares: The same, as squares. Only this has it if there are several stars.
        regions: The regions as they were read, lettered in order of first appearance.
        stars: How many go in each row, column and region.
        likely_stars: If no number of stars was stated, and the board is a puzzle with 2 or
            3 but not with one: that number.
        fingerprint: The same for boards that differ only by rotation, reflection or their
            regions' letters, in every release.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
        queens: The region board's given queens. Left out if it has none.
        blocked: The region board's blocked squares. Left out if it has none.
    """
    return cast(types.RegionsCompletion, _calls.ask("/regions/solve", fields, cancel))


def count(
    *, cancel: Event | None = None, **fields: Unpack[types.RegionsCountRequest]
) -> types.RegionsCounted:
    """Count a region puzzle's solutions.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text. Each different
            letter, number or emoji is a region, and there must be as many regions as rows.
            The text may have a row on each line, or be CSV, Markdown, this API's JSON, a
            puzz.link address, Star Battle Notation, or all the symbols on one line.
        n: The board's size. It need not be given. From 4 to 32.
        stars: How many go in each row, column and region. Default: what the text of
            `regions` states, or else 1. From 1 to 6.
        queens: Squares that must hold a queen, or a star.
        blocked: Squares that may not.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        count: The exact number. None if time ran out.
        count_text: `count`, as a string of digits.
        regions: The regions as they were read, lettered in order of first appearance.
        stars: How many go in each row, column and region.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
        queens: The region board's given queens. Left out if it has none.
        blocked: The region board's blocked squares. Left out if it has none.
    """
    return cast(types.RegionsCounted, _calls.ask("/regions/count", fields, cancel))


def check(
    *, cancel: Event | None = None, **fields: Unpack[types.RegionsCheckRequest]
) -> types.RegionsReport:
    """Check the queens on a region puzzle.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text. Each different
            letter, number or emoji is a region, and there must be as many regions as rows.
            The text may have a row on each line, or be CSV, Markdown, this API's JSON, a
            puzz.link address, Star Battle Notation, or all the symbols on one line.
        n: The board's size. It need not be given. From 4 to 32.
        stars: How many go in each row, column and region. Default: what the text of
            `regions` states, or else 1. From 1 to 6.
        queens: Squares that must hold a queen, or a star.
        blocked: Squares that may not.
        solution: The column of each row's queen, or each queen's square, or text such as `1
            3 0 2` or a drawn board. With several stars, it has each row's columns in turn,
            or each star's square. It is checked in place of `queens`, and must include
            them.
        one_based: Whether the solution's rows and columns count from 1. Default: false.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        valid: No two queens conflict, none is on a blocked square, and none is missing.
        complete: Valid, with all its queens or stars.
        conflicts: The first 100 pairs, sorted.
        misplaced: The first 100 queens on blocked squares, sorted.
        missing: The first 100 given queens that the `solution` leaves out, sorted.
        truncated: Whether any list was cut off.
        regions: The regions as they were read, lettered in order of first appearance.
        stars: How many go in each row, column and region.
        queens: The region board's given queens. Left out if it has none.
        blocked: The region board's blocked squares. Left out if it has none.
    """
    return cast(types.RegionsReport, _calls.ask("/regions/check", fields, cancel))


def explain(
    *, cancel: Event | None = None, **fields: Unpack[types.RegionsExplainRequest]
) -> types.Explanation:
    """Explain the simplest next step in a region puzzle.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text. Each different
            letter, number or emoji is a region, and there must be as many regions as rows.
            The text may have a row on each line, or be CSV, Markdown, this API's JSON, a
            puzz.link address, Star Battle Notation, or all the symbols on one line.
        n: The board's size. It need not be given. From 4 to 32.
        stars: How many go in each row, column and region. Default: what the text of
            `regions` states, or else 1. From 1 to 6.
        queens: Squares that must hold a queen, or a star.
        blocked: Squares that may not.
        played: A player's queens and crosses, apart from the puzzle's own clues.
        all: Also give `steps`, `difficulty` and `score`. Default: false.
        notation: How `text` names squares: as `[7, 3]` from 0, as `d1`, or as `r8c4` from
            1. Default: `pairs`. One of: pairs, chess, rc.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        solved: Whether the given and the played queens are a whole solution.
        step: Send each `place` and `choose` back in `queens`, and each `block` in
            `blocked`, to reach a solution.
        steps: With `all`: every step from here, or those that were found in time.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard, expert.
        score: None when `difficulty` is. It orders puzzles of one size: by difficulty, and
            then by effort.
        effort: None when `difficulty` is. The points of the steps alone, which order
            puzzles of any size and difficulty.
        regions: From `/regions/explain`: the regions, with the letters that `text` calls
            them by.
        stars: From `/regions/explain`: how many go in each row, column and region.
        likely_stars: From `/regions/explain`. If no number of stars was stated, and the
            board is a puzzle with 2 or 3 but not with one: that number.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
        queens: The region board's given queens. Left out if it has none.
        blocked: The region board's blocked squares. Left out if it has none.
    """
    return cast(types.Explanation, _calls.ask("/regions/explain", fields, cancel))


def puzzle(
    *, cancel: Event | None = None, **fields: Unpack[types.RegionsPuzzleRequest]
) -> types.RegionsPuzzle:
    """Make a puzzle with one solution.

    Takes:
        n: The board's size: 5 to 20 with one star, 9 to 12 with two, and 13 or 14 with
            three. A `design` needs none. From 4 to 32.
        design: In place of `n`: a board, written as `regions` is, in which `.` is a square
            to paint. Each painted region stays exactly as it is.
        style: How the regions look. In `symmetric`, 80% of the borders match their mirror
            image or half turn. In `shapes`, four regions have one shape. Default: `free`.
            One of: free, symmetric, shapes.
        stars: How many go in each row, column and region. Only a `design` may have over 3.
            Default: 1. From 1 to 6.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard, expert.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        steps: Also give the steps that solve it. Default: false.
        notation: How `text` names squares: as `[7, 3]` from 0, as `d1`, or as `r8c4` from
            1. Default: `pairs`. One of: pairs, chess, rc.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        n
        regions: A string for each row, with a letter for each region.
        stars: How many go in each row, column and region.
        solution_squares: The square of each queen or star, row by row.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard, expert.
        solution: The column of each row's queen. None with several stars.
        score: It orders puzzles of one size: by difficulty, and then by effort.
        effort: The points of its steps alone. It orders puzzles of any size and difficulty.
        seed: The seed that makes it, in this release and in every later one.
        fingerprint: The same for puzzles that differ only by rotation, reflection or their
            regions' letters.
        steps: None unless they were asked for.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.RegionsPuzzle, _calls.ask("/regions/puzzle", fields, cancel))


def repair(*, cancel: Event | None = None, **fields: Unpack[types.RepairRequest]) -> types.Repair:
    """Repaint a few squares, to leave exactly one solution.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text. Each different
            letter, number or emoji is a region, and there must be as many regions as rows.
            The text may have a row on each line, or be CSV, Markdown, this API's JSON, a
            puzz.link address, Star Battle Notation, or all the symbols on one line.
        n: The board's size. It need not be given. From 4 to 32.
        stars: How many go in each row, column and region. Default: what the text of
            `regions` states, or else 1. From 1 to 6.
        queens: Squares that must hold a queen, or a star.
        blocked: Squares that may not.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        outcome: `impossible` if `stars`, `queens` and `blocked` allow no solution, however
            the board is painted. One of: solved, impossible, unknown.
        regions: They have exactly one solution, and are lettered afresh. No region is in
            more pieces than it was.
        stars: How many go in each row, column and region.
        likely_stars: If no number of stars was stated, and the board is a puzzle with 2 or
            3 but not with one: that number. Nothing is then repainted, and `outcome` is
            `unknown`: ask again with `stars`.
        solution: The column of each row's queen. None with several stars.
        solution_squares: The square of each queen or star, row by row.
        changed: The squares that went to another region, sorted.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
        queens: The region board's given queens. Left out if it has none.
        blocked: The region board's blocked squares. Left out if it has none.
    """
    return cast(types.Repair, _calls.ask("/regions/repair", fields, cancel))


def puzzles(
    *,
    count: int | None = None,
    sort: bool = False,
    threads: int | None = None,
    cancel: Event | None = None,
    **fields: Any,
) -> Iterator[types.RegionsPuzzle]:
    """Make many puzzles, no two alike under rotation, reflection or relettering.

    It takes the fields of `puzzle`, but `n` and `difficulty` may each have several values. If time
    runs out, or there are too few different puzzles, it raises `Error` after those that it made.

    Also takes:
        count: How many, shared evenly among the sizes and difficulties. Default: one of each.
        sort: Order them by `effort`. All are then made before the first is given.
        threads: The cores to work on. The puzzles do not depend on it. Default: all of them.
        cancel: Setting this event stops the work, which raises `Cancelled`.
    """
    return _calls.puzzles("/regions/puzzle", fields, count, sort, threads, cancel)
