"""The move routes answer alike by the shortcut and by the framework's router."""

import asyncio

import pytest

from pearwood.web import shortcut

from .server import bearer
from .test_long_games import serving


async def answers(folder, area):
    folder.mkdir()
    async with serving(folder) as (client, _):
        made = (await client.post("/api/games", json={"rules": "pur"})).json()
        path, token = f"/{area}/games/{made['id']}/moves", bearer(made["token"])
        move = {"move": "d1-d2", "ply": 0, "line_version": 0}
        found = [
            await client.post(f"/{area}/games/nothing/moves", content="?"),
            await client.post(path, content="?"),
            await client.post(path, content="?", headers=bearer("wrong")),
            await client.post(path, json=move, headers=token | {"Origin": "https://elsewhere.example"}),
            await client.post(path, content="?" * 20_000, headers=token),
            await client.post(path, content="?", headers=token),
            await client.post(path, json=move | {"move": "d1-d7"}, headers=token | {"Accept-Language": "de"}),
            await client.put(path, json=move, headers=token),
            await client.post(path, json=move, headers=token),
            await client.post(path, content="?", headers=token),
        ]
    return [(answer.status_code, answer.headers.raw, answer.content) for answer in found]


@pytest.mark.parametrize(("area", "played"), [("api", 200), ("app", 204)])
def test_the_shortcut_changes_no_status_header_or_body(tmp_path, monkeypatch, area, played):
    short = asyncio.run(answers(tmp_path / "short", area))
    monkeypatch.setattr(shortcut, "_ROUTES", {})
    assert asyncio.run(answers(tmp_path / "routed", area)) == short
    assert [status for status, *_ in short] == [404, 401, 403, 403, 413, 422, 422, 405, played, 409]
