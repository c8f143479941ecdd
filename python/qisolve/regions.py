"""Region puzzles: one queen in each row, column and region, with no two touching."""
# Generated from openapi.yaml by python/generate.py. Do not edit it.

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from . import _calls, types

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["check", "count", "explain", "puzzle", "repair", "solve"]


def solve(**fields: Unpack[types.RegionsSolveRequest]) -> types.RegionsCompletion:
    """Solve a region puzzle, and find whether its solution is unique.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text with a row on each
            line. Each different letter, number or emoji is a region, and there must be as
            many regions as rows. The text may also be CSV, Markdown, this API's JSON, or a
            puzz.link address of Star Battle with one star.
        n: The board's size. It need not be given. From 4 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls. Default: 10000.

    Returns a dict of:
        outcome: `impossible` is proved. `unknown` means that time ran out, and `limited_by`
            says what would help. One of: solved, impossible, unknown.
        solution: The column of each row's queen. None unless it is solved.
        unique: Whether there is exactly one solution. None if time ran out.
        other: A second solution, if there is one.
        regions: The regions as they were read, lettered in order of first appearance.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.RegionsCompletion, _calls.ask("/regions/solve", fields))


def count(**fields: Unpack[types.RegionsCountRequest]) -> types.RegionsCounted:
    """Count a region puzzle's solutions.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text with a row on each
            line. Each different letter, number or emoji is a region, and there must be as
            many regions as rows. The text may also be CSV, Markdown, this API's JSON, or a
            puzz.link address of Star Battle with one star.
        n: The board's size. It need not be given. From 4 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls. Default: 10000.

    Returns a dict of:
        count: The exact number. None if time ran out.
        count_text: `count`, as a string of digits.
        regions: The regions as they were read, lettered in order of first appearance.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.RegionsCounted, _calls.ask("/regions/count", fields))


def check(**fields: Unpack[types.RegionsCheckRequest]) -> types.RegionsReport:
    """Check the queens on a region puzzle.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text with a row on each
            line. Each different letter, number or emoji is a region, and there must be as
            many regions as rows. The text may also be CSV, Markdown, this API's JSON, or a
            puzz.link address of Star Battle with one star.
        n: The board's size. It need not be given. From 4 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not.
        solution: The column of each row's queen. It is checked in place of `queens`, and
            must include them.

    Returns a dict of:
        valid: No two queens conflict, none is on a blocked square, and none is missing.
        complete: Valid, with n queens.
        conflicts: The first 100 pairs, sorted.
        misplaced: The first 100 queens on blocked squares, sorted.
        missing: The first 100 given queens that the `solution` leaves out, sorted.
        truncated: Whether any list was cut off.
        regions: The regions as they were read, lettered in order of first appearance.
    """
    return cast(types.RegionsReport, _calls.ask("/regions/check", fields))


def explain(**fields: Unpack[types.RegionsExplainRequest]) -> types.Explanation:
    """Explain the simplest next step in a region puzzle.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text with a row on each
            line. Each different letter, number or emoji is a region, and there must be as
            many regions as rows. The text may also be CSV, Markdown, this API's JSON, or a
            puzz.link address of Star Battle with one star.
        n: The board's size. It need not be given. From 4 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not.
        played: A player's queens and crosses, apart from the puzzle's own clues.
        all: Also give `steps`, `difficulty` and `score`. Default: false.
        notation: How `text` names squares: as `[7, 3]`, or as `d1`. Default: `pairs`. One
            of: pairs, chess.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls. Default: 10000.

    Returns a dict of:
        solved: Whether the given and the played queens are a whole solution.
        step: Send each `place` and `choose` back in `queens`, and each `block` in
            `blocked`, to reach a solution.
        steps: With `all`: every step from here, or those that were found in time.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard, expert.
        score: None when `difficulty` is. It orders puzzles of one size by effort.
        regions: From `/regions/explain`: the regions, with the letters that `text` calls
            them by.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.Explanation, _calls.ask("/regions/explain", fields))


def puzzle(**fields: Unpack[types.RegionsPuzzleRequest]) -> types.RegionsPuzzle:
    """Make a puzzle with one solution.

    Takes:
        n: The board's size. From 5 to 20.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard, expert.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        steps: Also give the steps that solve it. Default: false.
        notation: How `text` names squares: as `[7, 3]`, or as `d1`. Default: `pairs`. One
            of: pairs, chess.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls. Default: 10000.

    Returns a dict of:
        n
        regions: A string for each row, with a letter for each region.
        solution: The column of each row's queen.
        difficulty: The hardest kind of deduction that a puzzle needs. One of: easy, medium,
            hard, expert.
        score: It orders puzzles of one size by effort.
        seed: The seed that makes it.
        fingerprint: The same for puzzles that differ only by rotation, reflection or their
            regions' letters.
        steps: None unless they were asked for.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.RegionsPuzzle, _calls.ask("/regions/puzzle", fields))


def repair(**fields: Unpack[types.RepairRequest]) -> types.Repair:
    """Repaint a few squares, to leave exactly one solution.

    Takes:
        regions: The board, from 4×4 to 32×32: a list of rows, or text with a row on each
            line. Each different letter, number or emoji is a region, and there must be as
            many regions as rows. The text may also be CSV, Markdown, this API's JSON, or a
            puzz.link address of Star Battle with one star.
        n: The board's size. It need not be given. From 4 to 32.
        queens: Squares that must hold a queen.
        blocked: Squares that may not.
        seed: Varies the choice among right answers. The same seed gives the same answer.
            Default: 0.
        time_limit_ms: Milliseconds, queueing included. When they run out, the answer has
            `unknown` or nulls. Default: 10000.

    Returns a dict of:
        outcome: `impossible` if `queens` and `blocked` allow no solution, however the board
            is painted. One of: solved, impossible, unknown.
        regions: They have exactly one solution, and are lettered afresh. No region is in
            more pieces than it was.
        solution: The column of each row's queen.
        changed: The squares that went to another region, sorted.
        limited_by: What an incomplete answer lacked: a longer `time_limit_ms`, or a server
            with more `--memory-mb`. One of: time, memory.
        memory_mb_needed: With `limited_by: "memory"`, the `--memory-mb` that would give the
            exact method. None otherwise, and if no amount would.
    """
    return cast(types.Repair, _calls.ask("/regions/repair", fields))
