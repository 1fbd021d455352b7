"""Making a profile, taking it to another device, sharing a tablet, and leaving."""

import json
import sqlite3
from contextlib import closing

import pytest

from pearwood.service import quota
from pearwood.service.club import profiles

from ..server import Seat, bearer, wait_until
from .people import Browser, Member, Organiser, appoint, begin, body_of, win


def link_code(answer):
    return body_of(answer)["link"].split("/club#signin=")[1]


def listed(browser):
    return {game["id"] for game in browser.games()}


def test_a_guests_games_join_the_profile_and_follow_it_to_another_device(club, new_name):
    phone, laptop = Browser(club), Browser(club)
    old = phone.create(opponent="local")
    assert phone.identity()["guest_games"] == 1
    made = body_of(phone.sign_up(new_name()), 201)
    assert (made["guest_games"], listed(phone)) == (0, {old.id})
    old.play("d1-d2")  # in a tab that was open before

    assert body_of(laptop.sign_in(link_code(phone.post("/app/club/me/link"))))["me"]["id"] == made["me"]["id"]
    on_laptop, on_phone = laptop.seat(old.id), phone.seat(old.id)
    on_laptop.play("d7-d6")
    on_phone.play("a1-a2")
    assert laptop.create().id in listed(phone)


def test_a_link_works_once_and_not_for_long_but_may_be_resent(club, members):
    (ana,), first, second = members(1), Browser(club), Browser(club)
    replaced, code = (link_code(ana.post("/app/club/me/link")) for _ in range(2))
    assert first.sign_in(replaced).status_code == 403
    assert [browser.sign_in(code).status_code for browser in (first, first, second)] == [200, 200, 403]
    assert first.identity()["me"]["id"] == ana.id

    late = link_code(ana.post("/app/club/me/link"))
    club.alter("UPDATE credentials SET expires = expires - 601 WHERE member = ?", ana.id)
    club.alter("UPDATE club_revision SET revision = revision + 1")
    assert second.sign_in(late).status_code == 403
    assert second.identity()["me"] is None


def test_a_recovery_code_is_read_as_people_type_it_until_there_is_a_new_one(club, members):
    (ana,) = members(1)
    typed = f" {ana.recovery_code.lower().replace('-', ' ').replace('i', '1')} "
    assert body_of(Browser(club).sign_in(typed))["me"]["name"] == ana.name
    new = body_of(ana.post("/app/club/me/recovery-code"))["recovery_code"]
    assert [Browser(club).sign_in(code).status_code for code in (ana.recovery_code, new)] == [403, 200]


def test_a_cookie_is_no_code_and_a_code_is_no_cookie(club, new_name):
    ana = Member(club, new_name(), key="abcdefgh")
    assert Browser(club).sign_in("abcdefgh").status_code == 403
    assert Browser(club, ana.recovery_code.lower().replace("-", "")).identity()["me"] is None


def test_wrong_codes_are_limited_by_address_whatever_the_cookie(club, members):
    (ana,) = members(1)
    guesses = [Browser(club, address="guesser").sign_in("AAAA") for _ in range(quota.WRONG_CODES + 2)]
    assert {answer.status_code for answer in guesses[: quota.WRONG_CODES]} == {403}
    assert guesses[-1].status_code == 429
    assert Browser(club, address="guesser").sign_in(ana.recovery_code).status_code == 429
    assert Browser(club).sign_in(ana.recovery_code).status_code == 200


def test_a_profile_whose_answer_was_lost_is_made_once(club, new_name):
    browser, name = Browser(club), new_name()
    first, second = (body_of(browser.sign_up(name), 201) for _ in range(2))
    assert first["me"] == second["me"]
    assert len(second["profiles"]) == 1
    assert Browser(club).sign_in(second["recovery_code"]).status_code == 200


def test_an_older_profiles_name_is_taken_on_its_own_device_too(club, members):
    (ana,) = members(1)
    club.alter("UPDATE members SET created = created - 601 WHERE id = ?", ana.id)
    club.alter("UPDATE club_revision SET revision = revision + 1")
    assert ana.sign_up(ana.name).status_code == 409
    assert Browser(club).sign_in(ana.recovery_code).status_code == 200


def test_one_device_too_many_signs_the_first_out(club, members):
    (ana,) = members(1)
    devices = [ana, *(Browser(club) for _ in range(profiles.DEVICES_A_MEMBER))]
    for device in devices[1:]:
        body_of(device.sign_in(ana.recovery_code))
    assert [device for device in devices if not device.identity()["me"]] == [ana]


def test_several_people_share_a_tablet(club, new_name):
    tablet = Browser(club)
    guests = tablet.create()
    ana, ben = (body_of(tablet.sign_up(new_name(), adopt=False), 201)["me"]["id"] for _ in range(2))
    bens = tablet.create()

    def switch(member):
        return tablet.post("/app/club/switch", json={"member": member})

    with tablet.here() as news:
        assert (news()["me"]["id"], listed(tablet)) == (ben, {bens.id})
        assert (body_of(switch(ana))["me"]["id"], listed(tablet)) == (ana, set())
        assert news()["me"]["id"] == ana
        assert (body_of(switch(None))["me"], listed(tablet)) == (None, {guests.id})
        assert news()["me"] is None
    assert [one["id"] for one in body_of(tablet.send("DELETE", f"/app/club/profiles/{ben}"))["profiles"]] == [
        ana
    ]
    assert switch(ben).status_code == 403


def test_a_guests_game_against_the_profile_is_not_adopted(club, members):
    (ana,), guest = members(1), Browser(club)
    guest.join(invitation := ana.create(side="dark"))
    assert body_of(guest.sign_in(ana.recovery_code))["guest_games"] == 1
    assert ana.seat(invitation.id).state()["seat"] == "dark"


def test_names_are_unique_with_their_look_alikes(own_server):
    Member(own_server, "Paula")
    refused = {
        409: ["Paula", "PAULA", "Pau1a", "Ра" + "ula", "Ｐａｕｌａ", "Pa\u200dula", " Paula "],
        422: ["", "  ", "\u3164", "level3", "LeveI3", "a\u202eb", "x" * 31],
    }
    for status, names in refused.items():
        assert {name: Browser(own_server).sign_up(name).status_code for name in names} == dict.fromkeys(
            names, status
        )
    for name in ("Paul", "<b>Paula</b>", "李明", "'; DROP TABLE members; --"):
        assert Member(own_server, name).identity()["me"]["name"] == name


def test_no_secret_is_stored_or_logged(own_server):
    organiser = Organiser(own_server, key="the-organisers-cookie")
    invitation = organiser.close_the_club()
    bot = body_of(own_server.http.post("/api/bots", json={"name": "Robo", "code": invitation}), 201)
    ana = Member(own_server, "Ana", invitation)
    codes = [invitation, ana.recovery_code, link_code(ana.post("/app/club/me/link"))]
    secrets = ["the-organisers-cookie", bot["token"], ana.create().token, *codes]
    written = b"".join(path.read_bytes() for path in [*own_server.folder.iterdir(), own_server.log])
    assert b"Robo" in written
    for secret in secrets + [code.lower().replace("-", "") for code in codes]:
        assert secret.encode() not in written


def test_progress_is_the_union_of_all_devices(members):
    ana, ben = members(2)

    def send(member=ana.id, **progress):
        return ana.post("/app/club/me/progress", json={"member": member, **progress})

    send(lessons={"pur": ["tip"], "chess": ["x"]}, puzzles={"pur": {"a": "solved", "b": "missed"}})
    assert body_of(
        send(lessons={"pur": ["jump", "tip"]}, puzzles={"pur": {"a": "missed", "b": "solved"}})
    ) == {
        "lessons": {"pur": ["tip", "jump"]},
        "puzzles": {"pur": {"a": "solved", "b": "solved"}},
    }
    assert send(ben.id, lessons={"pur": ["bens"]}).status_code == 409
    batches = [{"pur": [f"{batch} {number:0100}" for number in range(1500)]} for batch in range(2)]
    assert [send(lessons=lessons).status_code for lessons in batches] == [200, 413]


def test_an_export_holds_all_that_is_a_members_and_restores_as_a_backup(club, members):
    ana, ben = members(2)
    win(*ana.meet(ben, rated=True))
    ana.create(opponent="local").play("d1-d2")
    ana.post("/app/club/me/progress", json={"member": ana.id, "lessons": {"pur": ["tip"]}})
    answer = ana.get("/app/club/me/export")
    export = body_of(answer)
    assert export["club"]["member"]["name"] == ana.name
    assert (len(export["club"]["graphs"]["pur"]), len(export["club"]["games"])) == (1, 1)
    assert export["progress"]["lessons"] == {"pur": ["tip"]}
    restored = body_of(Browser(club).post("/app/restore", content=answer.content))
    assert [game["status"] for game in restored["games"]] == ["added", "added"]


@pytest.mark.parametrize("by", ["themselves", "the organiser"])
def test_who_leaves_takes_their_name_and_own_games_and_opponents_keep_theirs(
    club, organiser, members, new_name, by
):
    leaver, (ben,), guest = Member(club, name := f"Leaving {new_name()}"), members(1), Browser(club)
    win(*(finished := leaver.meet(ben, rated=True)))
    assert finished[0].offer("rematch").status_code == 204
    begin(*(running := leaver.meet(ben)))
    by_link = guest.join(leaver.create(name=name))
    solo, rating = leaver.create(opponent="local"), ben.ratings()
    leaver.post("/app/club/me/progress", json={"member": leaver.id, "lessons": {"pur": ["tip"]}})
    leaver.challenge(ben, "nubiah")

    if by == "themselves":
        assert leaver.send("DELETE", f"/app/club/me/{ben.id}").status_code == 409
        body_of(leaver.send("DELETE", f"/app/club/me/{leaver.id}"), 204)
    else:
        body_of(organiser.ask("DELETE", f"/members/{leaver.id}"), 204)

    assert (leaver.identity()["me"], leaver.games()) == (None, [])
    assert leaver.sign_in(leaver.recovery_code).status_code == 403
    assert club.http.get(f"/api/games/{solo.id}").status_code == 404
    assert finished[0].offer("rematch").status_code == 403
    assert finished[1].offer("rematch").status_code == 409
    assert (listed(ben), ben.ratings()) == ({finished[0].id, running[0].id}, rating)
    assert ben.news()["games"] == [] and not [one for one in ben.news()["challenges"] if one["to"]]
    for seat in (finished[1], running[1], by_link):
        assert seat.ending[1] == "resignation"
        assert name not in seat.record() + str(seat.read())
    with closing(sqlite3.connect(club.database)) as database:
        assert name not in "".join(database.iterdump())
        assert not database.execute("SELECT 1 FROM progress WHERE member = ?", [leaver.id]).fetchall()
    Member(club, name)


def test_a_new_name_reaches_the_clubs_games(organiser, members, new_name):
    ana, ben = members(2)
    win(*(finished := organiser.pair(ana, ben)))
    running = organiser.pair(ana, ben)

    def rename(name):
        return organiser.ask("PUT", f"/members/{ana.id}/name", {"name": name}).status_code

    assert (rename(ben.name.upper()), rename(ana.name.upper()), rename(name := f'"Ä" {new_name()}')) == (
        409,
        204,
        204,
    )
    for light, _ in (finished, running):
        assert light.read()["names"]["light"] == name
        assert '[Light "\\"Ä\\" Member' in light.record()
    begin(*running)


def test_the_organisers_link_rescues_a_profile_and_ends_every_old_secret(club, organiser, members):
    (ana, ben), new_phone = members(2), Browser(club)
    light, _ = organiser.pair(ana, ben)
    assert light.state()["seat"] == "light"
    body_of(new_phone.sign_in(link_code(organiser.ask("POST", f"/members/{ana.id}/link"))))
    assert ana.identity()["me"] is None
    assert ana.sign_in(ana.recovery_code).status_code == light.move("d1-d2", 0).status_code == 403
    new_phone.seat(light.id).play("d1-d2")


def test_an_organiser_is_made_from_the_command_line_while_the_server_runs(own_server):
    made = appoint(own_server, "Frau Berg")
    assert (made.returncode, made.stdout.splitlines()[0]) == (0, "Frau Berg is an organiser.")
    browser = Browser(own_server)
    assert body_of(browser.sign_in(made.stdout.split()[-1]))["me"]["organiser"]
    other = Organiser(own_server, "Herr Tal")
    assert other.ask("DELETE", f"/members/{browser.identity()['me']['id']}").status_code == 403

    alike = appoint(own_server, "frau berg")
    assert (alike.returncode, "'Frau Berg'" in alike.stderr) == (2, True)
    assert appoint(own_server, "Nobody", "--revoke").returncode == 2
    assert appoint(own_server, "Herr Tal", "--revoke").stdout == "Herr Tal is no organiser.\n"
    wait_until(lambda: other.ask("GET", "/settings").status_code == 403)

    seat = browser.create(opponent="local")
    seat.play("d1-d2")
    code = appoint(own_server, "Frau Berg", "--new-code").stdout.split()[-1]
    wait_until(lambda: browser.identity()["me"] is None)
    assert seat.move("d7-d6", 1).status_code == 403
    assert body_of(browser.sign_in(code))["me"]["organiser"]


def test_a_mistyped_folder_does_not_become_a_club(tmp_path):
    refused = appoint(type("Server", (), {"folder": tmp_path}), "Ana")
    assert (refused.returncode, "--data" in refused.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_a_bot_is_a_marked_member_with_a_token(club, members, new_name):
    (ana,), bot = members(1), body_of(club.http.post("/api/bots", json={"name": new_name()}), 201)
    own = bearer(bot["token"])
    assert [one["bot"] for one in body_of(ana.get("/api/members"))["members"] if one["id"] == bot["id"]] == [
        True
    ]
    with club.http.stream("GET", "/api/me/stream", headers=own) as stream:
        lines = (json.loads(line) for line in stream.iter_lines() if line)
        assert next(lines)["me"] == {"id": bot["id"], "name": bot["name"], "bot": True}
        id = body_of(
            ana.post("/api/challenges", json={"rules": "pur", "to": bot["id"], "side": "dark"}), 201
        )["id"]
        next(news for news in lines if id in [challenge["id"] for challenge in news["challenges"]])
        seat = Seat(club, **body_of(club.http.post(f"/api/challenges/{id}/accept", headers=own)))
        (game,) = next(news["games"] for news in lines if news["games"])
        assert (game["id"], game["token"], game["seat"]) == (id, seat.token, "light")
        seat.play("d1-d2")
        assert ana.send("DELETE", "/api/me").status_code == 403
        assert club.http.delete("/api/me", headers=own).status_code == 204
        assert all(news["me"] for news in lines)  # and it ends
    assert club.http.get("/api/me", headers=own).status_code == 401
