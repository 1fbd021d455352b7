"""`pearwood restore`."""

from pathlib import Path
from typing import Annotated

import typer

from pearwood.cli.language import for_terminal
from pearwood.cli.options import DataOption
from pearwood.messages import msg


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `pearwood backup` wrote.")],
    data: DataOption = None,
) -> None:
    """Put a stopped server's games and club back from a backup."""
    from pearwood.web.data_folder import default_folder
    from pearwood.web.storage.backup import restore

    folder = data or default_folder()
    set_aside = restore(file, folder)
    print(for_terminal(msg("Restored {file} to {folder}.", file=str(file), folder=str(folder))))
    if set_aside:
        print(for_terminal(msg("The games that were there are now in {file}.", file=str(set_aside))))
