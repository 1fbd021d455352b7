"""The server answers each request in its own language, and keeps and pushes games in none."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from pearwood.locales.choice import language
from tests.languages import read

from .server import bearer

GERMAN = {"Accept-Language": "de-AT,de;q=0.9,en;q=0.5"}


def test_a_refusal_follows_accept_language_and_is_english_without_it(server):
    seat = server.create("nubiah")
    seat.play("6@a2")

    def refusal(headers):
        body = {"move": "5@e2", "ply": 1}
        answer = server.http.post(
            f"/api/games/{seat.id}/moves", json=body, headers=bearer(seat.token) | headers
        )
        return answer.status_code, answer.headers["content-language"], answer.json()

    german = "Bahn 2: Du hättest 0 + 5 = 5, Hell hat 6. Das reicht nicht"
    assert refusal(GERMAN) == (422, "de", {"detail": german})
    assert refusal({}) == (422, "en", {"detail": "rank 2: your 0 + 5 = 5 is not more than light's 6"})


@pytest.mark.parametrize(
    ("body", "english", "german"),
    [
        ({}, "'rules': Field required", "Diese Angabe fehlt"),
        ({"rules": "pur", "side": "x"}, "'light', 'dark' or 'random'", "'light', 'dark' oder 'random'"),
        ({"rules": "pur", "name": "x" * 31}, "at most 30 characters", "höchstens 30 Zeichen"),
        ({"rules": "x" * 20_000}, "limit of 16,000 bytes", "erlaubten 16.000 Bytes"),
    ],
    ids=["missing", "choice", "long", "large"],
)
def test_so_does_the_refusal_of_a_bad_body(server, body, english, german):
    for headers, words in ({}, english), (GERMAN, german):
        assert words in server.http.post("/api/games", json=body, headers=headers).json()["detail"]


def test_a_game_reads_the_same_to_every_program_and_page(server):
    light, dark = server.pair()
    light.play("d1-d2"), dark.play("d7-d6"), dark.post("resign")
    for path in f"/api/games/{light.id}", f"/app/games/{light.id}/record", "/app/study/lessons/pur":
        assert server.http.get(path, headers=GERMAN).text == server.http.get(path).text
    with connect(f"ws://127.0.0.1:{server.port}/app/games/{light.id}/socket?lang=de", proxy=None) as socket:
        socket.send('{"token": null}')
        ending = json.loads(socket.recv())["ending"]
    assert (read(ending), read(ending, language("de"))) == ("Dark resigned.", "Dunkel hat aufgegeben.")


def test_a_socket_closes_in_its_pages_language(server):
    with connect(f"ws://127.0.0.1:{server.port}/app/games/none/socket?lang=de", proxy=None) as socket:
        socket.send('{"token": null}')
        with pytest.raises(ConnectionClosed, match=r"4404.*Diese Partie gibt es nicht"):
            socket.recv()


def test_the_document_names_its_language_and_a_catalogue_is_fetched_once(server):
    assert '<html lang="de">' in server.http.get("/learn/pur", headers=GERMAN).text
    assert '<html lang="en">' in server.http.get("/").text
    answer = server.http.get("/static/locales/de.json")
    assert (answer.json()["messages"]["light"], answer.headers["content-encoding"]) == (["Hell"], "gzip")
    assert server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304
    assert server.http.get("/static/locales/tlh.json").status_code == 404
