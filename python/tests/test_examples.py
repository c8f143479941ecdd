"""Both examples run, and the notebook is typed."""

import json
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat

EXAMPLES = Path(__file__).parent.parent / "examples"


def test_the_dataset_is_made_and_graded(tmp_path):
    script = [sys.executable, EXAMPLES / "dataset.py"]
    subprocess.run([*script, "make", tmp_path, "--train", "20", "--test", "5"], check=True)
    train, test = (
        [json.loads(line) for line in (tmp_path / name).read_text().splitlines()]
        for name in ("train.jsonl", "test.jsonl")
    )
    assert len({puzzle["id"] for puzzle in train + test}) == 25
    test[0]["solution"], test[1]["solution"] = list(range(8)), "no idea"
    (tmp_path / "answers").write_text("\n".join(map(json.dumps, test[:4])))
    report = subprocess.check_output([*script, "grade", tmp_path, tmp_path / "answers"], text=True)
    assert report.endswith("2 of 5 are right\n")


def test_the_notebook_shows_boards_and_a_plot():
    notebook = nbclient.execute(nbformat.read(EXAMPLES / "lecture.ipynb", as_version=4))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    kinds = [kind for output in outputs for kind in output.get("data", {})]
    assert (kinds.count("image/svg+xml"), kinds.count("image/png")) == (4, 2)


def test_both_pass_mypy_against_the_installed_package(tmp_path):
    cells = nbformat.read(EXAMPLES / "lecture.ipynb", as_version=4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    (tmp_path / "lecture.py").write_text(code, encoding="utf-8")
    mypy = [sys.executable, "-m", "mypy", "--strict", "lecture.py", EXAMPLES / "dataset.py"]
    assert subprocess.call(mypy, cwd=tmp_path) == 0
