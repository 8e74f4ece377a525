"""What each effect of the content language does. A new mechanic is one more function in `HANDLERS`."""

from collections.abc import Callable, Iterable

from bot.catalog.enemies import MAX_ENEMIES
from bot.catalog.language import BLOWS, Effect, Verb
from bot.catalog.values import FULL
from bot.engine import cards, damage, drum, statuses
from bot.engine.formulas import amount_of, mitigated, multiplier, support_amount
from bot.engine.spawning import spawn_enemy
from bot.engine.state import EnemyFighter, Fighter, HeroFighter
from bot.engine.table import Arena, Cast
from bot.engine.targeting import next_standing, recipients


def _damage(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    actor = cast.actor
    if effect.do == "strike" and type(actor) is HeroFighter:
        damage.strike(arena, cast, actor, effect, who)
    elif (power := amount_of(arena, effect, actor, who, cast.last_hit) * effect.hits) > 0:
        blow = mitigated(arena, actor, who, power, effect.ignore_defence, cast.school)
        damage.deal(arena, cast, actor, who, blow, effect.hits)


def _recoil(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    damage.hurt(arena, cast.actor, who, amount_of(arena, effect, cast.actor, who, cast.last_hit), "recoil")


def _detonate(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if held := who.statuses.get(name := effect.status or ""):
        statuses.clear(arena, who, [name], quietly=True)
        damage.hurt(arena, cast.actor, who, statuses.left_to_tick(held) * (effect.power or FULL) / FULL, "detonate")


def _heal(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    damage.heal(arena, cast.actor, who, support_amount(arena, effect, cast.actor, who, cast.last_hit))
    if cast.is_action:
        arena.signal("heal", cast.actor, who)


def _revive(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if who.hp <= 0:
        who.hp = max(1, min(who.stats.hp, support_amount(arena, effect, cast.actor, who)))
        arena.recount()
        arena.note("revived", who, amount=who.hp, by=cast.actor.index)


def _armour(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if (gained := support_amount(arena, effect, cast.actor, who, cast.last_hit)) > 0:
        who.armour += gained
        arena.note("armoured", who, amount=gained, by=cast.actor.index)


def _shatter(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if who.armour:
        arena.note("shattered", who, amount=who.armour, by=cast.actor.index)
        who.armour = 0


def _guard(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    who.guard = max(who.guard, effect.power)
    arena.note("guarded", who, amount=who.guard, by=cast.actor.index)


def _status(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    amount = amount_of(arena, effect, cast.actor, who, cast.last_hit)
    amount *= multiplier(arena, cast.actor.traits.mods.over_time)
    statuses.give(arena, cast.actor, who, effect.status or "", effect.stacks, effect.rounds, amount)


def _shift(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    statuses.clear(arena, who, effect.among, quietly=True)
    statuses.give(arena, cast.actor, who, arena.battle.mind_dice.choice(effect.among), effect.stacks, effect.rounds)


def _clear(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if effect.do == "clear":
        statuses.clear(arena, who, [effect.status or ""])
    else:
        # Only what would wear off anyway: lasting statuses hold an enemy's nature and an expedition's boons.
        harmful, known = effect.do == "cleanse", arena.pack.statuses
        passing = [name for name, held in who.statuses.items() if held.rounds or known[name].ticks]
        statuses.clear(arena, who, [name for name in passing if known[name].harmful == harmful])


def _draw(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if type(who) is HeroFighter:
        drawn = cards.draw(who, arena.battle.hands[who.index], effect.count, arena.rules.cards.hand_limit)
        if drawn:
            arena.note("drew", who, amount=drawn)


def _steal(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if type(who) is HeroFighter:
        hand = arena.battle.hands[who.index]
        for _ in range(min(effect.count, len(hand.cards))):
            card = hand.dice.choice(hand.cards)
            cards.take(who, hand, card)
            arena.note("stolen", who, card, by=cast.actor.index)


def _mp(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if change := max(0, min(who.mp + effect.count, who.stats.mp)) - who.mp:
        who.mp += change
        arena.note("mp", who, amount=change, by=cast.actor.index)


def _beats(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    if type(who) is HeroFighter and effect.count > 0:
        arena.note("beats", who, amount=effect.count, by=cast.actor.index)
        drum.add_beats(arena, who, effect.count)


def _hush(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    """Drops the drum. A Guard or a steady drum keeps it, but nothing saves a hero who spends its own."""
    protected = who is not cast.actor and (who.guard or "steady_drum" in who.traits.grants)
    if type(who) is HeroFighter and not protected:
        drum.drop(arena, who, "spent" if who is cast.actor else "hushed")


def _summon(arena: Arena, cast: Cast, effect: Effect, who: Fighter) -> None:
    for _ in range(max(1, effect.count) if type(cast.actor) is EnemyFighter else 0):
        if len(arena.standing[1]) < MAX_ENEMIES:
            minion = spawn_enemy(arena.pack, arena.field, effect.enemy or "")
            minion.summoned = True
            arena.fighters.append(minion)
            arena.recount()
            arena.note("summoned", minion, by=cast.actor.index)


HANDLERS: dict[Verb, Callable[[Arena, Cast, Effect, Fighter], None]] = {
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


def _deliver(arena: Arena, cast: Cast, index: int, effect: Effect) -> None:
    """An enemy's blows are the ones that it announced, and are not worked out again."""
    for blow in cast.blows or ():
        if blow.effect != index:
            continue
        source, target = arena.fighters[blow.source], arena.fighters[blow.target]
        if source is not cast.actor and (source.hp <= 0 or source.traits.stun):
            arena.note("prevented", source, source.traits.stun or "dead", by=cast.actor.index)
        elif target.hp <= 0:
            arena.note("target_gone", target, by=source.index)
        elif damage.lands(arena, cast, target):
            damage.deal(arena, cast, source, target, blow.amount, effect.hits)
        else:
            arena.note("missed", target, by=source.index)
            if target.guard and type(target) is HeroFighter:
                # The Guard was right, so the enemy's miss must not cost the drum.
                target.beat = True


def run_effects(arena: Arena, cast: Cast, effects: Iterable[Effect]) -> None:
    actor, dice = cast.actor, arena.battle.hit_dice
    for index, effect in enumerate(effects):
        is_blow = effect.do in BLOWS
        if is_blow and cast.blows is not None:
            _deliver(arena, cast, index, effect)
            continue
        if is_blow and cast.target.hp <= 0 and cast.target.side != actor.side:
            cast.target = next_standing(arena, actor, cast.target.index)
        for who in recipients(arena, effect.to, actor, cast.target, dice):
            is_foe = who.side != actor.side
            if is_foe and who.hp <= 0:
                continue
            if effect.when and not arena.holds(effect.when, actor, who if is_foe else cast.target):
                continue
            if is_foe and not damage.lands(arena, cast, who):
                if is_blow:
                    arena.note("missed", who, by=actor.index)
            elif dice.chance(effect.chance):
                HANDLERS[effect.do](arena, cast, effect, who)


def run_triggers(arena: Arena) -> None:
    """Run queued triggers, first in first out. Those that they set off join the back of the queue."""
    while arena.pending:
        (key, name, trigger), owner, other, amount, arena.depth = arena.pending.pop(0)
        if (owner.hp <= 0 and trigger.at != "death") or (trigger.once and key in owner.uses):
            continue
        if (trigger.special and arena.field.gentle) or not arena.holds(trigger.when, owner, other):
            continue
        if arena.battle.hit_dice.chance(trigger.chance):
            if trigger.once:
                owner.uses[key] = 1
            arena.note("triggered", owner, name)
            noted = len(arena.events)
            run_effects(arena, Cast(owner, other, last_hit=amount), trigger.effects)
            if len(arena.events) == noted:
                arena.events.pop()
    arena.depth = 0
