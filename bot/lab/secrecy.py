"""Checks that enemies decide the same whatever heroes hold, will draw or have chosen."""

from copy import deepcopy

from bot.catalog.schema.pack import Pack
from bot.engine.ai import intents
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import derive, stream
from bot.engine.heroes import kits
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import Intent
from bot.engine.model.setup import Setup
from bot.engine.model.state import BattleState
from bot.engine.policies.base import Policy


def _decisions(pack: Pack, saved: BattleState) -> list[Intent | None]:
    context = BattleContext(pack, saved)
    living = [enemy for enemy in saved.field.enemies if enemy.hp > 0]
    for enemy in living:
        intents.commit(context, enemy)
    return [enemy.intent for enemy in living]


def count_leaks(pack: Pack, zone: str, seed: int, battles: int) -> int:
    """In each round of some Hard battles, enemies decide twice: once with every secret changed."""
    encounters = [key for key, found in pack.encounters.items() if found.zone == zone]
    leaks = 0
    for number in range(battles):
        dice = stream(seed, "secrecy", zone, number)
        party = [
            kits.kit_entrant(pack, dice.choice(pack.class_order), pack.zones[zone].recommend.hard) for _ in range(2)
        ]
        foes = opposition_of(pack, encounters[number % len(encounters)], "hard")
        context = battle.start(pack, Setup(derive(seed, number), party, foes, "hard"))
        while seats := battle.waiting_for(context):
            # Derived traits are shared, not copied.
            plain, changed = (
                deepcopy(context.battle, {id(one.traits): one.traits for one in context.fighters}) for _ in range(2)
            )
            for hero, hand in zip(changed.field.heroes, changed.hands, strict=True):
                hand.cards = [dice.choice(hero.skills) for _ in hand.cards]
                hand.deck = hand.deck[::-1]
                hand.dice = stream(dice.roll())
                hand.hurry = not hand.hurry
                hand.choice = dice.choice(battle.options(context, hero, hand))
            leaks += _decisions(pack, plain) != _decisions(pack, changed)
            for seat in seats:
                battle.play(
                    context, Policy().fight(context, context.field.heroes[seat], context.battle.hands[seat], dice)[0]
                )
    return leaks
