"""Running a match: handing games to workers, and counting results in the schedule's order."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from importlib import import_module

from pearwood.arena.match import Fixture, Match, play_fixture
from pearwood.arena.match_file import MatchFile
from pearwood.arena.standings import Result, Standings
from pearwood.errors import PearwoodError
from pearwood.game import Game
from pearwood.registry import DEFINITION_MODULES, parse_rules


def run_match(
    match: Match,
    games: int,
    standings: Standings,
    workers: tuple[Executor, int],
    match_file: MatchFile | None,
    on_game: Callable[[Result], object],
) -> None:
    """Fills in `standings`. Counting in order makes a sequential test stop at the same game every time."""
    executor, worker_count = workers
    module = DEFINITION_MODULES[parse_rules(match.rules).game]
    finished = dict(match_file.resume()) if match_file else {}
    uncounted = deque(match.fixtures(games))
    unplayed = deque(fixture for fixture in uncounted if str(fixture) not in finished)
    playing: dict[Future[Game], Fixture] = {}
    try:
        while True:
            while uncounted and str(uncounted[0]) in finished and not standings.decided:
                result = finished.pop(str(uncounted[0]))
                standings.add(uncounted.popleft(), result)
                on_game(result)
            if not uncounted or standings.decided:
                return
            while unplayed and len(playing) < 2 * worker_count:
                fixture = unplayed.popleft()
                playing[executor.submit(_play, module, match, fixture)] = fixture
            for future in wait(playing, return_when=FIRST_COMPLETED).done:
                game = future.result()
                if match_file:
                    match_file.add(game)
                finished[str(playing.pop(future))] = Result.of(game)
    except BrokenExecutor:
        advice = "; run the command again to resume" if match_file else ""
        raise PearwoodError(f"a worker process was killed{advice}") from None


def _play(definition_module: str, match: Match, fixture: Fixture) -> Game:
    import_module(definition_module)  # a worker starts afresh, and knows no game from outside Pearwood
    return play_fixture(match, fixture)
