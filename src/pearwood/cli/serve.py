"""`pearwood serve`, and `pearwood` by itself."""

import io
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from pearwood.cli.language import render
from pearwood.cli.options import DataOption
from pearwood.messages import msg, one_of

if TYPE_CHECKING:
    from pearwood.web.site import Site


def command(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="P", min=0, max=65535, help="By default the first free one from 7327 up."),
    ] = None,
    data: DataOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where people reach the server, if through a proxy.")
    ] = None,
    player: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PLAYER", help="Offer a player of your own, as the arena takes one."),
    ] = None,
    player_seconds: Annotated[
        float, typer.Option(metavar="S", help="Its time a move. It is stopped after twice that and 5 more.")
    ] = 1.0,
) -> None:
    """Serve the browser app and the HTTP API."""
    from pearwood.engine.limits import checked_seconds
    from pearwood.web.bots import named_bots
    from pearwood.web.server import serve

    serve(host, port, data, public_url, _announce, named_bots(player or (), checked_seconds(player_seconds)))


def open_app() -> None:
    """Serves on loopback and opens a browser, or only opens one if the games are being served already."""
    from pearwood.web.data_folder import AlreadyServing
    from pearwood.web.server import serve

    def announce_and_open(site: "Site") -> None:
        _announce(site)
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[site.own_address], daemon=True).start()

    try:
        serve("127.0.0.1", None, None, None, announce_and_open)
    except AlreadyServing as running:
        if not running.address:
            raise
        print(render(msg("Pearwood is already at {address}", address=running.address)), flush=True)
        webbrowser.open(running.address)


def _announce(site: "Site") -> None:
    print(render(msg("Pearwood is at {address}", address=site.own_address)))
    if addresses := site.shared_addresses():
        print(render(msg("On other devices, open {addresses}", addresses=one_of(addresses))))
        print(_qr_code(addresses[0]), end="")
    print(render(msg("Press Ctrl-C to stop. Every move is saved as it is played.")), flush=True)


def _qr_code(text: str) -> str:
    """Nothing, for a terminal that cannot draw blocks."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(text).terminal(drawn, border=2, compact=True)
    with suppress(UnicodeEncodeError):
        drawn.getvalue().encode(sys.stdout.encoding)
        return drawn.getvalue()
    return ""
