"""One game of a match: starting its players, timing their moves, and ruling on their failures."""

import random
import re
from time import perf_counter

from pearwood.arena.entrants import Entrant
from pearwood.arena.errors import HungError, PlayerError
from pearwood.arena.lineup import Lineup
from pearwood.arena.match import Fixture, Match
from pearwood.arena.move_notes import move_note
from pearwood.arena.openings import Opening, random_opening
from pearwood.arena.player import ComputerPlayer
from pearwood.arena.results import CUT_OFF
from pearwood.arena.time_control import Timer
from pearwood.game import Game
from pearwood.values import PLAYERS, WIN_FOR, Player, other


def entrant_tags(side: Player, entrant: Entrant) -> dict[str, str]:
    """Who plays a side. A name alone would let another player take over its results."""
    tags = {side.title(): entrant.name}
    if isinstance(entrant.player, str) and entrant.player not in (
        entrant.name,
        re.sub(r"#\d+$", "", entrant.name),
    ):
        tags[f"{side.title()}Player"] = entrant.player
    if entrant.odds != 1:
        tags[f"{side.title()}Odds"] = f"{entrant.odds:g}"
    return tags


def play_fixture(match: Match, fixture: Fixture, lineup: Lineup, opening: Opening | None = None) -> Game:
    """The finished game, with the tags by which a match is resumed."""
    if opening:
        game = opening.game(match.rules)
    else:
        game = random_opening(match.rules, fixture.pair, match.seed, match.opening_plies)
    seats = dict(zip(PLAYERS, fixture.seats, strict=True))
    game.tags |= {"Match": match.fingerprint, "Round": str(fixture)}
    for side, index in seats.items():
        game.tags |= entrant_tags(side, match.entrants[index])
    rng = random.Random(f"{match.seed} game {fixture}")
    players: dict[Player, ComputerPlayer] = {}
    for side in game.turn, other(game.turn):
        try:
            players[side] = lineup.start(seats[side], game, rng.getrandbits(32))
        except PlayerError as error:
            _rule_against(game, side, "forfeit", str(error))
            return game
        game.tags[f"{side.title()}StartUp"] = f"{lineup.start_up_seconds(seats[side]):.3f}"
    timers = {side: Timer(match.control_for(index)) for side, index in seats.items()}
    while not game.outcome and game.ply_count < match.max_plies:
        _play_move(game, players[game.turn], timers, match.scores)
    if not game.outcome:
        game.tags["Termination"] = CUT_OFF
    return game


def _play_move(game: Game, player: ComputerPlayer, timers: dict[Player, Timer], scores: bool) -> None:
    side, timer = game.turn, timers[game.turn]
    budget, failure = timer.budget(timers[other(side)]), None
    began = perf_counter()
    try:
        move, score = player.choose(game, budget)
    except PlayerError as error:
        failure = error
    spent = perf_counter() - began
    late = timer.overrun(spent)
    if not (late or failure):
        timer.spend(spent)
        game.play(move)
        game.comments[game.ply_count] = [move_note(spent, score if scores else None)]
        return
    game.tags["ForfeitSeconds"] = f"{spent:.4f}"
    if late and failure is None:
        _rule_against(game, side, "time", f"lost on time: it {late}")
    elif late and isinstance(failure, HungError):
        _rule_against(game, side, "time", f"lost on time: it {failure}")
    else:
        _rule_against(game, side, "forfeit", str(failure))


def _rule_against(game: Game, side: Player, reason: str, cause: str) -> None:
    game.tags["Forfeit"] = f"{game.tags[side.title()]} {cause}"
    game.end(WIN_FOR[other(side)], reason)
