"""`pearwood backup`."""

from pathlib import Path
from typing import Annotated

import typer

from pearwood.cli.language import for_terminal
from pearwood.cli.options import DataOption
from pearwood.messages import msg


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy. One that exists is replaced.")],
    data: DataOption = None,
) -> None:
    """Copy a server's games and club to a file, even while it runs."""
    from pearwood.web.data_folder import default_folder
    from pearwood.web.storage.backup import back_up

    folder = data or default_folder()
    back_up(folder, file)
    print(for_terminal(msg("Backed up {folder} to {file}.", folder=str(folder), file=str(file))))
