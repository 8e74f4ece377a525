"""Seeded battles with their outcomes, for the sample games."""

import json
from dataclasses import asdict

from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import derive, stream
from bot.engine.heroes import growth, kits
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.policies.registry import POLICIES

DIFFICULTIES = ("easy", "normal", "hard")


def battle_outcome(pack, setup, inputs, luck=None):
    """How a battle went, in figures that do not depend on how the engine holds it."""
    context = battle.start(pack, setup, luck=luck)
    hp_by_round = {}
    for move in inputs:
        battle.play(context, move)
        hp_by_round[context.field.round] = [fighter.hp for fighter in context.fighters]
    return {
        "outcome": context.field.outcome,
        "dealt": [hero.tally.dealt for hero in context.field.heroes],
        "taken": [hero.tally.taken for hero in context.field.heroes],
        "hp": list(hp_by_round.values()),
    }


def read_inputs(text):
    moves = [move.split(" ") for move in text.split(",")]
    return [Input(int(seat), verb, ref) for seat, verb, ref in moves]


def _written(inputs):
    return ",".join(f"{move.seat} {move.verb} {move.ref}" for move in inputs)


def _entrant(pack, kind, zone, difficulty):
    spec = pack.zones[zone]
    return kits.kit_entrant(pack, kind, getattr(spec.recommend, difficulty), belt=[spec.potion])


def _battle(pack, key, number):
    dice = stream("sample", key, number)
    difficulty = dice.choice(DIFFICULTIES)
    party = [
        _entrant(pack, dice.choice(pack.class_order), pack.encounters[key].zone, difficulty) for _ in range(number)
    ]
    for hero in party:
        hero.skills = dice.distinct(dict.fromkeys(growth.class_skills(pack, hero.kind), 1), 5)
        hero.picks += dice.distinct(dict.fromkeys(pack.pools[hero.kind], 1), 6)
    setup = Setup(derive(key, number), party, opposition_of(pack, key, difficulty), difficulty)
    policy = POLICIES[dice.choice(("skilled", "random"))]
    context = battle.start(pack, setup)
    inputs = []
    while seats := battle.waiting_for(context):
        for move in policy.fight(context, context.field.heroes[seats[0]], context.battle.hands[seats[0]], dice):
            battle.play(context, move)
            inputs.append(move)
    return {"setup": asdict(setup), "inputs": _written(inputs), "outcome": battle_outcome(pack, setup, inputs)}


def write(pack, path):
    battles = [_battle(pack, key, size) for key in pack.encounters for size in (1, 3)]
    samples = {"pack": pack.digest, "battles": battles}
    path.write_text(json.dumps(samples, separators=(",", ":")), encoding="utf-8")
