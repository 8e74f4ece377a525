"""What is forecast is what happens, for everything in the content."""

import random
from dataclasses import replace

import pytest

from bot.catalog.loader import load_catalog
from bot.catalog.schema.enemies import Rule
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.world import Kit
from bot.engine.combat import battle, rounds, turns
from bot.engine.combat.encounters import opposition_of
from bot.engine.combat.forecast import _try, forecast, forecast_enemy, turn_of
from bot.engine.heroes import growth, kits
from bot.engine.mechanics import statuses
from bot.engine.mechanics.targeting import next_standing
from bot.engine.model import events
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.lab.edits import edited
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.intent_lines import intent_line
from bot.ui.battle.outlook import brief_event, outlook
from bot.ui.translator import Translator
from tests.engine.rig import Fight, hero, with_dummies

CATALOG = load_catalog()
PACK = with_dummies(CATALOG.pack)
ENGLISH = Translator(CATALOG, "en").on(PACK)
ENCOUNTERS = [key for key, encounter in PACK.encounters.items() if encounter.use == "expedition"]
MOVES = [(kind, move) for kind, enemy in CATALOG.pack.enemies.items() for move in enemy.moves]


def with_needs(key):
    return [*(one for need in PACK.upgrades[key].needs for one in with_needs(need)), key]


def battle_under_way(dice, kind, picks=()):
    """A lone hero who cannot fall, some random rounds into a random encounter."""
    entrant = kits.kit_entrant(PACK, kind, Kit(level=12), dice.sample(growth.class_skills(PACK, kind), 4))
    entrant = replace(entrant, stats=replace(entrant.stats, hp=10**6), picks=[*entrant.picks, *picks])
    opposition = opposition_of(PACK, dice.choice(ENCOUNTERS), "normal")
    context = battle.start(PACK, Setup(dice.getrandbits(32), [entrant], replace(opposition, hp=opposition.hp * 5)))
    for _ in range(dice.randrange(7)):
        if not context.field.outcome:
            battle.play(context, dice.choice(battle.options(context, context.field.heroes[0], context.battle.hands[0])))
    return context


def real_turn(context, actor):
    """Resolve the round with its real dice. Returns the actor's turn, and all events up to its end."""
    turns.pay_for_skill(context, context.field.heroes[0])
    context.events = []
    for fighter in rounds.acting_order(context):
        start = len(context.events)
        rounds.take_turn(context, fighter)
        if fighter is actor:
            return turn_of(context, actor, context.events[start:]), context.events
    raise AssertionError("it had no turn")


def is_ordinary(happened):
    """Forecasts leave out crits, and say what happens if the action lands."""
    has_crit = any(isinstance(event, events.Hit) and event.crit for event in happened)
    has_missed = any(isinstance(event, events.Missed | events.Prevented) for event in happened)
    return not has_crit and not has_missed


def is_between(real, first, second):
    spread = PACK.rules.combat.damage_spread / FULL
    return min(first, second) * (1 - spread) - 9 <= real <= max(first, second) * (1 + spread) + 9


def holds_for(context, choice):
    """False if this round says nothing either way."""
    actor = context.field.heroes[0]
    hand = context.hand(actor)
    if context.field.outcome:
        return False
    if choice.verb == "skill":
        hand.cards[:1] = [choice.ref]
        actor.hand_size = len(hand.cards)
        actor.mp = max(actor.mp, PACK.skills[choice.ref].cost)
    target = next_standing(context, actor, hand.target).index
    before = repr(context.battle)
    seen = forecast(context, choice, target)
    shown = outlook(FighterNames(ENGLISH, context.field, {0: "Ash"}), context, choice, target)
    assert repr(context.battle) == before
    # How many hits a kill takes, and so how many go on to the next enemy, hangs on their rolls.
    at_lowest_roll = _try(context, choice, target, is_lucky=False, spread=-1) if seen.kills else seen.worst
    least = min(sum(turn.damage.values()) for turn in (seen.worst, at_lowest_roll))

    hand.choice = choice
    real, happened = real_turn(context, actor)
    if not is_ordinary(happened):
        return False
    assert is_between(sum(real.damage.values()), least, sum(seen.best.damage.values())), shown
    assert is_between(real.healing, seen.worst.healing, seen.best.healing), shown
    assert is_between(real.armour, seen.worst.armour, seen.best.armour), shown
    assert target in real.fallen or not seen.kills
    for event in real.own_events:
        if not isinstance(event, events.Hurt):
            assert brief_event(ENGLISH, event, 0, briefly=False) in shown
    return True


@pytest.mark.parametrize("key", PACK.skills)
def test_a_skill_does_what_its_line_says(key):
    dice = random.Random(key)
    held = [holds_for(battle_under_way(dice, PACK.skills[key].owner), Input(0, "skill", key)) for _ in range(14)]
    assert sum(held) >= 3


@pytest.mark.parametrize("key", [key for pool in PACK.pools.values() for key in pool if key])
def test_forecasts_count_every_upgrade(key):
    dice = random.Random(key)
    kind = dice.choice([name for name, pool in PACK.pools.items() if key in pool])
    held = []
    for _ in range(8):
        context = battle_under_way(dice, kind, with_needs(key))
        skill = Input(0, "skill", dice.choice(context.field.heroes[0].skills))
        held.append(holds_for(context, dice.choice([Input(0, "attack"), skill])))
    assert any(held)


def announcing(kind, move, seed):
    spec = PACK.enemies[kind].moves[move]
    edits = {
        ("enemies", kind, "moves", move): spec.model_copy(update={"when": (), "warn": 0, "mirror": False}),
        ("enemies", kind, "script"): (Rule(move=move),),
    }
    fight = Fight(edited(PACK, edits), [kind], [hero(hp=10**6)], seed=seed, scripted=False, hp=1000)
    statuses.give(fight.context, fight.enemy, fight.hero, "burn", rounds=3, amount=40)
    fight.hero.drum = 3
    return fight


@pytest.mark.parametrize(("kind", "move"), MOVES)
def test_an_enemys_move_does_what_it_announces(kind, move):
    for seed in range(3):
        fight = announcing(kind, move, seed)
        line = intent_line(FighterNames(ENGLISH, fight.field, {0: "Ash"}), fight.context, fight.enemy)
        seen = forecast_enemy(fight.context, fight.enemy)
        real, happened = real_turn(fight.context, fight.enemy)
        if is_ordinary(happened):
            assert is_between(sum(real.damage.values()), *[sum(seen.damage.values())] * 2), line
        for event in real.own_events:
            if isinstance(event, events.StatusGiven):
                assert ENGLISH.name(f"statuses.{event.status}") in line
            elif isinstance(event, events.DrumDropped):
                assert ENGLISH("brief.hush") in line


def test_an_attack_on_an_enemy_that_will_dive_first_shows_nothing():
    kind = next(kind for kind, move in MOVES if move == "submerge")
    fight = announcing(kind, "submerge", 1)
    assert outlook(FighterNames(ENGLISH, fight.field, {}), fight.context, Input(0, "attack"), fight.enemy.index) == "0"
