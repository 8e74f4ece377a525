"""What each effect of the content language does. A new mechanic is one more function in `HANDLERS`."""

from collections.abc import Callable, Iterable

from bot.catalog.schema.effects import BLOWS, Effect, EffectName
from bot.catalog.schema.enemies import MAX_ENEMIES
from bot.catalog.schema.numbers import FULL
from bot.engine.mechanics import cards, damage, drum, statuses
from bot.engine.mechanics.formulas import amount_of, mitigated, multiplier, support_amount
from bot.engine.mechanics.spawning import spawn_enemy
from bot.engine.mechanics.targeting import next_standing, recipients
from bot.engine.mechanics.view import BattleContext, Cast
from bot.engine.model.state import EnemyFighter, Fighter, HeroFighter


def _damage(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    actor = cast.actor
    if effect.do == "strike" and type(actor) is HeroFighter:
        damage.strike(context, cast, actor, effect, who)
    elif (power := amount_of(context, effect, actor, who, cast.last_hit) * effect.hits) > 0:
        blow = mitigated(context, actor, who, power, effect.ignore_defence, cast.school)
        damage.deal(context, cast, actor, who, blow, effect.hits)


def _recoil(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    damage.hurt(context, cast.actor, who, amount_of(context, effect, cast.actor, who, cast.last_hit), "recoil")


def _detonate(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if held := who.statuses.get(name := effect.status or ""):
        statuses.clear(context, who, [name], quietly=True)
        damage.hurt(context, cast.actor, who, statuses.left_to_tick(held) * (effect.power or FULL) / FULL, "detonate")


def _heal(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    damage.heal(context, cast.actor, who, support_amount(context, effect, cast.actor, who, cast.last_hit))
    if cast.is_action:
        context.signal("heal", cast.actor, who)


def _revive(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if who.hp <= 0:
        who.hp = max(1, min(who.stats.hp, support_amount(context, effect, cast.actor, who)))
        context.recount()
        context.note("revived", who, amount=who.hp, by=cast.actor.index)


def _armour(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if (gained := support_amount(context, effect, cast.actor, who, cast.last_hit)) > 0:
        who.armour += gained
        context.note("armoured", who, amount=gained, by=cast.actor.index)


def _shatter(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if who.armour:
        context.note("shattered", who, amount=who.armour, by=cast.actor.index)
        who.armour = 0


def _guard(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    who.guard = max(who.guard, effect.power)
    context.note("guarded", who, amount=who.guard, by=cast.actor.index)


def _status(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    amount = amount_of(context, effect, cast.actor, who, cast.last_hit)
    amount *= multiplier(context, cast.actor.traits.mods.over_time)
    statuses.give(context, cast.actor, who, effect.status or "", effect.stacks, effect.rounds, amount)


def _shift(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    statuses.clear(context, who, effect.among, quietly=True)
    statuses.give(context, cast.actor, who, context.battle.mind_dice.choice(effect.among), effect.stacks, effect.rounds)


def _clear(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if effect.do == "clear":
        statuses.clear(context, who, [effect.status or ""])
    else:
        # Only what would wear off anyway: lasting statuses hold an enemy's nature and an expedition's boons.
        harmful, known = effect.do == "cleanse", context.pack.statuses
        passing = [name for name, held in who.statuses.items() if held.rounds or known[name].ticks]
        statuses.clear(context, who, [name for name in passing if known[name].harmful == harmful])


def _draw(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if type(who) is HeroFighter:
        drawn = cards.draw(who, context.battle.hands[who.index], effect.count, context.rules.cards.hand_limit)
        if drawn:
            context.note("drew", who, amount=drawn)


def _steal(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if type(who) is HeroFighter:
        hand = context.battle.hands[who.index]
        for _ in range(min(effect.count, len(hand.cards))):
            card = hand.dice.choice(hand.cards)
            cards.take(who, hand, card)
            context.note("stolen", who, card, by=cast.actor.index)


def _mp(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if change := max(0, min(who.mp + effect.count, who.stats.mp)) - who.mp:
        who.mp += change
        context.note("mp", who, amount=change, by=cast.actor.index)


def _beats(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    if type(who) is HeroFighter and effect.count > 0:
        context.note("beats", who, amount=effect.count, by=cast.actor.index)
        drum.add_beats(context, who, effect.count)


def _hush(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    """Drops the drum. A Guard or a steady drum keeps it, but nothing saves a hero who spends its own."""
    protected = who is not cast.actor and (who.guard or "steady_drum" in who.traits.grants)
    if type(who) is HeroFighter and not protected:
        drum.drop(context, who, "spent" if who is cast.actor else "hushed")


def _summon(context: BattleContext, cast: Cast, effect: Effect, who: Fighter) -> None:
    for _ in range(max(1, effect.count) if type(cast.actor) is EnemyFighter else 0):
        if len(context.standing[1]) < MAX_ENEMIES:
            minion = spawn_enemy(context.pack, context.field, effect.enemy or "")
            minion.summoned = True
            context.fighters.append(minion)
            context.recount()
            context.note("summoned", minion, by=cast.actor.index)


HANDLERS: dict[EffectName, Callable[[BattleContext, Cast, Effect, Fighter], None]] = {
    **dict.fromkeys(BLOWS, _damage),
    "recoil": _recoil,
    "detonate": _detonate,
    "heal": _heal,
    "revive": _revive,
    "armour": _armour,
    "shatter": _shatter,
    "guard": _guard,
    "status": _status,
    "shift": _shift,
    "clear": _clear,
    "cleanse": _clear,
    "dispel": _clear,
    "draw": _draw,
    "steal": _steal,
    "mp": _mp,
    "beats": _beats,
    "hush": _hush,
    "summon": _summon,
}


def _deliver(context: BattleContext, cast: Cast, index: int, effect: Effect) -> None:
    """An enemy's blows are the ones that it announced, and are not worked out again."""
    for blow in cast.blows or ():
        if blow.effect != index:
            continue
        source, target = context.fighters[blow.source], context.fighters[blow.target]
        if source is not cast.actor and (source.hp <= 0 or source.traits.stun):
            context.note("prevented", source, source.traits.stun or "dead", by=cast.actor.index)
        elif target.hp <= 0:
            context.note("target_gone", target, by=source.index)
        elif damage.lands(context, cast, target):
            damage.deal(context, cast, source, target, blow.amount, effect.hits)
        else:
            context.note("missed", target, by=source.index)
            if target.guard and type(target) is HeroFighter:
                # The Guard was right, so the enemy's miss must not cost the drum.
                target.beat = True


def run_effects(context: BattleContext, cast: Cast, effects: Iterable[Effect]) -> None:
    actor, dice = cast.actor, context.battle.hit_dice
    for index, effect in enumerate(effects):
        is_blow = effect.do in BLOWS
        if is_blow and cast.blows is not None:
            _deliver(context, cast, index, effect)
            continue
        if is_blow and cast.target.hp <= 0 and cast.target.side != actor.side:
            cast.target = next_standing(context, actor, cast.target.index)
        for who in recipients(context, effect.to, actor, cast.target, dice):
            is_foe = who.side != actor.side
            if is_foe and who.hp <= 0:
                continue
            if effect.when and not context.holds(effect.when, actor, who if is_foe else cast.target):
                continue
            if is_foe and not damage.lands(context, cast, who):
                if is_blow:
                    context.note("missed", who, by=actor.index)
            elif dice.chance(effect.chance):
                HANDLERS[effect.do](context, cast, effect, who)


def run_triggers(context: BattleContext) -> None:
    """Run queued triggers, first in first out. Those that they set off join the back of the queue."""
    while context.pending:
        (key, name, trigger), owner, other, amount, context.depth = context.pending.pop(0)
        if (owner.hp <= 0 and trigger.at != "death") or (trigger.once and key in owner.uses):
            continue
        if (trigger.special and context.field.gentle) or not context.holds(trigger.when, owner, other):
            continue
        if context.battle.hit_dice.chance(trigger.chance):
            if trigger.once:
                owner.uses[key] = 1
            context.note("triggered", owner, name)
            noted = len(context.events)
            run_effects(context, Cast(owner, other, last_hit=amount), trigger.effects)
            if len(context.events) == noted:
                context.events.pop()
    context.depth = 0
