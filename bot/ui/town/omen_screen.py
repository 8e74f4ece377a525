"""The ladder above Hard."""

from bot.engine.expedition.road_rules import omen_reward
from bot.engine.heroes import growth
from bot.game.rewards.omens import highest_open
from bot.game.town.square import Town
from bot.ui.common.builds import described
from bot.ui.markup import heading, small
from bot.ui.screen import Menu, Option, Screen, Style, press_id
from bot.ui.translator import Translator


def omen_screen(tr: Translator, town: Town, chosen: str = "") -> Screen:
    """`chosen` is a zone and an omen's number, with a comma between them."""
    pack = town.pack
    hero = town.hero
    zone, _, number = chosen.partition(",")
    if zone not in growth.open_zones(pack, hero):
        zone = growth.usual_zone(pack, hero)
    highest = highest_open(pack, town.profile, hero)
    omen = min(int(number), highest) if number.isdecimal() else highest
    won = town.profile.omens.get(hero.kind, {}).get(zone, 0)
    lines = []
    options = []
    for place, key in enumerate(pack.omen_order[:highest], 1):
        label = f"{place} {tr.name(f'omens.{key}')}"
        options.append(Option(label, f"{zone},{place}", tr.text(f"omens.{key}"), pack.omens[key].icon, place == omen))
        if place <= omen:
            lines.append(described(tr, f"omens.{key}"))
    head = [
        heading(tr("omen.title", omen=omen) if omen else tr("button.omens"), tr.titled(f"zones.{zone}")),
        tr("omen.record", omen=won, kind=tr.name(f"classes.{hero.kind}"), top=len(pack.omens)),
        small(tr("omen.terms", share=tr.percent(omen_reward(pack, omen)))) if omen else tr("refusal.no_omens"),
    ]
    buttons = [
        tr.button("begin", "explore", zone, "hard", False, omen, style=Style.MAIN, disabled=not omen),
        tr.button("sortie_party", "explore", zone, "hard", True, omen, disabled=not omen),
        tr.button("back", "town", "zones", zone),
    ]
    return Screen([head, lines], [Menu(tr("omen.choose"), press_id("town", "omens"), options), buttons])
