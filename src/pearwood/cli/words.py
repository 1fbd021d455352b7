"""The words that a person can type during a game: the English ones, and those of their own language."""

import difflib
import unicodedata

from pearwood.messages import Language, msg, pmsg

_WORDS = {
    # Translators: each "typed" is one word for the terminal. Other spellings may follow, after commas.
    "moves": (pmsg("typed", "moves"), msg("list your legal moves")),
    "hint": (pmsg("typed", "hint"), msg("ask the computer for a move, and why")),
    "undo": (pmsg("typed", "undo"), msg("take back your last move, and the reply to it")),
    "board": (pmsg("typed", "board"), msg("show the board again, with its position text")),
    "rules": (pmsg("typed", "rules"), msg("the rules in short")),
    "save": (pmsg("typed", "save"), msg("save now; save FILE chooses the file")),
    "resign": (pmsg("typed", "resign"), msg("give up the game")),
    "quit": (pmsg("typed", "quit"), msg("save and leave, as Ctrl-C and Ctrl-D do")),
    "help": (pmsg("typed", "help"), msg("this list")),
}
_ALIASES = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "u": "undo"}


class Words:
    """A command is named by its English word."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._spellings = {
            command: [spelling.strip() for spelling in language.render(word).split(",")]
            for command, (word, _) in _WORDS.items()
        }
        own = {_folded(word): command for command, words in self._spellings.items() for word in words}
        self._commands = own | {command: command for command in _WORDS}

    def command(self, typed: str) -> str | None:
        return self._commands.get(_folded(typed)) or _ALIASES.get(typed.lower())

    def nearest(self, typed: str) -> str | None:
        """The word that may have been meant."""
        near = difflib.get_close_matches(_folded(typed[:20]), self._commands, n=1)
        return self._spellings[self._commands[near[0]]][0] if near else None

    def help(self) -> list[str]:
        rows = [(self._spellings[name][0], self._language.render(does)) for name, (_, does) in _WORDS.items()]
        width = max(len(word) for word, _ in rows)
        return [f"  {word:{width}}  {does}" for word, does in rows]


def _folded(word: str) -> str:
    """Some keyboards send an umlaut as two characters."""
    return unicodedata.normalize("NFC", word).casefold()
