"""N-Queens: count, list, complete, check, explain, and make puzzles."""
# Generated from openapi.yaml by python/generate.py. Do not edit it.

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from . import _calls, types

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from threading import Event

    from typing_extensions import Unpack

__all__ = [
    "check",
    "count",
    "estimate",
    "explain",
    "hints",
    "puzzle",
    "puzzles",
    "solutions",
    "solve",
    "trace",
]


def count(
    *,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    cancel: Event | None = None,
    **fields: Unpack[types.CountRequest],
) -> types.Counted:
    """Count the solutions.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
        time_limit_ms: Stop a count that is not done by then, and give the error
            `out_of_time`. A job is not stopped. Default: no limit. From 1 to 120000.
        threads: The cores to count on. Default: all of them.
        progress: Is called with `done` and `total`, twenty times a second.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        n: The board's size.
        count: The exact number of solutions. It passes 2^53 at n=26, and 2^63 at n=29: from
            there on, in JavaScript and in other languages respectively, read `count_text`.
        count_text: `count`, as a string of digits.
        unique: Solutions up to rotation and reflection. None unless the board is empty.
        unique_text: `unique`, as a string of digits.
        half_turn: Solutions that a half turn leaves unchanged. None unless the board is
            empty.
        quarter_turn: Those of them that a quarter turn leaves unchanged too. None unless
            the board is empty.
        solution: One solution, as the column of each row's queen. None if there is none.
    """
    return cast(types.Counted, _calls.count(fields, threads, progress, cancel))


def solutions(
    *, cancel: Event | None = None, **fields: Unpack[types.SolutionsRequest]
) -> types.SolutionsPage:
    """List the solutions, a page at a time.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
        limit: The most solutions on the page. Default: 100. From 1 to 10000.
        cursor: The `next_cursor` of the page before, for the same board and `unique_only`.
        unique_only: Keep only the smallest solution of each symmetry class. For empty
            boards.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        solutions: Each is the column of every row's queen.
        next_cursor: Where the list goes on, or None at its end. A page may be short or
            empty and still have one.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.SolutionsPage, _calls.ask("/nqueens/solutions", fields, cancel))


def solve(*, cancel: Event | None = None, **fields: Unpack[types.SolveRequest]) -> types.Completion:
    """Complete a board, or prove that it has no solution.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 1000000.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        outcome: `impossible` is proved. `unknown` means that time ran out, and `limited_by`
            says what would help. One of: solved, impossible, unknown.
        solution: The column of each row's queen. None unless it is solved.
        grid: The same, as a string for each row. None above n=64.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.Completion, _calls.ask("/nqueens/solve", fields, cancel))


def hints(*, cancel: Event | None = None, **fields: Unpack[types.HintsRequest]) -> types.Hints:
    """Find where the next queen may go.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
        counts: Also count the solutions through each square. Default: false.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        solvable: Whether the board has a solution.
        squares: By row and column: whether some solution has a queen there.
        counts: By row and column: the exact number of solutions with a queen there. None
            unless asked for.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.Hints, _calls.ask("/nqueens/hints", fields, cancel))


def explain(
    *, cancel: Event | None = None, **fields: Unpack[types.ExplainRequest]
) -> types.Explanation:
    """Explain the simplest next step.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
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
    return cast(types.Explanation, _calls.ask("/nqueens/explain", fields, cancel))


def puzzle(*, cancel: Event | None = None, **fields: Unpack[types.PuzzleRequest]) -> types.Puzzle:
    """Make a puzzle with one solution.

    Takes:
        n: The board's size. From 8 to 20.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard.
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
        queens: The given queens.
        blocked: Squares that may not hold a queen.
        grid: The same clues, a string for each row: `Q` is a queen, `#` is blocked and `.`
            is empty.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard.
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
    return cast(types.Puzzle, _calls.ask("/nqueens/puzzle", fields, cancel))


def trace(*, cancel: Event | None = None, **fields: Unpack[types.TraceRequest]) -> types.TracePage:
    """Trace the textbook search, a page at a time.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 16.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
        limit: The most steps on the page. Default: 1000. From 1 to 10000.
        cursor: The `next_cursor` of the page before, for the same board.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        steps
        next_cursor: Where the search goes on, or None at its end.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.TracePage, _calls.ask("/nqueens/trace", fields, cancel))


def check(*, cancel: Event | None = None, **fields: Unpack[types.CheckRequest]) -> types.Report:
    """Check a board.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 1000000.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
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
        valid: No two queens attack, none is on a blocked square, and none is missing.
        complete: Valid, with n queens.
        conflicts: The first 100 pairs of neighbours along a line, sorted.
        misplaced: The first 100 queens on blocked squares, sorted.
        missing: The first 100 given queens that the `solution` leaves out, sorted.
        truncated: Whether any list was cut off.
        board: A board as `n` and lists of squares.
        given: The puzzle's own queens, if `board` has those of a solution that was checked
            against clues.
    """
    return cast(types.Report, _calls.ask("/nqueens/check", fields, cancel))


def estimate(
    *, cancel: Event | None = None, **fields: Unpack[types.EstimateRequest]
) -> types.Estimate:
    """Estimate the count, and its cost.

    Takes:
        n: The board's size. Required, unless another field shows it. From 1 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not. They do not stop an attack.
        grid: In place of `n`: a list of rows, or a board as text. That may have a row on
            each line, or be CSV, Markdown, a printed list, FEN or this API's JSON. `Q q ♛ ♕
            1` are queens, `. _ - · 0` and blank cells are empty, and `#` is blocked.
        legend: With `grid`: what other characters mean.
        fen: In place of `n`: FEN with only queens, such as `1Q2/4/4/4`.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls, or if it has no place for those, the error is `out_of_time`.
            Default: 10000 for a search.
        cancel: Setting this event stops the call, which raises `Cancelled`.

    Returns a dict of:
        estimate: The number of solutions, roughly.
        low: The lower end of its 95% interval.
        high: The upper end. None if no sample reached a solution, though none is ruled out.
        seconds: What the exact count would take on this server. It is measured, so it
            varies a little.
    """
    return cast(types.Estimate, _calls.ask("/nqueens/estimate", fields, cancel))


def puzzles(
    *,
    count: int | None = None,
    sort: bool = False,
    threads: int | None = None,
    cancel: Event | None = None,
    **fields: Any,
) -> Iterator[types.Puzzle]:
    """Make many puzzles, no two alike under rotation, reflection or relettering.

    It takes the fields of `puzzle`, but `n` and `difficulty` may each have several values. If time
    runs out, or there are too few different puzzles, it raises `Error` after those that it made.

    Also takes:
        count: How many, shared evenly among the sizes and difficulties. Default: one of each.
        sort: Order them by `effort`. All are then made before the first is given.
        threads: The cores to work on. The puzzles do not depend on it. Default: all of them.
        cancel: Setting this event stops the work, which raises `Cancelled`.
    """
    return _calls.puzzles("/nqueens/puzzle", fields, count, sort, threads, cancel)
