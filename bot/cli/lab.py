"""Commands of the balance lab."""

from typing import Annotated, cast, get_args

import typer
from rich.table import Table

from bot.catalog.faults import key_of
from bot.catalog.loader import load_catalog
from bot.catalog.schema.rules import MAX_PARTY, MAX_SKILLS
from bot.catalog.schema.world import Difficulty, Kit
from bot.cli.common import AsJson, console, current_catalog, fail, id_list, one_of, print_json, progress_bar, zone_id
from bot.engine.heroes import growth
from bot.engine.policies.registry import POLICIES, VARIANTS
from bot.lab.simulator import MAX_JOBS, MAX_RUNS, Scenario, all_cores, simulate, usual_zone
from bot.lab.tuner import Edits, Tuner, write_edits
from bot.settings import load_settings

app = typer.Typer()
Runs = Annotated[int, typer.Option(min=1, max=MAX_RUNS)]
Jobs = Annotated[int, typer.Option(min=1, max=MAX_JOBS, default_factory=all_cores, show_default="all cores")]
Zones = Annotated[list[str] | None, typer.Option("--zone", help="A zone's number or id. Left out: all of them.")]


@app.command()
def sim(
    jobs: Jobs,
    zone: Annotated[str | None, typer.Option(help="A zone's number or id: play its expedition.")] = None,
    enemy: Annotated[str | None, typer.Option(help="An enemy's id: play one battle against it.")] = None,
    classes: Annotated[str, typer.Option("--class", help="Class ids, comma separated. Left out, they rotate.")] = "",
    duel: Annotated[str, typer.Option(help="The class ids of the other side: play a duel.")] = "",
    level: Annotated[int | None, typer.Option(min=1, show_default="recommended")] = None,
    gear: Annotated[str | None, typer.Option(help="A gear set, or 'none'.", show_default="recommended")] = None,
    forge: Annotated[int | None, typer.Option(min=0, max=99, show_default="recommended")] = None,
    skills: Annotated[str, typer.Option(help="Skill ids, comma separated.", show_default="the starting ones")] = "",
    party: Annotated[int | None, typer.Option(min=1, max=MAX_PARTY, show_default="1")] = None,
    difficulty: str = "normal",
    policy: Annotated[str, typer.Option(help=", ".join(POLICIES | VARIANTS))] = "skilled",
    runs: Runs = 10_000,
    seed: int = 0,
    as_json: AsJson = False,
) -> None:
    """Play a battle or an expedition many times, with a policy."""
    pack = current_catalog().pack
    enemy = enemy and one_of("enemy", enemy, pack.enemies)
    place = zone_id(pack, zone) if zone else usual_zone(pack, enemy)
    hardness = cast(Difficulty, one_of("difficulty", difficulty.lower(), get_args(Difficulty)))
    usual: Kit = getattr(pack.zones[place].recommend, hardness)
    if level and level > growth.top_level(pack):
        fail(f"levels run from 1 to {growth.top_level(pack)}")
    sets = ["none", *dict.fromkeys(item.set for item in pack.items.values() if item.set)]
    worn = usual.gear if gear is None else None if one_of("gear set", gear, sets) == "none" else gear
    kinds = id_list("class", classes, pack.classes)
    deck = id_list("skill", skills, pack.skills)
    rivals = id_list("class", duel, pack.classes)
    if max(len(kinds), len(rivals)) > MAX_PARTY or len(deck) > MAX_SKILLS:
        fail(f"a party has at most {MAX_PARTY} heroes, and a hero at most {MAX_SKILLS} skills")
    scenario = Scenario(
        zone=place,
        enemy=enemy,
        classes=kinds,
        rivals=rivals,
        party=party or max(1, len(kinds), len(rivals)),
        difficulty=hardness,
        policy=one_of("policy", policy, POLICIES | VARIANTS),
        kit=Kit(level=level or usual.level, gear=worn, forge=usual.forge if forge is None else forge),
        skills=deck,
        runs=runs,
        seed=seed,
    )
    with progress_bar("Playing", runs) as advance:
        summary = simulate(pack, [scenario], jobs, advance)[0].summary()
    if as_json:
        print_json(summary)
        return
    table = Table(
        "Measure", "Result", title=f"{duel or enemy or place}, {hardness}, {policy}, {runs:,} runs", min_width=56
    )
    table.add_row(
        "Win rate (95% interval)", "{:.1%} ({:.1%} to {:.1%})".format(summary["win_rate"], *summary["interval"])
    )
    for kind, rate in summary["classes"].items():
        table.add_row(f"  with {kind}", f"{rate:.1%}")
    for rank, rounds in summary["rounds"].items():
        table.add_row(f"Rounds, {rank}", f"{rounds:.1f}" if rounds else "-")
    for label, key in (
        ("HP left", "hp_left"),
        ("Boss rounds doubled", "boss_rounds_doubled"),
        ("Intents kept", "intents_kept"),
    ):
        table.add_row(label, "-" if summary[key] is None else f"{summary[key]:.1%}")
    console.print(table)


@app.command()
def tune(
    jobs: Jobs,
    zones: Zones = None,
    only: Annotated[str, typer.Option(help="Difficulties, comma separated.")] = "normal,easy,hard",
    runs: Annotated[int, typer.Option(min=20, max=MAX_RUNS, help="For each party size, in each pass.")] = 200,
    parties: Annotated[int, typer.Option(min=1, max=MAX_PARTY, help="Tune for parties up to this size.")] = MAX_PARTY,
    reshape: Annotated[bool, typer.Option(help="Also fit each battle's length and cost.")] = True,
    built_in: Annotated[bool, typer.Option("--built-in", help="Tune the built-in files, not your folder.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the figures and write nothing.")] = False,
) -> None:
    """Find the encounter factors that put zones in their bands, and write them as content."""
    settings = load_settings()
    overlay = None if built_in else settings.overlay or settings.data / "content"
    catalog = load_catalog() if built_in else current_catalog()
    difficulties = cast(list[Difficulty], list(id_list("difficulty", only, get_args(Difficulty))))
    edits: Edits = {}
    for zone in [zone_id(catalog.pack, word) for word in zones] if zones else catalog.pack.zone_order:
        tuner = Tuner(catalog.pack, zone, runs, jobs, parties)
        for difficulty, rate in tuner.run(difficulties, reshape):
            typer.echo(f"{zone}, {difficulty}: {rate:.0%} wins", err=True)
        edits |= tuner.edits
    for trail, value in edits.items():
        typer.echo(f"{key_of(trail)} = {value:g}")
    if not dry_run:
        written, unplaced = write_edits(catalog, edits, overlay)
        typer.echo("Wrote " + ", ".join(map(str, written)))
        if unplaced:
            fail("These have no line in their files; add them: " + ", ".join(map(key_of, unplaced)))
