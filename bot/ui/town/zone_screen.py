"""Where to set out to."""

from itertools import pairwise

from bot.catalog.schema.world import DIFFICULTIES
from bot.engine.heroes import growth
from bot.game.activities.omens import highest_open
from bot.game.town.square import Town
from bot.ui.common import frame, goods
from bot.ui.markup import heading, small, spaced
from bot.ui.screen import Button, Menu, Option, Row, Screen, Style, press_id
from bot.ui.translator import Translator


def zone_screen(tr: Translator, town: Town, chosen: str = "") -> Screen:
    """One zone, with a button for each difficulty, alone or with a party."""
    pack = town.pack
    hero = town.hero
    reached = growth.open_zones(pack, hero)
    zone = chosen if chosen in reached else growth.usual_zone(pack, hero)
    usual = growth.usual_difficulty(pack, hero, zone)
    lines = [heading(tr.titled(f"zones.{zone}")), tr.text(f"zones.{zone}")]
    alone = []
    together = []
    slowly = []
    for difficulty in DIFFICULTIES:
        name = tr(f"choice.{difficulty}")
        mark = "✅" if difficulty in hero.cleared.get(zone, []) else ""
        lines += [spaced(f"**{name}**", mark), goods.zone_terms(tr, zone, difficulty)]
        style = Style.MAIN if difficulty == usual else Style.PLAIN
        alone.append(Button(name, press_id("explore", zone, difficulty, False), style))
        together.append(Button(tr("button.with_party", difficulty=name), press_id("explore", zone, difficulty, True)))
        slowly.append(
            Button(tr("button.slowly", difficulty=name), press_id("explore", zone, difficulty, True, 0, True))
        )
    foot = [tr("zone.you", level=hero.level)]
    for last, locked in pairwise(pack.zone_order):
        if locked not in reached:
            foot.append(small(tr("zone.next", zone=tr.name(f"zones.{locked}"), last=tr.name(f"zones.{last}"))))
            break
    ways = [frame.back_button(tr)]
    if highest_open(pack, town.profile, hero):
        ways.insert(0, tr.button("omens", "town", "omens", zone, style=Style.DANGER))
    elif pack.omens and hero.cleared:
        foot.append(small(tr("refusal.no_omens")))
    rows: list[Row] = [alone, together, slowly if hero.expeditions_finished else [], ways]
    if len(reached) > 1:
        options = [
            Option(tr.name(f"zones.{key}"), key, icon=pack.zones[key].icon, chosen=key == zone) for key in reached
        ]
        rows.insert(0, Menu(tr("zone.choose"), press_id("town", "zones"), options))
    return Screen([lines, foot], rows)
