"""The `pearwood` command.

Each of COMMANDS is a module here with a Typer-annotated function `command`. All are imported at start-up, so
each imports what is slow inside that function, or names it as `pearwood.Engine`, which loads on first use.
A command reports bad input by raising a PearwoodError or an OSError. In an argument's help, $presets lists
the presets and $example is one of them.
"""

import io
import os
import sys
from collections.abc import Sequence
from contextvars import copy_context
from importlib import import_module
from string import Template
from typing import Annotated, Any

import typer

import pearwood
from pearwood.cli.language import choose_language, current_language, for_terminal, render
from pearwood.cli.serve import open_app
from pearwood.errors import PearwoodError, message_of
from pearwood.messages import ENGLISH, msg
from pearwood.registry import GAMES, PRESETS, example_preset

COMMANDS = (
    "analyse arena backup bench draw organiser perft play puzzles rate replay restore review serve solve ugi"
)
FOR_PROGRAMMERS = ("arena", "bench", "perft", "rate", "ugi")  # they speak English in any locale
BAD_INPUT = 2
INTERRUPTED = 130  # as shells report SIGINT
PIPE_CLOSED = 141  # and SIGPIPE

# Typer exports no name for the base of its usage errors that holds across its versions.
_UsageError: Any = typer.BadParameter.__base__


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command line and returns its exit status."""
    return copy_context().run(_main, arguments)  # its language ends with it


def _main(arguments: Sequence[str] | None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's encoding
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            _flush()
    except BrokenPipeError:
        return PIPE_CLOSED
    except (KeyboardInterrupt, typer.Abort):
        print(file=sys.stderr)
        return INTERRUPTED
    except _UsageError as error:
        path = error.ctx.command_path if error.ctx else "pearwood"
        return _report_error(f"{error.format_message().rstrip('.')} (see '{path} --help')")
    except (PearwoodError, OSError) as error:
        return _report_error(render(message_of(error)))


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]})
    *titles, last = (game.title for game in GAMES.values())
    summary = f"{', '.join(titles)} and {last}. With no command, opens the app in your browser."
    app.callback(invoke_without_command=True, help=summary)(_root)
    for name in COMMANDS.split():
        app.command(name)(import_module(f"{__name__}.{name}").command)
    return app


def _run(arguments: list[str]) -> int:
    # Calling the app itself would print errors in boxes and hide a closed pipe.
    group = typer.main.get_command(build_app())
    _name_the_games(group)
    try:
        with group.make_context("pearwood", arguments) as context:
            group.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    return 0


def _name_the_games(group: Any) -> None:
    """Fills in the help texts now, since a game may have been registered after their modules were loaded."""
    names = {"presets": ", ".join(PRESETS), "example": example_preset()}
    for command in group.commands.values():
        for parameter in command.params:
            parameter.help = parameter.help and Template(parameter.help).safe_substitute(names)


def _root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The language, such as de or en. By default the locale's."),
    ] = None,
) -> None:
    choose_language(lang)
    if context.invoked_subcommand in FOR_PROGRAMMERS:
        current_language.set(ENGLISH)
    if version:
        from importlib.metadata import version as version_of

        print(f"pearwood {version_of('pearwood')} ({'compiled' if pearwood.COMPILED else 'interpreted'})")
        raise typer.Exit
    if not pearwood.COMPILED:
        notice = msg(
            "the core runs interpreted, so the computer is far slower and weaker. Install a C compiler and "
            "reinstall for full strength."
        )
        print(f"pearwood: {render(notice)}", file=sys.stderr)
    if context.invoked_subcommand is None:
        open_app()


def _report_error(cause: str) -> int:
    print(f"pearwood: {for_terminal(' '.join(cause.splitlines()))}", file=sys.stderr)
    return BAD_INPUT


def _flush() -> None:
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
