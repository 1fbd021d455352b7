"""Takes comments and variations from the text, without looking at their moves."""

import re

from pearwood.messages import msg
from pearwood.record import syntax
from pearwood.record.scanner import Scanner
from pearwood.record.tags import QUOTED_TAG

LINE_END = re.compile("\n")
_BRACE = re.compile("}")
_BRACE_OR_GAME = re.compile(r'\}|\n\[(?:Variant|Event) "')
_TAG_LINE = re.compile(f"\n[> ]*{QUOTED_TAG}")
_QUOTED_TAG = re.compile(QUOTED_TAG)
_VARIATION_STOP = re.compile(r"[(){;\[]")
_FLAT = re.compile(r"\([^(){;%\[]*\)")
_MANY_FLAT = re.compile(r"(?:\s*(?:\([^(){;%\[]*\)|\{[^{}]*\}))+")
_QUOTING = re.compile(r"\n(?: ?>)+ ?")


class Asides:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._comment_end = _BRACE

    def at_comment(self) -> bool:
        char = self._scanner.skip_spaces()
        return char in ("{", ";") or (char == "%" and self._scanner.starts_line)

    def comment(self) -> str:
        scanner = self._scanner
        line = scanner.line
        if scanner.advance(1) != "{":
            return scanner.take_until(LINE_END).strip()
        # Once a comment has run to the end, those of later games are not followed so far again.
        stop, self._comment_end = self._comment_end, _BRACE_OR_GAME
        text = scanner.take_until(stop)
        # A comment that holds a tag and then opens another has swallowed the start of the next game.
        if not scanner.take(_BRACE) or _TAG_LINE.search(text, 0, text.rfind("{") + 1):
            raise scanner.error(
                msg("the comment that starts here is not closed with {brace}", brace="}"), line
            )
        self._comment_end = stop
        return syntax.unescape_comment(self.unquoted(text))

    def variation(self) -> str:
        """Its text, with its parentheses."""
        scanner = self._scanner
        if flat := scanner.take(_FLAT):
            return self.unquoted(flat[0])
        start, line, depth, quoted = scanner.offset, scanner.line, 0, scanner.quoted
        while True:
            if 0 < depth < syntax.MAX_NESTING and scanner.take(_MANY_FLAT):
                pass
            elif self.at_comment():
                self.comment()
            elif not scanner.skip_spaces() or scanner.peek(_QUOTED_TAG):
                raise scanner.error(msg("the variation that starts here is not closed with )"), line)
            else:
                depth += {"(": 1, ")": -1}.get(scanner.advance(1), 0)
                if depth > syntax.MAX_NESTING:
                    raise scanner.error(syntax.TOO_DEEP)
                if not depth:
                    text = scanner.since(start)
                    return _QUOTING.sub("\n", text) if quoted else text
            scanner.take_until(_VARIATION_STOP)

    def unquoted(self, text: str) -> str:
        return _QUOTING.sub("\n", text) if self._scanner.quoted else text
