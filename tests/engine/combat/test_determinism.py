import os
import subprocess
import sys

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.catalog.loader import load_catalog
from bot.catalog.schema.world import Kit
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import Dice
from bot.engine.heroes import draft, growth, kits
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.model.state import BattleState

PACK = load_catalog().pack
STATE = TypeAdapter(BattleState)


@settings(max_examples=120)
@given(
    encounter=st.sampled_from(list(PACK.encounters)),
    kinds=st.lists(st.sampled_from(PACK.class_order), min_size=1, max_size=4),
    difficulty=st.sampled_from(["easy", "normal", "hard"]),
    seed=st.integers(0, 2**48 - 1),
)
def test_a_twin_restored_from_json_after_every_input_stays_equal(encounter, kinds, difficulty, seed):
    dice = Dice(seed)
    heroes = []
    potions = [key for key, item in PACK.items.items() if item.type == "potion"]
    for kind in kinds:
        skills = dice.distinct(dict.fromkeys(growth.class_skills(PACK, kind), 1), 5)
        heroes.append(kits.kit_entrant(PACK, kind, Kit(level=30), skills, [dice.choice(potions)]))
        for _ in range(dice.below(9)):
            heroes[-1].picks.append(draft.make_offer(PACK, heroes[-1], dice)[0])
    setup = Setup(seed, heroes, opposition_of(PACK, encounter, difficulty), difficulty)
    inputs = []
    context = battle.start(PACK, setup)
    saved = STATE.dump_json(context.battle)
    while seats := battle.waiting_for(context):
        seat = dice.choice(seats)
        fighter = context.field.heroes[seat]
        hand = context.battle.hands[seat]
        switches = [
            Input(seat, "hurry", str(dice.below(2))),
            Input(seat, "target", str(dice.choice(context.foes(fighter)).index)),
        ]
        inputs.append(
            Input(seat, "leave") if dice.chance(30) else dice.choice(battle.options(context, fighter, hand) + switches)
        )
        twin = BattleContext(PACK, STATE.validate_json(saved))
        assert battle.play(twin, inputs[-1]) == battle.play(context, inputs[-1])
        saved = STATE.dump_json(twin.battle)
        assert STATE.validate_json(saved).hands == context.battle.hands
        assert saved == STATE.dump_json(context.battle)
        assert all(0 <= one.hp <= one.stats.hp and 0 <= one.mp <= one.stats.mp for one in context.fighters)
    assert context.field.outcome
    again = battle.start(PACK, setup)
    for move in inputs:
        battle.play(again, move)
    assert STATE.dump_json(again.battle) == saved


def test_the_same_seed_and_choices_give_the_same_battles_in_another_process():
    script = (
        "from bot.catalog.loader import load_catalog; from bot.lab.simulator import *; pack = load_catalog().pack\n"
        "for zone in pack.zones: t = run_batch(pack, Scenario(zone, party=2), 0, 2); "
        "print(t.hp_left, t.decisions, sorted(map(str, t.taken.items())))"
    )
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"
    }
    assert len(outputs) == 1
    assert len(outputs.pop().splitlines()) == 7
