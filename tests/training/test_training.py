"""The trainer, on a few games and a copy of the shipped network. Only the last test needs PyTorch."""

import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from pearwood import COMPILED, Game
from pearwood.engine.weights import Calibration, read_weights, save_weights
from training import commands
from training.calibration import fit
from training.samples import DISCOUNT, PLY, Samples

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow interpreted")


@pytest.fixture
def train(tmp_path, monkeypatch):
    shipped = tmp_path / "shipped.net"
    shutil.copy(commands.Workplace("contra", tmp_path, None).shipped, shipped)
    monkeypatch.setattr(commands.Workplace, "shipped", shipped)
    monkeypatch.setattr(commands, "POSITIONS_A_FILE", 300)

    def train(*arguments):
        options = "--work", tmp_path, "--workers", 1, "contra"
        return CliRunner().invoke(
            commands.app, list(map(str, (*options, *arguments))), catch_exceptions=False
        )

    train.shipped, train.folder = shipped, tmp_path / "contra"
    train.folder.mkdir()
    return train


def test_self_play_resumes_and_keeps_whole_games(train):
    train("play", 300, "--nodes", 30)
    assert train("play", 600, "--nodes", 30).output == "600 positions\n"
    first, second = (Samples.load(path) for path in sorted(train.folder.glob("*.npz")))
    assert first.plies[-1]["to_end"] == 0 and len(first.plies) >= 300
    assert first.cells[0].tobytes() == Game("contra").position.state[0]
    assert first.cells.tobytes() != second.cells.tobytes()


def test_a_result_reaches_earlier_targets_unless_a_move_strayed():
    plies = np.zeros(3, PLY)
    plies["to_end"], plies["worth"] = [2, 1, 0], [1, -1, 1]
    samples, step = Samples("contra", np.zeros((3, 1), np.uint8), plies), DISCOUNT / 2
    assert samples.targets(0.5, False) == pytest.approx([step**3, -(step**2), step])
    plies["strayed"][1] = True
    assert samples.targets(0.5, False) == pytest.approx([0, 0, step])


def test_only_the_winner_of_a_match_is_shipped(train):
    good = read_weights(train.shipped)
    blank = good._replace(values=bytes(len(good.values)), calibration=Calibration(3, 1))
    save_weights(train.folder / "candidate.net", blank)
    assert train("ship", "--nodes", 30).exit_code == 1
    assert read_weights(train.shipped) == good
    save_weights(train.shipped, blank)
    save_weights(train.folder / "candidate.net", good)
    assert train("ship", "--nodes", 30).exit_code == 0
    assert read_weights(train.shipped) == blank._replace(values=good.values)


def test_calibration_finds_the_curve_behind_the_results():
    chance, truth = np.random.default_rng(1), Calibration(1.8, 1.2)
    scores = chance.integers(-600, 600, 60_000)
    won = chance.random(len(scores)) < [truth.chance(score) for score in scores]
    assert fit(scores, won.astype(float)) == pytest.approx(truth, abs=0.05)
    assert truth.points(np.log(3)) == pytest.approx(170, abs=1) and truth.chance(-170) == pytest.approx(
        0.25, abs=0.005
    )


def test_calibrating_changes_only_the_curve(train):
    before = read_weights(train.shipped)
    train("calibrate", "--games", 6, "--nodes", 30)
    after = read_weights(train.shipped)
    assert after.values == before.values and after.calibration != before.calibration


def test_tuning_resumes_and_leaves_what_is_off_alone(train):
    train("tune", "--games", 32, "--nodes", 30)
    steps = (train.folder / "margins.json").read_text()
    assert "singular=0" in train("tune", "--games", 64, "--nodes", 30).output
    assert (train.folder / "margins.json").read_text().startswith(f"{steps[:-1]}, [")


def test_the_engine_computes_what_pytorch_has_learnt(train):
    torch = pytest.importorskip("torch")
    from pearwood.compiled import native
    from training.examples import UNUSED, Batches, Examples
    from training.learning import shape_for
    from training.model import Model
    from training.selfplay import hints_for

    train("play", 1200, "--nodes", 30)
    assert "Validation" in train("learn", "--samples", 200_000).output
    rules, weights = Game("contra").rules, read_weights(train.folder / "candidate.net")
    model = Model(hints_for(rules), shape_for(rules))
    model.load_state_dict(torch.load(train.folder / "model.pt"))
    examples = Examples.of(Samples.load(train.folder / "000001.npz"), hints_for(rules))
    values = []
    for row in examples.inputs[:200:10]:
        alone = Examples(row[None], examples.targets[:1], examples.taught[:1] * 0, examples.moves[:1])
        learnt = model(Batches(alone, hints_for(rules), 0).draw(8, with_images=False))[0][0].item()
        active = row[row != UNUSED].tolist()
        score = native.forward(
            memoryview(weights.values).cast("h"), *weights.shape[:2], active, len(active), []
        )
        values.append((score / 256, learnt))
    computed, learnt = zip(*values, strict=True)
    assert computed == pytest.approx(learnt, abs=0.15) and max(learnt) - min(learnt) > 0.5
