"""A game as a tree of moves, with variations, comments and marks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pearwood import movetext
from pearwood.errors import PearwoodError, RecordError, quoted
from pearwood.game import Game, Ply
from pearwood.messages import msg
from pearwood.movetext import CLOSE, COMMENT, MARK, OPEN
from pearwood.position import Position
from pearwood.record.syntax import MAX_NESTING, TOO_DEEP
from pearwood.values import Move, Outcome


class _Tree:
    """What the nodes of a tree share: one game that walks from node to node, so that a step costs little."""

    def __init__(self, start: Position, root: GameNode) -> None:
        self.root = root
        self.tags: dict[str, str] = {}
        self.declared: tuple[GameNode, Outcome] | None = None  # an ending off the board, and where
        self._game = Game(position=start)
        self._at = root

    def seek(self, target: GameNode) -> Game:
        ahead = []
        while target is not self._at:
            if target.parent and target.ply_count > self._at.ply_count:
                ahead.append(target)
                target = target.parent
            elif self._at.parent:
                self._game.undo()
                self._at = self._at.parent
        for node in reversed(ahead):
            self._game.play(str(node.move))
            self._at = node
        return self._game

    def grow(self, parent: GameNode, move: str) -> GameNode:
        ply = self.seek(parent).play(move)
        self._at = GameNode.__new__(GameNode)
        self._at._set_up(self, parent, ply)  # noqa: SLF001
        return self._at


class GameNode:
    """A position in a tree of moves. Not for two threads at once."""

    __slots__ = ("_children", "_count", "_parent", "_ply", "_tree", "comments", "marks", "starting_comments")

    def __init__(self, game: Game) -> None:
        """The root of a new tree, with `game` as its main line. Changing it leaves the game as it is."""
        if not isinstance(game, Game):
            raise PearwoodError(f"a tree is made from a Game, not {quoted(game)}")
        self._set_up(_Tree(game.start, self), None, None)
        _add_words(self, game.words())
        self.tags.update(game.tags)
        end = self.end()
        if game.outcome and not end.outcome:
            self._tree.declared = end, game.outcome

    def _set_up(self, tree: _Tree, parent: GameNode | None, ply: Ply | None) -> None:
        self._tree = tree
        self._parent = parent
        self._ply = ply
        self._count: int = parent.ply_count + 1 if parent else 0
        self._children: list[GameNode] = []
        self.comments: list[str] = []  # after the move
        self.starting_comments: list[str] = []  # before the first move of a variation
        self.marks: list[int] = []  # PGN's numbers: 1 is "!", 2 is "?" and 16 is "±"

    @property
    def parent(self) -> GameNode | None:
        return self._parent

    @property
    def variations(self) -> list[GameNode]:
        """The moves that follow, the main one first."""
        return list(self._children)

    @property
    def move(self) -> Move | None:
        return self._ply.move if self._ply else None

    @property
    def ply_count(self) -> int:
        return self._count

    @property
    def position(self) -> Position:
        return self._ply.after if self._ply else self._tree.seek(self).position

    @property
    def outcome(self) -> Outcome | None:
        """A result such as a resignation holds only while its node ends the main line."""
        declared = self._tree.declared
        if declared and declared[0] is self and self.root().end() is self:
            return declared[1]
        return self._ply.outcome if self._ply else self._tree.seek(self).outcome

    @property
    def tags(self) -> dict[str, str]:
        """Those of the whole tree."""
        return self._tree.tags

    def root(self) -> GameNode:
        return self._tree.root

    def next(self) -> GameNode | None:
        return self._children[0] if self._children else None

    def mainline(self) -> Iterator[GameNode]:
        """The nodes that follow this one by the main moves."""
        node = self.next()
        while node:
            yield node
            node = node.next()

    def end(self) -> GameNode:
        return [self, *self.mainline()][-1]

    def is_mainline(self) -> bool:
        return all(parent.next() is node for parent, node in self._steps())

    def add_variation(self, move: str) -> GameNode:
        """The node after a Move or typed text. A new move goes after those that are there."""
        node = self._tree.grow(self, move)
        if known := next((child for child in self._children if child.move == node.move), None):
            return known
        self._children.append(node)
        return node

    def add_line(self, moves: Iterable[str]) -> GameNode:
        """The node after some moves. On an error the tree is unchanged."""
        if isinstance(moves, str):
            raise PearwoodError(f"a line is a list of moves, not the text {quoted(moves)}")
        trial, moves = self, list(moves)
        for move in moves:
            trial = self._tree.grow(trial, move)
        node = self
        for move in moves:
            node = node.add_variation(move)
        return node

    def promote(self) -> None:
        """Moves this variation up by one among those of its parent."""
        siblings = self._siblings()
        place = siblings.index(self)
        siblings.insert(max(0, place - 1), siblings.pop(place))

    def promote_to_main(self) -> None:
        """Makes the line from the root to here the main line."""
        for siblings, node in [(node._siblings(), node) for _, node in self._steps()]:  # noqa: SLF001
            siblings.remove(node)
            siblings.insert(0, node)

    def remove(self) -> None:
        """Deletes this move and all that follows it."""
        self._siblings().remove(self)

    def game(self) -> Game:
        """A game of the moves up to here, to play on or to search."""
        game = self._tree.seek(self).copy()
        if not game.outcome and (outcome := self.outcome):
            game.end(outcome.result, outcome.reason)
        return game

    def mainline_game(self) -> Game:
        """The whole tree as a Game: its main line, which carries the rest along."""
        root = self.root()
        game = root.end().game()
        game.tags = dict(self.tags)
        for plies, node in enumerate([root, *root.mainline()]):
            following = node.next()
            if comments := [
                *_texts(node.comments),
                *_texts(following.starting_comments if following else []),
            ]:
                game.comments[plies] = comments
            if marks := movetext.checked_marks(node.marks):
                game.marks[plies] = marks
            if lines := [tuple(_words_from(other)) for other in node.variations[1:]]:
                game.side_lines[plies + 1] = lines
        return game

    def record(self) -> str:
        """The whole tree as record text."""
        return self.mainline_game().record()

    def __reduce__(self) -> tuple[Any, ...]:
        """By the tree's words, since a long line is deeper than pickle can go."""
        path = [node._siblings().index(node) for _, node in self._steps()]  # noqa: SLF001
        return _node_at, (self.mainline_game(), path[::-1])

    def __repr__(self) -> str:
        return f"<GameNode {self.move} at ply {self.ply_count}>" if self._ply else "<GameNode root>"

    def _steps(self) -> Iterator[tuple[GameNode, GameNode]]:
        """Each node with its parent, from here back to the first move."""
        node = self
        while parent := node.parent:
            yield parent, node
            node = parent

    def _siblings(self) -> list[GameNode]:
        if not self._parent:
            raise PearwoodError("the root is not a variation")
        siblings = self._parent._children  # noqa: SLF001
        if self not in siblings:
            raise PearwoodError(f"the move {self.move} has been removed from the tree")
        return siblings


def read_words(start: Position, words: Iterable[str]) -> GameNode:
    """The root of the tree that `movetext`'s words describe. Words that describe none raise an error."""
    root = GameNode(Game(position=start))
    _add_words(root, words)
    return root


def _add_words(root: GameNode, words: Iterable[str]) -> None:
    node = root
    outer: list[GameNode] = []  # where each open variation returns to
    starting: list[str] | None = None  # until a variation has its first move
    for word in words:
        if movetext.is_move(word):
            parent, node = node, root._tree.grow(node, word)  # noqa: SLF001
            parent._children.append(node)  # noqa: SLF001 (a record may give one move twice)
            node.starting_comments, starting = starting or [], None
        elif word.startswith(COMMENT):
            (node.comments if starting is None else starting).append(word[1:])
        elif word.startswith(MARK) and starting is None:
            node.marks.append(movetext.read_mark(word))
        elif word == OPEN and node.parent and starting is None:
            outer.append(node)
            node, starting = node.parent, []
            if len(outer) > MAX_NESTING:
                raise RecordError(TOO_DEEP)
        elif word == CLOSE and outer and starting is None:
            node = outer.pop()
        else:
            raise RecordError(msg("{text} is out of place among the moves", text=quoted(word)))
    if outer:
        raise RecordError(msg("a variation is not closed"))


def _words_from(first: GameNode) -> Iterator[str]:
    """The variation that starts at a node."""
    # Words, and nodes with the variations that take their place; the next is last.
    waiting: list[str | tuple[GameNode, list[GameNode]]] = [(first, [])]
    yield from map(movetext.comment_word, _texts(first.starting_comments))
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
            continue
        node, others = item
        main, *alternatives = node.variations or [node]
        yield str(node.move)
        yield from map(movetext.mark_word, movetext.checked_marks(node.marks))
        yield from map(movetext.comment_word, _texts(node.comments))
        if main is not node:
            yield from map(movetext.comment_word, _texts(main.starting_comments))
            waiting.append((main, alternatives))
        for other in reversed(others):
            before = map(movetext.comment_word, reversed(_texts(other.starting_comments)))
            waiting += [CLOSE, (other, []), *before, OPEN]


def _texts(comments: list[str]) -> list[str]:
    if not isinstance(comments, list | tuple) or not all(isinstance(text, str) for text in comments):
        raise RecordError("a node's comments must be a list of texts")
    return list(comments)


def _node_at(game: Game, path: list[int]) -> GameNode:
    node = GameNode(game)
    for index in path:
        node = node.variations[index]
    return node
