"""The offer of upgrades."""

from bot.engine.expedition.state import Member
from bot.engine.heroes import draft
from bot.ui.expedition.trail import Trail
from bot.ui.markup import clip, dotted, small, spaced
from bot.ui.screen import Screen
from bot.ui.translator import Translator

_CROWD = 3
_LONGEST_BRIEF = 70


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
        elif gain:
            lines.append(small(dotted(head, tags)))
        else:
            lines.append(small(dotted(head, clip(text, _LONGEST_BRIEF), tags)))
    return lines


def draft_board(trail: Trail) -> Screen:
    """Everyone picks at once, each from an offer of their own."""
    tr = trail.tr
    run = trail.run
    in_full = len(run.seats) < 3
    blocks = [[*trail.hero_lines(seat), *upgrade_lines(tr, run.members[seat], in_full)] for seat in run.seats]
    buttons = []
    for place, key in enumerate(run.party[0].offer):
        label = tr.name(f"upgrades.{key}") if trail.is_solo else str(place + 1)
        buttons.append(trail.button(label, "pick", place))
    detail = tr("draft.more", count=run.picks_left) if run.picks_left > 1 else tr("draft.title")
    return trail.screen(detail, blocks, buttons)
