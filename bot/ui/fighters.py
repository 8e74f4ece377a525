"""A fighter's lines on the board: its state, an enemy's intent, and what a hero's actions would do."""

from bot.catalog.language import AT_FOES, BLOWS, Action, Effect
from bot.catalog.values import percent
from bot.engine.forecast import forecast
from bot.engine.formulas import attack_of, damage_range, mitigated, support_amount
from bot.engine.state import EnemyFighter, Fighter, HeroFighter, Intent
from bot.engine.table import Table
from bot.engine.targeting import recipients
from bot.ui.lineup import Lineup
from bot.ui.screen import bar, dotted
from bot.ui.words import Words

KIND_ICONS = {"attack": "⚔️", "defence": "🛡️", "support": "🌀"}
_HEAVY, _NOTICEABLE, _UNUSUAL = 0.25, 0.06, 2.2


def health(fighter: Fighter) -> str:
    return f"{bar(fighter.health)} {fighter.hp:,}" + (f" 🛡️{fighter.armour:,}" if fighter.armour else "")


def status_icons(words: Words, fighter: Fighter) -> str:
    """After each icon: its stacks if it can stack, and otherwise the rounds left."""
    shown = []
    for name, held in fighter.statuses.items():
        status = words.pack.statuses[name]
        shown.append(f"{status.icon}{held.stacks if status.max_stacks > 1 else held.rounds or ''}")
    return " ".join(shown)


def drum_count(words: Words, hero: HeroFighter) -> str:
    rules = words.pack.rules.drum
    if hero.drum >= rules.beats - 1:
        return f"🥁{hero.drum} ×{rules.multiplier}"
    return f"🥁{hero.drum}/{rules.beats}"


def _side_effect(words: Words, effect: Effect, amount: int) -> str:
    if effect.do == "status":
        return words.titled(f"statuses.{effect.status}")
    return words(
        f"brief.{effect.do}", amount=amount, share=percent(effect.power), count=f"{effect.count:+}", cards=effect.count
    )


def is_heavy(table: Table, enemy: EnemyFighter) -> bool:
    """Whether a blow would fell a hero, take much of its HP, or is far above this enemy's usual."""
    totals: dict[int, float] = {}
    for blow in enemy.intent.blows if enemy.intent else ():
        totals[blow.target] = totals.get(blow.target, 0) + blow.amount
    for index, amount in totals.items():
        hero = table.fighters[index]
        unusual = max(_UNUSUAL * mitigated(table, enemy, hero, attack_of(table, enemy)), _NOTICEABLE * hero.stats.hp)
        if amount >= min(_HEAVY * hero.stats.hp, hero.hp + hero.armour, unusual):
            return True
    return False


def _blows(lineup: Lineup, table: Table, enemy: EnemyFighter, intent: Intent) -> str:
    words, ranges, echo = lineup.words, dict[int, tuple[int, int]](), [0, 0]
    for blow in intent.blows:
        low, high = damage_range(table, blow.amount)
        if blow.source != enemy.index:
            echo = [echo[0] + low, echo[1] + high]
        else:
            before = ranges.get(blow.target, (0, 0))
            ranges[blow.target] = (before[0] + low, before[1] + high)
    text = ""
    if ranges:
        low, high = min(low for low, _ in ranges.values()), max(high for _, high in ranges.values())
        is_all = len(ranges) > 1 and len(ranges) == len(table.standing[0])
        targets = words("board.all") if is_all else words.listed([lineup.names[index] for index in ranges])
        text = f"→ {targets} **{low:,}–{high:,}**"
    return f"{text} {words('board.echo', low=echo[0], high=echo[1])}" if echo[1] else text


def intent_line(lineup: Lineup, table: Table, enemy: EnemyFighter) -> str:
    words, intent = lineup.words, enemy.intent
    if intent is None:
        return ""
    action, name = table.intended(enemy, intent), lineup.action(enemy.index, intent.move)
    if intent.copied:
        name = words("board.copied", move=name, skill=words.name(f"skills.{intent.copied}"))
    if stun := table.traits(enemy).stun:
        return f"{words.titled(f'statuses.{stun}')} · ~~{name}~~"
    aim = _blows(lineup, table, enemy, intent)
    if not aim and (whom := next((effect.to for effect in action.effects if effect.to in AT_FOES), None)):
        aim = f"→ {lineup.names[intent.target] if whom == 'target' else words('board.all')}"
    extras = []
    for effect in action.effects:
        if effect.do not in BLOWS and (reached := recipients(table, effect.to, enemy, table.fighters[intent.target])):
            if effect.do in ("detonate", "clear") and not any(effect.status in one.statuses for one in reached):
                continue
            gives = effect.do in ("heal", "armour", "revive")
            expected = round(sum([blow.amount for blow in intent.blows]))
            extras.append(
                _side_effect(words, effect, support_amount(table, effect, enemy, reached[0], expected) if gives else 0)
            )
    if enemy.follow_up:
        extras.append(words("board.then", move=lineup.action(enemy.index, enemy.follow_up)))
    icon = "❗" if is_heavy(table, enemy) else KIND_ICONS[action.kind]
    return dotted(f"{icon} {name} {aim}".rstrip(), *dict.fromkeys(extras))


def warning_line(lineup: Lineup, enemy: EnemyFighter) -> str:
    words, parts = lineup.words, []
    for move, due in enemy.warnings.items():
        rounds = due - lineup.field.round
        parts.append(
            words(
                "board.warning_next" if rounds <= 1 else "board.warning",
                move=lineup.action(enemy.index, move),
                rounds=rounds,
            )
        )
    if enemy.counter:
        parts.append(
            words("board.counter", who=lineup.names[enemy.watches], tip=words.text(f"counters.{enemy.counter}", "tip"))
        )
    return dotted(*parts)


def outlook(
    words: Words, table: Table, hero: HeroFighter, action: Action, target: Fighter, briefly: bool = False
) -> str:
    """What an action would do now. Briefly, only its chief figure."""
    result, parts = forecast(table, hero, action, target), []
    if result.damage:
        is_risky = result.chance < 0.9
        parts.append(f"{round(result.total):,}" + (f" ({result.chance:.0%})" if is_risky else ""))
    if result.healing:
        parts.append(words("brief.heal", amount=result.healing))
    if result.armour:
        parts.append(words("brief.armour", amount=result.armour))
    if not briefly:
        parts += [
            _side_effect(words, effect, 0)
            for effect, _ in result.others
            if effect.do not in ("heal", "armour", "revive")
        ]
    return " ".join(parts[:1]) if briefly else dotted(*dict.fromkeys(parts))
