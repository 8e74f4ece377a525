"""Where to set out to."""

from itertools import pairwise

from bot.catalog.schema.world import DIFFICULTIES
from bot.engine.heroes import growth
from bot.game.calendar import end_of
from bot.game.rewards.omens import highest_open
from bot.game.town.square import Town
from bot.ui.common import festivals, frame, goods
from bot.ui.markup import countdown, heading, small, spaced
from bot.ui.screen import Button, Menu, Option, Row, Screen, Style, press_id
from bot.ui.translator import Translator


def _ways_in(tr: Translator, town: Town, zone: str) -> list[Row]:
    """A button for each difficulty: alone, with a party, and slowly."""
    usual = growth.usual_difficulty(town.pack, town.hero, zone)
    alone = []
    together = []
    slowly = []
    for difficulty in DIFFICULTIES:
        name = tr(f"choice.{difficulty}")
        style = Style.MAIN if difficulty == usual else Style.PLAIN
        alone.append(Button(name, press_id("explore", zone, difficulty, False), style))
        together.append(Button(tr("button.with_party", difficulty=name), press_id("explore", zone, difficulty, True)))
        slowly.append(
            Button(tr("button.slowly", difficulty=name), press_id("explore", zone, difficulty, True, 0, True))
        )
    return [alone, together, slowly if town.hero.expeditions_finished else []]


def _zone_menu(tr: Translator, town: Town, chosen: str) -> list[Row]:
    """Festivals' zones come first, each over its festival's name."""
    pack = town.pack
    notes = {pack.festivals[key].zone: tr.name(f"festivals.{key}") for key in town.festivals}
    notes |= dict.fromkeys(growth.open_zones(pack, town.hero), "")
    options = [
        Option(tr.name(f"zones.{zone}"), zone, note, pack.zones[zone].icon, chosen=zone == chosen)
        for zone, note in notes.items()
    ]
    return [Menu(tr("zone.choose"), press_id("town", "zones"), options)] if len(options) > 1 else []


def _festival_screen(tr: Translator, town: Town, key: str) -> Screen:
    zone = town.pack.festivals[key].zone
    ends = countdown(end_of(town.festivals[key].last_day))
    head = [heading(tr.titled(f"festivals.{key}")), tr.text(f"festivals.{key}"), tr("festival.ends", time=ends)]
    factors = town.pack.rules.life.festivals.scores
    terms = [
        f"**{tr.titled(f'zones.{zone}')}**",
        *goods.zone_lines(tr, zone, "normal"),
        small(tr("festival.scoring", easy=factors["easy"], normal=factors["normal"], hard=factors["hard"])),
    ]
    ways = [tr.button("standings", "standings", True, key), frame.back_button(tr)]
    rows = [*_zone_menu(tr, town, zone), *_ways_in(tr, town, zone), ways]
    return Screen([head, terms, festivals.prize_lines(tr, key)], rows)


def zone_screen(tr: Translator, town: Town, chosen: str = "") -> Screen:
    """One zone, with a button for each difficulty, alone or with a party."""
    pack = town.pack
    hero = town.hero
    if pack.festival_in.get(chosen) in town.festivals:
        return _festival_screen(tr, town, pack.festival_in[chosen])
    reached = growth.open_zones(pack, hero)
    zone = chosen if chosen in reached else growth.usual_zone(pack, hero)
    lines = [heading(tr.titled(f"zones.{zone}")), tr.text(f"zones.{zone}")]
    for difficulty in DIFFICULTIES:
        mark = "✅" if difficulty in hero.cleared.get(zone, []) else ""
        lines += [spaced(f"**{tr(f'choice.{difficulty}')}**", mark), goods.zone_terms(tr, zone, difficulty)]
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
    rows = [*_zone_menu(tr, town, zone), *_ways_in(tr, town, zone), ways]
    return Screen([festivals.open_lines(tr, town.festivals), lines, foot], rows)
