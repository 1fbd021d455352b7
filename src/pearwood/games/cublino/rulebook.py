"""The rules that Pur and Contra share, in words."""

from pearwood.messages import Message, msg, nmsg, sentences
from pearwood.rules import Rules


def dice_rules(rules: Rules) -> list[Message]:
    if rules.switches["backward"] == "on":
        ways = msg("Dice go forward, sideways or backward, never diagonally, even on the far row.†")
    else:
        ways = msg("Dice go forward or sideways, never diagonally, even on the far row.†")
    return [
        msg(
            "Each side has seven dice, which start with 6 on top. Light moves first.† Opposite faces add up "
            "to 7."
        ),
        sentences(msg("A tip rolls a die over one edge onto the empty square next to it."), ways),
    ]


def stall_rule(rules: Rules) -> Message:
    return nmsg(
        "And it ends if the two players make {count} move between them with no die moving forward or "
        "removed.",
        "And it ends if the two players make {count} moves between them with no die moving forward or "
        "removed.",
        rules.stall,
    )
