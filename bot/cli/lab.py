"""`wardrum sim`, and the options that the lab's commands share."""

from typing import Annotated, Any, cast

import typer
from rich.table import Table

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_SKILLS
from bot.catalog.schema.world import DIFFICULTIES, MAX_PARTY, Difficulty, Kit
from bot.cli.common import AsJson, console, current_catalog, fail, id_list, one_of, print_json, progress_bar, zone_id
from bot.engine.heroes import growth
from bot.engine.policies.registry import POLICIES, VARIANTS
from bot.lab.simulator import MAX_RUNS, Scenario, simulate, usual_zone
from bot.lab.workers import MAX_JOBS, all_cores, spare_the_collector

app = typer.Typer()
_WATCHED_RUNS = 200
Jobs = Annotated[int, typer.Option(min=1, max=MAX_JOBS, default_factory=all_cores, show_default="all cores")]
Zones = Annotated[list[str] | None, typer.Option("--zone", help="A zone's number or id. Left out: all but festivals.")]


def _boss_encounter(pack: Pack, word: str) -> str:
    """By its own id, or by that of its boss."""
    encounters: dict[str, str] = {}
    for zone in (*pack.zone_order, *pack.festival_in):
        for key in pack.encounters_of(zone, "boss"):
            bosses = [kind for kind in pack.encounters[key].enemies if pack.enemies[kind].rank == "boss"]
            encounters |= dict.fromkeys([key, *bosses], key)
    return encounters[one_of("boss", word, encounters)]


def _kit(pack: Pack, usual: Kit, level: int | None, gear: str | None, forge: int | None) -> Kit:
    if level and level > growth.top_level(pack):
        fail(f"levels run from 1 to {growth.top_level(pack)}")
    sets = ["none", *dict.fromkeys(item.set for item in pack.items.values() if item.set)]
    worn = one_of("gear set", gear, sets) if gear else usual.gear
    return Kit(
        level=level or usual.level,
        gear=None if worn == "none" else worn,
        forge=usual.forge if forge is None else forge,
    )


def _print_summary(title: str, summary: dict[str, Any]) -> None:
    table = Table("Measure", "Result", title=title, min_width=56)
    low, high = summary["interval"]
    table.add_row("Win rate (95% interval)", f"{summary['win_rate']:.1%} ({low:.1%} to {high:.1%})")
    for kind, rate in summary["classes"].items():
        table.add_row(f"  with {kind}", f"{rate:.1%}")
    for rank, rounds in summary["rounds"].items():
        table.add_row(f"Rounds, {rank}", f"{rounds:.1f}" if rounds else "-")
    shares = {
        "HP left": summary["hp_left"],
        "Defeats before the boss": summary["lost_before_boss"],
        "Rounds with two playable skills": summary["choices"]["two_skills"],
        "Rounds with full MP": summary["choices"]["mp_full"],
        "Rounds with one enemy": summary["choices"]["lone_enemy"],
        "Idle rounds": summary["choices"]["idle"],
        "Of the others, the biggest damage is taken": summary["choices"]["biggest"],
        "Damage that fires by itself": summary["damage"]["automatic"],
        "Boss rounds doubled": summary["boss_rounds_doubled"],
        "Intents kept": summary["intents_kept"],
    }
    for label, share in shares.items():
        table.add_row(label, "-" if share is None else f"{share:.1%}")
    if growth := summary["damage"]["growth"]:
        table.add_row("Damage at the boss, over that at the first step", f"{growth:.1f}")
    table.add_row("Totems for each hero who reached the boss", f"{summary['totems']:.1f}")
    console.print(table)


@app.command()
def sim(
    jobs: Jobs,
    zone: Annotated[str | None, typer.Option(help="A zone's number or id: play its expedition.")] = None,
    enemy: Annotated[str | None, typer.Option(help="An enemy's id: play one battle against it.")] = None,
    boss: Annotated[str, typer.Option(help="A boss's id: play an expedition that ends with it.")] = "",
    classes: Annotated[str, typer.Option("--class", help="Class ids, comma separated. Left out, they rotate.")] = "",
    duel: Annotated[str, typer.Option(help="The class ids of the other side: play a duel.")] = "",
    level: Annotated[int | None, typer.Option(min=1, show_default="recommended")] = None,
    gear: Annotated[str | None, typer.Option(help="A gear set, or 'none'.", show_default="recommended")] = None,
    forge: Annotated[int | None, typer.Option(min=0, max=99, show_default="recommended")] = None,
    skills: Annotated[str, typer.Option(help="Skill ids, comma separated.", show_default="some that are open")] = "",
    party: Annotated[int | None, typer.Option(min=1, max=MAX_PARTY, show_default="1")] = None,
    difficulty: Annotated[str, typer.Option(show_default="normal, or hard under an omen")] = "",
    omen: Annotated[int, typer.Option(min=0, help="Play the expedition under this omen and those before it.")] = 0,
    policy: Annotated[str, typer.Option(help=", ".join(POLICIES | VARIANTS))] = "skilled",
    runs: Annotated[int, typer.Option(min=1, max=MAX_RUNS)] = 10_000,
    seed: int = 0,
    as_json: AsJson = False,
) -> None:
    """Play a battle or an expedition many times, with a policy."""
    pack = current_catalog().pack
    enemy = enemy and one_of("enemy", enemy, pack.enemies)
    ending = boss and _boss_encounter(pack, boss)
    home = pack.encounters[ending].zone if ending else usual_zone(pack, enemy)
    place = zone_id(pack, zone) if zone else home
    if ending and (enemy or duel or place != home):
        fail(f"--boss {boss} plays the expedition of {home}; leave out --enemy, --duel and any other --zone")
    if omen > len(pack.omens):
        fail(f"omens run from 1 to {len(pack.omens)}")
    if omen and (enemy or duel or difficulty.lower() not in ("", "hard")):
        fail("--omen plays an expedition on Hard; leave out --enemy, --duel and any other --difficulty")
    difficulty = difficulty or ("hard" if omen else "normal")
    hardness = cast(Difficulty, one_of("difficulty", difficulty.lower(), DIFFICULTIES))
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
        kit=_kit(pack, pack.zones[place].kit_for(hardness), level, gear, forge),
        skills=deck,
        runs=runs,
        seed=seed,
        boss=ending,
        omen=omen,
        watched=_WATCHED_RUNS,
    )
    spare_the_collector()
    with progress_bar("Playing", runs) as advance:
        summary = simulate(pack, [scenario], jobs, advance)[0].summary()
    if as_json:
        print_json(summary)
    else:
        _print_summary(f"{duel or enemy or place}, {hardness}, {policy}, {runs:,} runs", summary)
