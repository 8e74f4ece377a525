"""The offer of upgrades."""

from bot.catalog.schema.heroes import Draftable, Upgrade
from bot.catalog.schema.rules import OFFER_SIZE
from bot.catalog.schema.totems import Totem
from bot.engine.heroes import draft
from bot.engine.model.setup import Entrant
from bot.ui.common.builds import totem_text
from bot.ui.expedition.trail import Trail
from bot.ui.markup import clip, dotted, small, spaced
from bot.ui.screen import Screen
from bot.ui.translator import Translator

_CROWD = 3
_LONGEST_PHRASE = 90


def _gain(tr: Translator, hero: Entrant, key: str, is_totem: bool) -> str:
    """A typical blow before and after. Where only a crowd would feel the pick, that figure is shown."""
    for row, line in ((1, "draft.gain"), (_CROWD, "draft.gain_in_crowd")):
        before = round(draft.typical_damage(tr.pack, hero, row=row))
        after = round(draft.damage_after(tr.pack, hero, key, is_totem, row))
        if before != after:
            return tr(line, before=tr.formats.short(before), after=tr.formats.short(after))
    if is_totem or not tr.pack.upgrades[key].mods.penalty:
        return ""
    # A penalty can cancel a gain exactly, and that is worth seeing.
    damage = round(draft.typical_damage(tr.pack, hero))
    return tr("draft.gain", before=damage, after=damage)


def _paths(trail: Trail, seat: int) -> list[str]:
    kind = "totems" if trail.run.totems_left else "upgrades"
    return [f"{kind}.{key}" for key in trail.run.members[seat].offer]


def _name(tr: Translator, path: str) -> str:
    pick: Upgrade | Totem = tr.part(path)
    name = tr.titled(path) if isinstance(pick, Totem) else tr.name(path)
    return dotted(f"**{name}**", tr(f"rarity.{pick.rarity}") if pick.rarity != "common" else "")


def _offer_lines(trail: Trail, seat: int) -> list[str]:
    """A name and a sentence for each option."""
    tr = trail.tr
    lines = []
    for place, path in enumerate(_paths(trail, seat)):
        kind, _, key = path.partition(".")
        is_taken = trail.run.members[seat].answer == str(place)
        lines += [spaced("✅" * is_taken, _name(tr, path)), totem_text(tr, key) if kind == "totems" else tr.text(path)]
    return lines


def _brief_lines(trail: Trail, seat: int) -> list[str]:
    """A line for each option, by the number on its shared button."""
    tr = trail.tr
    lines = []
    for number, path in enumerate(_paths(trail, seat), 1):
        curse = tr("draft.with_curse") if getattr(tr.part(path), "curse", None) else ""
        phrase = tr.text(path, "brief") or clip(tr.text(path), _LONGEST_PHRASE)
        lines.append(small(dotted(f"**{number} {tr.name(path)}**", phrase, curse)))
    return lines


def offer_details(trail: Trail, seat: int) -> list[str]:
    """What the board leaves out of an offer: each option's figure, build and tags."""
    tr = trail.tr
    hero = trail.run.members[seat].hero
    lines = []
    for path in _paths(trail, seat):
        pick: Draftable = tr.part(path)
        kind, _, key = path.partition(".")
        build = tr.titled(f"builds.{pick.build}") if pick.build else ""
        if held := pick.build and draft.picks_of_build(tr.pack, hero, pick.build):
            build = tr("draft.build_held", build=build, count=held)
        lines.append(dotted(_name(tr, path), _gain(tr, hero, key, kind == "totems")))
        lines.append(small(dotted(build, tr.listed(tr(f"tag.{tag}") for tag in pick.tags))))
    return [*lines, small(tr("draft.note"))]


def draft_board(trail: Trail) -> Screen:
    """Everyone picks at once, each from an offer of their own."""
    tr = trail.tr
    run = trail.run
    if trail.reader is None:
        blocks = [[*trail.hero_lines(seat), *_brief_lines(trail, seat)] for seat in trail.players]
        labels = [str(place + 1) for place in range(OFFER_SIZE)]
    else:
        blocks = [trail.party_lines(), _offer_lines(trail, trail.reader)]
        labels = [tr.name(path) for path in _paths(trail, trail.reader)]
    buttons = [trail.button(label, "pick", place) for place, label in enumerate(labels)]
    detail = tr("draft.more", count=run.picks_left) if run.picks_left > 1 else tr("draft.title")
    return trail.screen(tr("draft.totem") if run.totems_left else detail, blocks, buttons)
