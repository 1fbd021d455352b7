"""Python in WebAssembly: under Node, through python.js, and from the very files that ship."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import pearwood
from pearwood.cli.bench import _positions as bench_positions
from standalone.builder.extensions import COMPILE_FLAGS, HEADERS, REPOSITORY
from standalone.builder.runtime import package_files, python_sources, stored_zip
from standalone.builder.toolchain import ensure_toolchain, find_installer
from tests.engine import test_network_loops as loops
from tests.engine.test_pinned_counts import COMPILED_BENCH, OPENINGS
from tests.model.test_cases import read_lines

pytestmark = pytest.mark.slow
HERE = Path(__file__).parent
BUILD = """
import sys
from pathlib import Path
from standalone.builder import licences, runtime, toolchain

tools = toolchain.ensure_toolchain()
for name, data in (runtime.runtime_files(tools) | licences.licence_files(tools)).items():
    Path(sys.argv[1], name).write_bytes(data)
"""
LOOPS = f"""{loops.BOTH_HEADS}
__attribute__((export_name("portable"))) HEADS(portable)
__attribute__((export_name("simd128"))) HEADS(simd128)
"""


@pytest.fixture(scope="module")
def toolchain():
    if sys.platform == "win32" or not find_installer():
        reason = "the WebAssembly build needs micromamba, on Linux or macOS"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return ensure_toolchain()


@pytest.fixture(scope="module")
def built(toolchain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runtime")
    toolchain.run("python", "-c", BUILD, folder, cwd=REPOSITORY)
    return folder


@pytest.fixture
def evaluate(toolchain, built):
    """Runs statements in a new Python, and returns the value of an expression after them."""

    def run(statements, expression):
        done = run_python(toolchain, built, f"import json\n{statements}\nprint(json.dumps({expression}))")
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return json.loads(done.stdout)

    return run


def run_python(toolchain, folder, code):
    command = [toolchain.node, "--no-warnings", HERE / "run_python.mjs", folder, code]
    return subprocess.run(command, capture_output=True, text=True)


def cases_passed(evaluate, module, leave_out=(), before=""):
    return evaluate(
        f"{before}\nfrom tests.standalone.mini_pytest import run", f"run({module!r}, {leave_out})"
    )


def test_the_core_is_compiled_under_its_usual_names(evaluate):
    statements = "import pickle, sys, pearwood\nfrom pearwood.games.cublino.pur import board"
    copied = "pickle.loads(pickle.dumps(pearwood.Game('pur'))).position == pearwood.Game('pur').position"
    found = evaluate(statements, f"[pearwood.COMPILED, sys.maxsize, board.__name__, {copied}]")
    assert found == [True, 2**31 - 1, "pearwood.games.cublino.pur.board", True]


def test_the_shared_cases(evaluate):
    positions_and_games = len(read_lines("positions.jsonl") + read_lines("games.jsonl"))
    assert cases_passed(evaluate, "tests.model.test_cases") > positions_and_games


def test_the_pinned_moves_of_the_levels(evaluate):
    through_the_command = ["test_bench_node_counts"]
    assert cases_passed(evaluate, "tests.engine.test_pinned_counts", through_the_command) == len(OPENINGS)


@pytest.mark.parametrize("rules", COMPILED_BENCH)
def test_the_pinned_bench(evaluate, rules):
    depth, leaves, nodes = COMPILED_BENCH[rules]
    records = [game.record() for game in bench_positions(rules)]
    statements = f"""
from io import StringIO
from pearwood import Engine, perft, read_games
engine = Engine(seed=1)
nodes = sum(engine.search(game, depth=6).nodes for text in {records!r} for game in read_games(StringIO(text)))
"""
    assert evaluate(statements, f"[perft({rules!r}, {depth}), nodes]") == [leaves, nodes]


def test_records(evaluate):
    # One test measures memory with tracemalloc, which does not ship.
    no_tracemalloc = "import sys; sys.modules['tracemalloc'] = sys"
    assert cases_passed(evaluate, "tests.record.test_records", ["test_reading_streams"], no_tracemalloc)


def test_stopping(evaluate):
    assert cases_passed(evaluate, "tests.engine.test_without_threads")


def test_proofs(evaluate):
    too_slow = [
        "test_solve_agrees_with_brute_force",
        "test_the_engine_converts_a_proven_win_within_its_distance",
    ]
    assert cases_passed(evaluate, "tests.engine.test_proofs", too_slow)


def test_a_hash_too_large_for_32_bits_is_refused(evaluate):
    sizes = (2048, 4096, 16384)
    statements = f"""
from pearwood import Engine, Game, PearwoodError
messages = []
for size in {sizes}:
    try:
        Engine(hash_mb=size).search(Game("pur"), depth=1)
    except PearwoodError as error:
        messages.append(str(error))
"""
    expected = [f"there is not enough memory for a hash of {size} MB" for size in sizes]
    assert evaluate(statements, "messages") == expected


def test_the_forward_passes_agree(toolchain, tmp_path):
    cases = [
        *map(loops.shipped_case, loops.NETWORKS),
        *loops.random_cases(at_the_limits=False),
        *loops.random_cases(at_the_limits=True),
        *(loops.largest_case(*extremes) for extremes in loops.EXTREMES),
    ]
    (tmp_path / "cases.json").write_text(json.dumps(cases, default=list))
    (tmp_path / "loops.c").write_text(LOOPS)
    toolchain.run("emcc", *COMPILE_FLAGS, f"-I{HEADERS}", "-c", "loops.c", "-o", "loops.o", cwd=tmp_path)
    toolchain.run(
        "wasm-ld", "--no-entry", "--export=__heap_base", "loops.o", "-o", "loops.wasm", cwd=tmp_path
    )
    found = json.loads(
        toolchain.run("node", HERE / "run_loops.mjs", "loops.wasm", "cases.json", cwd=tmp_path)
    )
    interpreted = [answer for case in cases for answer in loops.interpreted(*case)]
    assert found["simd128"] == found["portable"] == interpreted


def test_every_import_of_the_shipped_code_works(evaluate):
    statements = {
        ast.unparse(node)
        for source in python_sources(package_files()).values()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    # Cython compiles its own imports away.
    statements = sorted(line for line in statements if not re.match(r"(from|import) cython\b", line))
    assert "import unicodedata" in statements
    assert evaluate(f"for line in {statements!r}: exec(line, {{}})", "line") == statements[-1]


def test_every_name_that_the_shipped_package_offers_loads(evaluate):
    offered = evaluate("import pearwood\nfrom pearwood import *", "pearwood.__all__")
    assert offered == [name for name in pearwood.__all__ if name != "run_match"]


def test_every_shipped_module_loads(evaluate, built):
    names = [
        path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        for archive in ("python_stdlib.zip", "pearwood.zip")
        for path in zipfile.ZipFile(built / archive).namelist()
        if path.endswith(".pyc")
    ]
    assert {"asyncio", "pearwood.service.game_service"} < set(names)
    assert evaluate("from importlib import import_module", f"len([*map(import_module, {names!r})])") == len(
        names
    )


def test_what_python_imports_without_a_statement(evaluate):
    statements = """
import datetime, traceback
try:
    datetime.datetme
except AttributeError:
    trace = traceback.format_exc()
found = [
    datetime.datetime.strptime("2021.03.04", "%Y.%m.%d").day,
    (10**9000 // 10**4000).bit_length(),
    ["é".encode(name).decode(name) for name in ("cp1252", "latin-1", "utf-8-sig", "utf-16", "utf-32")],
    "Did you mean: 'datetime'?" in trace,
]
"""
    assert evaluate(statements, "found") == [4, (10**5000).bit_length(), ["é"] * 5, True]


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("pyodide.asm.wasm", lambda data: data[:-1000]),
        ("pyodide.asm.js", lambda data: data[:-1000]),
        ("pearwood.zip", lambda data: data[: len(data) // 2]),
        ("python_stdlib.zip", lambda data: stored_zip({"this.pyc": b""})),
    ],
)
def test_a_start_from_a_damaged_file_is_rejected(toolchain, built, tmp_path, name, damage):
    shutil.copytree(built, tmp_path, dirs_exist_ok=True)
    (tmp_path / name).write_bytes(damage((built / name).read_bytes()))
    assert "Failed while starting" in run_python(toolchain, tmp_path, "pass").stderr


def test_no_path_of_the_build_ships(toolchain, built):
    for name in ("python_stdlib.zip", "pearwood.zip"):
        data = (built / name).read_bytes()
        assert bytes(toolchain.root) not in data
        assert bytes(REPOSITORY / "src") not in data


def test_the_index_of_licences_lists_every_text(built):
    listed = re.findall(r": (\S+\.txt)$", (built / "index.txt").read_text("utf-8"), re.MULTILINE)
    assert sorted([*listed, "index.txt"]) == sorted(path.name for path in built.glob("*.txt"))
    for name in listed:
        assert b"copyright" in (built / name).read_bytes().lower(), name


def test_the_versions_in_the_index_are_those_that_ship(evaluate, built):
    versions = """{
        "CPython": ".".join(map(str, sys.version_info[:3])),
        "Emscripten": ".".join(map(str, sys._emscripten_info.emscripten_version)),
        "Expat": pyexpat.EXPAT_VERSION.removeprefix("expat_"),
        "libmpdec": _decimal.__libmpdec_version__,
        "Pyodide": pyodide.__version__,
        "Unicode Character Database": unicodedata.unidata_version,
        "zlib": zlib.ZLIB_RUNTIME_VERSION,
    }"""
    found = evaluate("import _decimal, pyexpat, pyodide, sys, unicodedata, zlib", versions)
    lines = (built / "index.txt").read_text("utf-8").splitlines()
    assert {f"{name} ({version})" for name, version in found.items()} <= set(lines)
