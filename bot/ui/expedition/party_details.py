"""Details between battles: each hero's stats, build, belt and boons."""

from bot.ui.common import frame, goods
from bot.ui.common.builds import build_line
from bot.ui.expedition.draft_board import pick_buttons, upgrade_lines
from bot.ui.expedition.trail import Trail
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Colour, Screen


def _member_lines(trail: Trail, seat: int) -> list[str]:
    tr = trail.tr
    hero = trail.run.members[seat].hero
    belt = tr.listed(tr.titled(f"items.{key}") for key in hero.belt)
    boons = [f"statuses.{key}" for key in dict.fromkeys(hero.boons)]
    return [
        trail.hero_line(seat, with_gold=True),
        small(dotted(tr("town.level", level=hero.level), goods.stat_line(tr, hero.stats))),
        build_line(tr, hero.picks),
        small(tr("town.belt", belt=belt or tr("word.nothing"))),
        *(small(dotted(tr.titled(boon), tr.text(boon))) for boon in boons),
    ]


def party_details(trail: Trail, seat: int | None) -> Screen:
    """Details, for one player or for a bystander. A player's own offer is given in full."""
    tr = trail.tr
    head = [heading(tr("details.title"))]
    picks = []
    if seat is not None and trail.run.stage == "pick":
        picks = pick_buttons(trail, seat)
        head += upgrade_lines(tr, trail.run.members[seat], in_full=True)
        head.append(small(tr("draft.note")))
    members = [_member_lines(trail, one) for one in trail.run.seats]
    return Screen([head, *members], [picks, frame.own_buttons(tr, trail.activity, seat)], Colour.TRAIL)
