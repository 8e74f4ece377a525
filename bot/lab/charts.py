"""Draws a balance report. It needs the `plot` extra."""

from pathlib import Path
from typing import get_args

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_PARTY
from bot.catalog.schema.world import Difficulty
from bot.lab.balance import Report


def _wins(pack: Pack, report: Report) -> Figure:
    figure = Figure(figsize=(11, 4), layout="constrained")
    zones = list(dict.fromkeys(cell.split("/")[0] for cell in report.wins))
    numbers = [pack.zone_order.index(zone) + 1 for zone in zones]
    for axes, difficulty in zip(figure.subplots(1, 3, sharey=True), get_args(Difficulty), strict=True):
        low, high = pack.rules.balance.wins[difficulty]
        axes.axhspan(low / FULL, high / FULL, color="0.88", label="band")
        for party, marker in zip(range(1, MAX_PARTY + 1), "os^D", strict=True):
            rates = [report.wins[f"{zone}/{difficulty}/{party}"] for zone in zones]
            axes.plot(numbers, rates, marker, label=f"party of {party}")
        policy = "novice" if difficulty == "easy" else "skilled"
        axes.set(title=f"{difficulty.title()}, {policy} policy", xlabel="Zone", xticks=numbers, ylim=(0, 1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.axes[0].set_ylabel("Expeditions won")
    figure.axes[0].legend(loc="lower left")
    return figure


def _upgrades(report: Report) -> Figure:
    rows = sorted(report.upgrades, key=lambda row: row.worth)
    figure = Figure(figsize=(7, 1 + len(rows) / 6), layout="constrained")
    axes = figure.subplots()
    axes.barh([row.upgrade for row in rows], [100 * row.worth for row in rows])
    axes.set(xlabel="Points of win rate, taken against passed over", ylim=(-1, len(rows)))
    axes.tick_params(axis="y", labelsize=8)
    return figure


def _levels(report: Report) -> Figure:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(report.expeditions_to_level.values()), list(report.expeditions_to_level))
    axes.set(xlabel="Expeditions", ylabel="Level")
    return figure


def draw(pack: Pack, report: Report, folder: Path) -> list[Path]:
    figures = {"wins": _wins(pack, report)} if report.wins else {}
    figures |= {"upgrades": _upgrades(report)} if report.upgrades else {}
    figures |= {"levels": _levels(report)} if report.expeditions_to_level else {}
    folder.mkdir(parents=True, exist_ok=True)
    for name, figure in figures.items():
        figure.savefig(folder / f"{name}.png", dpi=100)
    return [folder / f"{name}.png" for name in figures]
