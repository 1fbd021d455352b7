"""Proofs of any length: against the exact prover, and against a checker that shares no code with them."""

import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from pearwood import COMPILED, Game, PearwoodError, solve
from pearwood.engine import proof_file
from pearwood.engine.any_win import WinSearch
from pearwood.engine.limits import NO_NODE_LIMIT
from pearwood.engine.proof_jobs import ClusterSearch
from pearwood.engine.strategy import Strategy
from tests.engine.test_proofs import RULES, near_the_end
from tools.check_strategy import FlawError, canonical, check

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow interpreted")
FOUR, FIVE = "nubiah,tiles=0123", "nubiah,tiles=01234"


def searched(game, nodes=NO_NODE_LIMIT, size=1 << 22, **options):
    search = WinSearch(game, size, **options)
    search.run(nodes, 200)
    return search


def strategy_of(search):
    strategy = Strategy(search, search.win)
    strategy.find()
    return "".join(strategy.lines()).splitlines()


@pytest.mark.parametrize("rules", RULES)
def test_wins_within_so_many_plies_are_those_of_the_exact_prover(rules):
    """The games keep their past. Where repetition or stall comes soon, a win may be left to that prover."""
    won, usual = Counter(), "repeat" not in rules and "stall" not in rules
    for seed in range(30):
        game = near_the_end(rules, seed, 9)
        exact, search = solve(game, depth=6), searched(game, size=1 << 20, longest=6)
        won[bool(search.win)] += 1
        if search.win:
            assert exact.value == ("win" if search.win.side == search.mover else "loss"), seed
            assert exact.plies <= search.win.plies <= 6, seed
        elif usual and game.position.quiet + 6 < int(game.rules.switches["stall"]):
            assert exact.value not in ("win", "loss"), seed
        assert solve(game, depth=6, exact=False).value == exact.value, seed
    assert won[False] and (won[True] or not usual)


@pytest.mark.parametrize("threads", [1, 3])
def test_the_line_is_won_within_the_bound(threads):
    game = Game(FIVE)
    proof = solve(game, nodes=3_000_000, exact=False, threads=threads)
    assert proof.value == "win" and proof.depth <= 13 <= proof.plies  # the fastest win takes 13
    for move in proof.line:
        game.play(move)
    assert game.outcome.winner == "light" and len(game.moves) <= proof.plies


def test_a_loss_a_draw_and_a_finished_game():
    game = Game(FIVE)
    game.play(solve(game, nodes=3_000_000, exact=False).line[0])
    assert solve(game, nodes=3_000_000, exact=False).value == "loss"
    assert solve(Game("contra,stall=1", "1v5/1W5/7/7/7/7/7 l 0"), depth=4, exact=False).value == "draw"
    assert solve(Game("contra", "W6/7/7/v6/7/7/7 d 0"), exact=False).plies == 0


def test_limits_and_stop_give_unknown():
    stop = threading.Event()
    stop.set()
    for limit in ({"nodes": 1}, {"nodes": 20_000}, {"seconds": 0.02}, {"depth": 4}, {"stop": stop}):
        proof = solve(Game("nubiah"), exact=False, **limit)
        assert (proof.value, proof.plies, proof.line) == ("unknown", None, []), limit
    assert solve(Game("pur"), nodes=20_000, exact=False).nodes < 21_000


@pytest.mark.parametrize("options", [{"threads": 2}, {"exact": False, "threads": 0}, {"memory_mb": 0}])
def test_bad_options_are_refused(options):
    with pytest.raises(PearwoodError, match=r"threads|memory"):
        solve(Game(FIVE), **options)


def test_mirror_images_share_a_key_and_other_positions_do_not():
    chance = random.Random(1)
    keys, likenesses = [], []
    for _ in range(600):
        game = Game("nubiah,tiles=001")
        for _ in range(chance.randint(1, 3)):
            game.play(chance.choice(game.legal_moves()))
        search = WinSearch(Game(game.rules, game.position), 64)
        search.claim(search.searchers[0], 0)
        keys.append(search.searchers[0].key_after([]))
        likenesses.append((game.turn, canonical(str(game.position).split()[0].replace("/", ""))))
    assert 20 < len(set(keys)) == len(set(likenesses)) == len(set(zip(keys, likenesses, strict=True)))


@pytest.fixture(scope="module")
def strategy():
    return strategy_of(searched(Game(FOUR)))


def test_the_checker_accepts_a_strategy(strategy):
    assert check(iter(strategy)).startswith(f"light wins {FOUR} from #.#.#/...../#.#.#/...../#.#.# l 0")


def test_a_strategy_is_whole_though_the_table_has_lost_most_of_it():
    search = searched(Game(FOUR), size=4096)
    lines = strategy_of(search)
    assert len(lines) > 2 * 4 * search.table.buckets
    assert check(iter(lines)).startswith("light wins")


@pytest.mark.parametrize(
    ("damage", "flaw"),
    [
        (lambda lines: lines[:4] + lines[5:], "no legal move"),
        (lambda lines: lines[: len(lines) // 2], "no legal move"),
        (lambda lines: [*lines[:4], lines[4][:-4] + "6@a2", *lines[5:]], "no legal move"),
        (lambda lines: [*lines[:4], *(line[:-4] + lines[4][-4:] for line in lines[4:])], "no legal move"),
        (lambda lines: [*lines[:3], "winner dark", *lines[4:]], "no legal move"),
        (lambda lines: [lines[0], f"{lines[1]},stall=3", *lines[2:]], "stall"),
        (lambda lines: [lines[0], "rules pur", *lines[2:]], "no Nubiah strategy"),
    ],
)
def test_the_checker_rejects_a_damaged_strategy(strategy, damage, flaw):
    with pytest.raises(FlawError, match=flaw):
        check(iter(damage(strategy)))


def test_the_checker_rejects_legal_moves_that_lose():
    game = Game("nubiah,tiles=1")
    game.play("1@a2")  # light's only tile, which wins at once
    heading = ["pearwood-strategy 1", f"rules {game.rules}", f"position {game.start}", "winner dark"]
    with pytest.raises(FlawError, match="the game is lost"):
        check(iter(heading))


def test_jobs_prove_what_no_one_job_could():
    with ThreadPoolExecutor(2) as executor:
        search = ClusterSearch(Game(FIVE), 1 << 22, executor, 3)
        search.job_nodes = 5000
        search.run(5_000_000, 200)
    assert search.win.side == 0 and search.nodes_elsewhere > 3 * search.job_nodes
    assert check(iter(strategy_of(search))).startswith("light wins")


def test_saved_work_is_not_done_again(tmp_path):
    path, whole = tmp_path / "saved", searched(Game(FIVE)).nodes
    search = WinSearch(Game(FIVE), 1 << 22)
    for size in (21, 22, 23) * 3:
        search.run(whole // 3, 200)
        path.write_bytes(b"".join(proof_file.saved_parts(search)))
        if search.win:
            break
        search = WinSearch(Game(FIVE), 1 << size)
        proof_file.resume(search, path)
    assert search.win and search.nodes_elsewhere >= whole // 3


def test_a_saved_proof_must_be_whole_and_of_this_position(tmp_path):
    path, saved = tmp_path / "saved", b"".join(proof_file.saved_parts(searched(Game(FIVE), 5000)))
    flipped = saved[:-20] + bytes([saved[-20] ^ 1]) + saved[-19:]
    for rules, data, fault in (
        (FOUR, saved, "no saved proof"),
        (FIVE, b"a letter", "no saved proof"),
        (FIVE, flipped, "damaged"),
        (FIVE, saved[:-7], "damaged"),
        (FIVE, saved[: saved.index(b"\n") + 3], "damaged"),
    ):
        path.write_bytes(data)
        with pytest.raises(PearwoodError, match=fault):
            proof_file.resume(WinSearch(Game(rules), 1 << 20), path)
