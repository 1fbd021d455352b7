"""The commands of `python -m training`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from pearwood.definition import definition_of
from pearwood.engine.weights import read_weights, save_weights
from pearwood.errors import PearwoodError
from pearwood.registry import parse_rules
from training import calibration, tuning
from training.jobs import Workers
from training.matches import Contender, sprt
from training.selfplay import hints_for, self_play

POSITIONS_A_FILE = 40_000
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@dataclass
class Workplace:
    preset: str
    folder: Path
    workers: Workers

    @property
    def shipped(self) -> Path:
        return definition_of(self.preset).network(parse_rules(self.preset))

    @property
    def candidate(self) -> Path:
        return self.folder / "candidate.net"

    def champion(self, nodes: int) -> Contender:
        return Contender(read_weights(self.shipped), definition_of(self.preset).margins, nodes)

    def games(self) -> list[Path]:
        """The oldest first."""
        return sorted(self.folder.glob("*.npz"))


def say(text: str) -> None:
    print(text, flush=True)


@app.callback()
def main(
    context: typer.Context,
    preset: str,
    work: Annotated[Path, typer.Option(help="Where games and candidates are kept.")] = Path("build/training"),
    workers: Annotated[int | None, typer.Option(min=1, help="By default, one for each core.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask cluster.")] = None,
) -> None:
    """Makes a preset's network stronger: `play`, `learn` and `ship`, again and again; then `calibrate`."""
    try:
        hints_for(rules := parse_rules(preset))
    except PearwoodError as error:
        raise typer.BadParameter(str(error)) from None
    context.obj = Workplace(str(rules), work / str(rules), Workers(workers, scheduler))
    context.obj.folder.mkdir(parents=True, exist_ok=True)


@app.command()
def play(context: typer.Context, positions: int, nodes: int = 300) -> None:
    """Plays with the shipped network until that many positions are kept, earlier ones included."""
    place: Workplace = context.obj
    weights, variants = read_weights(place.shipped), hints_for(parse_rules(place.preset)).variants
    numbers = range(len(place.games()), -(-positions // POSITIONS_A_FILE))

    def rules(number: int) -> str:
        varied = variants and number % 4 == 3
        return f"{place.preset},{variants[number // 4 % len(variants)]}" if varied else place.preset

    jobs = ((rules(n), weights, nodes, POSITIONS_A_FILE, f"{place.preset} {n}") for n in numbers)
    for number, samples in zip(numbers, place.workers.map(self_play, jobs), strict=True):
        samples.save(place.folder / f"{number:06}.npz")
        say(f"{(number + 1) * POSITIONS_A_FILE:,} positions")


@app.command()
def learn(
    context: typer.Context,
    samples: int = 50_000_000,
    rate: float = 0.003,
    window: Annotated[int, typer.Option(help="How many of the newest positions.")] = 20_000_000,
) -> None:
    """Trains a candidate, going on from the last one. This needs PyTorch."""
    place: Workplace = context.obj
    try:
        from training import learning
    except ModuleNotFoundError as error:
        raise typer.BadParameter(f"{error.name} is not installed; see docs/training.md") from None
    files = place.games()[-max(window // POSITIONS_A_FILE, 2) :]
    if len(files) < 2:
        raise typer.BadParameter("there are too few games to learn from; run `play` first")
    weights = learning.learn(parse_rules(place.preset), files, place.folder / "model.pt", samples, rate, say)
    save_weights(place.candidate, weights)


@app.command()
def ship(context: typer.Context, nodes: int = 1500, elo: float = 25, games: int = 3000) -> None:
    """Replaces the shipped network with the candidate, if that wins an SPRT of 0 against `elo`."""
    place: Workplace = context.obj
    if not place.candidate.exists():
        raise typer.BadParameter("there is no candidate; run `learn` first")
    old = place.champion(nodes)
    new = old._replace(weights=read_weights(place.candidate)._replace(calibration=old.weights.calibration))
    won, result = sprt(place.preset, new, old, elo, games, place.workers)
    say(f"{result}: {'shipped' if won else 'not shipped'}")
    if not won:
        raise typer.Exit(1)
    save_weights(place.shipped, new.weights)


@app.command()
def calibrate(
    context: typer.Context, games: Annotated[int, typer.Option(min=1)] = 1000, nodes: int = 3000
) -> None:
    """Fits the chances that the shipped network promises to the results of its games."""
    place: Workplace = context.obj
    side = place.champion(nodes)
    fitted = calibration.calibrate(place.preset, side, games, place.workers)
    save_weights(place.shipped, side.weights._replace(calibration=fitted))
    say(str(fitted))


@app.command()
def tune(context: typer.Context, games: int = 20_000, nodes: int = 3000) -> None:
    """Looks for better margins for the search, and tries them in an SPRT of 0 against 20 Elo."""
    place: Workplace = context.obj
    old = place.champion(nodes)
    found = tuning.tune(place.preset, old, games, place.folder / "margins.json", place.workers)
    won, result = sprt(place.preset, old._replace(margins=found), old, 20, games // 4 + 2, place.workers)
    say(f"{found}: {result}: {'put them in the definition of the game' if won else 'not shown to be better'}")
