"""Fuzzes the record reader: `python -m tools.fuzz_reader FOLDER -max_total_time=300`, with atheris installed.

The folder keeps the inputs that reach new code. One that breaks a property is saved as `crash-…`.
"""

import io
import json
import sys
import warnings
from importlib import import_module
from pathlib import Path

CASES = Path(__file__).parents[1] / "tests" / "cases" / "records.jsonl"
RULES = (None, "nubiah", "pur", "contra")


def check(data: bytes) -> None:
    """The first byte chooses the rules. Bad input raises only our errors, and what is read can be written."""
    from pearwood import Game, GameNode, RecordError, read_games
    from pearwood.record import slips
    from pearwood.record.decoding import text_of
    from pearwood.record.file_reader import FileReader
    from pearwood.registry import parse_rules

    name = RULES[data[0] % len(RULES)] if data else None
    rules = parse_rules(name) if name else None
    reader = FileReader(text_of(io.BytesIO(data[1:])), rules, lambda _: None)
    while True:
        assert reader.number <= len(data), "the reader does not get on"
        try:
            game: Game | None = reader.read()
        except RecordError as error:
            assert error.line
            bad = reader.pass_bad_game(error)
            if not (bad.builder and bad.slip):
                continue
            assert slips.mended(bad, bad.slip.text) == bad.text
            game = bad.builder.before_slip()
        if game is None:
            return
        record = game.record()
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            (copy,) = read_games(io.BytesIO(record.encode()))
        assert (copy.record(), list(copy.words())) == (record, list(game.words()))
        assert GameNode(game).end().position == game.position


def main() -> None:
    atheris = import_module("atheris")
    with atheris.instrument_imports(include=["pearwood.record"]):
        import_module("pearwood.record.slips")
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for index, case in enumerate(map(json.loads, CASES.read_text(encoding="utf-8").splitlines())):
        (folder / f"case-{index}").write_bytes(bytes([RULES.index(case["rules"])]) + case["text"].encode())
    atheris.Setup([*sys.argv, "-timeout=10"], check)  # a slower input is a failure too
    atheris.Fuzz()


if __name__ == "__main__":
    main()
