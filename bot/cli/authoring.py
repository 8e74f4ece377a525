"""Commands for those who write content."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.catalog.faults import ContentError
from bot.catalog.loader import load_catalog
from bot.catalog.schema.pack import KINDS, Pack
from bot.catalog.schema.rules import Rules
from bot.catalog.schema.values import json_schema_of
from bot.cli.common import AsJson, check_level, current_catalog, fail, id_list, one_of, print_json
from bot.engine.heroes import draft, growth, strength
from bot.engine.model.inputs import IllegalMove
from bot.settings import load_settings

app = typer.Typer()


@app.command()
def check(
    folder: Annotated[Path | None, typer.Argument(metavar="[DIR]", help="Your content; by default, the bot's.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check the built-in content with DIR laid over it."""
    try:
        catalog = load_catalog(folder or load_settings().overlay)
    except ContentError as error:
        if as_json:
            print_json({"faults": [asdict(fault) for fault in error.faults]})
        typer.echo(f"{error}\n{len(error.faults)} to mend.", err=as_json)
        raise typer.Exit(1) from None
    counts = {kind: len(catalog.pack.entries(kind)) for kind in KINDS}
    if as_json:
        print_json({"digest": catalog.digest, "counts": counts, "warnings": list(map(asdict, catalog.warnings))})
    else:
        for warning in catalog.warnings:
            typer.echo(f"Warning: {warning}")
        typer.echo(f"No faults: {', '.join(f'{count} {kind}' for kind, count in counts.items())}.")


def _all_optional(schema: Any) -> Any:
    if isinstance(schema, dict):
        return {key: _all_optional(value) for key, value in schema.items() if key != "required"}
    return schema


@app.command()
def schema(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the schemas.")]) -> None:
    """Write a JSON Schema for each kind of content, for editors."""
    schemas = {kind: json_schema_of(dict[str, model]) for kind, model in KINDS.items()}  # type: ignore[valid-type]
    schemas["rules"] = _all_optional(json_schema_of(Rules))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for kind, found in schemas.items():
            (folder / f"{kind}.schema.json").write_text(json.dumps(found, indent=2), encoding="utf-8")
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror}")
    typer.echo(f"Wrote {len(schemas)} schemas to {folder}.")


def _why_forbidden(pack: Pack, kind: str, granted: list[str], error: IllegalMove) -> str:
    key = str(error.facts["upgrade"])
    upgrade = pack.upgrades[key]
    causes = {
        "not_in_pool": f"is not in the pool of {kind}",
        "level_too_low": f"needs level {upgrade.level}",
        "already_taken": "is already granted at this level" if key in granted else "cannot be taken twice",
        "needs_first": f"needs {' and '.join(upgrade.needs)}",
    }
    return f"{key} {causes[error.reason]}"


@app.command()
def build(
    kind: Annotated[str, typer.Argument(metavar="CLASS")],
    level: Annotated[int, typer.Option(min=1)] = 1,
    picks: Annotated[str, typer.Option(help="Upgrade ids, comma separated.")] = "",
    attack: Annotated[float | None, typer.Option(min=0, max=10**9, help="Use this attack stat.")] = None,
    bare: Annotated[bool, typer.Option("--bare", help="Leave out the picks and bonuses that levels grant.")] = False,
    as_json: AsJson = False,
) -> None:
    """Work out one Attack on a lone target, before defence, roll, crit, realm and gear."""
    pack = current_catalog().pack
    one_of("class", kind, pack.class_order)
    check_level(pack, level)
    chosen = id_list("upgrade", picks, pack.upgrades)
    milestone_level = 0 if bare else level
    granted = growth.granted_picks(pack, kind, milestone_level)
    try:
        draft.check_build(pack, kind, level, granted, chosen)
    except IllegalMove as error:
        fail(_why_forbidden(pack, kind, granted, error))
    stat = strength.base_attack(pack, kind, level) if attack is None else attack
    defence = strength.stats_of(pack, kind, level, realm=0).defence
    damage = partial(draft.attack_damage, pack, kind, milestone_level, [*granted, *chosen], stat, defence)
    # Nine places keep every real digit, and drop what binary fractions add.
    lone = round(damage(row=1), 9)
    row = round(damage(row=3), 9)
    if as_json:
        print_json({"damage": lone, "damage_to_three": row, "attack": stat, "picks": [*granted, *chosen]})
    else:
        typer.echo(f"{lone:,.1f} to a lone target, {row:,.1f} over a row of three (attack {stat:g}).")
