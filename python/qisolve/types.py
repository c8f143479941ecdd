"""The dicts that qisolve's functions take and return."""
# Generated from openapi.yaml by python/generate.py. Do not edit it.

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol, TypedDict


class Array(Protocol):
    """A NumPy array, or anything else with `tolist`."""

    def tolist(self) -> object: ...


class CountRequest(TypedDict, total=False):
    """A board to count."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    time_limit_ms: int | None


class Counted(TypedDict):
    """The number of solutions."""

    n: int
    count: int
    count_text: str
    unique: int | None
    unique_text: str | None
    half_turn: int | None
    quarter_turn: int | None
    solution: list[int] | None


class SolutionsRequest(TypedDict, total=False):
    """A page of a board's solutions."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    limit: int | None
    cursor: str | None
    unique_only: bool | None
    time_limit_ms: int | None


class SolutionsPage(TypedDict):
    """Solutions, in lexicographic order."""

    solutions: list[list[int]]
    next_cursor: str | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class SolveRequest(TypedDict, total=False):
    """A board to complete."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    seed: int | None
    time_limit_ms: int | None


class Completion(TypedDict):
    """A completion, if there is one."""

    outcome: Literal["solved", "impossible", "unknown"]
    solution: list[int] | None
    grid: list[str] | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class HintsRequest(TypedDict, total=False):
    """A board to give hints on."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    counts: bool | None
    time_limit_ms: int | None


class Hints(TypedDict):
    """Which squares lead to a solution. None marks what was not settled in time."""

    solvable: bool | None
    squares: list[list[bool | None]]
    counts: list[list[int | None]] | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class Played(TypedDict, total=False):
    """A player's queens and crosses, apart from the puzzle's own clues."""

    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None


class ExplainRequest(TypedDict, total=False):
    """A board to take one step on."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    played: Played | None
    all: bool | None
    notation: Literal["pairs", "chess", "rc"] | None
    seed: int | None
    time_limit_ms: int | None


class StepLine(TypedDict):
    """A row, a column or a region. Region 0 is `A`."""

    kind: Literal["row", "column", "region"]
    index: int


class StepGroup(TypedDict):
    """Free squares that have room for only so many stars."""

    squares: list[list[int]]
    unit: StepLine | None
    room: int


class StepShare(TypedDict):
    """The stars that a region has in some lines, at most or at least."""

    region: StepLine
    stars: int
    need: int
    groups: list[StepGroup]


class StepSum(TypedDict):
    """The stars that the lines in the step's `units` need, set against those of the regions."""

    need: int
    region: StepLine
    outside: bool
    shares: list[StepShare]


class StepClaim(TypedDict):
    """The step's free squares, in `because`, hold at least so many more stars. Lists that its
    `proof` does not use are empty."""

    stars: int
    sum: StepSum | None
    proof: Literal["count", "within", "ways", "trial"]
    groups: list[StepGroup]
    rest: list[list[int]]
    need: int
    filled: list[StepLine]
    ways: list[list[list[int]]]
    limits: list[StepGroup]


class SupposedStep(TypedDict):
    """A step that follows from a supposed star. Its fields mean what they do in any step."""

    kind: Literal["place", "block", "choose", "impossible"]
    squares: list[list[int]]
    reason: Literal[
        "last_free_square",
        "would_empty_line",
        "forced_chain",
        "no_completion",
        "several_solutions",
        "queens_attack",
        "queen_on_blocked_square",
        "empty_line",
        "confined",
        "crowded",
        "mistake",
        "one_unit",
        "two_lines",
        "band",
        "band_room",
        "supposition",
        "no_room",
        "too_many_stars",
    ]
    because: list[list[int]]
    units: list[StepLine]
    within: list[StepLine]
    claim: StepClaim
    text: str


class _Step(TypedDict):
    kind: Literal["place", "block", "choose", "impossible"]
    squares: list[list[int]]
    reason: Literal[
        "last_free_square",
        "would_empty_line",
        "forced_chain",
        "no_completion",
        "several_solutions",
        "queens_attack",
        "queen_on_blocked_square",
        "empty_line",
        "confined",
        "crowded",
        "mistake",
        "one_unit",
        "two_lines",
        "band",
        "band_room",
        "supposition",
        "no_room",
        "too_many_stars",
    ]
    because: list[list[int]]
    line: StepLine | None
    units: list[StepLine]
    within: list[StepLine]
    forced_by: list[StepLine]
    text: str


class Step(_Step, total=False):
    """Send each `place` and `choose` back in `queens`, and each `block` in `blocked`, to reach
    a solution."""

    claim: StepClaim | None
    steps: list[SupposedStep]


class _Explanation(TypedDict):
    solved: bool
    step: Step | None
    steps: list[Step] | None
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    score: int | None
    effort: int | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class Explanation(_Explanation, total=False):
    """The simplest next step."""

    regions: list[str] | None
    stars: int | None
    likely_stars: int | None
    queens: list[list[int]]
    blocked: list[list[int]]


class PuzzleRequest(TypedDict, total=False):
    """A puzzle to make."""

    n: int | None
    difficulty: Literal["easy", "medium", "hard"] | None
    seed: int | None
    steps: bool | None
    notation: Literal["pairs", "chess", "rc"] | None
    time_limit_ms: int | None


class Puzzle(TypedDict):
    """A board with exactly one solution. What describes the board is None if time ran out."""

    n: int
    queens: list[list[int]] | None
    blocked: list[list[int]] | None
    grid: list[str] | None
    difficulty: Literal["easy", "medium", "hard"]
    solution: list[int] | None
    score: int | None
    effort: int | None
    seed: int
    fingerprint: str | None
    steps: list[Step] | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class TraceRequest(TypedDict, total=False):
    """A page of the textbook search of a board."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    limit: int | None
    cursor: str | None
    time_limit_ms: int | None


class TraceStep(TypedDict):
    """What happens to a queen, and the masks that the first empty row then sees. Bit c is
    column c."""

    action: Literal["place", "remove", "solution"]
    row: int
    column: int
    columns: int
    left: int
    right: int


class TracePage(TypedDict):
    """Steps of textbook backtracking, row by row from column 0."""

    steps: list[TraceStep]
    next_cursor: str | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class CheckRequest(TypedDict, total=False):
    """A board to check, or a `solution` to check against a puzzle."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    solution: str | Sequence[int | Sequence[int] | Array | str] | Array | None
    one_based: bool | None
    time_limit_ms: int | None


class Conflict(TypedDict):
    """Two queens with no other between them on a line."""

    a: list[int]
    b: list[int]
    line: Literal["row", "column", "diagonal"]


class Board(TypedDict):
    """A board as `n` and lists of squares."""

    n: int
    queens: list[list[int]]
    blocked: list[list[int]]


class _Report(TypedDict):
    valid: bool
    complete: bool
    conflicts: list[Conflict]
    misplaced: list[list[int]]
    missing: list[list[int]]
    truncated: bool
    board: Board | None


class Report(_Report, total=False):
    """What is wrong with a board."""

    given: list[list[int]] | None


class EstimateRequest(TypedDict, total=False):
    """A board to estimate."""

    n: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    grid: str | Sequence[str | Sequence[int] | Array] | Array | None
    legend: Mapping[str, Literal["queen", "empty", "blocked"]] | None
    fen: str | None
    seed: int | None
    time_limit_ms: int | None


class Estimate(TypedDict):
    """A sampled count."""

    estimate: float
    low: float
    high: float | None
    seconds: float


class RegionsSolveRequest(TypedDict, total=False):
    """A region board to solve."""

    regions: str | Sequence[str | Sequence[int | str] | Array] | Array | None
    n: int | None
    stars: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    seed: int | None
    time_limit_ms: int | None


class _RegionsCompletion(TypedDict):
    outcome: Literal["solved", "impossible", "unknown"]
    solution: list[int] | None
    solution_squares: list[list[int]] | None
    unique: bool | None
    other: list[int] | None
    other_squares: list[list[int]] | None
    regions: list[str]
    stars: int
    likely_stars: int | None
    fingerprint: str
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class RegionsCompletion(_RegionsCompletion, total=False):
    """A solution, if there is one, and whether it is the only one."""

    queens: list[list[int]]
    blocked: list[list[int]]


class RegionsCountRequest(TypedDict, total=False):
    """A region board to count."""

    regions: str | Sequence[str | Sequence[int | str] | Array] | Array | None
    n: int | None
    stars: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    time_limit_ms: int | None


class _RegionsCounted(TypedDict):
    count: int | None
    count_text: str | None
    regions: list[str]
    stars: int
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class RegionsCounted(_RegionsCounted, total=False):
    """The number of solutions."""

    queens: list[list[int]]
    blocked: list[list[int]]


class RegionsCheckRequest(TypedDict, total=False):
    """A region board to check, or a `solution` to check against it."""

    regions: str | Sequence[str | Sequence[int | str] | Array] | Array | None
    n: int | None
    stars: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    solution: str | Sequence[int | Sequence[int] | Array | str] | Array | None
    one_based: bool | None
    time_limit_ms: int | None


class RegionsConflict(TypedDict):
    """Two queens that touch, or that follow each other in a unit that has too many."""

    a: list[int]
    b: list[int]
    line: Literal["row", "column", "region", "touching"]


class _RegionsReport(TypedDict):
    valid: bool
    complete: bool
    conflicts: list[RegionsConflict]
    misplaced: list[list[int]]
    missing: list[list[int]]
    truncated: bool
    regions: list[str]
    stars: int


class RegionsReport(_RegionsReport, total=False):
    """What is wrong with a region board's queens."""

    queens: list[list[int]]
    blocked: list[list[int]]


class RegionsExplainRequest(TypedDict, total=False):
    """A region board to take one step on."""

    regions: str | Sequence[str | Sequence[int | str] | Array] | Array | None
    n: int | None
    stars: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    played: Played | None
    all: bool | None
    notation: Literal["pairs", "chess", "rc"] | None
    seed: int | None
    time_limit_ms: int | None


class RegionsPuzzleRequest(TypedDict, total=False):
    """A puzzle to make."""

    n: int | None
    design: str | Sequence[str | Sequence[int | str] | Array] | Array | None
    style: Literal["free", "symmetric", "shapes"] | None
    stars: int | None
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    seed: int | None
    steps: bool | None
    notation: Literal["pairs", "chess", "rc"] | None
    time_limit_ms: int | None


class RegionsPuzzle(TypedDict):
    """A board with exactly one solution. What describes the board is None if time ran out."""

    n: int
    regions: list[str] | None
    stars: int
    solution_squares: list[list[int]] | None
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    solution: list[int] | None
    score: int | None
    effort: int | None
    seed: int
    fingerprint: str | None
    steps: list[Step] | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class RepairRequest(TypedDict, total=False):
    """A region board that should have exactly one solution."""

    regions: str | Sequence[str | Sequence[int | str] | Array] | Array | None
    n: int | None
    stars: int | None
    queens: Sequence[Sequence[int] | Array | str] | Array | None
    blocked: Sequence[Sequence[int] | Array | str] | Array | None
    seed: int | None
    time_limit_ms: int | None


class _Repair(TypedDict):
    outcome: Literal["solved", "impossible", "unknown"]
    regions: list[str] | None
    stars: int
    likely_stars: int | None
    solution: list[int] | None
    solution_squares: list[list[int]] | None
    changed: list[list[int]] | None
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class Repair(_Repair, total=False):
    """The board with a few squares repainted. With `limited_by`, more time might have found
    fewer."""

    queens: list[list[int]]
    blocked: list[list[int]]


class MoveRequest(TypedDict, total=False):
    """A position to move in. `{}` is the start of a game."""

    numbers: Sequence[int] | Array | None
    catch_up: int | None
    black: Sequence[int] | Array | None
    white: Sequence[int] | Array | None
    to_move: Literal["black", "white"] | None
    moves: Sequence[int] | Array | None
    level: Literal["easy", "medium", "hard", "perfect"] | None
    prove: bool | None
    seed: int | None
    time_limit_ms: int | None


class _Position(TypedDict):
    black: list[int]
    white: list[int]
    to_move: Literal["black", "white"] | None


class Position(_Position, total=False):
    """A position that can be posted back as it is, or with `moves` added."""

    numbers: list[int] | None


class Totals(TypedDict):
    """The sum of what each side holds."""

    black: int
    white: int


class Move(TypedDict):
    """The machine's turn. `best_play_after`, `totals` and `result` describe `after`."""

    player: Literal["black", "white"] | None
    move: int | None
    turn: list[int]
    best_play: Literal["black", "white", "draw", "unknown"]
    after: Position
    best_play_after: Literal["black", "white", "draw", "unknown"]
    totals: Totals
    result: Literal["black", "white", "draw"] | None
    proved: bool
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class PositionRequest(TypedDict, total=False):
    """A position to describe. `{}` is the start of a game."""

    numbers: Sequence[int] | Array | None
    catch_up: int | None
    black: Sequence[int] | Array | None
    white: Sequence[int] | Array | None
    to_move: Literal["black", "white"] | None
    moves: Sequence[int] | Array | None
    time_limit_ms: int | None


class Description(TypedDict):
    """What the rules say of a position."""

    position: Position
    to_move: Literal["black", "white"] | None
    free: list[int]
    totals: Totals
    result: Literal["black", "white", "draw"] | None


class AnalyzeRequest(TypedDict, total=False):
    """A position to analyse. `{}` is the start of a game."""

    numbers: Sequence[int] | Array | None
    catch_up: int | None
    black: Sequence[int] | Array | None
    white: Sequence[int] | Array | None
    to_move: Literal["black", "white"] | None
    moves: Sequence[int] | Array | None
    time_limit_ms: int | None


class NumberOption(TypedDict):
    """How the game ends if the mover takes this number next."""

    number: int
    best_play: Literal["black", "white", "draw", "unknown"]


class LineTurn(TypedDict):
    """One turn of perfect play."""

    player: Literal["black", "white"]
    turn: list[int]


class Analysis(TypedDict):
    """How a position and each of its options end."""

    best_play: Literal["black", "white", "draw", "unknown"]
    options: list[NumberOption]
    line: list[LineTurn]
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None
    position: Position
    to_move: Literal["black", "white"] | None
    free: list[int]
    totals: Totals
    result: Literal["black", "white", "draw"] | None


class ReviewRequest(TypedDict, total=False):
    """A game to review. Each of `moves` is judged; the other fields give the position before
    them."""

    numbers: Sequence[int] | Array | None
    catch_up: int | None
    black: Sequence[int] | Array | None
    white: Sequence[int] | Array | None
    to_move: Literal["black", "white"] | None
    moves: Sequence[int] | Array | None
    time_limit_ms: int | None


class ReviewedPick(TypedDict):
    """What one pick did to the game."""

    player: Literal["black", "white"]
    number: int
    best_play_before: Literal["black", "white", "draw", "unknown"]
    best_play_after: Literal["black", "white", "draw", "unknown"]
    better: list[int] | None


class Review(TypedDict):
    """The verdict on each pick of a game."""

    picks: list[ReviewedPick]
    limited_by: Literal["time", "memory"] | None
    memory_mb_needed: int | None


class TableRequest(TypedDict, total=False):
    """A small board, whose whole table is wanted."""

    numbers: Sequence[int] | Array | None
    catch_up: int | None
    time_limit_ms: int | None


class TableRow(TypedDict):
    """How the game ends from one set of numbers. The mover's deficit is how far the mover is
    behind."""

    left: list[int]
    outcomes: list[Literal["win", "draw", "loss"]]
    picks: list[int | None]


class OutcomeTable(TypedDict):
    """The table of the dynamic programme."""

    rows: list[TableRow]
