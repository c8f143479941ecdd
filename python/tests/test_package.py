"""The installed wheel, as a user has it."""

import _thread
import doctest
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import get_type_hints
from xml.etree import ElementTree

import numpy as np
import pytest

import qisolve
from qisolve import nqueens, regions, zhangqi

COMMAND = Path(sys.executable).with_name("qisolve")
ROWS = ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]
HARD_NUMBERS = [index * index * 7 % 991 + 1 for index in range(1, 61)]
REQUESTS = {nqueens: {"n": 8}, regions: {"regions": ROWS}, zhangqi: {"catch_up": 6}}
QUESTIONS = [(it, name) for it in REQUESTS for name in it.__all__ if name != "puzzles"]
LONG_CALLS = [
    partial(nqueens.count, n=26),
    partial(regions.count, regions=[[row] * 30 for row in range(30)], time_limit_ms=120_000),
    partial(zhangqi.analyze, numbers=HARD_NUMBERS, time_limit_ms=120_000),
]


def test_the_wheel_has_the_programs_version_and_its_licences():
    printed = subprocess.check_output([COMMAND, "--version"], text=True)
    assert printed.split() == ["qisolve", qisolve.__version__]
    files = {file.name for file in metadata.files("qisolve") if file.parent.name == "licenses"}
    assert files == {"LICENSE-APACHE", "LICENSE-MIT"}


def test_the_package_help_is_true():
    results = doctest.testmod(qisolve)
    assert results.attempted and not results.failed


@pytest.mark.parametrize(("module", "name"), QUESTIONS)
def test_each_function_gives_the_fields_of_its_type_and_its_help(module, name):
    function = getattr(module, name)
    answer = function(**({"n": 8} if name == "puzzle" else REQUESTS[module]))
    kind = getattr(qisolve.types, function.__annotations__["return"].removeprefix("types."))
    assert kind.__required_keys__ <= answer.keys() <= get_type_hints(kind).keys()
    assert all(field in function.__doc__ for field in answer)


def test_a_pack_is_the_one_that_the_command_makes():
    line = "regions puzzle 5..7 --difficulty easy,hard --count 20 --seed 3 --sort --json"
    lines = subprocess.check_output([COMMAND, *line.split()]).splitlines()
    pack = regions.puzzles(n=range(5, 8), difficulty=["easy", "hard"], count=20, seed=3, sort=True)
    assert list(pack) == [json.loads(line) for line in lines]
    assert next(nqueens.puzzles(n=8, count=10**9)) == nqueens.puzzle(n=8)


def test_a_pack_is_refused_at_once_and_can_run_out_or_be_cancelled():
    for fields in ({"n": range(5, 10**9)}, {"n": [8, 99]}, {"n": []}, {"n": 8, "count": 0}):
        with pytest.raises(qisolve.Error):
            regions.puzzles(**fields)
    pack = regions.puzzles(design=regions.puzzle(n=6)["regions"], count=2)
    assert next(pack)["n"] == 6
    with pytest.raises(qisolve.Error, match="only 1 different"):
        next(pack)
    cancel = threading.Event()
    threading.Timer(0.1, cancel.set).start()
    with pytest.raises(qisolve.Cancelled):
        next(regions.puzzles(n=12, count=10**9, sort=True, cancel=cancel))


def test_arrays_tuples_and_ranges_are_taken_as_lists():
    assert nqueens.check(solution=np.array([1, 3, 0, 2]))["complete"]
    assert nqueens.count(n=np.int64(8), queens=((0, 3),), threads=np.int64(2))["count"] == 18
    assert not nqueens.check(grid=np.eye(4))["valid"]
    numbers = np.array([[ord(letter) for letter in row] for row in ROWS])
    assert regions.solve(regions=numbers) == regions.solve(regions=ROWS)
    assert zhangqi.move(numbers=range(1, 6))["move"] == 3


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({}, "missing_field", "n"),
        ({"n": 33}, "invalid_value", "n"),
        ({"n": float("nan")}, "invalid_value", "n"),
        ({"n": 8, "size": 8}, "unknown_field", "size"),
        ({"n": 8, "queens": [(1, 8)]}, "invalid_value", "queens[0][1]"),
        ({"n": 8, "queens": object()}, "invalid_value", "queens"),
        ({"n": 8, "threads": 0}, "invalid_value", "threads"),
        ({"n": 8, "cancel": True}, "invalid_value", "cancel"),
    ],
)
def test_bad_input_names_its_cause(fields, code, field):
    with pytest.raises(ValueError) as raised:
        nqueens.count(**fields)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), error.code, error.field) == (qisolve.Error, code, field)


def test_progress_rises_to_the_total_and_can_stop_the_count():
    calls = []
    assert (
        nqueens.count(n=16, threads=64, progress=lambda *it: calls.append(it))["count"] == 14772512
    )
    assert calls == sorted(calls) and calls[-1][0] == calls[-1][1]
    with pytest.raises(ZeroDivisionError):
        nqueens.count(n=26, progress=lambda done, total: total // 0)


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_a_long_call(call):
    # The timer is Python code, so it runs only if the call has released the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()


@pytest.mark.parametrize("call", LONG_CALLS)
def test_an_event_stops_a_long_call_in_another_thread_and_no_other_call(call):
    cancel = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        stopped = pool.submit(call, cancel=cancel)
        later = pool.submit(zhangqi.move, numbers=range(1, 6), cancel=threading.Event())
        threading.Timer(0.2, cancel.set).start()
        with pytest.raises(qisolve.Cancelled):
            stopped.result()
        assert later.result()["move"] == 3


@pytest.mark.parametrize(("module", "name"), QUESTIONS)
def test_a_call_that_is_already_cancelled_does_not_start(module, name):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(qisolve.Cancelled):
        getattr(module, name)(cancel=cancel, **REQUESTS[module])


def test_a_picture_hides_a_puzzles_solution_until_it_is_asked_for():
    for puzzle in (regions.puzzle(n=6), nqueens.puzzle(n=8)):
        plain, solved = (
            qisolve.picture(puzzle),
            qisolve.picture(puzzle, solution=puzzle["solution"]),
        )
        assert str(plain) == str(qisolve.picture(puzzle | {"solution": None})) != str(solved)
        assert ElementTree.fromstring(solved._repr_svg_()).tag.endswith("svg")
    with pytest.raises(qisolve.Error, match="no board"):
        qisolve.picture({})


def test_the_command_counts_and_has_its_exit_statuses():
    assert subprocess.check_output([COMMAND, "count", "8"]) == b"92\n"
    assert [subprocess.call([COMMAND, "solve", n]) for n in ("3", "0")] == [1, 2]


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_the_command_serves_the_page_and_the_api():
    with subprocess.Popen([COMMAND, "--listen", "127.0.0.1:0"], stderr=subprocess.PIPE) as server:
        try:
            line = next(line for line in server.stderr if b"listening on " in line).decode()
            address = line.split("listening on ")[1].replace('"', " ").split()[0]
            open_url = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert b"<html" in open_url(address).read()
            assert json.load(open_url(f"{address}/nqueens", b'{"n": 8}'))["count"] == 92
        finally:
            server.send_signal(signal.SIGINT)
        assert server.wait() == 0
