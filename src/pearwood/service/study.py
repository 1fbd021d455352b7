"""The coach's commands: hints, analysis, review, the editor, lessons and puzzles. None makes a move."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, partial

from pearwood.coach.evaluation import Evaluation
from pearwood.coach.puzzles import daily_index, puzzles_for
from pearwood.coach.review import Reviewer
from pearwood.definition import Piece, definition_of
from pearwood.definition.lesson import Lesson
from pearwood.errors import MoveError, PositionError, message_of, quoted
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.registry import GAMES, parse_rules
from pearwood.service import data
from pearwood.service.errors import DamagedGameError, ServiceError, StaleGameError
from pearwood.service.hosted_game import NO_HELP
from pearwood.service.jobs import SearchJob, find_best_lines, find_hint, judge_try, review_slice
from pearwood.service.quota import current_quota
from pearwood.service.rooms import Rooms
from pearwood.service.searches import run_search
from pearwood.service.seats import SeatHolder
from pearwood.service.serializers import outcome_data, position_data
from pearwood.service.tokens import digest
from pearwood.values import Move, Player

MOST_PLIES = 1000
LINES = 3
NODES_BY_EFFORT = (100_000, 2_000_000)  # a page asks for each in turn


class StudyService:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._runner = rooms.runner

    async def hint(self, player: SeatHolder) -> data.Hint:
        game = player.room.game
        game.check_help_allowed()
        game.check_turn(player.seat)
        job = SearchJob(partial(find_hint, game.history.start, game.history.moves_json()))
        hint = await run_search(self._runner, job, player.room.outdated)
        if hint is None:
            raise StaleGameError
        if game.match_me:
            with suppress(ServiceError):  # a full disk need not cost the hint
                async with self._rooms.transaction(player.room) as noted:
                    noted.note_assist()
        return hint

    async def replay(self, rules: str, position: str | None = None, moves: Sequence[str] = ()) -> Game:
        """A line of moves that belongs to no hosted game, for `best_lines` or `serializers.line_state`."""
        return await self._runner.compute(partial(_played, rules, position, moves), "short")

    async def best_lines(
        self, game: Game, effort: int = 0, key: str | None = None, stop: asyncio.Event | None = None
    ) -> list[data.BestLine]:
        """The best moves, each with its line, its score and a reason. There are none once `stop` is set."""
        if key:
            await self._check_not_in_play(key, game)
        job = SearchJob(partial(find_best_lines, game, LINES, NODES_BY_EFFORT[effort]))
        return await run_search(self._runner, job, stop or asyncio.Event()) or []

    async def judge_try(
        self,
        game: Game,
        move: str,
        best: data.BestPlay,
        only_move: bool = False,
        key: str | None = None,
        stop: asyncio.Event | None = None,
    ) -> data.TriedMove | None:
        """Judges a move as a review would, against best play as the review or the puzzle has it."""
        if key:
            await self._check_not_in_play(key, game)
        tried, evaluation = await self._runner.compute(partial(_checked_try, game, move, best), "short")
        job = SearchJob(partial(judge_try, game, tried, evaluation, only_move))
        return await run_search(self._runner, job, stop or asyncio.Event())

    async def review(self, id: str) -> AsyncIterator[data.ReviewUpdate]:
        """Refuses at once, or gives the progress again and again and then the review or a refusal."""
        game = (await self._rooms.open(id)).game
        game.check_help_allowed()
        if len(game.history) > MOST_PLIES:
            raise ServiceError(
                422,
                msg("a game of over {most:,} plies is for the command 'pearwood review'", most=MOST_PLIES),
            )
        current_quota().check_thinking()
        return self._review(await self._runner.compute(lambda: Reviewer(game.annotated_game()), "short"))

    def arrangement(self, rules: str, pieces: Mapping[str, Piece], turn: Player) -> data.Arrangement:
        """Pieces placed by hand: how they look, and why they are not a position yet, if they are not."""
        parsed, problem = parse_rules(rules), None
        drawn = definition_of(parsed).sketch(parsed, pieces, turn)
        try:
            outcome = Game(parsed, drawn).outcome
        except PositionError as error:
            outcome, problem = None, message_of(error).data()
        return {"position": position_data(drawn), "problem": problem, "outcome": outcome_data(outcome)}

    def lessons(self, game: str) -> data.Lessons:
        lessons = definition_of(game).lessons if game in GAMES else ()
        if not lessons:
            raise ServiceError(404, msg("there are no lessons for that game"))
        return {"lessons": [_lesson_data(game, lesson) for lesson in lessons]}

    def puzzles(self, game: str, day: date | None = None) -> data.Puzzles:
        """With their solutions. `day` is the player's own date, for the daily puzzle."""
        return {
            "puzzles": [
                {"position": puzzle.position, "line": list(puzzle.line), "grade": puzzle.grade}
                for puzzle in puzzles_for(game)
            ],
            "daily": daily_index(game, day or date.fromtimestamp(self._rooms.time.now())),
        }

    async def _review(self, reviewer: Reviewer) -> AsyncIterator[data.ReviewUpdate]:
        stop = asyncio.Event()
        step: Reviewer | data.ReviewData | None = reviewer
        try:
            while isinstance(step, Reviewer):
                yield {"progress": step.progress}
                step = await run_search(self._runner, SearchJob(partial(review_slice, step)), stop)
            if step:
                yield {"review": step}
        except ServiceError as error:
            yield {"detail": message_of(error).data()}
        finally:
            stop.set()

    async def _check_not_in_play(self, key: str, asked: Game) -> None:
        """Refuses a line that passes through the position of one of this browser's games against a friend.

        Games in which one has yet to move are left out, since any opening line would pass through them.
        """
        passed = {asked.start.key, *(ply.key for ply in asked.plies)}
        for id in await self._rooms.storage.contested_games_of(digest(key)):
            try:
                history = (await self._rooms.open(id)).game.history
            except DamagedGameError:
                continue
            if history.rules.game == asked.rules.game and history.position.key in passed:
                raise ServiceError(403, NO_HELP)


def _played(rules: str, position: str | None, moves: Sequence[str]) -> Game:
    return _play_on(Game(rules, position), moves)


def _checked_try(game: Game, move: str, best: data.BestPlay) -> tuple[Move, Evaluation]:
    if not (0 < len(best["line"]) <= MOST_PLIES and 0 <= best["chance"] <= 1):
        raise ServiceError(422, msg("best play needs a line and a chance from 0 to 1"))
    line = _play_on(game.copy(), best["line"]).moves[game.ply_count :]
    before = Evaluation(best["chance"], tuple(line), best["proven"], best.get("exact", True))
    return _play_on(game.copy(), [move]).moves[-1], before


def _play_on(game: Game, moves: Sequence[str]) -> Game:
    for number, move in enumerate(moves, start=game.ply_count + 1):
        try:
            game.play(move)
        except MoveError as error:
            raise ServiceError(
                422,
                msg(
                    "move {number}, {move}: {cause}",
                    number=number,
                    move=quoted(move),
                    cause=message_of(error),
                ),
            ) from None
    return game


@cache
def _lesson_data(rules: str, lesson: Lesson) -> data.LessonData:
    game = Game(rules, lesson.position)
    faults = {str(move): lesson.fault(game.preview(move)) for move in game.legal_moves()}
    return {
        "key": lesson.title.id,
        "title": lesson.title.data(),
        "task": lesson.task.data(),
        "position": lesson.position,
        "praise": lesson.praise.data(),
        "focus": list(lesson.focus),
        "faults": {move: fault.data() if fault else None for move, fault in faults.items()},
    }
