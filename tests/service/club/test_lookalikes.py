import unicodedata

import pytest

from pearwood.service.club.lookalikes import skeleton

ALIKE = [
    ["Anna", "ANNA", "anna", "Ａｎｎａ", "Аnnа", "ΑΝΝΑ", "Αννα", "𝐀𝐧𝐧𝐚", "Ⓐnna", "Aηηa", "Aппa"],
    ["Anna", " A n-n.a_", "Anna!", "An\u00a0na", "An—na", "Annaʼ", "Anna`", "«Anna»"],
    [
        "Anna",
        "An\u200bna",
        "An\u00adna",
        "\u202eAnna",
        "Anna\u3164",
        "An\u034fna",
        "Anna\ufe0f",
        "Anna\u2800",
    ],
    ["Ian", "lan", "ian", "1an", "|an", "IAN", "Ιan", "Іan", "ıan", "İan", "Ⅰan", "ӏan"],
    ["Tom", "T0M", "Torn", "TORN", "Тоm", "ТОМ", "Том", "Tοm", "Ｔｏｍ"],
    ["Ivan", "Iνan", "lvan"],
    ["Lucy", "Luϲy", "Lυcy", "Luсу"],
    ["José", "Jose\u0301", "JOSÉ", "Jоsе́", "Jose\u0301\u0301"],
    ["Zoë", "Zoё", "ZOË"],
    ["Strauß", "STRAUSS", "STRAUẞ"],
    ["Søren", "SØREN"],
    ["Наташа", "НАТАША", "наташа", "Hаташа"],
    ["Νίκος", "ΝΊΚΟΣ", "νίκοσ"],
    ["カナ", "ｶﾅ", "力ナ"],
    ["민준", unicodedata.normalize("NFD", "민준")],
    ["❤", "❤\ufe0f"],
    ["ﬁn", "Fin"],
]
DIFFERENT = """
    Anna Anne Ana Hanna Lena Lina Lana Nina Vina Mia Nia Tim Tom Jose José Müller Muller Anna2 Anna3 Yuri Uuri
    李明 李朋 李 一 二 ゆき ゆぎ ユキ 민준 민주 Иван Иванна Маша Миша Даша Νίκος Νίκη محمد أحمد احمد דוד דנה
    राम रमा रीमा น้ำ นำ 🦊 🐱 🦊🦊 Anna🦊 👍 👍🏽 🇩🇪 🇩🇰 \U0001fae8 ... ??? C C++
"""


@pytest.mark.parametrize("names", ALIKE, ids=lambda names: ascii(names[1]))
def test_names_that_look_alike_collide(names):
    assert {name: skeleton(name) for name in names} == dict.fromkeys(names, skeleton(names[0]))


def test_ordinary_names_do_not():
    seen = {"": "nothing"}
    for name in DIFFERENT.split():
        assert seen.setdefault(skeleton(name), name) == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        " \t\n",
        "\u200b\u200d",
        "\u3164",
        "\u115f\u1160",
        "\uffa0",
        "\u2800",
        "\ufe0f",
        "\U000e0041",
        "\u3000",
    ],
)
def test_a_name_with_nothing_visible_has_no_skeleton(name):
    assert skeleton(name) == ""


def test_case_and_composition_never_matter_in_a_letter():
    for letter in map(chr, range(0x2000)):
        if letter.islower() and letter not in "ſẛ":  # the long s counts as the f that it looks like
            forms = [letter, letter.upper(), unicodedata.normalize("NFD", letter)]
            assert len({skeleton(form) for form in forms}) == 1, ascii(letter)
