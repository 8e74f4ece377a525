"""`wardrum balance`: the whole game against its bands."""

from collections import Counter, defaultdict
from dataclasses import asdict
from importlib.util import find_spec
from math import isinf
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.cli.common import AsJson, console, current_catalog, fail, id_list, print_json, progress_bar, zone_id
from bot.cli.lab import Jobs, Zones
from bot.lab.margins import Band, Check
from bot.lab.simulator import MAX_RUNS
from bot.lab.survey import SECTIONS, Report, Survey

app = typer.Typer()
_VERDICTS = {"in": "in band", "close": "too close to say", "out": "MISS"}


def _figure(check: Check, value: float) -> str:
    return f"{value:.1%}" if check.is_rate else f"{value:.3g}"


def _band(check: Check) -> str:
    low, high = check.band
    if isinf(high):
        return f"{_figure(check, low)} or more"
    if isinf(low):
        return f"{_figure(check, high)} or less"
    return f"{_figure(check, low)} to {_figure(check, high)}"


def _summary(checks: list[Check]) -> Table:
    groups: dict[tuple[str, Band], list[Check]] = defaultdict(list)
    for check in checks:
        groups[check.measure, check.band].append(check)
    table = Table("Measure", "Band", "Measured", "In", "Close", "Out")
    for group in groups.values():
        first = group[0]
        values = [check.figure.value for check in group]
        span = " to ".join(dict.fromkeys(_figure(first, value) for value in (min(values), max(values))))
        verdicts = Counter(check.verdict for check in group)
        table.add_row(
            first.measure, _band(first), span, *map(str, (verdicts["in"], verdicts["close"], verdicts["out"]))
        )
    return table


def print_checks(checks: list[Check], every: bool = False) -> None:
    """A line for each measure, then one for each figure that lies outside its band."""
    details = Table("Measure", "Where", "Measured", "95% margin", "Verdict")
    for check in checks:
        if every or not check.met:
            figures = [_figure(check, check.figure.value), f"±{_figure(check, check.figure.margin())}"]
            details.add_row(check.measure, check.where, *figures, _VERDICTS[check.verdict])
    console.print(*(table for table in (_summary(checks), details) if table.row_count))


def _print_upgrades(report: Report) -> None:
    table = Table("Upgrade or totem", "Picked when offered", "Points above its rarity", "")
    for row in sorted(report.upgrades, key=lambda row: -row.worth):
        worth = f"{100 * row.worth:+.1f} ±{100 * row.margin:.1f}"
        table.add_row(row.upgrade, f"{row.pick_rate:.0%}", worth, row.verdict)
    console.print(table)


def _print_economy(pack: Pack, report: Report) -> None:
    aims = pack.rules.balance.spending.items()
    shares = ", ".join(f"{use} {report.spending[use]:.0%} (aim {aim / FULL:.0%})" for use, aim in aims)
    console.print(f"Gold earned in a career: {report.gold_earned:,.0f}. Spent on {shares}.")
    levels = ", ".join(f"{level}: {count:.1f}" for level, count in report.expeditions_to_level.items())
    console.print(f"Expeditions to level: {levels}")


def _finite(value: float) -> float | None:
    return None if isinf(value) else value


def _as_json(check: Check) -> dict[str, object]:
    return {
        "measure": check.measure,
        "where": check.where,
        "value": check.figure.value,
        "low": _finite(check.band.low),
        "high": _finite(check.band.high),
        "is_rate": check.is_rate,
        "margin": _finite(check.figure.margin()),
        "met": check.met,
        "verdict": check.verdict,
    }


@app.command()
def balance(
    jobs: Jobs,
    zones: Zones = None,
    runs: Annotated[int, typer.Option(min=1, max=MAX_RUNS, help="The most runs of any one scenario.")] = 240,
    seed: int = 0,
    only: Annotated[str, typer.Option(help="Sections, comma separated.")] = ",".join(SECTIONS),
    every: Annotated[bool, typer.Option("--all", help="List every figure, not only the misses.")] = False,
    plot: Annotated[Path | None, typer.Option(metavar="DIR", help="Draw charts here.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure every band. Exits 1 on a miss that is beyond chance."""
    pack = current_catalog().pack
    if plot and not find_spec("matplotlib"):
        fail('Charts need the plot extra: pip install ".[plot]"')
    chosen = [zone_id(pack, word) for word in zones or pack.zone_order]
    survey = Survey(pack, chosen, runs, seed, id_list("section", only, SECTIONS))
    with progress_bar("Playing", survey.work()) as advance:
        report = survey.run(jobs, advance)
    if as_json:
        print_json(asdict(report) | {"checks": [_as_json(check) for check in report.checks]})
    else:
        print_checks(report.checks, every)
        if report.builds:
            wins = [f"{build} {won}/{reached}" for build, (won, reached) in report.builds.items()]
            console.print(f"Bosses beaten, by build: {', '.join(wins)}")
        if report.upgrades:
            _print_upgrades(report)
        if report.spending:
            _print_economy(pack, report)
    if plot:
        from bot.lab import charts

        typer.echo("Drew " + ", ".join(map(str, charts.draw(pack, report, plot))), err=True)
    raise typer.Exit(1 if report.misses else 0)
