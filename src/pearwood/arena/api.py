"""`pearwood.run_match`."""

from collections.abc import Callable, Mapping, Sequence

from pearwood.arena.report import MatchReport
from pearwood.arena.runner import MatchRun
from pearwood.arena.settings import File, Players, Settings
from pearwood.arena.time_control import DEFAULT_MARGIN
from pearwood.errors import PearwoodError, quoted
from pearwood.game import Game
from pearwood.rules import Rules


def run_match(
    rules: str | Rules,
    players: Players,
    games: int = 100,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    clock: tuple[float, float] | None = None,
    odds: Mapping[str, float] | None = None,
    margin: float = DEFAULT_MARGIN,
    timeout: float | None = None,
    seed: int = 1,
    opening_plies: int = 4,
    openings: File | None = None,
    max_plies: int = 1000,
    gauntlet: bool = False,
    sprt: tuple[float, float] | None = None,
    out: File | None = None,
    replay: Sequence[str] = (),
    scores: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    on_game: Callable[[Game], object] | None = None,
) -> MatchReport:
    """Plays `games` between every two of `players`, each a callable or a player string, and rates them.

    The options are those of `pearwood arena`. Without `workers` or `scheduler`, the games are played one
    after another in this process. `on_game` is called with each game that is played, as it ends.
    """
    arguments = {name: value for name, value in locals().items() if name != "on_game"}
    if on_game is not None and not callable(on_game):
        raise PearwoodError(f"on_game is a function that takes a Game, not {quoted(on_game)}")
    run = MatchRun(Settings(**arguments))
    run.play(on_game or (lambda game: None))
    return run.report()
