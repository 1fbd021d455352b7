"""Keeps the catalogues in step with the source: `python -m tools.catalogues [--check | CODE]`.

Alone, it adds each new message to every catalogue and removes those that have gone. A translation whose
English has changed is kept and marked fuzzy. With a code such as `fr`, it starts that language's file.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from pearwood.locales.catalogue import flaw, forms, read_catalog
from pearwood.locales.choice import FOLDER

ROOT = Path(__file__).parents[1]
SOURCES = ("src/pearwood", "standalone/web")
COMMAND = "python -m tools.catalogues"
# By function: which of its arguments are the context, the text and the plural.
_KEYWORDS = {"msg": (1,), "t": (1,), "nmsg": (1, 2), "tn": (1, 2), "pmsg": ((1, "c"), 2), "tp": ((1, "c"), 2)}
_OPTIONS = {"jsx": False, "parse_template_string": True}
_CALL = re.compile(rf"(?<![\w.#`])(?<!def )(?:{'|'.join(_KEYWORDS)})\(")
_EMPTY_HEADERS = re.compile(
    rb'(?m)^"(Report-Msgid-Bugs-To|POT?-\w+-Date|Last-Translator|Language-Team|Generated-By):.*\n'
)


class ExtractionError(Exception):
    pass


def template(root: Path = ROOT) -> Catalog:
    """Every message in the source. Lines are left out, or each edit would change every catalogue."""
    catalog = Catalog(project="Pearwood", charset="utf-8", fuzzy=False)
    for path in sorted(path for source in SOURCES for path in (root / source).rglob("*")):
        if method := {".py": "python", ".js": "javascript"}.get(path.suffix):
            name = path.relative_to(root).as_posix()
            found = extract_from_file(method, path, _KEYWORDS, ["Translators:"], _OPTIONS, True)
            if len(found) != len(_CALL.findall(path.read_text("utf-8"))):
                raise ExtractionError(f"{name} has a message that is not a literal, or is inside another")
            for _, text, notes, context in found:
                place = name.removeprefix("src/pearwood/").removeprefix("web/static/")
                catalog.add(text, locations=[(place, 0)], auto_comments=notes, context=context)
    return catalog


def problems(path: Path, wanted: Catalog) -> Iterator[str]:
    catalog = read_catalog(path)
    for message in wanted:
        entry = catalog.get(message.id, message.context)
        if message.id and (entry is None or entry.id != message.id):
            yield f"{path.name}: {forms(message.id)[0]!r} is missing; run `{COMMAND}`, and translate it"
    for entry in catalog:
        if not entry.id:
            continue
        if wanted.get(entry.id, entry.context) is None:
            yield f"{path.name}: {forms(entry.id)[0]!r} is no longer in the source; run `{COMMAND}`"
        elif fault := flaw(entry, catalog.num_plurals):
            yield f"{path.name}: the translation of {forms(entry.id)[0]!r} {fault}"


def update(path: Path, wanted: Catalog) -> None:
    catalog = read_catalog(path) if path.exists() else _new_catalog(path.stem)
    catalog.update(wanted, update_creation_date=False)
    write_catalog(path, catalog)


def write_catalog(path: Path, catalog: Catalog) -> None:
    for entry in catalog:
        entry.flags &= {"fuzzy"}  # an editor that knew Python's formats would take {Player} for another value
    text = BytesIO()
    write_po(text, catalog, width=110, ignore_obsolete=True, include_previous=True, include_lineno=False)
    path.write_bytes(_EMPTY_HEADERS.sub(b"", text.getvalue()).rstrip() + b"\n")


def _new_catalog(code: str) -> Catalog:
    locale = Locale.parse(code)
    heading = f"# Pearwood in {locale.english_name}. docs/languages.md says how to work on this file."
    return Catalog(
        locale, project="Pearwood", version="0.1", header_comment=heading, charset="utf-8", fuzzy=False
    )


def main(arguments: list[str]) -> str | None:
    try:
        wanted = template()
    except ExtractionError as error:
        return str(error)
    paths = sorted(FOLDER.glob("*.po"))
    if arguments == ["--check"]:
        return "\n".join(problem for path in paths for problem in problems(path, wanted)) or None
    if arguments:
        try:
            (code,) = arguments
            paths = [FOLDER / f"{Locale.parse(code.replace('-', '_'))}.po"]
        except (ValueError, UnknownLocaleError):
            return "Give --check, or a language's code such as fr or pt_BR."
    for path in paths:
        update(path, wanted)
        print(f"{path.relative_to(ROOT)}: {len(list(problems(path, wanted)))} of {len(wanted)} need work")
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
