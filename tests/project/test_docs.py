"""The Python examples in the README and the docs run, and print what they show."""

import doctest
import re
from pathlib import Path

import pytest

import pearwood
from tests.extras import NO_OPENSPIEL, WHY_NO_OPENSPIEL

ROOT = Path(__file__).parents[2]
LIBRARY = ROOT / "docs" / "library.md"
PAGES = [ROOT / "README.md", *sorted(LIBRARY.parent.glob("*.md"))]


def examples(page):
    return re.findall(r"^```(?:python|pycon)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    """A page's examples share their names. One with >>> prompts has its output checked too."""
    if page.name == "environments.md" and NO_OPENSPIEL:
        pytest.skip(WHY_NO_OPENSPIEL)
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in examples(page):
        if example.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(example, names, page.name, str(page), 0)
            assert doctest.DocTestRunner(verbose=False).run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(compile(example, str(page), "exec"), names)


def test_the_library_page_has_examples_and_every_public_name():
    assert examples(LIBRARY)
    text = LIBRARY.read_text(encoding="utf-8")
    for name in pearwood.__all__:
        assert hasattr(pearwood, name)
        assert re.search(rf"`{name}\b", text), name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (path, anchor)
