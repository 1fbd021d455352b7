"""`pearwood solve --any-win`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pearwood import COMPILED
from pearwood.cli import long_proof
from pearwood.engine.limits import MAX_THREADS

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow interpreted")
CHECKER = Path(__file__).parents[2] / "tools/check_strategy.py"
FIVE = "solve", "nubiah,tiles=01234", "--any-win"


def checked(path):
    return subprocess.run([sys.executable, "-I", "-S", CHECKER, path], capture_output=True, text=True)


def test_a_bound_is_told_as_one(run):
    assert run(*FIVE, "--threads", 2).out.startswith("Light wins in at most ")


def test_the_checker_needs_only_python_and_the_file(run, tmp_path):
    assert run("solve", "nubiah,tiles=0123", "--any-win", "--strategy", "won.txt").status == 0
    assert checked("won.txt").stdout.startswith("Accepted: light wins nubiah,tiles=0123")
    for damaged in ((tmp_path / "won.txt").read_text()[:2000], "", "é"):
        (tmp_path / "cut.txt").write_text(damaged, "utf-8")
        done = checked("cut.txt")
        assert (done.returncode, done.stderr[:9]) == (1, "Rejected:")


def test_a_proof_goes_on_from_its_file(run, tmp_path):
    options = "--nodes", 10_000, "--resume", "saved", "--strategy", "won.txt", "--json"
    first = run(*FIVE, *options)
    assert json.loads(first.out)["value"] == "unknown" and "no strategy is written" in first.err
    assert not (tmp_path / "won.txt").exists()
    assert any(json.loads(run(*FIVE, *options).out)["value"] == "win" for _ in range(60))


def test_a_file_that_is_no_saved_proof_is_left_alone(run, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear all")
    ran = run(*FIVE, "--resume", "letter.txt")
    assert ran.status == 2 and "holds no saved proof" in ran.err
    assert (tmp_path / "letter.txt").read_text() == "Dear all"


def test_progress_is_shown(run, monkeypatch):
    monkeypatch.setattr(long_proof, "LOGGING_SECONDS", 0)
    monkeypatch.setattr(long_proof, "TICK_SECONDS", 0.01)
    assert "defences beaten" in run("solve", "nubiah", "--any-win", "--nodes", 500_000).err


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        (("--resume", "saved"), "--resume needs --any-win"),
        (("--threads", 2), "--threads needs --any-win"),
        (("--any-win", "--strategy", "nowhere/won.txt"), "cannot be written"),
        (("--any-win", "--resume", "."), "cannot be written"),
        (("--any-win", "--resume", "one", "--strategy", "one"), "a file each"),
        (("--any-win", "--memory", 0), "the memory in MB"),
        (("--any-win", "--threads", MAX_THREADS + 1), f"or equal to {MAX_THREADS}"),
    ],
)
def test_bad_options_are_refused_before_any_work(run, options, fault):
    ran = run("solve", "nubiah", *options)
    assert (ran.status, ran.out) == (2, "") and fault in ran.err


@pytest.mark.slow
def test_a_cluster_proves_six_tiles(run):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        options = "--any-win", "--scheduler", cluster.scheduler_address, "--seconds", 200, "--memory", 32
        assert run("solve", "nubiah,tiles=123456", *options).out.startswith("Light wins in at most ")
