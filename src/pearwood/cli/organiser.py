"""`pearwood organiser`."""

from typing import Annotated

import typer

from pearwood.cli.language import for_terminal
from pearwood.cli.options import DataOption
from pearwood.messages import msg


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A member's name, or a new one.")],
    data: DataOption = None,
    new_code: Annotated[
        bool, typer.Option("--new-code", help="Sign them out everywhere, and print a code to sign in with.")
    ] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="Make them an ordinary member again.")] = False,
) -> None:
    """Make someone an organiser of the club. The server may be running."""
    from pearwood.web.organisers import appoint

    member, code = appoint(data, name, not revoke, new_code)
    done = (
        msg("{name} is an organiser.", name=member)
        if not revoke
        else msg("{name} is no organiser.", name=member)
    )
    print(for_terminal(done))
    if code:
        advice = msg("Within a day, open Club in the browser and sign in with this code, which works once:")
        print(for_terminal(advice), code, sep="\n")
