"""The simulator's speed and memory. Linux only."""

import json
import os
import shlex
import subprocess
import sys
from statistics import median
from typing import Annotated

import typer

SIM = "sim --enemy goblin_warrior --class ranger --level 1 --policy random --jobs 1 --json"


def simulate(runs):
    """Decisions for each CPU second, battle set-up included, and the peak memory in MB."""
    process = subprocess.Popen([sys.executable, "-m", "bot", *SIM.split(), "--runs", str(runs)], stdout=subprocess.PIPE)
    summary = json.loads(process.stdout.read())
    return summary["decisions"] / summary["cpu_seconds"], os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def main(
    against: Annotated[
        str, typer.Option(help="Another engine's command, printing JSON lines with decisions_per_s.")
    ] = "",
    memory: bool = True,
):
    ours = []
    theirs = []
    for _ in range(3):
        ours.append(simulate(3_000)[0])
        lines = subprocess.check_output(shlex.split(against), text=True).splitlines() if against else []
        theirs += [json.loads(line)["decisions_per_s"] for line in lines]
    print(f"{median(ours):,.0f} decisions for each CPU second")
    if theirs:
        print(f"{median(ours) / median(theirs):.1f} times the other engine's {median(theirs):,.0f}")
    for runs in (10_000, 100_000) if memory else ():
        print(f"{runs:,} runs: {simulate(runs)[1]:.1f} MB at the peak")


if __name__ == "__main__":
    typer.run(main)
