"""Members' ratings, which are the last steps of their rated games."""

from itertools import dropwhile

from pearwood.registry import GAMES
from pearwood.service.club.data import RatingChange, RatingData, RatingPoint
from pearwood.service.club.rows import ClubGame, RatedGame
from pearwood.service.club.skill import NEW, Skill, after_game, shown
from pearwood.service.club.state import ClubState
from pearwood.service.club.store import Edit
from pearwood.values import Player

GRAPH_POINTS = 500


def skill_of(state: ClubState, member: str, game: str) -> Skill:
    last = state.rated_of.latest((member, game))
    return _after(last)[member] if last else NEW


def ratings_of(state: ClubState, member: str) -> dict[str, RatingData]:
    counts = {game: state.rated_of.count((member, game)) for game in GAMES}
    return {game: shown(skill_of(state, member, game), count) for game, count in counts.items() if count}


def graph_of(state: ClubState, member: str, game: str, points: int = GRAPH_POINTS) -> list[RatingPoint]:
    steps = state.rated_of[member, game][-points:]
    ratings = ((step.ended, shown(_after(step)[member], 0)) for step in steps)
    return [{"at": at, "rating": one["rating"], "deviation": one["deviation"]} for at, one in ratings]


def changes_in(state: ClubState, id: str) -> dict[Player, RatingChange] | None:
    if (step := state.rated.get(id)) is None:
        return None
    before, after = _before(step), _after(step)

    def change(member: str) -> RatingChange:
        return {"before": shown(before[member], 0)["rating"], "after": shown(after[member], 0)["rating"]}

    return {"light": change(step.light), "dark": change(step.dark)}


def rate(state: ClubState, edit: Edit, played: ClubGame, score: float | None, now: float) -> None:
    """Counts a game with light's `score`, or with None does not. A rated game's rules are a game's name."""
    if known := state.rated.get(played.id):
        if known.score != score:
            _correct(state, edit, known, score)
    elif score is not None and played.dark:
        light, dark = (skill_of(state, member, played.rules) for member in (played.light, played.dark))
        skills = _numbers(light, dark, score)
        edit.saved.append(RatedGame(played.id, played.rules, played.light, played.dark, score, now, *skills))


def _correct(state: ClubState, edit: Edit, wrong: RatedGame, score: float | None) -> None:
    """Leaves the ratings as if the result had been right from the first."""
    skills = _before(wrong)  # of all whom the correction has reached
    for step in dropwhile(lambda step: step.id != wrong.id, state.rated):
        if step.game != wrong.game or not (step.light in skills or step.dark in skills):
            continue
        counted = score if step.id == wrong.id else step.score
        if counted is None:
            edit.deleted.append(step)
            continue
        light, dark = (skills.get(member, before) for member, before in _before(step).items())
        numbers = _numbers(light, dark, counted)
        right = RatedGame(step.id, step.game, step.light, step.dark, counted, step.ended, *numbers)
        edit.saved.append(right)
        skills |= _after(right)


def _numbers(light: Skill, dark: Skill, score: float) -> list[float]:
    return [number for skill in (light, dark, *after_game(light, dark, score)) for number in skill]


def _before(step: RatedGame) -> dict[str, Skill]:
    return {
        step.light: Skill(step.light_mu_before, step.light_sigma_before),
        step.dark: Skill(step.dark_mu_before, step.dark_sigma_before),
    }


def _after(step: RatedGame) -> dict[str, Skill]:
    return {
        step.light: Skill(step.light_mu, step.light_sigma),
        step.dark: Skill(step.dark_mu, step.dark_sigma),
    }
