"""Checks that enemies decide the same whatever heroes hold, will draw or have chosen."""

from copy import deepcopy

from bot.catalog.pack import Pack
from bot.engine import battle, growth, intents
from bot.engine.dice import derive, stream
from bot.engine.encounters import opposition_of
from bot.engine.policies import Policy
from bot.engine.state import Battle, Intent, Setup
from bot.engine.table import Arena


def _decisions(pack: Pack, saved: Battle) -> list[Intent | None]:
    arena = Arena(pack, saved)
    living = [enemy for enemy in saved.field.enemies if enemy.hp > 0]
    for enemy in living:
        intents.commit(arena, enemy)
    return [enemy.intent for enemy in living]


def count_leaks(pack: Pack, zone: str, seed: int, battles: int) -> int:
    """In each round of some Hard battles, enemies decide twice: once with every secret changed."""
    encounters, leaks = [key for key, found in pack.encounters.items() if found.zone == zone], 0
    for number in range(battles):
        dice = stream(seed, "secrecy", zone, number)
        party = [
            growth.kit_entrant(pack, dice.choice(pack.class_order), pack.zones[zone].recommend.hard) for _ in range(2)
        ]
        foes = opposition_of(pack, encounters[number % len(encounters)], "hard")
        arena = battle.start(pack, Setup(derive(seed, number), party, foes, "hard"))
        while seats := battle.waiting_for(arena):
            # Derived traits are shared, not copied.
            plain, changed = (
                deepcopy(arena.battle, {id(one.traits): one.traits for one in arena.fighters}) for _ in range(2)
            )
            for hero, hand in zip(changed.field.heroes, changed.hands, strict=True):
                hand.cards = [dice.choice(hero.skills) for _ in hand.cards]
                hand.deck, hand.dice, hand.hurry = hand.deck[::-1], stream(dice.roll()), not hand.hurry
                hand.choice = dice.choice(battle.options(arena, hero, hand))
            leaks += _decisions(pack, plain) != _decisions(pack, changed)
            for seat in seats:
                battle.play(arena, Policy().fight(arena, arena.field.heroes[seat], arena.battle.hands[seat], dice)[0])
    return leaks
