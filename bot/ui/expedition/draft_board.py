"""The offer of upgrades."""

from bot.catalog.schema.heroes import Draftable, Skill, Upgrade
from bot.catalog.schema.rules import OFFER_SIZE
from bot.catalog.schema.totems import Totem
from bot.engine.expedition.offers import paths_on_offer
from bot.engine.heroes import draft
from bot.engine.model.setup import Entrant
from bot.ui.common.builds import action_text, skill_cost, skill_summary, totem_text
from bot.ui.expedition.trail import Trail
from bot.ui.markup import clip, dotted, small, spaced
from bot.ui.screen import Screen
from bot.ui.translator import Translator

_CROWD = 3
_LONGEST_PHRASE = 90


def _gain(tr: Translator, hero: Entrant, path: str) -> str:
    """A typical blow before and after. Where only a crowd would feel the pick, that figure is shown."""
    for row, line in ((1, "draft.gain"), (_CROWD, "draft.gain_in_crowd")):
        before = round(draft.typical_damage(tr.pack, hero, row=row))
        after = round(draft.damage_after(tr.pack, hero, path, row))
        if before != after:
            return tr(line, before=tr.formats.short(before), after=tr.formats.short(after))
    if not tr.part(path).mods.penalty:
        return ""
    # A penalty can cancel a gain exactly, and that is worth seeing.
    damage = round(draft.typical_damage(tr.pack, hero))
    return tr("draft.gain", before=damage, after=damage)


def _paths(trail: Trail, seat: int) -> list[str]:
    return paths_on_offer(trail.run, trail.run.members[seat])


def _name(tr: Translator, path: str) -> str:
    pick: Upgrade | Totem | Skill = tr.part(path)
    if isinstance(pick, Skill):
        return dotted(f"**{tr.name(path)}**", tr("draft.skill"), skill_cost(tr, pick))
    name = tr.titled(path) if isinstance(pick, Totem) else tr.name(path)
    return dotted(f"**{name}**", tr(f"rarity.{pick.rarity}") if pick.rarity != "common" else "")


def _in_place_of(trail: Trail, seat: int) -> str:
    given_up = trail.run.members[seat].gives_up
    return trail.tr("draft.replaces", what=trail.tr.name(f"skills.{given_up}")) if given_up else ""


def _sentence(trail: Trail, seat: int, path: str) -> str:
    kind, _, key = path.partition(".")
    if kind == "skills":
        honed = trail.tr("draft.honed", share=trail.tr.percent(trail.tr.pack.rules.expedition.hone))
        return spaced(action_text(trail.tr, path), honed, _in_place_of(trail, seat))
    return totem_text(trail.tr, key) if kind == "totems" else trail.tr.text(path)


def _offer_lines(trail: Trail, seat: int) -> list[str]:
    """A name and a sentence for each option."""
    tr = trail.tr
    lines = []
    for place, path in enumerate(_paths(trail, seat)):
        is_taken = trail.run.members[seat].answer == str(place)
        lines += [spaced("✅" * is_taken, _name(tr, path)), _sentence(trail, seat, path)]
    return lines


def _brief_lines(trail: Trail, seat: int) -> list[str]:
    """A line for each option, by the number on its shared button."""
    tr = trail.tr
    lines = []
    for number, path in enumerate(_paths(trail, seat), 1):
        price = tr("draft.with_curse") if getattr(tr.part(path), "curse", None) else ""
        if isinstance(tr.part(path), Skill):
            price = _in_place_of(trail, seat) or tr("draft.skill")
        phrase = tr.text(path, "brief") or clip(tr.text(path), _LONGEST_PHRASE)
        lines.append(small(dotted(f"**{number} {tr.name(path)}**", phrase, price)))
    return lines


def offer_details(trail: Trail, seat: int) -> list[str]:
    """What the board leaves out of an offer: each option's figure, build and tags."""
    tr = trail.tr
    hero = trail.run.members[seat].hero
    lines = []
    for path in _paths(trail, seat):
        pick: Draftable | Skill = tr.part(path)
        if isinstance(pick, Skill):
            lines.append(dotted(f"**{tr.name(path)}**", skill_summary(tr, pick)))
            if given_up := trail.run.members[seat].gives_up:
                lines.append(small(spaced(_in_place_of(trail, seat), action_text(tr, f"skills.{given_up}"))))
            continue
        build = tr.titled(f"builds.{pick.build}") if pick.build else ""
        if held := pick.build and draft.picks_of_build(tr.pack, hero, pick.build):
            build = tr("draft.build_held", build=build, count=held)
        lines.append(dotted(_name(tr, path), _gain(tr, hero, path)))
        lines.append(small(dotted(build, tr.listed(tr(f"tag.{tag}") for tag in pick.tags))))
    return [*lines, small(tr("draft.note"))]


def _newcomers_note(trail: Trail, seat: int) -> str:
    """Upgrades speak of a class's strike by its name, which no button has."""
    strike = trail.tr.name(f"classes.{trail.run.members[seat].hero.kind}.strike")
    return small(trail.tr("draft.your_strike", what=strike)) if trail.run.first_battle else ""


def draft_board(trail: Trail) -> Screen:
    """Everyone picks at once, each from an offer of their own."""
    tr = trail.tr
    run = trail.run
    if trail.reader is None:
        blocks = [[*trail.hero_lines(seat), *_brief_lines(trail, seat)] for seat in trail.players]
        labels = [str(place + 1) for place in range(OFFER_SIZE)]
    else:
        blocks = [trail.party_lines(), [*_offer_lines(trail, trail.reader), _newcomers_note(trail, trail.reader)]]
        labels = [tr.name(path) for path in _paths(trail, trail.reader)]
    buttons = [trail.button(label, "pick", place) for place, label in enumerate(labels)]
    detail = tr("draft.more", count=run.picks_left) if run.picks_left > 1 else tr("draft.title")
    return trail.screen(tr("draft.totem") if run.totems_left else detail, blocks, buttons)
