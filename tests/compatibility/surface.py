"""Describes the public surface of whichever Pearwood is imported, as a list of facts under each heading.

A later version keeps the promise if it has every fact of the frozen description. It may have more.
"""

import builtins
import contextlib
import dataclasses
import inspect
import io
import json
import subprocess
import sys
from importlib import import_module

import typer

import pearwood
import pearwood.cli
import pearwood.envs
from tests.web.server import Server, bearer

CONSTRUCTED_BY_USERS = ("Game", "Engine", "Batch", "Encoding")
RACE = "v6/7/3W3/7/7/7/7 l 0"
# A blunder, so that the review has a better move, an answer and a turning point to tell.
RECORD = '[Variant "contra"]\n[Position "7/7/W6/7/6v/7/7 l 0"]\n\n1. a5-b5 g3-g2 2. b5-b6 g2-g1 0-1\n'
JSON_COMMANDS = [
    ["analyse", "contra", "--position", RACE, "--depth", "4"],
    ["analyse", "pur", "--nodes", "100"],
    ["arena", "nubiah", "level1", "random", "--games", "2", "--workers", "1", "--sprt", "0,10"],
    ["arena", "nubiah", "python:builtins:id", "random", "--games", "1", "--workers", "1"],  # a forfeit
    ["bench"],
    ["perft", "pur", "2"],
    ["puzzles", "nubiah"],
    ["replay", "RECORD"],
    ["review", "RECORD"],
    ["solve", "contra", "--position", RACE],
]


def library(folder):
    errors, envs = import_module("pearwood.errors"), pearwood.envs
    pettingzoo = import_module("pearwood.envs.pettingzoo")
    facts = {module.__name__: sorted(module.__all__) for module in (pearwood, envs, pettingzoo)}
    facts["pearwood.errors"] = [
        name for name in pearwood.__all__ if getattr(errors, name, None) is getattr(pearwood, name)
    ]
    game = pearwood.Game("pur")
    samples = [game, game.play("d1-d2"), envs.Batch("pur", 1), envs.Encoding("pur")]
    # Some attributes are set only by `__init__` or by a subclass.
    instances = {type(sample): sample for sample in samples} | {pearwood.Rules: game.rules}
    for module in (pearwood, envs, pettingzoo):
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isclass(value):
                facts[f"{module.__name__}.{name}"] = _class_facts(value, instances.get(value, value))
            elif callable(value):
                facts[f"{module.__name__}.{name}"] = _arguments("", value)
    return facts


def _class_facts(cls, instance):
    bases = [base.__name__ for base in cls.__mro__[1:-1]]
    facts = [f"is a {base}" for base in bases if base in {*pearwood.__all__, *dir(builtins)}]
    fields = getattr(cls, "_fields", ())
    if dataclasses.is_dataclass(cls):
        fields = [field.name for field in dataclasses.fields(cls)]
    facts += [f"field {place}: {name}" for place, name in enumerate(fields) if name[0] != "_"]
    if cls.__name__ in CONSTRUCTED_BY_USERS:
        facts += _arguments("", cls)
    inherited = [dir(base) for base in cls.__mro__ if base.__module__ == "builtins"]
    for name in sorted(name for name in set(dir(instance)).difference(fields, *inherited) if name[0] != "_"):
        member = getattr(cls, name, None)
        facts += _arguments(f".{name}", member) if inspect.isfunction(member) else [f".{name}"]
    return facts


def _arguments(name, function):
    """A fact for each argument, and one for all that are required, so that any new one must be optional."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    facts = [f"{name}() needs {[each.name for each in parameters if each.default is each.empty]}"]
    for place, each in enumerate(parameters):
        kind = place if each.kind is each.POSITIONAL_OR_KEYWORD else each.kind.description
        default = "" if each.default is each.empty else f"={each.default!r}"
        facts.append(f"{name}({kind}: {each.name}{default})")
    return facts


def commands(folder):
    group = typer.main.get_command(pearwood.cli.build_app())
    facts = {}
    for name, command in {"": group, **group.commands}.items():
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        found = [f"needs {sum(each.required for each in command.params)}"]
        for each in command.params:
            spellings = [f"argument {arguments.index(each)}"] if each in arguments else each.opts
            takes = "flag" if getattr(each, "is_flag", False) else "values" if each.nargs != 1 else "value"
            found += [f"{spelling}: {takes}, default {each.default!r}" for spelling in spellings]
        facts[f"pearwood {name}".strip()] = found
    return facts


def json_output(folder):
    (folder / "game.pgn").write_text(RECORD)
    facts = {}
    for command in JSON_COMMANDS:
        arguments = [str(folder / "game.pgn") if word == "RECORD" else word for word in command]
        with contextlib.redirect_stdout(io.StringIO()) as output:
            assert pearwood.cli.main([*arguments, "--json"]) == 0
        found = facts.setdefault(f"pearwood {command[0]} --json", set())
        for line in output.getvalue().splitlines():
            found.update(_fields(json.loads(line)))
    return {heading: sorted(found) for heading, found in facts.items()}


def _fields(value, path=""):
    """The path and the type of every value in some JSON."""
    if isinstance(value, dict):
        return [fact for key, item in value.items() for fact in _fields(item, f"{path}.{key}")]
    if isinstance(value, list) and value:
        return sorted({fact for item in value for fact in _fields(item, f"{path}[]")})
    return [f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"]


def ugi(folder):
    command = [sys.executable, "-m", "pearwood", "ugi"]
    return {"ugi": subprocess.check_output(command, input="ugi\n", text=True).splitlines()}


def http(folder):
    facts = {}

    def request(method, route, game="", token=None, **options):
        answer = server.http.request(method, route.format(id=game), headers=bearer(token), **options)
        fields = _fields(answer.json())
        facts.setdefault(f"{method} {route}", []).extend(f"{answer.status_code} {fact}" for fact in fields)
        return answer.json()

    with contextlib.closing(Server(folder / "data")) as server:
        request("GET", "/health")
        created = request("POST", "/api/games", json={"rules": "contra", "position": RACE})
        game, light = created["id"], created["token"]
        request("POST", "/api/games", json={"rules": "chess"})
        dark = request("POST", "/api/games/{id}/join", game)["token"]
        request("POST", "/api/games/{id}/join", game)
        request("GET", "/api/games/{id}", game)
        request("GET", "/api/games/{id}", "unknown")
        refused = [(None, "d5-d6", 0), ("x", "d5-d6", 0), (dark, "a7-a6", 0), (light, "d5-d7", 0)]
        for token, move, ply in [*refused, (light, "d5-d6", 0), (dark, "a7-a6", 1), (light, "d6-d7", 2)]:
            request("POST", "/api/games/{id}/moves", game, token, json={"move": move, "ply": ply})
        openapi = server.http.get("/openapi.json").json()
    for route, methods in openapi["paths"].items():
        for method, operation in methods.items():
            parts = {"body": operation.get("requestBody"), **operation["responses"]}
            for part in ("body", "200", "201") if route.startswith("/api/") else ():
                if content := (parts.get(part) or {}).get("content", {}).get("application/json"):
                    found = _schema_facts(content["schema"], part, openapi)
                    facts.setdefault(f"{method.upper()} {route}", []).extend(found)
    return {heading: sorted(set(found)) for heading, found in facts.items()}


def _schema_facts(schema, path, openapi):
    if "$ref" in schema:
        schema = openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if "type" in schema:
        yield f"{path} is {schema['type']}"
    if schema.get("default") is not None:
        yield f"{path} defaults to {schema['default']!r}"
    if "properties" in schema and path.startswith("body"):
        yield f"{path} needs {sorted(schema.get('required', ()))}"
    yield from (f"{path} may be {value}" for value in schema.get("enum", ()))
    for choice in schema.get("anyOf", ()):
        yield from _schema_facts(choice, path, openapi)
    for name, field in schema.get("properties", {}).items():
        yield from _schema_facts(field, f"{path}.{name}", openapi)


PARTS = {part.__name__: part for part in (library, commands, json_output, ugi, http)}
