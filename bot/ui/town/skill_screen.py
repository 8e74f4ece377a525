"""Choosing skills."""

from bot.catalog.schema.rules import MAX_SKILLS
from bot.engine.heroes import growth
from bot.engine.mechanics import cards
from bot.game.town.square import Town
from bot.ui.common import frame
from bot.ui.common.builds import action_text, milestone_lines, skill_summary
from bot.ui.markup import dotted, heading, small
from bot.ui.paging import Page
from bot.ui.screen import Menu, Option, Screen, press_id
from bot.ui.translator import Translator

_PAGE_SIZE = 10


def _known_lines(tr: Translator, key: str, is_equipped: bool) -> list[str]:
    path = f"skills.{key}"
    mark = "✅" if is_equipped else "▫️"
    return [dotted(f"{mark} **{tr.name(path)}**", skill_summary(tr, tr.pack.skills[key])), small(action_text(tr, path))]


def _locked_line(tr: Translator, key: str) -> str:
    skill = tr.pack.skills[key]
    return small(dotted(f"🔒 {tr.name(f'skills.{key}')}", tr.needs(skill.level, skill.realm)))


def skill_screen(tr: Translator, town: Town, number: int = 0) -> Screen:
    """All the skills of a hero's class, and how enemies will read its deck."""
    pack = town.pack
    hero = town.hero
    known = growth.known_skills(pack, hero.kind, hero.level, hero.realm)
    equipped = growth.equipped_skills(pack, hero)
    page = Page(growth.class_skills(pack, hero.kind), number, _PAGE_SIZE)
    lines = []
    for key in page.items:
        lines += _known_lines(tr, key, key in equipped) if key in known else [_locked_line(tr, key)]
    options = [
        Option(tr.name(f"skills.{key}"), key, skill_summary(tr, pack.skills[key]), chosen=key in equipped)
        for key in known
    ]
    least = pack.rules.cards.min_skills
    style = cards.style_of(pack, equipped) or "balanced"
    blocks = [
        [heading(tr("button.skills")), *map(tr.message, town.said)],
        [tr(f"style.{style}"), small(tr("skill.note", least=least, most=MAX_SKILLS))],
        lines,
        milestone_lines(tr, hero.kind, hero.level),
    ]
    menu = Menu(tr("skill.choose"), press_id("skills", town.profile.hero_stamp), options, least, MAX_SKILLS)
    return Screen(blocks, [menu, [*page.buttons("town", "skills"), frame.back_button(tr)]])
