"""A fighter's lines on the board: its state, an enemy's intent, and what a hero's actions would do."""

from bot.catalog.schema.effects import AT_FOES, BLOWS, Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import write_rate
from bot.engine.combat.forecast import forecast
from bot.engine.mechanics.formulas import attack_of, damage_range, mitigated, support_amount
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.state import EnemyFighter, Fighter, HeroFighter, Intent
from bot.ui.lineup import FighterNames
from bot.ui.screen import bar, dotted
from bot.ui.translator import Translator

KIND_ICONS = {"attack": "⚔️", "defence": "🛡️", "support": "🌀"}
_HEAVY, _NOTICEABLE, _UNUSUAL = 0.25, 0.06, 2.2


def health(fighter: Fighter) -> str:
    return f"{bar(fighter.health)} {fighter.hp:,}" + (f" 🛡️{fighter.armour:,}" if fighter.armour else "")


def status_icons(tr: Translator, fighter: Fighter) -> str:
    """After each icon: its stacks if it can stack, and otherwise the rounds left."""
    shown = []
    for name, held in fighter.statuses.items():
        status = tr.pack.statuses[name]
        shown.append(f"{status.icon}{held.stacks if status.max_stacks > 1 else held.rounds or ''}")
    return " ".join(shown)


def drum_count(tr: Translator, hero: HeroFighter) -> str:
    rules = tr.pack.rules.drum
    if hero.drum >= rules.beats - 1:
        return f"🥁{hero.drum} ×{rules.multiplier}"
    return f"🥁{hero.drum}/{rules.beats}"


def _side_effect(tr: Translator, effect: Effect, amount: int) -> str:
    if effect.do == "status":
        return tr.titled(f"statuses.{effect.status}")
    return tr(
        f"brief.{effect.do}",
        amount=amount,
        share=write_rate(effect.power),
        count=f"{effect.count:+}",
        cards=effect.count,
    )


def is_heavy(view: PublicView, enemy: EnemyFighter) -> bool:
    """Whether a blow would fell a hero, take much of its HP, or is far above this enemy's usual."""
    totals: dict[int, float] = {}
    for blow in enemy.intent.blows if enemy.intent else ():
        totals[blow.target] = totals.get(blow.target, 0) + blow.amount
    for index, amount in totals.items():
        hero = view.fighters[index]
        unusual = max(_UNUSUAL * mitigated(view, enemy, hero, attack_of(view, enemy)), _NOTICEABLE * hero.stats.hp)
        if amount >= min(_HEAVY * hero.stats.hp, hero.hp + hero.armour, unusual):
            return True
    return False


def _blows(lineup: FighterNames, view: PublicView, enemy: EnemyFighter, intent: Intent) -> str:
    tr, ranges, echo = lineup.tr, dict[int, tuple[int, int]](), [0, 0]
    for blow in intent.blows:
        low, high = damage_range(view, blow.amount)
        if blow.source != enemy.index:
            echo = [echo[0] + low, echo[1] + high]
        else:
            before = ranges.get(blow.target, (0, 0))
            ranges[blow.target] = (before[0] + low, before[1] + high)
    text = ""
    if ranges:
        low, high = min(low for low, _ in ranges.values()), max(high for _, high in ranges.values())
        is_all = len(ranges) > 1 and len(ranges) == len(view.standing[0])
        targets = tr("board.all") if is_all else tr.listed([lineup.names[index] for index in ranges])
        text = f"→ {targets} **{low:,}–{high:,}**"
    return f"{text} {tr('board.echo', low=echo[0], high=echo[1])}" if echo[1] else text


def intent_line(lineup: FighterNames, view: PublicView, enemy: EnemyFighter) -> str:
    tr, intent = lineup.tr, enemy.intent
    if intent is None:
        return ""
    action, name = view.intended(enemy, intent), lineup.action(enemy.index, intent.move)
    if intent.copied:
        name = tr("board.copied", move=name, skill=tr.name(f"skills.{intent.copied}"))
    if stun := view.traits(enemy).stun:
        return f"{tr.titled(f'statuses.{stun}')} · ~~{name}~~"
    aim = _blows(lineup, view, enemy, intent)
    if not aim and (whom := next((effect.to for effect in action.effects if effect.to in AT_FOES), None)):
        aim = f"→ {lineup.names[intent.target] if whom == 'target' else tr('board.all')}"
    extras = []
    for effect in action.effects:
        if effect.do not in BLOWS and (reached := recipients(view, effect.to, enemy, view.fighters[intent.target])):
            if effect.do in ("detonate", "clear") and not any(effect.status in one.statuses for one in reached):
                continue
            gives = effect.do in ("heal", "armour", "revive")
            expected = round(sum([blow.amount for blow in intent.blows]))
            extras.append(
                _side_effect(tr, effect, support_amount(view, effect, enemy, reached[0], expected) if gives else 0)
            )
    if enemy.follow_up:
        extras.append(tr("board.then", move=lineup.action(enemy.index, enemy.follow_up)))
    icon = "❗" if is_heavy(view, enemy) else KIND_ICONS[action.kind]
    return dotted(f"{icon} {name} {aim}".rstrip(), *dict.fromkeys(extras))


def warning_line(lineup: FighterNames, enemy: EnemyFighter) -> str:
    tr, parts = lineup.tr, []
    for move, due in enemy.warnings.items():
        rounds = due - lineup.field.round
        parts.append(
            tr(
                "board.warning_next" if rounds <= 1 else "board.warning",
                move=lineup.action(enemy.index, move),
                rounds=rounds,
            )
        )
    if enemy.counter:
        parts.append(
            tr("board.counter", who=lineup.names[enemy.watches], tip=tr.text(f"counters.{enemy.counter}", "tip"))
        )
    return dotted(*parts)


def outlook(
    tr: Translator, view: PublicView, hero: HeroFighter, action: Action, target: Fighter, briefly: bool = False
) -> str:
    """What an action would do now. Briefly, only its chief figure."""
    result, parts = forecast(view, hero, action, target), []
    if result.damage:
        is_risky = result.chance < 0.9
        parts.append(f"{round(result.total):,}" + (f" ({result.chance:.0%})" if is_risky else ""))
    if result.healing:
        parts.append(tr("brief.heal", amount=result.healing))
    if result.armour:
        parts.append(tr("brief.armour", amount=result.armour))
    if not briefly:
        parts += [
            _side_effect(tr, effect, 0) for effect, _ in result.others if effect.do not in ("heal", "armour", "revive")
        ]
    return " ".join(parts[:1]) if briefly else dotted(*dict.fromkeys(parts))
