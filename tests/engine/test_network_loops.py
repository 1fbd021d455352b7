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
import zlib
from array import array
from itertools import product
from pathlib import Path

import pytest

import pearwood
from pearwood.compiled import native
from pearwood.compiled.native import HIDDEN1, HIDDEN2, MAX_FEATURES

NETWORKS = sorted(Path(pearwood.__file__).parent.rglob("*.net"))
INPUTS = 50
# The largest weights whose sums still fit their types. Training clips the first two layers to theirs.
LARGEST, LARGEST_OUTPUT = 768, 16
EXTREMES = list(product((-LARGEST, LARGEST), (-LARGEST, LARGEST), (-LARGEST_OUTPUT, LARGEST_OUTPUT)))
HARNESS = """
#include "native.h"
int portable(const short *w, int inputs, const int *active, int count) {
    return pw_forward_portable(w, inputs, active, count);
}
#if defined(__x86_64__)
int has_avx2(void) { return __builtin_cpu_supports("avx2"); }
int avx2(const short *w, int inputs, const int *active, int count) {
    return pw_forward_avx2(w, inputs, active, count);
}
#else
int has_avx2(void) { return 0; }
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


def assert_all_agree(loops, weights, inputs, actives):
    c_weights = (ctypes.c_short * len(weights)).from_buffer(weights)
    for active in actives:
        arguments = (c_weights, inputs, (ctypes.c_int * MAX_FEATURES)(*active), len(active))
        interpreted = native.forward(memoryview(weights), inputs, active, len(active))
        assert loops.portable(*arguments) == loops.avx2(*arguments) == interpreted, active


def input_sets(inputs, rng, count):
    """The extremes, and then `count` at random."""
    yield from ([], [0], [inputs - 1], [0] * MAX_FEATURES, [inputs - 1] * MAX_FEATURES)
    for _ in range(count):
        yield rng.sample(range(inputs), rng.randint(1, MAX_FEATURES))


def layers(first, second, bias, output):
    """Weights in the order of engine/network.py, from a function for each kind."""
    parts = (
        (first, HIDDEN1 * (INPUTS + 1)),
        (second, HIDDEN2 * HIDDEN1),
        (bias, HIDDEN2),
        (output, HIDDEN2),
        (bias, 1),
    )
    return array("h", (weight() for weight, count in parts for _ in range(count)))


# A case is the weights, their number of inputs, and lists of active inputs.


def shipped_case(path):
    weights = array("h", zlib.decompress(path.read_bytes()[8:]))
    inputs = (len(weights) - HIDDEN2 * (HIDDEN1 + 2) - 1) // HIDDEN1 - 1
    actives = list(input_sets(inputs, random.Random(1), 300))
    for unit in range(HIDDEN1):  # the inputs that drive each unit lowest and highest
        ranked = sorted(range(inputs), key=weights[HIDDEN1 + unit :: HIDDEN1].__getitem__)
        actives += ranked[:MAX_FEATURES], ranked[-MAX_FEATURES:]
    return weights, inputs, actives


def random_cases(at_the_limits):
    rng = random.Random(2)

    def up_to(limit):
        return lambda: rng.choice((-limit, limit)) if at_the_limits else rng.randint(-limit, limit)

    for _ in range(20):
        weights = layers(up_to(LARGEST), up_to(LARGEST), up_to(32767), up_to(LARGEST_OUTPUT))
        yield weights, INPUTS, list(input_sets(INPUTS, rng, 10))


def largest_case(first, second, output):
    weights = layers(lambda: first, lambda: second, lambda: 32767, lambda: output)
    return weights, INPUTS, [list(range(MAX_FEATURES))]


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


def test_there_are_networks_to_test():
    assert NETWORKS
