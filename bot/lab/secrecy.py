"""Checks that enemies decide the same whatever heroes hold, will draw or have chosen."""

from copy import deepcopy

from bot.catalog.schema.pack import Pack
from bot.engine.ai import intents
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import Dice, derive, stream
from bot.engine.heroes import kits
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import Intent
from bot.engine.model.setup import Setup
from bot.engine.model.state import BattleState


def _decisions(pack: Pack, saved: BattleState) -> list[Intent | None]:
    context = BattleContext(pack, saved)
    living = [enemy for enemy in saved.field.enemies if not enemy.out]
    for enemy in living:
        enemy.intent = None
        intents.commit(context, enemy)
    return [enemy.intent for enemy in living]


def _copy(context: BattleContext) -> BattleState:
    # Derived traits are shared, not copied.
    return deepcopy(context.battle, {id(fighter.traits): fighter.traits for fighter in context.fighters})


def _with_other_secrets(context: BattleContext, dice: Dice) -> BattleState:
    changed = _copy(context)
    for hero, hand in zip(changed.field.heroes, changed.hands, strict=True):
        hand.cards = [dice.choice(hero.skills) for _ in hand.cards]
        hand.deck.reverse()
        hand.hurry = not hand.hurry
        hand.choice = dice.choice(battle.options(context, hero, hand))
    return changed


def count_leaks(pack: Pack, zone: str, seed: int, battles: int) -> int:
    """In each round of some Hard battles, enemies decide twice: once with every secret changed."""
    encounters = [key for key, encounter in pack.encounters.items() if encounter.zone == zone]
    kit = pack.zones[zone].recommend.hard
    leaks = 0
    for number in range(battles):
        dice = stream(seed, "secrecy", zone, number)
        party = [kits.kit_entrant(pack, dice.choice(pack.class_order), kit) for _ in range(2)]
        foes = opposition_of(pack, encounters[number % len(encounters)], "hard")
        context = battle.start(pack, Setup(derive(seed, number), party, foes, "hard"))
        while seats := battle.waiting_for(context):
            leaks += _decisions(pack, _copy(context)) != _decisions(pack, _with_other_secrets(context, dice))
            for seat in seats:
                hero = context.field.heroes[seat]
                battle.play(context, dice.choice(battle.options(context, hero, context.hand(hero))))
    return leaks
