"""The offer of upgrades."""

from bot.catalog.schema.heroes import Draftable, Upgrade
from bot.catalog.schema.totems import Totem
from bot.engine.heroes import draft
from bot.engine.model.setup import Entrant
from bot.ui.common.builds import totem_text
from bot.ui.expedition.trail import Trail
from bot.ui.markup import dotted, small, spaced
from bot.ui.screen import Button, Screen
from bot.ui.translator import Translator

_CROWD = 3


_RARITY_MARKS = {"common": "", "rare": "🔷", "legendary": "🌟"}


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


def _build_mark(tr: Translator, hero: Entrant, pick: Draftable, in_full: bool) -> str:
    """The build that a pick belongs to, and how much of it the hero has."""
    if not pick.build:
        return ""
    held = draft.picks_of_build(tr.pack, hero, pick.build)
    name = tr.titled(f"builds.{pick.build}") if in_full else tr.pack.builds[pick.build].icon
    return tr("draft.build_held", build=name, count=held) if held else name


def _option_lines(trail: Trail, hero: Entrant, number: int, path: str, in_full: bool) -> list[str]:
    tr = trail.tr
    pick: Upgrade | Totem = tr.part(path)
    key = path.partition(".")[2]
    is_totem = isinstance(pick, Totem)
    name = tr.titled(path) if is_totem else tr.name(path)
    head = spaced(f"**{number} {name}**", _RARITY_MARKS[pick.rarity], _gain(tr, hero, key, is_totem))
    build = _build_mark(tr, hero, pick, in_full)
    rarity = tr(f"rarity.{pick.rarity}") if pick.rarity != "common" else ""
    tags = tr.listed([rarity, *(tr(f"tag.{tag}") for tag in pick.tags)])
    tags = f"*{tags}*" if tags else ""
    if in_full:
        return [head, small(dotted(totem_text(tr, key) if is_totem else tr.text(path), build, tags))]
    curse = tr("draft.with_curse") if isinstance(pick, Totem) and pick.curse else ""
    return [small(dotted(head, tr.text(path, "brief") or tags, curse, build))]


def offer_lines_of(trail: Trail, seat: int, in_full: bool) -> list[str]:
    """A hero's offer, with two lines for each option or one."""
    hero = trail.run.members[seat].hero
    options = enumerate(_paths(trail, seat), 1)
    return [line for number, path in options for line in _option_lines(trail, hero, number, path, in_full)]


def pick_buttons(trail: Trail, seat: int) -> list[Button]:
    """A button for each option of one hero's offer, by its name."""
    return [trail.button(trail.tr.name(path), "pick", place) for place, path in enumerate(_paths(trail, seat))]


def draft_board(trail: Trail) -> Screen:
    """Everyone picks at once, each from an offer of their own."""
    tr = trail.tr
    run = trail.run
    in_full = len(trail.players) < 3
    blocks = [[*trail.hero_lines(seat), *offer_lines_of(trail, seat, in_full)] for seat in trail.players]
    buttons = pick_buttons(trail, run.seats[0])
    if not trail.is_solo:
        buttons = [trail.button(str(place + 1), "pick", place) for place in range(len(buttons))]
        buttons.append(tr.button("my_picks", "details", trail.activity.id, False))
    detail = tr("draft.more", count=run.picks_left) if run.picks_left > 1 else tr("draft.title")
    return trail.screen(tr("draft.totem") if run.totems_left else detail, blocks, buttons, shows_map=not run.step)
