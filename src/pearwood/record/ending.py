"""Ends a game as its record says, and checks that the result, the tags and the board agree."""

from pearwood.errors import PearwoodError, RecordError, message_of, quoted
from pearwood.game import Game
from pearwood.messages import Message, msg
from pearwood.record.results import Verdict, verdict_of
from pearwood.record.syntax import UNFINISHED, error_in_line
from pearwood.values import DECLARED_REASONS, DRAW, WIN_FOR, other, outcome_name


class Ending:
    def __init__(self, game: Game, tags: dict[str, str], lines: dict[str, int]) -> None:
        """`lines` has each tag's. The tags that the outcome takes the place of are removed."""
        self._game = game
        self._tags = tags
        self._lines = lines

    def settle(self, written: Verdict | None, line: int) -> None:
        """`written` is what follows the moves."""
        game = self._game
        verdict, line = self._verdict(written, line)
        if game.outcome is None:
            self._declare(verdict, line)
        elif verdict.results and verdict.results[0] != game.outcome.result:
            raise error_in_line(line, _contradiction(verdict.results[0], outcome_name(game.outcome), game))
        if game.outcome:
            self._tags.pop("Termination", None)

    def _verdict(self, written: Verdict | None, line: int) -> tuple[Verdict, int]:
        """What the text after the moves and the tags say together, and the line that gives the result."""
        tag = self._tags.pop("Result", None)
        tagged = (
            Verdict() if (tag or "").strip() in ("", "?", UNFINISHED) else verdict_of(tag or "", self._tags)
        )
        if (
            tagged is None
            or len(tagged.results) > 1
            or not (tagged.results or tagged.reason in (None, "resignation"))
        ):
            raise self._tag_error("Result", msg("the Result tag must be 1-0, 0-1, 1/2-1/2 or *"))
        if written is None and tag is None:  # beside a "*", Termination is free text
            said = verdict_of(self._tags.get("Termination", ""), self._tags)
            if said and len(said.results) == 1:
                return said, self._lines["Termination"]
        written = written or Verdict()
        if len(written.results) > 1:
            raise error_in_line(line, _two_results(*written.results[:2]))
        if len((written | tagged).results) > 1:
            cause = msg(
                "the result {result} contradicts the Result tag, {tag}",
                result=written.results[0],
                tag=tagged.results[0],
            )
            raise error_in_line(line, cause)
        return written | tagged, line if written.results else self._lines.get("Result", line)

    def _declare(self, verdict: Verdict, line: int) -> None:
        """Ends a game that the board has not ended, if there is a result."""
        if verdict.results:
            result = verdict.results[0]
        elif verdict.reason == "resignation":  # written in the place of a move
            result = WIN_FOR[other(self._game.turn)]
        else:
            return
        reason = self._termination(result) or verdict.reason or self._adjudication()
        try:
            self._game.end(result, reason or ("agreement" if result == DRAW else "resignation"))
        except PearwoodError as error:
            raise error_in_line(self._lines.get("Termination", line), message_of(error)) from error

    def _termination(self, result: str) -> str | None:
        text = self._tags.get("Termination", "").strip()
        if text.lower() in ("", "?", "normal"):
            return None
        plain = verdict_of(text, self._tags)
        if plain and (others := [said for said in plain.results if said != result]):
            raise self._tag_error("Termination", _two_results(result, others[0]))
        said = plain or verdict_of(text, self._tags, among_other_words=True)
        if not said or not (plain or said.reason):
            raise self._tag_error(
                "Termination",
                msg(
                    "the board shows no end, so the result {result} needs one of the terminations "
                    "{choices}; found {text}",
                    result=result,
                    choices=", ".join(DECLARED_REASONS),
                    text=quoted(text),
                ),
            )
        return said.reason

    def _adjudication(self) -> str | None:
        """Match managers say in a tag of their own why they stopped a game."""
        text = next((text.strip() for name, text in self._tags.items() if name.lower() == "adjudicated"), "")
        if text.lower() in ("", "?", "no", "none", "false", "0"):
            return None
        said = verdict_of(text, self._tags, among_other_words=True)
        return (said and said.reason) or "adjudication"

    def _tag_error(self, name: str, cause: Message) -> RecordError:
        return error_in_line(self._lines[name], cause)


def _two_results(first: str, second: str) -> Message:
    return msg("the record gives two results, {first} and {second}", first=first, second=second)


def _contradiction(result: str, board: Message, game: Game) -> Message:
    if not game.ply_count:
        return msg("the result {result} contradicts the board, which is {board}", result=result, board=board)
    return msg(
        "the result {result} contradicts the board, which is {board} after {move}",
        result=result,
        board=board,
        move=game.moves[-1],
    )
