"""What a hero can do, in words: its picks, skills and milestones."""

from collections import Counter
from collections.abc import Sequence

from bot.catalog.schema.heroes import Skill
from bot.ui.markup import dotted, small, times
from bot.ui.translator import Translator


def build_line(tr: Translator, picks: Sequence[str]) -> str:
    """The upgrades that a hero has taken."""
    if not picks:
        return ""
    names = [times(tr.name(f"upgrades.{key}"), count) for key, count in Counter(picks).items()]
    return small(tr("details.build", picks=tr.listed(names)))


def milestone_lines(tr: Translator, kind: str, level: int) -> list[str]:
    """What a class does by itself at this level. The log names these, so players need somewhere to read them."""
    milestones = enumerate(tr.pack.classes[kind].milestones)
    reached = [index for index, milestone in milestones if milestone.level <= level]
    return [small("⭐ " + tr.text(f"classes.{kind}.milestones.{index}")) for index in reached]


def skill_summary(tr: Translator, skill: Skill) -> str:
    """Its cost, kind and school."""
    return dotted(tr("board.mp", mp=skill.cost), tr(f"skill.{skill.kind}"), tr(f"school.{skill.school}"))
