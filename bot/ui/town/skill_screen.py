"""Choosing skills."""

from bot.catalog.schema.rules import MAX_SKILLS
from bot.engine.heroes import growth
from bot.engine.mechanics import cards
from bot.game.town.square import Town
from bot.ui.common import frame
from bot.ui.common.builds import action_text, milestone_lines, skill_summary
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Menu, Option, Screen, press_id
from bot.ui.translator import Translator


def _locked_line(tr: Translator, key: str) -> str:
    skill = tr.pack.skills[key]
    needs = tr("town.realm", realm=skill.realm + 1) if skill.realm else tr("town.level", level=skill.level)
    return small(dotted(f"🔒 {tr.name(f'skills.{key}')}", needs))


def skill_screen(tr: Translator, town: Town) -> Screen:
    """All the skills of a hero's class, and how enemies will read its deck."""
    pack = town.pack
    hero = town.hero
    known = growth.known_skills(pack, hero.kind, hero.level, hero.realm)
    equipped = growth.equipped_skills(pack, hero)
    lines = []
    options = []
    for key in growth.class_skills(pack, hero.kind):
        if key not in known:
            lines.append(_locked_line(tr, key))
            continue
        name = tr.name(f"skills.{key}")
        summary = skill_summary(tr, pack.skills[key])
        mark = "✅" if key in equipped else "▫️"
        lines += [dotted(f"{mark} **{name}**", summary), small(action_text(tr, f"skills.{key}"))]
        options.append(Option(name, key, summary, chosen=key in equipped))
    least = pack.rules.cards.min_skills
    style = cards.style_of(pack, equipped) or "balanced"
    blocks = [
        [heading(tr("button.skills")), *map(tr.message, town.said)],
        [tr(f"style.{style}"), small(tr("skill.note", least=least, most=MAX_SKILLS))],
        lines,
        milestone_lines(tr, hero.kind, hero.level),
    ]
    menu = Menu(tr("skill.choose"), press_id("skills", town.profile.hero_stamp), options, least, MAX_SKILLS)
    return Screen(blocks, [menu, [frame.back_button(tr)]])
