"""Makes a train and test set of region puzzles, and grades a file of answers to the test set.

    python dataset.py make FOLDER [--train 900] [--test 100]
    python dataset.py grade FOLDER ANSWERS.jsonl

Each line of the answers is like {"id": "…", "solution": [1, 3, 0, 4, 2]}.
"""

import argparse
import itertools
import json
from collections.abc import Iterator
from pathlib import Path

import qisolve


def distinct_puzzles() -> Iterator[dict[str, object]]:
    """No two are rotations or reflections of each other, so the test set cannot leak."""
    seen = set()
    for seed in itertools.count():
        puzzle = qisolve.regions.puzzle(n=8, difficulty="medium", seed=seed, steps=True)
        if puzzle["fingerprint"] not in seen:
            seen.add(puzzle["fingerprint"])
            yield {
                "id": puzzle["fingerprint"],
                "regions": puzzle["regions"],
                "solution": puzzle["solution"],
                "score": puzzle["score"],
                "reasoning": [step["text"] for step in puzzle["steps"] or []],
            }


def make(folder: Path, sizes: dict[str, int]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    puzzles = distinct_puzzles()
    for name, size in sizes.items():
        with (folder / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(it) + "\n" for it in itertools.islice(puzzles, size))


def grade(folder: Path, answers: Path) -> None:
    tests, given = (
        [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        for path in (folder / "test.jsonl", answers)
    )
    solutions = {answer.get("id"): answer.get("solution") for answer in given}
    right = 0
    for test in tests:
        try:
            report = qisolve.regions.check(
                regions=test["regions"], solution=solutions.get(test["id"])
            )
            right += report["complete"]
        except qisolve.Error as error:
            print(f"{test['id']}: {error}")
    print(f"{right} of {len(tests)} are right")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    making, grading = commands.add_parser("make"), commands.add_parser("grade")
    for command in (making, grading):
        command.add_argument("folder", type=Path)
    making.add_argument("--train", type=int, default=900)
    making.add_argument("--test", type=int, default=100)
    grading.add_argument("answers", type=Path)
    args = parser.parse_args()
    if args.command == "make":
        make(args.folder, {"train": args.train, "test": args.test})
    else:
        grade(args.folder, args.answers)
