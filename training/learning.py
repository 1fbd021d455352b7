"""Fits a network to the positions from self-play. Only this and what it imports need PyTorch."""

from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pearwood.engine.network import Shape
from pearwood.engine.weights import Calibration, Weights
from pearwood.files import write_whole
from pearwood.rules import Rules
from training.examples import Batch, Batches, Examples
from training.model import Model
from training.samples import Samples
from training.selfplay import hints_for

BATCH = 4096
DECAY = 0.02
POLICY_WEIGHT = 0.04
HELD_OUT = 40  # one file of games in this many is never learnt from, and the newest of those validate
REPORTS = 4


def shape_for(rules: Rules) -> Shape:
    hints = hints_for(rules)
    inputs, move_inputs, move_rows = rules.new_board().input_counts()
    return Shape(inputs, hints.width, move_inputs, move_rows)


def learn(
    rules: Rules,
    files: Sequence[Path],
    checkpoint: Path,
    samples: int,
    rate: float,
    say: Callable[[str], None],
) -> Weights:
    """Goes on from `checkpoint`, if there is one, at a rate that falls to nothing."""
    torch.set_flush_denormal(True)
    torch.manual_seed(len(files))
    hints = hints_for(rules)
    model = Model(hints, shape_for(rules))
    if checkpoint.exists():
        model.load_state_dict(torch.load(checkpoint))

    def batches(chosen: Sequence[Path]) -> Batches:
        examples = Examples.joined([Examples.of(Samples.load(file), hints) for file in chosen])
        return Batches(examples, hints, len(files))

    held_out = [file for file in files if int(file.stem) % HELD_OUT == 0][-3:] or files[:1]
    validation = batches(held_out).draw(100_000, with_images=False)
    training = batches([file for file in files if int(file.stem) % HELD_OUT and file not in held_out])
    optimiser = torch.optim.AdamW(model.parameters(), rate, (0.9, 0.99), weight_decay=DECAY, fused=True)
    steps = max(samples // BATCH, REPORTS)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = rate * min(1, (step + 1) / 50) * (1 - step / steps)
        batch = training.draw(BATCH)
        values, logits = model(batch)
        loss = binary_cross_entropy_with_logits(values, batch.targets) + POLICY_WEIGHT * _surprise(logits)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call, unused-ignore]
        optimiser.step()
        model.clip()
        if (steps - 1 - step) % (steps // REPORTS) == 0 and step >= REPORTS:
            seen = _errors(model, training.draw(100_000, with_images=False))
            say(
                f"{(step + 1) * BATCH:,} samples. Training: {seen}. Validation: {_errors(model, validation)}."
            )
    torch.save(model.state_dict(), packed := BytesIO())
    write_whole(checkpoint, [packed.getvalue()])
    return Weights(model.shape, model.quantised(), Calibration())


def _surprise(logits: Tensor) -> Tensor:
    return -logits.log_softmax(1)[:, 0].mean()


def _errors(model: Model, batch: Batch) -> str:
    with torch.no_grad():
        values, logits = model(batch)
        error = (values.sigmoid() - batch.targets).square().mean().sqrt()
        found = (logits[:, 0] > logits[:, 1:].amax(1)).float().mean()
        return f"error {error:.4f}, policy loss {_surprise(logits):.3f}, best move first {found:.1%}"
