"""The town square: a hero at a glance, and a button for everything."""

from typing import get_args

from bot import __version__
from bot.catalog.schema.world import Slot
from bot.engine.heroes import bag, equipment, growth
from bot.engine.heroes.hero import Hero
from bot.game.town.square import Town
from bot.ui.common import festivals, frame, goods
from bot.ui.markup import bar, dotted, heading, small
from bot.ui.screen import Button, Row, Screen, Style
from bot.ui.town.waiting import waiting_for_player
from bot.ui.translator import Translator

_SEASONED_LEVEL = 4
_SEASONED_FEATS = 4
"""So that a veteran's new hero is not taken for a newcomer."""


def _progress(tr: Translator, hero: Hero) -> str:
    pack = tr.pack
    if hero.level >= growth.top_level(pack):
        return tr("town.top_level")
    if hero.level >= growth.level_cap(pack, hero.realm):
        return tr("town.gate", zone=tr.name(f"zones.{pack.rules.growth.realms[hero.realm].zone}"))
    earned = max(0, hero.xp - growth.xp_for(pack, hero.level))
    needed = pack.rules.growth.xp[hero.level - 1]
    return f"{bar(earned / needed)} {goods.xp_text(tr, hero.level, hero.xp)}"


def _belongings(tr: Translator, hero: Hero) -> list[str]:
    pack = tr.pack
    worn = {bag.slot_of(pack, piece): piece for piece in bag.worn(pack, hero)}
    gear = tr.listed(goods.piece_name(tr, worn[slot]) for slot in get_args(Slot) if slot in worn)
    belt = tr.names("items", equipment.packed_belt(pack, hero))
    lines = [
        goods.stat_line(tr, equipment.stats_with(pack, hero)),
        tr("town.gold", gold=hero.gold),
        small(tr("town.gear", gear=gear or tr("word.nothing"))),
        small(tr("town.belt", belt=belt or tr("word.nothing"))),
    ]
    if any(equipment.is_better(pack, hero, piece) for piece in bag.pieces(pack, hero)):
        lines.append(tr("town.better_gear"))
    return lines


def _experience(town: Town) -> int:
    """0 before a player's first battle, 1 before their first expedition ends, and then 2."""
    hero = town.hero
    profile = town.profile
    if hero.expeditions_finished or hero.level >= _SEASONED_LEVEL or len(profile.achievements) >= _SEASONED_FEATS:
        return 2
    return int(bool(hero.battles_won or hero.battles_lost or profile.achievements or profile.errand or profile.jobs))


def _rows(tr: Translator, town: Town) -> list[Row]:
    """A newcomer is shown each place once it is of use. Its command works from the start."""
    experience = _experience(town)

    def after(needed: int, *buttons: Button) -> list[Button]:
        return list(buttons) if experience >= needed else []

    ways_out = [
        tr.button("explore", "town", "zones", style=Style.MAIN),
        tr.button("fight", "fight"),
        *after(2, tr.button("daily", "daily_board"), tr.button("raid", "raid_board")),
        *(festivals.festival_button(tr, key) for key in list(town.festivals)[:1]),
    ]
    if town.away:
        ways_out = [
            tr.button("resume", "load", town.live_id, style=Style.MAIN),
            tr.button("leave", "leave", town.live_id, style=Style.DANGER),
        ]
    return [
        ways_out,
        [
            *(tr.button(place, "town", place) for place in ("bag", "shop", "skills")),
            *after(1, tr.button("forge", "town", "forge")),
        ],
        [
            *after(1, *(tr.button(verb, verb) for verb in ("quests", "errand", "hire"))),
            *after(2, tr.button("warband", "band")),
        ],
        [
            tr.button("heroes", "heroes"),
            *after(1, tr.button("feats", "town", "feats")),
            *after(2, tr.button("titles", "town", "titles"), tr.button("top", "top", "level", True)),
        ],
        [
            tr.button("lobbies", "lobbies"),
            tr.button("drum", "yard"),
            tr.button("options", "options"),
            tr.button("help", "help", "start"),
        ],
    ]


def square_screen(tr: Translator, town: Town) -> Screen:
    """`/profile`."""
    hero = town.hero
    profile = town.profile
    head = [
        heading(f"{tr.pack.classes[hero.kind].icon} {tr.hero_name(hero.name)}", frame.title_name(tr, town.title)),
        dotted(
            tr.name(f"classes.{hero.kind}"), tr("town.level", level=hero.level), tr("town.realm", realm=hero.realm + 1)
        ),
        _progress(tr, hero),
        *map(tr.message, town.said),
    ]
    foot = [
        tr("town.away", what=tr(f"mode.{town.away}")) if town.away else "",
        small(
            tr(
                "town.record",
                won=hero.battles_won,
                lost=hero.battles_lost,
                drum=profile.best_drum,
                rating=profile.rating,
            )
        ),
        small([tr("town.after_battle"), tr("town.after_run"), ""][_experience(town)]),
        small(f"Wardrum {__version__}"),
    ]
    waiting, buttons = waiting_for_player(tr, town)
    return Screen(
        [[*festivals.open_lines(tr, town.festivals), *waiting], head, _belongings(tr, hero), foot],
        [buttons, *_rows(tr, town)],
    )


def counter_heading(tr: Translator, town: Town, key: str) -> list[str]:
    """The top of a screen where gold matters: its name, the purse, and what has just been done."""
    return [heading(tr(key), tr.gold(town.hero.gold)), *map(tr.message, town.said)]
