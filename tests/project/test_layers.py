"""What import-linter cannot see: cycles within a layer, cimports, and games that are known by name."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

from pearwood.definition import definition_of
from pearwood.registry import GAMES

PACKAGE = Path(__file__).parents[2] / "src" / "pearwood"
TREES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in PACKAGE.rglob("*.py")
}
A_GAME = re.compile(rf"(?<![a-z])({'|'.join([*GAMES, 'cublino'])})(?![a-z])", re.IGNORECASE)


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = node.module.removeprefix("cython.cimports.")
            yield from (
                name if (name := f"{module}.{alias.name}") in TREES else module for alias in node.names
            )


def code_words(tree):
    """Names and texts, without comments and docstrings."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in set(ast.walk(tree)) - docstrings:
        yield from (value for _, value in ast.iter_fields(node) if isinstance(value, str))


def test_no_module_imports_itself_through_others():
    graph = {name: set(imports(tree)) & TREES.keys() for name, tree in TREES.items()}
    order = list(TopologicalSorter(graph).static_order())  # which raises on a cycle
    assert order.index("pearwood.compiled.board") < order.index("pearwood.game") < order.index("pearwood")


def test_only_the_games_know_a_game_by_name():
    knowing = {name for name, tree in TREES.items() if any(map(A_GAME.search, code_words(tree)))}
    assert {name for name in knowing if not name.startswith("pearwood.games")} == {"pearwood"}


def test_only_the_games_folders_in_the_browser_know_a_game_by_name():
    static = PACKAGE / "web" / "static"
    files = [path for path in static.rglob("*") if path.suffix in (".js", ".css", ".html")]
    knowing = {path.relative_to(static).parts[:2] for path in files if A_GAME.search(path.read_text("utf-8"))}
    assert knowing == {("js", "games")}
    standalone = list((PACKAGE.parents[1] / "standalone").rglob("*.js"))
    assert standalone
    assert [path.name for path in standalone if A_GAME.search(path.read_text("utf-8"))] == []


def test_each_game_is_registered_with_its_own_definition():
    assert {name: definition_of(name).rules for name in GAMES} == GAMES
