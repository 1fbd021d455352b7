"""Signals, killed workers and lost clusters."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from pearwood import run_match
from pearwood.arena import lineup, workers
from pearwood.cli import main

from ..web.server import wait_until
from .commands import COMMAND, moves_by_round, needs_signals, standings, wait_for_games

SLOW = ["level1", "python:bots:slow"]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def cluster(size, **options):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=size, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0", **options
    ) as running:
        yield running


@needs_signals
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_an_interrupted_match_resumes_to_the_same_result(tmp_path, how):
    path = tmp_path / "m.pgn"
    command = [*COMMAND, "nubiah", *SLOW, "--games", "12", "--out", "m.pgn"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        wait_for_games(path, 3, process)
        process.send_signal(getattr(signal, how))
        assert b"Traceback" not in process.stderr.read()  # and every worker has let go of the pipe
    assert len(moves_by_round(path)) < 12
    path.write_bytes(path.read_bytes()[:-30])
    resumed, whole = (run_match("nubiah", SLOW, 12, out=file) for file in ("m.pgn", "whole.pgn"))
    assert standings(resumed) == standings(whole)
    assert moves_by_round(path) == moves_by_round("whole.pgn")


@needs_signals
@pytest.mark.parametrize(
    ("whom", "how", "status"),
    [("all", "SIGHUP", 130), ("all", "SIGKILL", -9), ("worker", "SIGKILL", 2), ("worker", "SIGTERM", 2)],
)
def test_a_hung_player_ends_with_the_match(whom, how, status):
    command = [
        *COMMAND,
        "nubiah",
        "random",
        "python:bots:hangs",
        "--workers",
        "1",
        "--out",
        "m.pgn",
        "--json",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    defaults = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    with subprocess.Popen(command, **pipes, **defaults) as process:
        player = psutil.Process(
            int(wait_until(lambda: Path("hung.txt").exists() and Path("hung.txt").read_text()))
        )
        family = psutil.Process(process.pid).children(recursive=True)
        if whom == "all":  # as a terminal does when it closes
            os.killpg(process.pid, getattr(signal, how))
        else:
            player.parent().send_signal(getattr(signal, how))
        wait_until(lambda: all(map(has_ended, [player, *family])))
        out, err = process.communicate()
    assert process.returncode == status
    assert Path("m.pgn").read_text() == ""  # and no forfeit for being killed
    if status > 0:
        assert (json.loads(out)["games"], "Traceback" in err) == (0, False)
        assert "run the same command to resume from m.pgn" in err


@needs_signals
def test_a_cluster_plays_the_same_games_though_a_worker_is_killed(tmp_path):
    with cluster(2) as running:
        command = [*COMMAND, "nubiah", *SLOW, "--games", "16", "--out", "m.pgn", "--json"]
        with subprocess.Popen(
            [*command, "--scheduler", running.scheduler_address], stdout=subprocess.PIPE
        ) as process:
            wait_for_games(tmp_path / "m.pgn", 2, process)
            os.kill(running.workers[0].pid, signal.SIGKILL)
            assert process.poll() is None
            report = json.loads(process.stdout.read())
    assert standings(report) == standings(run_match("nubiah", SLOW, 16, out="local.pgn"))
    assert moves_by_round("m.pgn") == moves_by_round("local.pgn")


def test_a_cluster_without_workers_says_so_and_waits_and_its_players_end_later(monkeypatch, caplog):
    monkeypatch.setattr(lineup, "IDLE_SECONDS", 0.5)
    with cluster(0, processes=False, protocol="tcp://") as running:
        workers.log.addFilter(call_for_one := lambda record: running.scale(1) or True)
        try:
            report = run_match("nubiah", SLOW, 2, scheduler=running.scheduler_address)
        finally:
            workers.log.removeFilter(call_for_one)
        assert "has no workers. Waiting for one." in caplog.text
        assert (report["games"], report["forfeits"]) == (2, [])
        wait_until(
            lambda: not any(psutil.pid_exists(int(pid)) for pid in Path("loads.txt").read_text().split())
        )


def test_a_lost_scheduler_gives_the_standings_so_far(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 1)
    script = """from distributed import LocalCluster
import os, time
cluster = LocalCluster(n_workers=1, threads_per_worker=1, processes=False, protocol="tcp://", host="127.0.0.1", dashboard_address="127.0.0.1:0")
print(cluster.scheduler_address, flush=True)
while not os.path.exists("m.pgn") or open("m.pgn").read().count("[Round") < 40: time.sleep(0.02)
os._exit(0)"""  # noqa: E501
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as scheduler:
        match = ["nubiah", "random", "level1", "--games", "100000", "--out", "m.pgn", "--json"]
        try:
            status = main(["arena", *match, "--scheduler", scheduler.stdout.readline().strip()])
        finally:
            scheduler.kill()
    out, err = capfd.readouterr()
    assert (status, err.count("\n")) == (2, 1), err
    assert "was lost; run the same command to resume from m.pgn" in err
    assert json.loads(out)["games"] == len(moves_by_round("m.pgn")) >= 40


def test_these_tests_can_be_collected_without_the_signals_that_windows_lacks():
    code = (
        "import signal, sys, pytest; del signal.SIGKILL, signal.SIGHUP; sys.exit(pytest.main(sys.argv[1:]))"
    )
    command = [
        sys.executable,
        "-c",
        code,
        "--collect-only",
        "-q",
        "-n0",
        "-p",
        "no:cacheprovider",
        Path(__file__).parent,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
