"""What a hero can do, in words: its picks, skills and milestones."""

from collections import Counter
from collections.abc import Sequence

from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.engine.expedition.road_rules import omen_reward
from bot.engine.model.setup import Entrant
from bot.game.activity import Activity
from bot.ui.markup import dotted, small, spaced, times
from bot.ui.translator import Translator


def build_line(tr: Translator, picks: Sequence[str]) -> str:
    """The upgrades that a hero has taken."""
    if not picks:
        return ""
    names = [times(tr.name(f"upgrades.{key}"), count) for key, count in Counter(picks).items()]
    return small(tr("details.build", picks=tr.listed(names)))


def described(tr: Translator, path: str) -> str:
    """A small line with an entry's icon, name and text."""
    return small(f"**{tr.titled(path)}** {tr.text(path)}")


def _charms(hero: Entrant) -> list[str]:
    return [*(f"totems.{key}" for key in hero.totems), *(f"curses.{key}" for key in hero.curses)]


def charm_names(tr: Translator, hero: Entrant) -> str:
    """The same by name, with its honed skills, on one line."""
    honed = tr("details.honed", skills=tr.names("skills", hero.honed)) if hero.honed else ""
    return small(dotted(*map(tr.titled, _charms(hero)), honed))


def charm_lines(tr: Translator, hero: Entrant) -> list[str]:
    """What a hero's relics, totems and curses do, and the skills that it has honed."""
    relics = [small(f"**{tr.titled(f'items.{key}')}** {tr.text(f'items.{key}.rule')}") for key in hero.relics]
    honed = small(tr("details.honed", skills=tr.names("skills", hero.honed))) if hero.honed else ""
    return [*relics, *(described(tr, path) for path in _charms(hero)), honed]


def totem_text(tr: Translator, key: str) -> str:
    """What a totem does, for whom, and at what price."""
    totem = tr.pack.totems[key]
    parts = [tr.text(f"totems.{key}"), tr("draft.for_all") if totem.party else ""]
    if totem.curse:
        path = f"curses.{totem.curse}"
        parts.append(tr("draft.cursed", what=tr.titled(path), text=tr.text(path)))
    return spaced(*parts)


def milestone_lines(tr: Translator, kind: str, level: int) -> list[str]:
    """What a class does by itself at this level. The log names these, so players need somewhere to read them."""
    milestones = enumerate(tr.pack.classes[kind].milestones)
    reached = [index for index, milestone in milestones if milestone.level <= level]
    return [small("⭐ " + tr.text(f"classes.{kind}.milestones.{index}")) for index in reached]


def limits_of(tr: Translator, action: Action, unless_in: str = "") -> list[str]:
    """An action's cooldown, uses and change to hit, but for those that a description quotes."""
    limits = []
    if action.cooldown and "{cooldown}" not in unless_in:
        limits.append(tr("limit.cooldown", count=action.cooldown))
    if action.uses and "{uses}" not in unless_in:
        limits.append(tr("limit.uses", count=action.uses))
    if action.hit and "{hit}" not in unless_in:
        limits.append(tr("limit.hit", share=tr.percent(action.hit)))
    return limits


def action_text(tr: Translator, path: str) -> str:
    """The description of a skill, potion or move, with any limit that its author left out."""
    action = tr.part(path)
    return spaced(tr.text(path), *limits_of(tr, action, unless_in=action.text))


def halves_text(tr: Translator, key: str) -> str:
    """The skills that set off a combo."""
    combo = tr.pack.combos[key]
    halves = [tr.either(tr.name(f"skills.{skill}") for skill in half) for half in (combo.first, combo.second)]
    return " + ".join(halves)


def skill_cost(tr: Translator, skill: Skill) -> str:
    """Its MP, its beats, or both."""
    mp = skill.cost
    return tr.listed([tr("board.mp", mp=mp) if mp else "", tr("board.beats", count=skill.beats) if skill.beats else ""])


def skill_summary(tr: Translator, skill: Skill) -> str:
    """Its cost, kind and school."""
    return dotted(skill_cost(tr, skill), tr(f"skill.{skill.kind}"), tr(f"school.{skill.school}"))


def omen_lines(tr: Translator, omen: int) -> list[str]:
    """The rules that hold under an omen: the newest in full, and those before it by name."""
    if not omen:
        return []
    *earlier, newest = tr.pack.omen_order[:omen]
    also = tr("omen.also", what=tr.names("omens", earlier)) if earlier else ""
    terms = tr("omen.terms", share=tr.percent(omen_reward(tr.pack, omen)))
    return [described(tr, f"omens.{newest}"), small(spaced(also, terms))]


def fixed_stats_line(tr: Translator, activity: Activity, seat: int | None) -> str:
    """For a hero that has gained a level on this run, and does not fight at it yet."""
    has_grown = seat is not None and any(one.kind == "level" for one in activity.state.players[seat].total.spoils)
    return small(tr("details.fixed")) if has_grown else ""
