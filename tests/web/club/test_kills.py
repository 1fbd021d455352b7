"""SIGKILL among a tournament's requests loses nothing that was acknowledged, and counts nothing twice.

Seven members play round robins in one game and Swiss tournaments in another, all boards at once. They keep a
ledger of what the server has acknowledged. After each kill the server is compared with it before anything is
sent again, so that a resend cannot hide a loss.
"""

import asyncio
import itertools
import os
import random
import secrets
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

import httpx
import pytest

import pearwood

from ..server import PATIENCE, bearer
from .forking_server import ForkingServer
from .people import ORGANISER, Member, Organiser, body_of
from .replay import points_after, ratings_after

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")]

KILLS = 50
KINDS = ["move", "last move", "resignation", "result", "correction", "round"]  # at which a kill is aimed
SERIES = {"pur": {"system": "round-robin"}, "nubiah": {"system": "swiss", "rounds": 4}}
PLAYED = ["1-0", "0-1", "1/2-1/2"]


@dataclass
class Board:
    """What was acknowledged of a game, and what it would be after the request that is under way."""

    light: str
    dark: str | None
    moves: list[str] = field(default_factory=list)
    result: str = "*"
    forfeit: bool = False
    hosted: bool = True
    intended: tuple[list[str], str] | None = None
    audited: tuple[list[str], str] | None = None

    @property
    def allowed(self):
        return [(self.moves, self.result), *filter(None, [self.intended])]


class Evening:
    def __init__(self, server, seed):
        self.server, self.random = server, random.Random(seed)
        self.organiser = Organiser(server)
        names = ["Ana", "Ben", "Cleo", "Dora", "Emil", "Finn", "Gus"]
        self.members = {member.id: member for member in (Member(server, name) for name in names)}
        self.http = httpx.AsyncClient(base_url=server.url, timeout=PATIENCE, trust_env=False)
        # By game, each tournament's id with its rounds, each round being its boards by id.
        self.ledger = {game: {} for game in SERIES}
        self.up, self.triggered = asyncio.Event(), asyncio.Event()
        self.aim, self.enough = None, False
        self.in_flight, self.took = 0, dict.fromkeys(KINDS, 0.005)
        self.unanswered, self.applied_unanswered, self.kills = Counter(), 0, 0

    async def send(self, kind, who, method, path, body=None, token=None):
        """Until it is answered. Gives the answer, and whether an earlier try may have arrived."""
        for attempt in itertools.count():
            while not self.up.is_set():
                await self.up.wait()
            sent_at = None

            async def trace(event, _):
                nonlocal sent_at
                if event == "http11.send_request_body.complete" and self.up.is_set():
                    sent_at = time.monotonic()
                    if kind == self.aim:
                        self.triggered.set()

            self.in_flight += 1
            try:
                headers = who.headers | bearer(token)
                answer = await self.http.request(
                    method, path, json=body, headers=headers, extensions={"trace": trace}
                )
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                assert not self.up.is_set(), f"the server dropped {method} {path}"
                self.unanswered[kind] += sent_at is not None
            else:
                if sent_at:
                    self.took[kind] = time.monotonic() - sent_at
                return answer, attempt > 0
            finally:
                self.in_flight -= 1

    async def ask(self, kind, who, method, path, body=None):
        """For a request whose repeat is answered as it is itself."""
        answer, _ = await self.send(kind, who, method, path, body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    async def kill_often(self):
        """A kill counts only if a request that had been sent whole is left without an answer."""
        self.up.set()
        aims = itertools.cycle(KINDS)
        while self.kills < KILLS or not all(self.unanswered[kind] for kind in KINDS):
            self.aim = next(aims)
            self.triggered.clear()
            await self.triggered.wait()
            await asyncio.sleep(self.random.uniform(0, self.took[self.aim]))
            before = sum(self.unanswered[kind] for kind in KINDS)
            self.up.clear()
            self.server.kill()
            while self.in_flight:  # answers that had left the server still count as acknowledged
                await asyncio.sleep(0.001)
            self.kills += sum(self.unanswered[kind] for kind in KINDS) > before
            self.server.start()
            self.audit()
            self.up.set()
        self.enough = True

    async def hold_tournaments(self, game):
        for number in itertools.count():
            if self.enough:
                return
            # In every third, the server pairs the rounds by itself.
            terms = {"name": f"Cup {number}", "rules": game, "rated": True, "request": secrets.token_hex()}
            terms |= {
                **SERIES[game],
                "no_show_seconds": 3600,
                "pause_seconds": 0 if number % 3 == 1 else None,
            }
            id = (await self.ask("other", self.organiser, "POST", f"{ORGANISER}/tournaments", terms))["id"]
            rounds = self.ledger[game][id] = []
            for member in self.members.values():
                await self.ask("other", member, "PUT", f"/app/club/tournaments/{id}/entry")
            while paired := await self.next_round(id, len(rounds) + 1, terms["pause_seconds"] is None):
                rounds.append({one["id"]: new_board(one) for one in paired})
                games = [self.play(game, *one) for one in rounds[-1].items() if one[1].dark]
                await asyncio.gather(*games, self.correct(game))

    async def next_round(self, id, number, by_hand):
        """Its games, or None once the tournament has finished."""
        while True:
            now = await self.ask("other", self.organiser, "GET", f"/app/club/tournaments/{id}")
            if now["round"] < number <= now["rounds"] and (by_hand or number == 1 or self.enough):
                path = f"{ORGANISER}/tournaments/{id}/rounds"
                now = await self.ask("round", self.organiser, "POST", path, {"round": number})
            assert now["round"] <= number
            if now["round"] == number or now["stage"] == "finished":
                return now["boards"][-1] if now["round"] == number else None
            await asyncio.sleep(0.05)

    async def play(self, rules, id, board):
        ending = self.random.choice(
            ["resignation", "resignation", "wood", "adjudication", "board", "forfeit"]
        )
        if ending == "wood":
            await self.ask("other", self.organiser, "POST", f"{ORGANISER}/games/{id}/wooden")
            board.hosted = False
            return await self.decide("result", id, board, self.random.choice(PLAYED))
        if ending == "forfeit" and rules == "pur":  # in a Swiss it would withdraw the loser
            board.forfeit = True
            return await self.decide("result", id, board, self.random.choice(["1-0", "0-1", "0-0"]))
        players = {"light": self.members[board.light], "dark": self.members[board.dark]}
        tokens = {
            side: (await self.ask("other", member, "GET", f"/app/games/{id}/seat"))["token"]
            for side, member in players.items()
        }

        async def act(kind, side, route, body, moves, result):
            board.intended = moves, result
            answer, resent = await self.send(
                kind, players[side], "POST", f"/api/games/{id}/{route}", body, tokens[side]
            )
            # A repeat of what has been done is refused. The next audit shows that this was the cause.
            assert answer.status_code == 200 or (resent and answer.status_code == 409), answer.text
            (board.moves, board.result), board.intended = board.intended, None

        game = pearwood.Game(rules)
        to_the_end = ending in ("board", "forfeit") and rules == "nubiah"
        plies = self.random.randint(2, 5)
        while not game.outcome and (to_the_end or game.ply_count < plies):
            move = {"move": self.random.choice(game.legal_moves()), "ply": game.ply_count}
            side = game.play(move["move"]).player
            while game.legal_moves() == ["pass"]:
                game.play("pass")
            kind, result = ("last move", game.outcome.result) if game.outcome else ("move", "*")
            await act(kind, side, "moves", move, list(game.moves), result)
        if game.outcome:
            return
        if ending == "adjudication":
            return await self.decide("result", id, board, self.random.choice(PLAYED))
        side, result = self.random.choice([("light", "0-1"), ("dark", "1-0")])
        await act("resignation", side, "resign", None, board.moves, result)

    async def decide(self, kind, id, board, result):
        board.intended = board.moves, result
        body = {"result": result, "forfeit": board.forfeit}
        await self.ask(kind, self.organiser, "POST", f"{ORGANISER}/games/{id}/result", body)
        board.result, board.intended = result, None

    async def correct(self, game):
        """A wooden board's result from any earlier round, on which later ratings rest."""
        wooden = [(id, board) for id, board in self.boards(game) if not board.hosted and board.dark]
        if entered := [(id, board) for id, board in wooden if board.result != "*"]:
            id, board = self.random.choice(entered)
            await self.decide("correction", id, board, self.random.choice([*{*PLAYED} - {board.result}]))

    def boards(self, game):
        return [
            board for rounds in self.ledger[game].values() for boards in rounds for board in boards.items()
        ]

    def audit(self, everything=False):
        ratings = {member["id"]: member["ratings"] for member in self.organiser.lobby()["members"]}
        for game, tournaments in self.ledger.items():
            rated = [result for id in tournaments for result in self.audit_tournament(game, id, everything)]
            shown = {
                member: (own[game]["rating"], own[game]["deviation"], own[game]["games"])
                for member, own in ratings.items()
                if game in own
            }
            assert shown == ratings_after(rated)

    def audit_tournament(self, game, id, everything):
        """Gives the results that are rated, in each player's order."""
        stored, rounds = self.organiser.tournament(id), self.ledger[game][id]
        assert len(stored["boards"]) == stored["round"]
        assert stored["round"] - len(rounds) in (0, 1)  # one may have been paired, and not yet heard of
        results, rated = [], []
        for boards, known in itertools.zip_longest(stored["boards"], rounds):
            paired = {one["id"]: new_board(one) for one in boards}
            seated = [player for board in paired.values() for player in (board.light, board.dark) if player]
            assert sorted(seated) == sorted(self.members)
            assert known is None or list(known) == list(paired)
            for one in boards:
                board = (known or paired)[one["id"]]
                assert (board.light, board.dark) == (paired[one["id"]].light, paired[one["id"]].dark)
                self.audit_board(one, board, everything)
                results.append((board.light, board.dark, one["result"]))
                if board.dark and one["result"] != "*" and not board.forfeit:
                    rated.append(results[-1])
        assert len({frozenset(result[:2]) for result in results}) == len(results), "a pairing was repeated"
        if results:
            assert {row["member"]["id"]: row["points"] for row in stored["standings"]} == points_after(
                results
            )
        return rated

    def audit_board(self, stored, board, everything):
        found = board.moves, stored["result"]
        # A game's moves are read again unless it was over at the last audit, and at the end in any case.
        if stored["hosted"] and (everything or board.audited != found or board.result == "*"):
            hosted = body_of(self.organiser.get(f"/api/games/{stored['id']}"))
            assert ("0-0" if hosted.get("called_off") else hosted["result"]) == stored["result"]
            found = hosted["moves"], stored["result"]
        assert found in board.allowed
        assert board.hosted or not stored["hosted"]
        self.applied_unanswered += found == board.intended
        board.audited = found

    async def run(self):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.kill_often())
            for game in SERIES:
                tasks.create_task(self.hold_tournaments(game))
        await self.http.aclose()


def new_board(game):
    if game["dark"]:
        return Board(game["light"]["id"], game["dark"]["id"])
    point = SERIES[game["game"]]["system"] == "swiss"
    return Board(game["light"]["id"], None, result="1-0" if point else "0-0", hosted=False)


@pytest.fixture
def own_server(tmp_path):
    with closing(ForkingServer(tmp_path / "data")) as server:
        yield server


def test_fifty_kills_lose_nothing_and_count_nothing_twice(own_server):
    print("seed", seed := secrets.randbits(32))
    evening = Evening(own_server, seed)
    asyncio.run(evening.run())
    own_server.restart()
    evening.audit(everything=True)

    for game, rounds in ("pur", 7), ("nubiah", 4):
        for id in evening.ledger[game]:
            tournament = evening.organiser.tournament(id)
            assert (tournament["stage"], tournament["round"]) == ("finished", rounds)
    boards = [board for game in SERIES for _, board in evening.boards(game) if board.dark]
    assert all(board.result != "*" and board.intended is None for board in boards)
    moves = sum(len(board.moves) for board in boards)
    print(f"{evening.kills} kills among requests, {len(boards)} games, {moves} moves")
    print(f"unanswered: {dict(evening.unanswered)}, of which {evening.applied_unanswered} had been stored")
    # Some kills fell after the write and before its answer, and some before the write.
    assert 0 < evening.applied_unanswered < evening.unanswered.total()
