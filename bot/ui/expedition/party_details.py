"""Details between battles: each hero's stats, build, belt and boons."""

from bot.ui.common import frame, goods
from bot.ui.common.builds import build_line, charm_lines, charm_names, fixed_stats_line, omen_lines
from bot.ui.expedition.draft_board import offer_details
from bot.ui.expedition.map_lines import boss_line, map_lines
from bot.ui.expedition.trail import Trail
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Colour, Screen


def _member_lines(trail: Trail, seat: int, in_full: bool) -> list[str]:
    tr = trail.tr
    hero = trail.run.members[seat].hero
    belt = tr.listed(tr.titled(f"items.{key}") for key in hero.belt)
    boons = [f"statuses.{key}" for key in dict.fromkeys(hero.boons)]
    return [
        trail.hero_line(seat, with_gold=True),
        small(dotted(tr("town.level", level=hero.level), goods.stat_line(tr, hero.stats))),
        build_line(tr, hero.picks),
        *(charm_lines(tr, hero) if in_full else [charm_names(tr, hero)]),
        small(tr("town.belt", belt=belt or tr("word.nothing"))),
        *(small(dotted(tr.titled(boon), tr.text(boon))) for boon in boons),
    ]


def party_details(trail: Trail, seat: int | None) -> Screen:
    """Details, for one player or for a bystander."""
    tr = trail.tr
    head = [heading(tr("details.title")), fixed_stats_line(tr, trail.activity, seat)]
    if seat is not None and trail.run.stage == "pick":
        head += offer_details(trail, seat)
    run = trail.run
    road = [*map_lines(run), small(tr("map.key")) if run.map else "", boss_line(tr, run, with_tip=True)]
    road += omen_lines(tr, run.omen)
    members = [_member_lines(trail, one, in_full=one == seat) for one in run.seats]
    return Screen([head, road, *members], [frame.own_buttons(tr, trail.activity, seat)], Colour.TRAIL)
