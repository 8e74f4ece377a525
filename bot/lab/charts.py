"""Draws a balance report. It needs the `plot` extra."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import DIFFICULTIES
from bot.lab.measures import PARTY_SIZES, band_of, policy_for
from bot.lab.survey import Report

_MARKERS = "os^D"
_SIDESTEP = 0.16
"""Between the marks of one zone, so that their error bars can be told apart."""


def _wins(pack: Pack, report: Report) -> Figure:
    figure = Figure(figsize=(11, 4), layout="constrained")
    zones = list(report.endings)
    numbers = [pack.number_of(zone) for zone in zones]
    for axes, difficulty in zip(figure.subplots(1, 3, sharey=True), DIFFICULTIES, strict=True):
        axes.axhspan(*band_of(pack.rules.balance.wins[difficulty]), color="0.88", label="band")
        for party, marker in zip(PARTY_SIZES, _MARKERS, strict=True):
            cells = [f"{zone}/{difficulty}/{party}" for zone in zones]
            places = [number + (party - 2.5) * _SIDESTEP for number in numbers]
            rates = [report.wins[cell] for cell in cells]
            margins = [report.win_margins[cell] for cell in cells]
            axes.errorbar(places, rates, margins, fmt=marker, markersize=4, label=f"party of {party}")
        title = f"{difficulty.title()}, {policy_for(difficulty)} policy"
        axes.set(title=title, xlabel="Zone", xticks=numbers, ylim=(0, 1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.axes[0].set_ylabel("Expeditions won, with 95% intervals")
    figure.axes[0].legend(loc="lower left")
    return figure


def _endings(pack: Pack, report: Report) -> Figure:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for zone, shares in report.endings.items():
        axes.plot(range(1, len(shares) + 1), shares, marker="o", label=pack.zones[zone].name)
    axes.set(title="Where expeditions end, on Normal", xlabel="Step (the last is the boss)", ylabel="Lost here")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend()
    return figure


def _upgrades(pack: Pack, report: Report) -> Figure:
    rows = sorted(report.upgrades, key=lambda row: row.worth)
    figure = Figure(figsize=(7, 1 + len(rows) / 6), layout="constrained")
    axes = figure.subplots()
    names = [row.upgrade for row in rows]
    axes.barh(names, [100 * row.worth for row in rows], xerr=[100 * row.margin for row in rows], ecolor="0.6")
    axes.set(xlabel="Points of win rate, taken against passed over", ylim=(-1, len(rows)))
    axes.tick_params(axis="y", labelsize=8)
    return figure


def _levels(pack: Pack, report: Report) -> Figure:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(report.expeditions_to_level.values()), list(report.expeditions_to_level))
    axes.set(xlabel="Expeditions", ylabel="Level")
    return figure


def draw(pack: Pack, report: Report, folder: Path) -> list[Path]:
    """Write a picture for each part of a report that was measured."""
    charts = [
        ("wins", _wins, report.wins),
        ("endings", _endings, report.endings),
        ("upgrades", _upgrades, report.upgrades),
        ("levels", _levels, report.expeditions_to_level),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for name, chart, figures in charts:
        if figures:
            written.append(folder / f"{name}.png")
            chart(pack, report).savefig(written[-1], dpi=100)
    return written
