"""A review's lines in a game's tree. Each ends in a signed comment, by which a later review knows it."""

from collections.abc import Iterator, Sequence

from pearwood.tree import GameNode

# Alike in every language. It is not that of a verdict, or a game that someone has turned into a variation
# would pass for one of these lines.
LINE_SIGNATURE = "(Pearwood) "


def remove_signed_lines(root: GameNode) -> None:
    """Deletes a review's variations, but for any that someone has added to, marked or made the main one."""
    signed: dict[GameNode, bool] = {}
    for node in reversed(list(_nodes(root))):  # so that a node comes after all that follow it
        following = node.variations
        comments = [*node.starting_comments, *node.comments]
        untouched = not node.marks and all(text.startswith(LINE_SIGNATURE) for text in comments)
        signed[node] = untouched and (all(map(signed.get, following)) if following else bool(comments))
        for variation in following[1:]:
            if signed[variation]:
                variation.remove()


def add_line(node: GameNode, line: Sequence[str], comment: str, written: set[GameNode]) -> tuple[str, ...]:
    """Follows the moves that are there, and branches off with the rest. `written` gathers the new nodes.

    It never makes someone's own line longer. If that stops it at the end of the game, it returns the rest.
    """
    for index, move in enumerate(line):
        known = node.variations
        if not known and node not in written:
            return tuple(line[index:]) if node.is_mainline() else ()
        node = node.add_variation(move)
        if node not in known:
            written.add(node)
    if node in written:
        node.comments.append(comment)
    return ()


def _nodes(root: GameNode) -> Iterator[GameNode]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        waiting += node.variations
