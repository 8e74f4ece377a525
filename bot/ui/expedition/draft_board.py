"""The offer of upgrades."""

from bot.engine.expedition.state import Member
from bot.engine.heroes import draft
from bot.ui.expedition.trail import Trail
from bot.ui.markup import dotted, small, spaced
from bot.ui.screen import Button, Screen
from bot.ui.translator import Translator

_CROWD = 3


def _gain(tr: Translator, member: Member, key: str) -> str:
    """An Attack before and after. Where only a crowd would feel the pick, that figure is shown."""
    for row, line in ((1, "draft.gain"), (_CROWD, "draft.gain_in_crowd")):
        before = round(draft.damage_with(tr.pack, member.hero, row=row))
        after = round(draft.damage_with(tr.pack, member.hero, [key], row))
        if before != after:
            return tr(line, before=before, after=after)
    if not tr.pack.upgrades[key].mods.penalty:
        return ""
    # A penalty can cancel a gain exactly, and that is worth seeing.
    damage = round(draft.damage_with(tr.pack, member.hero))
    return tr("draft.gain", before=damage, after=damage)


def upgrade_lines(tr: Translator, member: Member, in_full: bool) -> list[str]:
    """A hero's offer, with two lines for each upgrade or one."""
    lines = []
    for number, key in enumerate(member.offer, 1):
        gain = _gain(tr, member, key)
        text = tr.text(f"upgrades.{key}")
        head = spaced(f"**{number} {tr.name(f'upgrades.{key}')}**", gain)
        tags = tr.listed(tr(f"tag.{tag}") for tag in tr.pack.upgrades[key].tags)
        tags = f"*{tags}*" if tags else ""
        if in_full:
            lines += [head, small(dotted(text, tags))]
        else:
            lines.append(small(dotted(head, tr.text(f"upgrades.{key}", "brief") or tags)))
    return lines


def pick_buttons(trail: Trail, seat: int) -> list[Button]:
    """A button for each upgrade of one hero's offer, by its name."""
    offer = trail.run.members[seat].offer
    return [trail.button(trail.tr.name(f"upgrades.{key}"), "pick", place) for place, key in enumerate(offer)]


def draft_board(trail: Trail) -> Screen:
    """Everyone picks at once, each from an offer of their own."""
    tr = trail.tr
    run = trail.run
    in_full = len(run.seats) < 3
    blocks = [[*trail.hero_lines(seat), *upgrade_lines(tr, run.members[seat], in_full)] for seat in run.seats]
    buttons = pick_buttons(trail, run.seats[0])
    if not trail.is_solo:
        buttons = [trail.button(str(place + 1), "pick", place) for place in range(len(buttons))]
        buttons.append(tr.button("my_picks", "details", trail.activity.id, False))
    detail = tr("draft.more", count=run.picks_left) if run.picks_left > 1 else tr("draft.title")
    return trail.screen(detail, blocks, buttons)
