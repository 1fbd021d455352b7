"""The network's three forward passes agree: portable C, AVX2, and the interpreted twin.

An installed core only ever runs one of the two in C, so they are compiled here under names of their own.
tests/standalone/test_webassembly.py puts the same cases to the loops for WebAssembly.
"""

import ctypes
import os
import random
import shlex
import shutil
import subprocess
import sys
from array import array
from itertools import product
from pathlib import Path

import pytest

import pearwood
from pearwood.compiled import native
from pearwood.compiled.native import HIDDEN2, MAX_FEATURES, MAX_PAIRS, MOVE_FEATURES
from pearwood.engine.network import Shape, weight_count
from pearwood.engine.weights import read_weights

NETWORKS = sorted(Path(pearwood.__file__).parent.rglob("*.net"))
SHAPES = [Shape(50, width, 30, 10) for width in (128, 256, 2 * MAX_PAIRS)]
MOVES = 3  # that the policy is asked about
# The largest weights whose sums still fit their types. Training clips the first two layers to theirs.
LARGEST, LARGEST_OUTPUT = 768, 16
EXTREMES = list(product((-LARGEST, LARGEST), (-LARGEST, LARGEST), (-LARGEST_OUTPUT, LARGEST_OUTPUT)))
# Defines a function that gives the score, and then the moves' logits, by one of the kinds of loops.
BOTH_HEADS = f"""
#include "network.h"
#define HEADS(kind) void kind(short *w, int inputs, int width, int rows_at, int biases_at, int *active, \\
                              int count, int *moves, int *out) {{ \\
    short hidden[{MAX_PAIRS}]; \\
    out[0] = pw_forward_##kind(w, inputs, width, active, count, hidden); \\
    pw_policy_##kind(w + rows_at, w + biases_at, width / 2, hidden, moves, {MOVES}, out + 1); \\
}}
"""
HARNESS = f"""{BOTH_HEADS}
HEADS(portable)
#if defined(__x86_64__)
int has_avx2(void) {{ return __builtin_cpu_supports("avx2"); }}
HEADS(avx2)
#else
int has_avx2(void) {{ return 0; }}
#endif
"""


@pytest.fixture(scope="module")
def loops(tmp_path_factory):
    if sys.platform == "win32":
        pytest.skip("only the portable loops are built on Windows")
    compiler = shlex.split(os.environ.get("CC") or "cc")
    if not shutil.which(compiler[0]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no C compiler {compiler[0]}")
    folder = tmp_path_factory.mktemp("loops")
    (folder / "loops.c").write_text(HARNESS)
    flags = ["-O3", "-shared", "-fPIC", f"-I{Path(native.__file__).parent}"]
    subprocess.run([*compiler, *flags, "loops.c", "-o", "loops.so"], cwd=folder, check=True)
    library = ctypes.CDLL(str(folder / "loops.so"))
    if not library.has_avx2():
        pytest.skip("this processor has no AVX2")
    return library


def interpreted(weights, layout, questions):
    inputs, width, rows_at, biases_at = layout
    weights, hidden, logits = memoryview(weights), [0] * MAX_PAIRS, [0] * MOVES
    for active, moves in questions:
        score = native.forward(weights, inputs, width, active, len(active), hidden)
        native.policy(weights[rows_at:], weights[biases_at:], width // 2, hidden, moves, MOVES, logits)
        yield [score, *logits]


def assert_all_agree(loops, weights, layout, questions):
    def ints(values):
        return (ctypes.c_int * max(len(values), 1))(*values)

    c_weights = (ctypes.c_short * len(weights)).from_buffer(weights)
    for (active, moves), expected in zip(questions, interpreted(weights, layout, questions), strict=True):
        for heads in (loops.portable, loops.avx2):
            found = ints([0] * len(expected))
            heads(c_weights, *layout, ints(active), len(active), ints(moves), found)
            assert list(found) == expected, active


def input_sets(inputs, rng, count):
    """The extremes, and then `count` at random."""
    yield from ([], [0], [inputs - 1], [0] * MAX_FEATURES, [inputs - 1] * MAX_FEATURES)
    for _ in range(count):
        yield rng.sample(range(inputs), rng.randint(1, MAX_FEATURES))


def layers(shape, first, second, bias, output):
    """Weights in the order of engine/network.py, from a function for each kind."""
    parts = (
        (first, shape.width * (shape.inputs + 1)),
        (second, HIDDEN2 * shape.width // 2),
        (bias, HIDDEN2),
        (output, HIDDEN2),
        (bias, HIDDEN2),
        (second, shape.move_rows * shape.width // 2),
        (bias, shape.move_inputs),
    )
    return array("h", (weight() for weight, count in parts for _ in range(count)))


def case(weights, shape, actives):
    """The weights, where their parts lie, and questions: the inputs of a position and of its moves."""
    assert len(weights) == weight_count(shape)
    rng, biases_at = random.Random(3), len(weights) - shape.move_inputs
    sizes = [shape.move_rows, *[shape.move_inputs] * (MOVE_FEATURES - 1)] * MOVES
    layout = shape.inputs, shape.width, biases_at - shape.move_rows * shape.width // 2, biases_at
    return weights, layout, [(active, list(map(rng.randrange, sizes))) for active in actives]


def shipped_case(path):
    shape, values, _ = read_weights(path)
    weights = array("h", values)
    actives = list(input_sets(shape.inputs, random.Random(1), 300))
    for unit in range(shape.width):  # the inputs that drive each unit lowest and highest
        ranked = sorted(range(shape.inputs), key=weights[shape.width + unit :: shape.width].__getitem__)
        actives += ranked[:MAX_FEATURES], ranked[-MAX_FEATURES:]
    return case(weights, shape, actives)


def random_cases(at_the_limits):
    rng = random.Random(2)

    def up_to(limit):
        return lambda: rng.choice((-limit, limit)) if at_the_limits else rng.randint(-limit, limit)

    for shape in SHAPES * 7:
        weights = layers(shape, up_to(LARGEST), up_to(LARGEST), up_to(32767), up_to(LARGEST_OUTPUT))
        yield case(weights, shape, input_sets(shape.inputs, rng, 10))


def largest_case(first, second, output):
    weights = layers(SHAPES[-1], lambda: first, lambda: second, lambda: 32767, lambda: output)
    return case(weights, SHAPES[-1], [list(range(MAX_FEATURES))])


@pytest.mark.parametrize("path", NETWORKS, ids=lambda path: path.stem)
def test_the_shipped_networks(loops, path):
    assert_all_agree(loops, *shipped_case(path))


@pytest.mark.parametrize("at_the_limits", [False, True])
def test_random_weights(loops, at_the_limits):
    for case in random_cases(at_the_limits):
        assert_all_agree(loops, *case)


@pytest.mark.parametrize(("first", "second", "output"), EXTREMES)
def test_the_largest_sums(loops, first, second, output):
    assert_all_agree(loops, *largest_case(first, second, output))


def test_the_networks_are_small_enough_for_a_phone():
    assert 0 < sum(path.stat().st_size for path in NETWORKS) < 3_000_000
