"""A club comes back from `pearwood backup`."""

from pearwood.cli import main

from .people import Browser, Member, Organiser, begin, body_of, win


def test_a_restore_brings_back_members_ratings_and_a_tournament_in_mid_round(own_server, tmp_path):
    server, file = own_server, str(tmp_path / "club.sqlite3")
    organiser = Organiser(server)
    members = {member.id: member for member in (Member(server, name) for name in ("Ada", "Ben", "Cy", "Di"))}
    id = organiser.hold(members.values(), rated=True)
    finished, unfinished = (
        [members[game[side]["id"]].seat(game["id"]) for side in ("light", "dark")]
        for game in organiser.start_round(id, 1)
    )
    win(*finished)
    begin(*unfinished)
    organiser.close_the_club()

    def club():
        standing = organiser.get(f"/api/games/{unfinished[0].id}").json()
        return organiser.tournament(id), [member.ratings() for member in members.values()], standing["moves"]

    before = club()
    assert main(["backup", file, "--data", str(server.folder)]) == 0
    assert unfinished[0].post("resign").status_code == 204
    assert club() != before
    server.kill()
    server.folder = tmp_path / "another computer"
    assert main(["restore", file, "--data", str(server.folder)]) == 0
    server.start()

    assert club() == before
    assert (len([ratings for ratings in before[1] if ratings]), len(before[2])) == (2, 2)
    assert Browser(server).get("/app/club").status_code == 401
    ada = next(iter(members.values()))
    assert body_of(Browser(server).sign_in(ada.recovery_code))["me"]["id"] == ada.id
    assert unfinished[1].post("resign").status_code == 204
    assert [member.ratings()["pur"]["games"] for member in members.values()] == [1] * 4
    assert [row["points"] for row in organiser.tournament(id)["standings"]] == [1, 1, 0, 0]
    assert len(organiser.start_round(id, 2)) == 2
