"""The fuzzer's properties, on the inputs that once broke one and on seeded damage to the shared cases."""

import json
import random

import pytest

from tools.fuzz_reader import CASES, RULES, check

FOUND = [
    b'\x016@a2 5@b5 1-0\x01[Site"x"]\n6@a2',  # the bad word ran on into the next game's tag
    b'\x02[Gr=++00f6=00dfe "x"] d1-d2',  # a name that could be read but not written
]


@pytest.mark.parametrize("data", FOUND)
def test_what_the_fuzzer_found(data):
    check(data)


def test_damaged_records():
    chance = random.Random(14)
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    for _ in range(500):
        case = chance.choice(cases)
        text, other = case["text"], chance.choice(cases)["text"]
        cut, start = chance.randrange(len(text)), chance.randrange(len(other))
        patch = other[start : start + chance.randrange(12)] + chance.choice('(){};*"[]\n ')
        check(bytes([RULES.index(case["rules"])]) + (text[:cut] + patch + text[cut:]).encode())
