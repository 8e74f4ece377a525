"""`wardrum tune`: fit figures, write them as content, and confirm them on fresh seeds."""

from typing import Annotated, cast

import typer

from bot.catalog.faults import key_of
from bot.catalog.loader import load_catalog
from bot.catalog.schema.world import DIFFICULTIES, MAX_PARTY, Difficulty
from bot.cli.balance import print_checks
from bot.cli.common import current_catalog, fail, id_list, progress_bar, zone_id
from bot.cli.lab import Jobs, Zones
from bot.lab.edits import write_edits, written
from bot.lab.measures import Measures, band_of
from bot.lab.sampling import Sampler, most_work
from bot.lab.simulator import MAX_RUNS
from bot.lab.tuner import Results, Tuner
from bot.lab.workers import Workers
from bot.settings import load_settings

app = typer.Typer()
_CONFIRMING_SEED = 9_000_000


def _print_pass(tuner: Tuner, difficulty: Difficulty, results: Results) -> None:
    for zone in tuner.zones:
        rates = ", ".join(f"{results[zone, size].win_rate:.0%}" for size in tuner.sizes)
        low, high = band_of(tuner.pack.rules.balance.wins[difficulty])
        aim = f"aiming at {low:.0%} to {high:.0%}"
        typer.echo(f"{zone}, {difficulty}: won {rates} by parties of 1 to {tuner.sizes[-1]}; {aim}", err=True)


def _confirm(tuner: Tuner, difficulties: tuple[Difficulty, ...]) -> None:
    measures = [
        measure
        for measure in Measures(tuner.pack, tuner.zones, tuner.runs, _CONFIRMING_SEED).wins()
        if measure.scenarios[0].difficulty in difficulties and measure.scenarios[0].party in tuner.sizes
    ]
    with Workers(tuner.pack, tuner.jobs) as workers, progress_bar("Confirming", most_work(measures)) as advance:
        checks = Sampler(workers, advance).check(measures, len(measures))
    typer.echo("On seeds that the tuner never saw:")
    print_checks(checks)


@app.command()
def tune(
    jobs: Jobs,
    zones: Zones = None,
    only: Annotated[str, typer.Option(help="Difficulties, comma separated.")] = "normal,easy,hard",
    runs: Annotated[int, typer.Option(min=20, max=MAX_RUNS, help="Heroes for each party size, in each pass.")] = 200,
    parties: Annotated[int, typer.Option(min=1, max=MAX_PARTY, help="Tune for parties up to this size.")] = MAX_PARTY,
    reshape: Annotated[bool, typer.Option(help="Also fit each battle's length and cost.")] = True,
    shared: Annotated[
        bool | None, typer.Option(help="Also fit the party table and classes' HP.", show_default="without --zone")
    ] = None,
    confirm: Annotated[bool, typer.Option(help="Measure the result on fresh seeds.")] = True,
    built_in: Annotated[bool, typer.Option("--built-in", help="Tune the built-in files, not your folder.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the figures and write nothing.")] = False,
) -> None:
    """Find the figures that put zones in their bands, and write them as content."""
    settings = load_settings()
    overlay = None if built_in else settings.overlay or settings.data / "content"
    catalog = load_catalog() if built_in else current_catalog()
    difficulties = cast(tuple[Difficulty, ...], id_list("difficulty", only, DIFFICULTIES))
    chosen = [zone_id(catalog.pack, word) for word in zones or catalog.pack.zone_order]
    tuner = Tuner(catalog.pack, chosen, runs, jobs, parties, shared=not zones if shared is None else shared)
    with progress_bar("Tuning", tuner.work(difficulties, reshape)) as tuner.on_progress:
        for difficulty, results in tuner.run(difficulties, reshape):
            _print_pass(tuner, difficulty, results)
    for trail, value in tuner.edits.items():
        typer.echo(f"{key_of(trail)} = {written(value)}")
    if not dry_run:
        files, unplaced = write_edits(catalog, tuner.edits, overlay)
        typer.echo("Wrote " + ", ".join(map(str, files)))
        if unplaced:
            fields = [
                f"{key_of(trail)} = {written(value)} in {catalog.files[str(trail[0]), str(trail[1])]}"
                for trail, value in unplaced.items()
            ]
            fail("These have no line in their files, so nothing was confirmed. Add them:\n" + "\n".join(fields))
    if confirm:
        _confirm(tuner, difficulties)
