"""`wardrum balance`: the whole game against its bands."""

from dataclasses import asdict
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.cli.common import AsJson, console, current_catalog, fail, id_list, print_json, progress_bar, zone_id
from bot.cli.lab import Jobs, Runs, Zones
from bot.lab.balance import SECTIONS, Check, Report, Survey

app = typer.Typer()


def _figure(check: Check, value: float) -> str:
    return f"{value:.1%}" if check.is_rate else f"{value:.3g}"


def _band(check: Check) -> str:
    low = _figure(check, check.low)
    return f"{low} or more" if check.high == float("inf") else f"{low} to {_figure(check, check.high)}"


def _print_checks(report: Report, every: bool) -> None:
    summary = Table("Measure", "Band", "Measured", "Met")
    details = Table("Measure", "Where", "Measured", "")
    for _, group in groupby(sorted(report.checks, key=lambda c: (c.measure, c.low)), lambda c: (c.measure, c.low)):
        checks = list(group)
        first = checks[0]
        values = [check.value for check in checks]
        span = " to ".join(dict.fromkeys(_figure(first, value) for value in (min(values), max(values))))
        summary.add_row(first.measure, _band(first), span, f"{sum(check.met for check in checks)} of {len(checks)}")
        for check in checks if every else [check for check in checks if not check.met]:
            figure = _figure(check, check.value) + (f" ±{100 * check.margin:.1f}" if check.margin else "")
            details.add_row(check.measure, check.where, figure, "" if check.met else "MISS")
    console.print(*(table for table in (summary, details) if table.row_count))
    if close := sum(check.could_be_chance for check in report.checks):
        console.print(f"Misses that could be chance: {close} of {len(report.misses)}. More --runs would settle them.")


def _print_extras(pack: Pack, report: Report) -> None:
    if report.upgrades:
        table = Table("Upgrade", "Picked when offered", "Worth, in points", "")
        for row in sorted(report.upgrades, key=lambda row: -row.worth):
            table.add_row(row.upgrade, f"{row.pick_rate:.0%}", f"{100 * row.worth:+.1f}", row.verdict)
        console.print(table)
    if report.spending:
        aims = pack.rules.balance.spending.items()
        shares = ", ".join(f"{use} {report.spending[use]:.0%} (aim {aim / FULL:.0%})" for use, aim in aims)
        console.print(f"Gold earned in a career: {report.gold_earned:,.0f}. Spent on {shares}.")
        console.print(
            "Expeditions to level: " + ", ".join(f"{k}: {v:.1f}" for k, v in report.expeditions_to_level.items())
        )


@app.command()
def balance(
    jobs: Jobs,
    zones: Zones = None,
    runs: Runs = 400,
    seed: int = 0,
    only: Annotated[str, typer.Option(help="Sections, comma separated.")] = ",".join(SECTIONS),
    every: Annotated[bool, typer.Option("--all", help="List every figure, not only the misses.")] = False,
    plot: Annotated[Path | None, typer.Option(metavar="DIR", help="Draw charts here.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure every band, with this many runs for each figure. Exits 1 on a miss."""
    pack = current_catalog().pack
    if plot and not find_spec("matplotlib"):
        fail('Charts need the plot extra: pip install ".[plot]"')
    chosen = [zone_id(pack, word) for word in zones or pack.zone_order]
    sections = id_list("section", only, SECTIONS)
    survey = Survey(pack, chosen, runs, seed, jobs)
    with progress_bar("Playing", survey.planned_runs(sections)) as survey.on_progress:
        report = survey.run(sections)
    if as_json:
        print_json(asdict(report) | {"checks": [_as_json(check) for check in report.checks]})
    else:
        _print_checks(report, every)
        _print_extras(pack, report)
    if plot:
        from bot.lab import charts

        typer.echo("Drew " + ", ".join(map(str, charts.draw(pack, report, plot))), err=True)
    raise typer.Exit(1 if report.misses else 0)


def _as_json(check: Check) -> dict[str, object]:
    return asdict(check) | {"high": None if check.high == float("inf") else check.high, "met": check.met}
