"""The worker answers as the server does."""

import json
import re
from contextlib import closing

import pytest

from pearwood.standalone.routes import ROUTES, fixed_answers
from tests.languages import read

from ..web.server import Device, Server, bearer
from .fakes import Tab

NEAR_THE_END = "7/7/6W/v6/7/7/7 l 0"
RECORD = b'[Variant "pur"]\n[Light "Zo\xc3\xab <b>"]\n1. d1-d2 {a start} *'
DIE = {"player": "light", "top": 1, "north": 2}
BEST = {"best": {"line": ["g5-g6", "a4-a3", "g6-g7"], "chance": 1, "proven": True}, "only_move": True}
TREE = {"rules": "pur", "position": "", "words": ["d1-d2", "(", "c1-c2", ")"], "tags": {}, "declared": None}
# ID stands for the game that the first request makes.
REQUESTS = [
    ("POST /api/games", {"rules": "contra", "opponent": "local", "position": NEAR_THE_END}),
    ("POST /api/games", {"rules": "chess", "opponent": "local"}),
    ("GET /app/games/ID/seat", None),
    ("GET /app/games/none/seat", None),
    ("POST /app/games/ID/moves", {"move": "g5-f5", "line_version": 0}),
    ("POST /app/games/ID/moves", {"move": "a4-a3", "line_version": 0}),
    ("POST /app/games/ID/moves", {"move": "a4-a1", "line_version": 1}),
    ("POST /app/games/none/moves", {"move": "a4-a3", "line_version": 1}),
    ("POST /app/games/ID/moves", {"move": "a4-a3", "line_version": 1}),
    ("POST /app/games/ID/hint", None),
    ("GET /app/games/ID/moves?start=1&stop=9", None),
    ("GET /app/games/ID/scenes/1", None),
    ("GET /app/games/ID/scenes/3", None),
    ("POST /app/games/ID/undo", {"ply": 2}),
    ("POST /app/games/ID/resign", None),
    ("POST /app/games/ID/resign", None),
    ("GET /app/games/ID/record", None),
    ("POST /app/study/review", {"game": "ID"}),
    ("POST /app/study/review", {"game": "none"}),
    ("POST /app/study/diagram", {"of": "ID", "side": "dark", "names": {"light": "Zoë <b>"}}),
    ("POST /app/study/diagram", {"of": "ID", "ply": 0, "arrows": ["g5-g6"], "last_move": False}),
    ("POST /app/study/diagram", {"of": "ID", "ply": 9}),
    ("POST /app/study/diagram", {"of": {"rules": "nubiah", "moves": ["6@a2"]}, "arrows": ["5@a2"]}),
    (
        "POST /app/study/animation",
        {"of": "none"},
    ),  # only a refusal, since a page finishes the worker's answer
    ("GET /app/analysis/games/ID", None),
    ("GET /app/backup", None),
    ("POST /app/restore", b"{}"),
    ("POST /app/import", RECORD),
    ("POST /app/import?rules=pur", b"1. d1-d3"),
    ("GET /app/games?skip=0&count=1", None),
    ("GET /app/games?skip=1&count=5", None),
    ("DELETE /app/games/ID", None),
    ("DELETE /app/games/ID", None),
    ("POST /app/match-me", {"rules": "pur", "head_start": {"size": "small", "to": "me"}}),
    ("POST /app/match-me", {"rules": "nubiah,tiles=01", "head_start": {"size": "large", "to": "me"}}),
    ("GET /app/match-me", None),
    ("GET /app/head-starts?rules=nubiah%2Ctiles%3D01234", None),
    ("GET /app/rulebook?rules=pur%2Cbackward%3Don", None),
    ("GET /app/rulebook?rules=pur%2Cflying%3Don", None),
    ("POST /app/study/scene", {"rules": "nubiah", "position": None, "moves": ["6@a2"]}),
    ("POST /app/study/scene", {"rules": "nubiah", "moves": ["6@a2", "5@e2"]}),
    ("POST /app/study/lines", {"rules": "contra", "position": NEAR_THE_END, "effort": 0}),
    ("POST /app/study/arrangement", {"rules": "contra", "pieces": {"d4": DIE}, "turn": "dark"}),
    ("POST /app/study/arrangement", {"rules": "contra", "pieces": {"z9": DIE}, "turn": "dark"}),
    ("POST /app/study/try", {"rules": "contra", "position": NEAR_THE_END, "move": "g5-f5", **BEST}),
    ("POST /app/analysis/check", TREE),
    ("POST /app/analysis/check", TREE | {"words": ["d1-d5"]}),
    ("POST /app/analysis/read", {"record": RECORD.decode()}),
    ("POST /app/analysis/record", TREE),
    ("POST /app/analysis/save", TREE),
    ("GET /app/study/lessons/pur", None),
    ("GET /app/study/lessons/chess", None),
    ("GET /app/study/puzzles/pur?day=2026-01-02", None),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("routes") / "data")) as server:
        yield server


def comparable(text):
    """Without what is drawn at random or read from a clock. Of a stream, the last line."""
    text = re.sub(r'"(ids?|copy|token|created|updated)": ?("[\w-]{12,}"|\[[^]]*]|[\d.]+)', r'"\1": 0', text)
    if not text.startswith("{"):
        return text
    answer = json.loads(text.splitlines()[-1])
    # The server renders a refusal, and the worker leaves that to the page.
    return {"detail": read(answer["detail"])} if isinstance(answer.get("detail"), dict) else answer


async def answers(ask):
    game, found = {"id": "ID", "token": ""}, []
    for line, body in REQUESTS:
        content = body if isinstance(body, bytes) else json.dumps(body).replace("ID", game["id"]).encode()
        status, text = await ask(line.replace("ID", game["id"]), game["token"], content)
        game = game if found else json.loads(text)
        found.append((line, status, comparable(text)))
    return found


async def test_both_back_ends_give_the_same_answers(server):
    device = Device(server)

    async def ask_server(line, token, content):
        headers = device.headers | bearer(token) | {"Content-Type": "application/json"}
        answer = server.http.request(*line.split(), content=content, headers=headers)
        return answer.status_code, answer.text

    assert await answers(Tab().ask) == await answers(ask_server)


def test_every_route_is_compared():
    lines = [line.partition("?")[0] for line, _ in REQUESTS]
    assert [pattern for pattern, *_ in ROUTES if not any(map(pattern.fullmatch, lines))] == []


def test_the_home_pages_answers_are_the_servers(server):
    fixed = json.loads(json.dumps(fixed_answers()))
    assert len(fixed) == 4
    served = {address: server.http.get(address).json() for address in fixed}
    assert served["/app/catalogue"].pop("club")["me"] is None  # the static site has no club
    assert fixed == served


@pytest.mark.parametrize(
    ("line", "body", "status", "cause"),
    [
        ("POST /api/games", {"rules": "pur", "opponent": "friend"}, 422, "needs a server"),
        ("GET /app/games/any/invitation", None, 404, "needs a Pearwood server"),
        ("POST /app/study/scene", {"rules": "pur", "moves": ["d1-d2"] * 1001}, 422, "at most 1,000 plies"),
        ("POST /app/study/scene", {}, 500, "something went wrong"),
    ],
)
async def test_what_the_worker_cannot_do_is_refused_in_words(line, body, status, cause):
    answer = await Tab().ask(line, body=body)
    assert (answer[0], cause in read(json.loads(answer[1])["detail"])) == (status, True)
