"""The rules that Pur and Contra share, in words."""

from pearwood.rules import Rules

NO_PROGRESS = "no die moving forward or removed"


def dice_rules(rules: Rules) -> list[str]:
    ways = "forward, sideways or backward" if rules.switches["backward"] == "on" else "forward or sideways"
    return [
        "Each side has seven dice, which start with 6 on top. Light moves first.† "
        "Opposite faces add up to 7.",
        "A tip rolls a die over one edge onto the empty square next to it. "
        f"Dice go {ways}, never diagonally, even on the far row.†",
    ]
