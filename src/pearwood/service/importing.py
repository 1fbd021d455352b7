"""A file of records as games to host, and help with those that cannot be read."""

import io
import re
from dataclasses import dataclass, field

from pearwood.errors import PearwoodError, RecordError, RecordWarning, message_of, quoted
from pearwood.game import Game
from pearwood.messages import msg
from pearwood.record import slips
from pearwood.record.builder import names_no_game, without_options
from pearwood.record.decoding import text_of
from pearwood.record.file_reader import BadGame, FileReader
from pearwood.record.tags import EXAMPLE_TAG
from pearwood.registry import parse_rules
from pearwood.rules import Rules
from pearwood.service.data import BadGameData, ImportReport, SlipData
from pearwood.service.hosted_game import HostedGame
from pearwood.service.serializers import snapshot

GAMES_AN_IMPORT = 100
_NO_GAME = msg(
    "the record does not say which game it is; choose the game below the text, or add a tag such as {tag}",
    tag=EXAMPLE_TAG,
)


@dataclass(frozen=True)
class Repairs:
    """What to do with bad games, by their numbers."""

    keep: frozenset[int] = frozenset()  # up to the bad move
    rules: dict[int, Rules] = field(default_factory=dict)
    skip: bool = False  # all the others

    @classmethod
    def parse(cls, text: str) -> "Repairs":
        """Words such as `2:keep 5:RULES skip`."""
        keep, rules, words = set(), {}, text.split()
        for word in set(words) - {"skip", "none"}:
            if not (found := re.fullmatch(r"([0-9]{1,6}):(.+)", word)):
                raise PearwoodError(
                    msg("a repair is none, skip, NUMBER:keep or NUMBER:RULES, not {word}", word=quoted(word))
                )
            if found[2] == "keep":
                keep.add(int(found[1]))
            else:
                rules[int(found[1])] = parse_rules(found[2])
        return cls(frozenset(keep), rules, "skip" in words)


def read_hosted_games(
    file: bytes, rules: str | None, now: float, repairs: Repairs | None = None
) -> tuple[list[HostedGame], ImportReport]:
    """`rules` is for records that name no game. Without `repairs`, a bad game raises its error."""
    parsed = None if rules is None else parse_rules(rules)
    report = ImportReport(ids=[], warnings=[], skipped=[])
    doubts: list[RecordWarning] = []
    reader = FileReader(text_of(io.BytesIO(file)), parsed, doubts.append)
    games: list[Game] = []
    while reader.number <= GAMES_AN_IMPORT:
        try:
            if not (game := reader.read()):
                break
        except RecordError as error:
            # The form's own choice of game settles all the records that name none.
            if repairs is None or (names_no_game(error) and not repairs.skip):
                raise without_options(error, _NO_GAME) from error
            bad = reader.pass_bad_game(error)
            game = _repaired(bad, repairs, doubts)
            if not game and not repairs.skip:
                report["warnings"] = [message_of(doubt).data() for doubt in bad.doubts]
                report["bad"] = _help(bad, file, parsed, reader.number > 1 or reader.has_more())
                return [], report
            if not game:
                report["skipped"].append(slips.in_game(without_options(error, _NO_GAME)).data())
        if game:
            games.append(game)
    else:
        raise RecordError(msg("a file to import may hold at most {most} games", most=GAMES_AN_IMPORT))
    if not games and not report["skipped"]:
        raise RecordError(msg("there is no game in that record"))
    hosted = [HostedGame.imported(game, now) for game in games]
    report["warnings"] = [message_of(doubt).data() for doubt in doubts]
    report["ids"] = [game.id for game in hosted]
    if len(hosted) == 1 and hosted[0].is_analysis:
        report["analysis"] = games[0].rules.game
    return hosted, report


def _repaired(bad: BadGame, repairs: Repairs, doubts: list[RecordWarning]) -> Game | None:
    number = bad.error.game_number or 0
    if number in repairs.keep and bad.builder and bad.slip:
        doubts += bad.doubts
        return bad.builder.before_slip()
    if number in repairs.rules:
        return slips.reread(bad, repairs.rules[number], doubts.append)
    return None


def _help(bad: BadGame, file: bytes, rules: Rules | None, among_others: bool) -> BadGameData:
    error = without_options(bad.error, _NO_GAME)
    data = BadGameData(
        number=error.game_number or 1,
        cause=(slips.in_game(error) if among_others else message_of(error)).data(),
        among_others=among_others,
        rules=[str(other) for other in slips.other_rules(bad)],
    )
    if bad.slip and (slip := slips.slip_in(bad, rules)) and (text := _whole_text(file)):
        game, start = slip.game, bad.slip.offset
        data["slip"] = SlipData(
            game=game.rules.game,
            board=snapshot(game.start, game.ply_count, game.plies[-1] if game.ply_count else None),
            near=slip.near,
            before=text[:start],
            typed=slip.typed,
            after=text[start + len(slip.typed) :],
        )
    return data


def _whole_text(file: bytes) -> str | None:
    try:
        return "".join(text_of(io.BytesIO(file)))
    except UnicodeError:
        return None
