"""Every route, who may call it, and a request that succeeds for them.

A request is a function of a Scene, which makes what the request is about, and gives its options.
"""

import secrets

from .people import Member, body_of

STRANGER = "stranger"  # has no cookie and no token
SPECTATOR = "spectator"  # a guest with a cookie, and a token of another game
GUEST_PLAYER = "guest player"  # holds a seat in the game, and no profile
MEMBER = "member"
PLAYER = "player"  # a member who holds a seat in the game, or whom the challenge is for
ORGANISER = "organiser"

MEMBERS = {MEMBER, PLAYER, ORGANISER}
BROWSERS = MEMBERS | {SPECTATOR, GUEST_PLAYER}
ALL = BROWSERS | {STRANGER}

# Who is let in while the club is open, and who while it is for members only.
DOOR = ALL, ALL
COOKIE_DOOR = BROWSERS, BROWSERS
VISITORS = ALL, MEMBERS
VISITORS_WITH_COOKIES = BROWSERS, MEMBERS
WATCHERS = ALL, MEMBERS | {GUEST_PLAYER}
SEATS = {PLAYER, GUEST_PLAYER}, {PLAYER, GUEST_PLAYER}
SEATS_FOR_A_NEW_GAME = {PLAYER, GUEST_PLAYER}, {PLAYER}
PROFILES = MEMBERS, MEMBERS
RECIPIENT = {PLAYER}, {PLAYER}
ORGANISERS = {ORGANISER}, {ORGANISER}
BOTS_ALONE = set(), set()

PUR = {"rules": "pur"}
TREE = {"rules": "pur", "words": ["d1-d2"]}
BEST = {"line": ["d1-d2"], "chance": 0.5, "proven": False}
RECORD = '[Variant "pur"]\n1. d1-d2 *'
BACKUP = {"format": "pearwood-backup", "version": 1, "games": []}


def plain(scene):
    return {}


def sending(**body):
    return lambda scene: {"json": body}


def after(prepare, **body):
    def request(scene):
        prepare(scene)
        return {"json": body}

    return request


def named(scene):
    return {"json": {"name": secrets.token_hex(8), "code": scene.code}}


def rematch_agreed(scene):
    scene.opponent.post("resign")
    scene.opponent.offer("rematch")
    body_of(scene.own.offer("rematch"), 204)


def handover(scene):
    return {"token": scene.own.handover_code()} if scene.role in SEATS[0] else {}


def tournament_under_way(scene):
    for game in scene.organiser.start_round(scene.tournament, 1):
        body_of(scene.organiser.decide(game["id"], "1-0"))


def recovery(scene):
    return {"json": {"code": Member(scene.server, secrets.token_hex(8), scene.code).recovery_code}}


def pairing(scene):
    players = {"light": scene.member, "dark": scene.organiser.id}
    return {"json": PUR | players | {"request": secrets.token_hex()}}


def tournament(scene):
    return {"json": PUR | {"name": "Cup", "system": "swiss", "request": secrets.token_hex()}}


def settings(scene):
    return {"json": body_of(scene.organiser.ask("GET", "/settings"))}


TABLE = {
    "GET /": (DOOR, plain),
    "GET /club": (DOOR, plain),
    "GET /static/icon.svg": (DOOR, plain),
    "GET /openapi.json": (DOOR, plain),
    "GET /health": (DOOR, plain),
    "GET /app/catalogue": (DOOR, plain),
    "GET /app/club/me": (DOOR, plain),
    "POST /api/bots": (DOOR, named),
    "POST /app/club/profiles": (COOKIE_DOOR, named),
    "POST /app/club/sign-in": (COOKIE_DOOR, recovery),
    "POST /app/club/switch": (COOKIE_DOOR, sending(member=None)),
    "DELETE /app/club/profiles/{member}": (COOKIE_DOOR, plain),
    "POST /api/games": (VISITORS, sending(**PUR)),
    "POST /api/games/{id}/join": (VISITORS, lambda scene: {"id": scene.organiser.create().id}),
    "GET /app/games": (VISITORS, plain),
    "GET /app/rulebook": (VISITORS, lambda scene: {"params": PUR}),
    "GET /app/head-starts": (VISITORS, lambda scene: {"params": PUR}),
    "GET /app/match-me": (VISITORS, plain),
    "POST /app/match-me": (VISITORS, sending(**PUR)),
    "POST /app/import": (VISITORS, lambda scene: {"content": RECORD}),
    "GET /app/backup": (VISITORS, plain),
    "POST /app/restore": (VISITORS_WITH_COOKIES, sending(**BACKUP)),
    "POST /app/study/scene": (VISITORS, sending(**PUR)),
    "POST /app/study/lines": (VISITORS, sending(**PUR)),
    "POST /app/study/try": (VISITORS, sending(**PUR, move="d1-d2", best=BEST)),
    "POST /app/study/review": (VISITORS, lambda scene: {"json": {"game": scene.finished}}),
    "POST /app/study/arrangement": (VISITORS, sending(**PUR, pieces={}, turn="light")),
    "GET /app/study/lessons/{game}": (VISITORS, lambda scene: {"game": "pur"}),
    "GET /app/study/puzzles/{game}": (VISITORS, lambda scene: {"game": "pur"}),
    "POST /app/study/diagram": (VISITORS, lambda scene: {"json": {"of": scene.id}}),
    "POST /app/study/animation": (VISITORS, lambda scene: {"json": {"of": scene.id}}),
    "POST /app/analysis/check": (VISITORS, sending(**TREE)),
    "POST /app/analysis/read": (VISITORS, sending(record=RECORD)),
    "POST /app/analysis/record": (VISITORS, sending(**TREE)),
    "POST /app/analysis/save": (VISITORS_WITH_COOKIES, sending(**TREE)),
    "GET /app/analysis/games/{id}": (VISITORS, lambda scene: {"id": scene.finished}),
    "GET /api/games/{id}": (WATCHERS, plain),
    "HEAD /api/games/{id}": (WATCHERS, plain),
    "GET /api/games/{id}/stream": (WATCHERS, plain),
    "GET /api/games/{id}/record": (WATCHERS, plain),
    "SOCKET /app/games/{id}/socket": (WATCHERS, plain),
    "GET /app/games/{id}/record": (WATCHERS, plain),
    "GET /app/games/{id}/moves": (WATCHERS, plain),
    "GET /app/games/{id}/seat": (WATCHERS, plain),
    "GET /app/games/{id}/scenes/{ply}": (WATCHERS, plain),
    "GET /app/games/{id}/invitation": (WATCHERS, plain),
    "POST /api/games/{id}/moves": (SEATS, sending(move="d1-d2", ply=0)),
    "POST /api/games/{id}/resign": (SEATS, plain),
    "POST /app/games/{id}/moves": (SEATS, sending(move="d1-d2", line_version=0)),
    "POST /app/games/{id}/resign": (SEATS, plain),
    "POST /app/games/{id}/retry": (SEATS, plain),
    "POST /app/games/{id}/undo": (SEATS, after(lambda scene: scene.alone().play("d1-d2"), ply=1)),
    "POST /app/games/{id}/hint": (SEATS, after(lambda scene: scene.alone())),
    "DELETE /app/games/{id}": (SEATS, after(lambda scene: scene.alone())),
    "POST /app/games/{id}/name": (SEATS, sending(name="Ana")),
    "POST /app/games/{id}/call-off": (SEATS, plain),
    "POST /app/games/{id}/offers/{kind}": (SEATS, sending(ply=0)),
    "DELETE /app/games/{id}/offers/{kind}": (SEATS, after(lambda scene: scene.opponent.offer("draw"))),
    "POST /app/games/{id}/offers/{kind}/accept": (SEATS, after(lambda scene: scene.opponent.offer("draw"))),
    "POST /app/games/{id}/offers/rematch": (
        SEATS_FOR_A_NEW_GAME,
        after(lambda scene: scene.opponent.post("resign"), ply=0),
    ),
    "POST /app/games/{id}/rematch-seat": (SEATS_FOR_A_NEW_GAME, after(rematch_agreed)),
    "POST /app/games/{id}/handover": (SEATS, plain),
    "POST /app/games/{id}/seat": (SEATS, handover),
    "GET /api/members": (VISITORS, plain),
    "GET /app/club": (VISITORS, plain),
    "SOCKET /app/club/socket": (VISITORS, plain),
    "GET /app/club/members/{member}": (VISITORS, plain),
    "GET /app/club/games": (VISITORS, plain),
    "GET /app/club/games/{game}": (VISITORS, plain),
    "GET /app/club/tournaments/{tournament}": (VISITORS, plain),
    "GET /app/club/tournaments/{tournament}/link": (VISITORS, plain),
    "GET /app/club/tournaments/{tournament}/games.pgn": (VISITORS, plain),
    "GET /app/club/tournaments/{tournament}/games.csv": (VISITORS, plain),
    "GET /app/club/tournaments/{tournament}/standings.csv": (VISITORS, plain),
    "GET /api/me": (PROFILES, plain),
    "GET /api/me/stream": (PROFILES, plain),
    "DELETE /api/me": (BOTS_ALONE, plain),
    "POST /api/challenges": (PROFILES, sending(**PUR)),
    "POST /api/challenges/{challenge}/accept": (RECIPIENT, plain),
    "DELETE /api/challenges/{challenge}": (RECIPIENT, plain),
    "POST /app/club/me/link": (PROFILES, plain),
    "POST /app/club/me/recovery-code": (PROFILES, plain),
    "POST /app/club/me/progress": (PROFILES, lambda scene: {"json": {"member": scene.own_id}}),
    "GET /app/club/me/export": (PROFILES, plain),
    "DELETE /app/club/me/{member}": (PROFILES, lambda scene: {"member": scene.own_id}),
    "PUT /app/club/tournaments/{tournament}/entry": (PROFILES, plain),
    "DELETE /app/club/tournaments/{tournament}/entry": (PROFILES, plain),
    "GET /app/club/organiser/settings": (ORGANISERS, plain),
    "PUT /app/club/organiser/settings": (ORGANISERS, settings),
    "POST /app/club/organiser/invitation": (ORGANISERS, plain),
    "POST /app/club/organiser/members": (ORGANISERS, named),
    "PUT /app/club/organiser/members/{member}/name": (ORGANISERS, named),
    "DELETE /app/club/organiser/members/{member}": (ORGANISERS, plain),
    "POST /app/club/organiser/members/{member}/link": (ORGANISERS, plain),
    "POST /app/club/organiser/games": (ORGANISERS, pairing),
    "POST /app/club/organiser/games/{game}/result": (ORGANISERS, sending(result="1-0")),
    "POST /app/club/organiser/games/{game}/wooden": (ORGANISERS, plain),
    "GET /app/club/organiser/games.pgn": (ORGANISERS, plain),
    "GET /app/club/organiser/games.csv": (ORGANISERS, plain),
    "POST /app/club/organiser/tournaments": (ORGANISERS, tournament),
    "DELETE /app/club/organiser/tournaments/{tournament}": (ORGANISERS, plain),
    "POST /app/club/organiser/tournaments/{tournament}/rounds": (ORGANISERS, sending(round=1)),
    "POST /app/club/organiser/tournaments/{tournament}/finish": (ORGANISERS, after(tournament_under_way)),
    "PUT /app/club/organiser/tournaments/{tournament}/entrants/{member}": (ORGANISERS, plain),
    "DELETE /app/club/organiser/tournaments/{tournament}/entrants/{member}": (ORGANISERS, plain),
}
