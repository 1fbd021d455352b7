"""What holds in every game, under every switch. Hypothesis is seeded, so a failure repeats."""

import io
import pickle
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pearwood
from pearwood import Battle, Game, Jump, MoveError, PearwoodError, read_games
from tests.model import naive

SWITCHES = {
    "nubiah": {
        "tiles": ["000123456", "0123456", "0", "6", "123", "000", "2100", "123456", "00056"],
        "stuck": ["pass", "lose"],
    },
    "pur": {"jump-turn": ["on", "off"], "tip-jump": ["off", "on"], "backward": ["off", "on"]},
    "contra": {
        "battle": ["surround", "contact"],
        "arrival": ["instant", "survive"],
        "backward": ["off", "on"],
    },
}
ENDINGS = {"repeat": [3, 0, 2, 9], "stall": [40, 0, 5, 1000]}
CUBLINO = ("pur", "contra")


def seeded(examples):
    count = examples if pearwood.COMPILED else examples // 10
    return settings(max_examples=count, derandomize=True, database=None, deadline=None)


@st.composite
def games(draw, names=tuple(SWITCHES), longest=120):
    """A game of random moves, from the start or from scattered dice."""
    name = draw(st.sampled_from(names))
    switches = [
        f"{key}={draw(st.sampled_from(values))}" for key, values in (SWITCHES[name] | ENDINGS).items()
    ]
    chance = random.Random(draw(st.integers(0, 2**32)))
    start = scattered(name, chance) if name in CUBLINO and draw(st.booleans()) else None
    game = Game(",".join([name, *switches]), start)
    for _ in range(chance.randint(0, longest)):
        if game.outcome:
            break
        game.play(chance.choice(game.legal_moves()))
    return game


def scattered(name, chance):
    """Dice close together, for long chains and many battles."""
    squares = chance.sample([file + rank for file in "bcdef" for rank in "23456"], 14)
    letters = chance.choices("ABCDEFGHIJKLMNOPQRSTUVWX", k=7) + chance.choices(
        "abcdefghijklmnopqrstuvwx", k=7
    )
    return chance.choice([name[0], name[0].upper()]) + "".join(map(str.__add__, letters, squares))


def everything(game):
    return game.position, game.moves, game.outcome, game.legal_moves(), game.occurrences


def reread(game):
    (copy,) = read_games(io.BytesIO(game.record().encode()))
    return copy


@seeded(60)
@given(games(["nubiah"]))
def test_tiles_are_conserved_and_a_push_rebuilds_the_next_position(game):
    for ply in game.plies:
        tiles, hands = ply.before.tiles, {player: Counter(hand) for player, hand in ply.before.hands.items()}
        for push in ply.events:
            assert push.dropped == tiles[push.exit]
            assert all(tiles[slide.origin] == slide.tile for slide in push.slid)
            tiles |= {slide.target: slide.tile for slide in push.slid} | {push.entry: push.tile}
            hands[push.tile.player][push.tile.pips] -= 1
            if push.dropped:
                hands[push.dropped.player][push.dropped.pips] += 1
        assert tiles == ply.after.tiles
        for player, hand in ply.after.hands.items():
            assert Counter(hand) == hands[player]
            on_board = [tile.pips for tile in tiles.values() if tile and tile.player == player]
            assert sorted([*on_board, *hand]) == list(map(int, game.rules.switches["tiles"]))


@seeded(60)
@given(games(["nubiah"], longest=40))
def test_nubiah_has_the_moves_that_a_naive_count_finds_and_an_empty_hand_wins(game):
    replay = Game(game.rules)
    for move in game.moves:
        assert sorted(replay.legal_moves()) == (sorted(naive.nubiah_moves(replay.position)) or ["pass"])
        mover = replay.play(move).player
        placed = sum(tile.player == mover for tile in filter(None, replay.position.tiles.values()))
        has_won = bool(replay.outcome) and (replay.outcome.reason, replay.outcome.winner) == ("goal", mover)
        assert has_won == (placed == len(game.rules.switches["tiles"]))


@seeded(120)
@given(games(CUBLINO))
def test_dice_stay_real_and_events_rebuild_the_next_position(game):
    jump_tips = 2 if game.rules.switches.get("jump-turn") == "on" else 0
    for ply in game.plies:
        dice, removed = ply.before.dice, set()
        for event in ply.events:
            if isinstance(event, Battle):
                assert {**event.attackers, **event.defenders}.items() <= dice.items()
                assert event.attack == sum(die.top for die in event.attackers.values())
                assert event.defence == sum(die.top for die in event.defenders.values())
                removed.add(event.removed)
                continue
            assert dice.pop(event.origin) == event.before
            assert event.target not in dice
            is_jump = isinstance(event, Jump)
            assert event.after == naive.tipped(event.before, event.direction, jump_tips if is_jump else 1)
            assert not is_jump or event.over in dice
            dice[event.target] = event.after
        assert {square: die for square, die in dice.items() if square not in removed} == ply.after.dice
        assert all(map(naive.is_right_handed, dice.values()))


@seeded(300)
@given(games(["pur"], longest=40))
def test_pur_has_the_moves_and_spellings_that_a_naive_walk_finds(game):
    if game.outcome:
        game.undo()
    spellings = {}
    for path, die in naive.pur_paths(game.position):
        spellings.setdefault((path[0], path[-1], die), []).append("-".join(path))
    standard = {key: min(texts, key=lambda text: (len(text), text)) for key, texts in spellings.items()}
    assert sorted(game.legal_moves()) == (sorted(standard.values()) or ["pass"])
    for (start, end, die), texts in spellings.items():
        for text in texts[:4]:
            ply = game.preview(text)
            assert (ply.move, ply.after.dice[end]) == (standard[start, end, die], die)


@seeded(100)
@given(games())
def test_undo_restores_and_a_preview_changes_nothing(game):
    fresh, seen = Game(game.rules, game.start), []
    for move in game.moves:
        seen.append(everything(fresh))
        foreseen = fresh.preview(move)
        assert everything(fresh) == seen[-1]
        fresh.play(move)
        assert (foreseen.after, foreseen.outcome) == (fresh.position, fresh.outcome)
    while seen:
        game.undo()
        assert everything(game) == seen.pop()


@seeded(100)
@given(games())
def test_positions_round_trip_as_text_and_as_pickles(game):
    for position in [game.start, *(ply.after for ply in game.plies[::5])]:
        for copy in Game(str(game.rules), str(position)).position, pickle.loads(pickle.dumps(position)):
            assert (copy, hash(copy)) == (position, hash(position))
    assert everything(pickle.loads(pickle.dumps(game))) == everything(game)


AWKWARD = st.lists(
    st.sampled_from([*'"“”\\{}[]();% \n\r\t\x00\x1b\x85\ufeff', "u", "007d", '[Variant "pur"]', "1-0"])
).map("".join)
USERS_TEXT = st.text() | AWKWARD


@seeded(300)
@given(
    games(longest=80),
    st.dictionaries(st.sampled_from(["Light", "Dark", "Event", "my_Tag", "Größe"]), USERS_TEXT),
    st.lists(st.tuples(st.integers(0, 80), USERS_TEXT)),
    st.sampled_from(
        [None, ("1-0", "resignation"), ("1/2-1/2", "agreement"), ("0-1", "time"), ("0-1", "forfeit")]
    ),
)
def test_records_round_trip(game, tags, comments, ending):
    game.tags = tags
    for plies, text in comments:
        game.comments.setdefault(min(plies, len(game.moves)), []).append(text)
    if ending and not game.outcome:
        game.end(*ending)
    copy = reread(game)
    assert (everything(copy), copy.start) == (everything(game), game.start)
    assert (copy.tags, copy.comments) == (game.tags, game.comments)
    assert copy.record() == game.record()


@seeded(100)
@given(games())
def test_a_game_typed_in_haste_is_the_same_game(game):
    moves = [move.upper().replace("@", " ").replace("-", "") for move in game.moves]
    typed = " ".join([move for move in moves[:-1] if move != "PASS"] + moves[-1:])
    (copy,) = read_games(io.StringIO(f"[fen “{game.start}”]\r{typed}"), game.rules)
    assert everything(copy) == everything(game)


SQUARES = st.builds(str.__add__, st.sampled_from("abcdefgh"), st.sampled_from("01234567"))
MOVE_LIKE = (
    st.lists(SQUARES, min_size=1, max_size=4).map("-".join)
    | st.builds("{}@{}".format, st.integers(0, 7), SQUARES)
    | st.just("pass")
)


@seeded(150)
@given(games(longest=40), st.lists(MOVE_LIKE | st.text(), min_size=10, max_size=20))
def test_a_refused_move_changes_nothing(game, texts):
    for text in texts:
        before = everything(game)
        try:
            assert game.play(text).move in before[3]
        except MoveError as error:
            assert str(error).isprintable()
            assert everything(game) == before


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        junk = draw(st.text(max_size=3) | st.sampled_from([*'0179aWxz#/.,= \n{}[]()"²٣İ\ud800']))
        text = text[:start] + junk + text[start + draw(st.integers(0, 2)) :]
    return text


@seeded(400)
@given(games(longest=12), st.data())
def test_damaged_text_raises_nothing_but_our_errors(game, data):
    with suppress(PearwoodError):
        Game(data.draw(damaged(str(game.rules))))
    with suppress(PearwoodError):
        start_position = Game(game.rules, data.draw(damaged(str(game.position))))
        assert Game(game.rules, str(start_position.position)).position == start_position.position
    record = data.draw(damaged(game.record()))
    try:
        copies = list(read_games(io.BytesIO(record.encode(errors="replace"))))
    except PearwoodError:
        return
    for copy in copies:
        assert reread(copy).record() == copy.record()


@seeded(200)
@given(st.binary() | AWKWARD.map(str.encode), st.sampled_from([None, *SWITCHES]))
def test_any_file_is_read_or_refused_with_a_line(data, rules):
    try:
        assert all(isinstance(game, Game) for game in read_games(io.BytesIO(data), rules))
    except PearwoodError as error:
        assert str(error).startswith("line ")


@pytest.mark.parametrize("value", [None, 5, b"a1-a2", ["a1-a2"], "a1" * 100_000])
def test_values_that_are_not_short_text_are_refused(value):
    for attempt in (
        Game,
        Game("pur").play,
        lambda bad: Game("pur", bad or 0),
        lambda bad: pearwood.perft(bad, 1),
    ):
        with pytest.raises(PearwoodError) as caught:
            attempt(value)
        assert len(str(caught.value)) < 200
