"""`pearwood solve --any-win`: a proof that shows its progress, saves its work and writes its strategy."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from rich.console import Console
from rich.live import Live
from rich.text import Text

from pearwood.arena.workers import cluster_workers
from pearwood.cli.language import for_terminal
from pearwood.cli.options import complain
from pearwood.engine import proof_file
from pearwood.engine.any_win import Win, WinSearch
from pearwood.engine.conversion import named_line
from pearwood.engine.limits import run_interruptibly
from pearwood.engine.proof_jobs import ClusterSearch
from pearwood.engine.proofs import proof_limits, prove_any_win, table_bytes
from pearwood.engine.results import Proof
from pearwood.engine.strategy import Strategy
from pearwood.errors import PearwoodError
from pearwood.files import absolute, write_whole
from pearwood.game import Game
from pearwood.messages import Message, msg
from pearwood.values import PLAYER_NAMES, PLAYERS

SAVING_SECONDS = 60.0  # between saves; more, if they take over a twentieth of the time
LOGGING_SECONDS = 30.0  # between lines of progress, where they cannot overwrite each other
TICK_SECONDS = 0.5


@dataclass(frozen=True)
class LongProof:
    memory_mb: int | None
    threads: int
    scheduler: str | None
    resume: Path | None
    strategy: Path | None

    def run(self, game: Game, seconds: float | None, nodes: int | None) -> Proof:
        limits = proof_limits(seconds, nodes, None)
        resume, strategy = (path and _writable(path) for path in (self.resume, self.strategy))
        if resume and resume == strategy:
            raise PearwoodError(msg("--resume and --strategy need a file each"))
        saved = resume.stat().st_size if resume and resume.exists() else 0
        size = table_bytes(limits, False, self.memory_mb, saved)
        with ExitStack() as stack:
            search = (
                ClusterSearch(game, size, *stack.enter_context(cluster_workers(self.scheduler)))
                if self.scheduler
                else WinSearch(game, size, self.threads)
            )
            if resume and saved:
                proof_file.resume(search, resume)
            stack.enter_context(_watched(search, resume))
            proof = prove_any_win(search, limits, None)
        if strategy:
            _write_strategy(search, proof, strategy)
        return proof


def _writable(path: Path) -> Path:
    """Refuses now what would fail after hours of work."""
    path = absolute(path)
    if not path.parent.is_dir() or (path.exists() and not path.is_file()):
        raise PearwoodError(msg("{file} cannot be written", file=str(path)))
    return path


@contextmanager
def _watched(search: WinSearch, resume: Path | None) -> Iterator[None]:
    """Shows progress and saves now and then; and saves at the end, however that comes."""
    console, ended = Console(stderr=True), threading.Event()
    live = Live(console=console, transient=True, auto_refresh=False, redirect_stdout=False)

    def watch() -> None:
        next_line, next_save = monotonic() + LOGGING_SECONDS, monotonic() + SAVING_SECONDS
        while not ended.wait(TICK_SECONDS):
            now = monotonic()
            if console.is_terminal:
                live.update(Text(for_terminal(_progress(search))), refresh=True)
            elif now >= next_line:
                complain(_progress(search))
                next_line = now + LOGGING_SECONDS
            if resume and now >= next_save:
                try:
                    write_whole(resume, proof_file.saved_parts(search))
                except OSError as error:
                    complain(msg("warning: {cause}", cause=str(error)))
                next_save = now + max(SAVING_SECONDS, 20 * (monotonic() - now))

    with live if console.is_terminal else nullcontext():
        watcher = threading.Thread(target=watch)
        watcher.start()
        try:
            yield
        finally:
            ended.set()
            watcher.join()
            if resume:
                write_whole(resume, proof_file.saved_parts(search))


def _progress(search: WinSearch) -> Message:
    side, line, beaten, defences = search.defences()
    nodes, player = search.nodes, PLAYER_NAMES[PLAYERS[side]]
    tally = msg("{beaten} of {all} defences beaten", beaten=beaten, all=defences)
    if not line:
        return msg("{nodes:,} nodes; trying for {player}: {beaten}", nodes=nodes, player=player, beaten=tally)
    move = str(named_line(search.game.position, line)[0])
    return msg(
        "{nodes:,} nodes; trying {move} for {player}: {beaten}",
        nodes=nodes,
        move=move,
        player=player,
        beaten=tally,
    )


def _write_strategy(search: WinSearch, proof: Proof, path: Path) -> None:
    if proof.value not in ("win", "loss") or proof.plies is None:
        complain(msg("no win was proven, so no strategy is written"))
        return
    strategy = Strategy(search, Win(search.mover ^ (proof.value == "loss"), proof.plies))
    run_interruptibly(strategy.find, strategy.workers, None)
    write_whole(path, (line.encode() for line in strategy.lines()))
