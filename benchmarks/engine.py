"""The simulator's speed and memory. Linux only."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

ROOT = Path(__file__).parents[1]
BATTLES = "--enemy goblin_warrior --class ranger --level 1 --policy random"
EXPEDITIONS = "--zone 1 --party 2 --policy skilled"
TRIES = 3


def simulate(options, runs, checkout=ROOT):
    """Decisions for each CPU second, battle set-up included, and the peak memory in MB."""
    command = [sys.executable, "-m", "bot", "sim", *options.split(), "--jobs", "1", "--json", "--runs", str(runs)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, cwd=checkout)
    summary = json.loads(process.stdout.read())
    return summary["decisions"] / summary["cpu_seconds"], os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def other_engine(command):
    lines = subprocess.check_output(shlex.split(command), text=True).splitlines()
    return median(json.loads(line)["decisions_per_s"] for line in lines)


def compare(what, measure_ours, measure_theirs):
    """The two take turns, so that a busy moment slows both."""
    pairs = [(measure_ours(), measure_theirs()) for _ in range(TRIES)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    against = f", {ours / theirs:.2f} times the other's {theirs:,.0f}" if theirs else ""
    print(f"{what}: {ours:,.0f} decisions for each CPU second{against}")


def main(
    against: Annotated[
        str, typer.Option(help="Another engine's command, printing JSON lines with decisions_per_s.")
    ] = "",
    checkout: Annotated[
        Path | None, typer.Option(help="Another checkout of Wardrum, to compare `skilled` with.")
    ] = None,
    memory: bool = True,
):
    compare("Random battles", lambda: simulate(BATTLES, 3_000)[0], lambda: other_engine(against) if against else 0)
    compare(
        "Skilled expeditions",
        lambda: simulate(EXPEDITIONS, 120)[0],
        lambda: simulate(EXPEDITIONS, 120, checkout)[0] if checkout else 0,
    )
    for runs in (10_000, 100_000) if memory else ():
        print(f"{runs:,} runs: {simulate(BATTLES, runs)[1]:.1f} MB at the peak")


if __name__ == "__main__":
    typer.run(main)
