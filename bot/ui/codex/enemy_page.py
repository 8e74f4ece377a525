"""An enemy's page: its figures, moves and habits."""

from collections.abc import Iterable, Iterator

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.enemies import Break, Enemy, Rule
from bot.catalog.schema.language import Trigger
from bot.catalog.schema.numbers import FULL
from bot.engine.combat.encounters import home_of
from bot.engine.effects.registry import MEANINGS
from bot.ui.common.builds import action_text
from bot.ui.common.conditions import conditions_text, gauge_name
from bot.ui.common.goods import POINT_STATS
from bot.ui.markup import dotted, small, times
from bot.ui.translator import Translator

KIND_ICONS = {"attack": "⚔️", "defence": "🛡️", "support": "🌀"}


def _amount(tr: Translator, effect: Effect, enemy: Enemy) -> str:
    """In the enemy's base figures."""
    if effect.of == "attack":
        amount = tr.number(round(effect.flat + enemy.attack * effect.power / FULL, 1))
    else:
        flat = tr.number(effect.flat) if effect.flat else ""
        share = tr(f"basis.{effect.of}", share=tr.percent(effect.power)) if effect.power else ""
        amount = " + ".join(filter(None, (flat, share)))
    if effect.per:
        amount = tr("effect.per", amount=amount, gauge=gauge_name(tr, *effect.per.split(".")))
    return times(amount, effect.hits)


def _effect_text(tr: Translator, effect: Effect, enemy: Enemy) -> str:
    what = tr.listed(tr.titled(f"statuses.{name}") for name in (effect.status, *effect.among) if name)
    text = tr(
        f"effect.{MEANINGS[effect.do].worded_as or effect.do}",
        amount=_amount(tr, effect, enemy),
        whom=tr(f"whom.{effect.to}"),
        what=tr.name(f"enemies.{effect.enemy}") if effect.enemy else what,
        share=tr.percent(effect.power),
        count=abs(effect.count),
    )
    notes = [tr("board.shared")] if effect.shared else []
    if effect.rounds:
        notes.append(tr.rounds(effect.rounds))
    if effect.when:
        notes.append(conditions_text(tr, effect.when))
    if effect.chance < FULL:
        notes.append(tr.percent(effect.chance))
    return tr("effect.noted", text=text, notes=tr.listed(notes)) if notes else text


def _effects_text(tr: Translator, effects: Iterable[Effect], enemy: Enemy) -> str:
    return tr.listed(_effect_text(tr, effect, enemy) for effect in effects)


def _breaks_text(tr: Translator, breaks: Break | None) -> str:
    if breaks is None:
        return tr("codex.unbreakable")
    ways = [
        tr("codex.share_of_hp", share=tr.percent(breaks.damage)) if breaks.damage else "",
        tr(f"school.{breaks.school}") if breaks.school else "",
        tr("board.heroes_at_once", count=breaks.heroes) if breaks.heroes else "",
        tr("button.crash"),
    ]
    return "🔨" + tr.either(filter(None, ways))


def _move_lines(tr: Translator, path: str, enemy: Enemy) -> Iterator[str]:
    for key, move in enemy.moves.items():
        parts = [_effects_text(tr, move.effects, enemy), action_text(tr, f"{path}.moves.{key}")]
        if move.warn:
            parts += [tr("codex.warned", count=move.warn), _breaks_text(tr, move.breaks)]
        if move.then:
            parts.append(tr("board.then", move=tr.name(f"{path}.moves.{move.then}")))
        yield f"{KIND_ICONS[move.kind]} **{tr.name(f'{path}.moves.{key}')}**"
        yield small(dotted(*parts, conditions_text(tr, move.when)))


def _odds(tr: Translator, habit: Rule | Trigger) -> str:
    limits = []
    if habit.chance < FULL:
        limits.append(tr.percent(habit.chance))
    if habit.once:
        limits.append(tr("codex.once"))
    if isinstance(habit, Trigger) and habit.every > 1:
        limits.append(tr("codex.every", count=habit.every))
    return tr.listed(limits) or tr("codex.always")


def _rule_line(tr: Translator, path: str, rule: Rule) -> str:
    when = conditions_text(tr, rule.when) or tr("codex.otherwise")
    what = tr.name(f"{path}.moves.{rule.move}") if rule.move else tr(f"skill.{rule.kind}")
    return small(tr("codex.rule", when=when, what=what, odds=_odds(tr, rule)))


def _trigger_line(tr: Translator, path: str, trigger: Trigger, enemy: Enemy) -> str:
    when = tr.listed([tr(f"moment.{trigger.at}"), conditions_text(tr, trigger.when)])
    rule = tr("codex.rule", when=when, what=_effects_text(tr, trigger.effects, enemy), odds=_odds(tr, trigger))
    return small(f"**{tr.name(path)}** {rule}" if trigger.name else rule)


def _habit_lines(tr: Translator, path: str, enemy: Enemy) -> Iterator[str]:
    for rule in enemy.script:
        yield _rule_line(tr, path, rule)
    if enemy.cycle:
        yield small(tr("codex.cycle", moves=" → ".join(tr.name(f"{path}.moves.{key}") for key in enemy.cycle)))
    for rule in enemy.rules:
        yield _rule_line(tr, path, rule)
    for index, trigger in enumerate(enemy.triggers):
        yield _trigger_line(tr, f"{path}.triggers.{index}", trigger, enemy)
    for index, phase in enumerate(enemy.phases):
        phase_path = f"{path}.phases.{index}"
        yield tr("codex.phase", share=tr.percent(phase.below), name=tr.name(phase_path), text=tr.text(phase_path))
    if enemy.drop:
        yield small(tr("codex.drops", odds=tr.percent(enemy.drop), items=tr.names("items", enemy.drops)))


def _in_its_zone(tr: Translator, key: str) -> str:
    home = home_of(tr.pack, key)
    if home is None or tr.pack.encounters[home].use == "raid":
        return ""
    encounter = tr.pack.encounters[home]
    hp = round(tr.pack.enemies[key].hp * encounter.hp)
    factor = float(f"{encounter.attack:.3g}")
    return tr("codex.in_zone", zone=tr.name(f"zones.{encounter.zone}"), hp=hp, factor=factor)


def enemy_blocks(tr: Translator, key: str) -> list[list[str]]:
    """What it is, what it can do, and how it chooses."""
    enemy = tr.pack.enemies[key]
    path = f"enemies.{key}"
    zones = dict.fromkeys(encounter.zone for encounter in tr.pack.encounters.values() if key in encounter.enemies)
    stats = dotted(*(f"{tr(f'stat.{stat}')} {tr.number(getattr(enemy, stat))}" for stat in POINT_STATS))
    about = [
        dotted(tr(f"rank.{enemy.rank}"), tr(f"type.{enemy.type}"), *(tr.name(f"zones.{zone}") for zone in zones)),
        _in_its_zone(tr, key),
        small(tr("codex.base", stats=stats)),
    ]
    if enemy.tip:
        about.append(tr("codex.tip", tip=tr.text(path, "tip")))
    return [about, list(_move_lines(tr, path, enemy)), list(_habit_lines(tr, path, enemy))]
