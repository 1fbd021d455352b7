"""`pearwood rate`: standings from games that have been played already."""

from pearwood.cli.options import FileArgument, JsonOption, RulesOption, games_in
from pearwood.cli.output import print_json
from pearwood.errors import PearwoodError


def command(file: FileArgument, rules: RulesOption = None, as_json: JsonOption = False) -> None:
    """Rate the players of a record file, by the names in its Light and Dark tags."""
    from pearwood.arena.results import Result
    from pearwood.arena.standings import Standings

    by_rules: dict[str, Standings] = {}
    left_out = 0
    for game in games_in(file, rules):
        result = Result.of(game)
        if len({name.strip() for name in result.names} - {"", "?"}) < 2:
            left_out += 1
        else:
            by_rules.setdefault(str(game.rules), Standings(str(game.rules))).add(result)
    if not by_rules:
        raise PearwoodError("no game names two different players in its Light and Dark tags")
    reports = [standings.report() for standings in by_rules.values()]
    if left_out:
        reports[-1]["remarks"].append(f"Games left out, since they do not name two players: {left_out}.")
    if as_json:
        for report in reports:
            print_json(report)
    else:
        print(*reports, sep="\n\n")
