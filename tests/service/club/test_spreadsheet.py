import csv
import io

import pytest

from pearwood.service.club.spreadsheet import csv_file

FORMULAS = [
    "=1+1",
    "+1",
    "-Anna",
    "@SUM(A1)",
    "\tAnna",
    "\rAnna",
    " =1+1",
    "＝1+1",
    "＋Anna",
    "－Anna",
    "＠Anna",
    "\u200b=1",
]
VALUES = [
    *[
        "007",
        "1-0",
        "0-1",
        "1/2",
        "1/2-1/2",
        "1e5",
        "1.5E-3",
        "1,5",
        "50%",
        "$5",
        "5 €",
        "(5)",
        "１２",
        "12:30",
    ],
    *["3 pm", "3 a", "March 3", "3-Mar", "SEPT2", "Jan 2", "3. März", "2027-01-01T10:00:00", "2027年1月1日"],
    *["TRUE", "false", "Wahr", "#N/A", "#DIV/0!", "½"],
]
NAMES = [
    *[
        "Anna",
        "Anna 2",
        "Anna-Lena",
        "O'Neil",
        "'t Hart",
        'Jo "Ace", Jr.',
        "April",
        "Jan",
        "R2D2",
        "E1",
        "5a",
    ],
    *["Class 7b", "Trueman", "Zoë", "李明", "🦊", "a=b", "a;b", "two\nlines", "*", ""],
]


def read(file, **options):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""), **options))


def test_the_file_is_marked_as_utf_8_and_numbers_stay_numbers():
    assert csv_file([["Zoë", 3, -1.5], ["b"]]) == b'\xef\xbb\xbf"Zo\xc3\xab",3,-1.5\r\n"b"\r\n'


@pytest.mark.parametrize("text", FORMULAS + VALUES)
def test_what_a_spreadsheet_would_interpret_gets_an_apostrophe(text):
    assert read(csv_file([[text]])) == [[f"'{text}"]]


def test_ordinary_names_are_unchanged():
    assert read(csv_file([NAMES])) == [NAMES]


@pytest.mark.parametrize("separator", [";", "\t"])
def test_no_formula_appears_where_cells_are_split_at_another_sign(separator):
    file = csv_file([[1, f"a{separator}=1+1{separator}", f'b{separator}"=2', "c\n@d"]])
    cells = [cell for row in read(file, delimiter=separator) for cell in row]
    assert len(cells) > 3
    assert not any(cell.lstrip('"').startswith(("=", "@")) for cell in cells)
