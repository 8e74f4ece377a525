"""What is forecast is what happens, for everything in the content, and nothing else can be learnt from it."""

import random
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.catalog.loader import load_catalog
from bot.catalog.schema.world import Kit
from bot.engine.combat import battle, rounds
from bot.engine.combat.encounters import opposition_of
from bot.engine.combat.forecast import as_it_stands, copy_of, forecast, result_of, supposing
from bot.engine.heroes import growth, kits
from bot.engine.luck import Luck, Purpose
from bot.engine.mechanics.context import BattleContext
from bot.engine.model import events
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Opposition, Setup
from tests.engine.rig import Fight, hero, with_dummies, with_skill

PACK = with_dummies(load_catalog().pack)
POTIONS = [key for key, item in PACK.items.items() if item.type == "potion"]
CARRIED = [(kind, key) for kind in ("skills", "upgrades", "totems", "curses") for key in PACK.entries(kind)]
GAMBLE = with_skill(PACK, {"do": "strike", "power": 20_000}, kind="attack", hit=-3500)


def with_needs(key):
    return [*(one for need in PACK.upgrades[key].needs for one in with_needs(need)), key]


def entrant_with(dice, kind, key):
    """A hero of a class that can have this skill, upgrade, totem or curse, with it."""
    owners = [name for name in PACK.classes if key in (*PACK.pools[name], *growth.class_skills(PACK, name))]
    owner = dice.choice(owners or list(PACK.classes))
    skills = dice.sample(growth.class_skills(PACK, owner), 4)
    entrant = kits.kit_entrant(PACK, owner, Kit(level=12), skills, [dice.choice(POTIONS)])
    if kind == "skills" and key not in skills:
        entrant.skills[0] = key
    elif kind == "upgrades":
        entrant.picks += with_needs(key)
    elif kind in ("totems", "curses"):
        getattr(entrant, kind).append(key)
    return entrant


def start(dice, party, encounter):
    """Heroes are sized to the enemies, so that some fall and some win."""
    opposition = opposition_of(PACK, encounter, "normal")
    kit = PACK.zones[PACK.encounters[encounter].zone].recommend.normal
    for entrant in party:
        entrant.stats = kits.kit_entrant(PACK, entrant.kind, kit).stats
    omens = dice.sample(PACK.omen_order, dice.randrange(3))
    return battle.start(
        PACK, Setup(dice.getrandbits(32), party, opposition, dice.choice(["normal", "hard"]), omens=omens)
    )


def choose_at_random(dice, context, seat):
    fighter = context.field.heroes[seat]
    battle.play(context, Input(seat, "target", str(dice.choice(context.foes(fighter)).index)))
    return dice.choice(battle.options(context, fighter, context.hand(fighter)))


def check_a_round(dice, context):
    """Everyone chooses, and the last one's forecast is held against the round."""
    *others, last = battle.waiting_for(context)
    for seat in others:
        battle.play(context, choose_at_random(dice, context, seat))
    choice = choose_at_random(dice, context, last)
    target = context.battle.hands[last].target
    untouched = repr(context.battle)
    seen = forecast(context, choice, target)
    assert repr(context.battle) == untouched
    assert not seen.undecided

    real = copy_of(context, context.luck)
    real.battle.hands[last].choice = choice
    rounds.play_out(real)
    missed = [
        seat for seat, odds in real.odds.items() if context.luck.action(context.field.round, seat).landing >= odds
    ]
    if not missed:
        expected = seen.result
    elif missed == [last] and seen.if_missed:
        expected = seen.if_missed
    else:
        assert seen.other_gamblers
        expected = supposing(context, choice, target, missed)
    told = list(real.events)
    assert result_of(context, real) == expected
    assert battle.play(context, choice)[: len(told)] == told


def check_a_battle(dice, context, most_rounds):
    while not context.field.outcome and context.field.round <= most_rounds:
        check_a_round(dice, context)


@pytest.mark.parametrize("part", range(8))
def test_the_forecast_is_the_round_with_every_skill_upgrade_totem_and_curse(part):
    for kind, key in CARRIED[part::8]:
        dice = random.Random(key)
        party = [
            entrant_with(dice, kind, key),
            *(entrant_with(dice, *dice.choice(CARRIED)) for _ in range(dice.randrange(3))),
        ]
        check_a_battle(dice, start(dice, party, dice.choice(list(PACK.encounters))), most_rounds=8)


@pytest.mark.parametrize("size", [1, 2, 4])
def test_the_forecast_is_the_round_in_every_encounter(size):
    for encounter in PACK.encounters:
        dice = random.Random(f"{encounter} {size}")
        party = [entrant_with(dice, *dice.choice(CARRIED)) for _ in range(size)]
        check_a_battle(dice, start(dice, party, encounter), most_rounds=25)


def test_an_intent_shows_what_lands_with_its_crits_and_misses():
    pack = with_dummies(
        PACK,
        wild={"crit": 3000, "moves": {"strike": {"kind": "attack", "effects": [{"do": "damage", "power": 10_000}]}}},
    )
    taken = []
    for seed in range(100):
        fight = Fight(pack, ["wild"], seed=seed, scripted=False)
        (blow,) = fight.enemy.intent.blows
        announced = -as_it_stands(fight.context).result.changes[0].hp
        taken.append(fight.round().dealt(by=1))
        assert taken[-1] == announced == round(blow.rolled)
    assert min(taken) == 0
    assert max(taken) > 135


def test_a_heros_roll_and_crit_belong_to_its_round_whichever_action_it_takes():
    pack = with_skill(PACK, {"do": "strike", "power": 30_000}, kind="attack")
    crits = set()
    for seed in range(30):
        fights = [Fight(pack, heroes=[hero(crit=4000)], seed=seed, scripted=False) for _ in range(2)]
        ((attack,), (skill,)) = fights[0].round("attack").hits(), fights[1].round("trick").hits()
        assert skill.amount == pytest.approx(3 * attack.amount, abs=2)
        crits.add((attack.crit, skill.crit))
    assert crits == {(True, True), (False, False)}


def gambling(seed):
    fight = Fight(GAMBLE, heroes=[hero(skills=["trick"] * 3)], seed=seed, scripted=False)
    return fight, forecast(fight.context, Input(0, "skill", "trick"), 1)


def test_a_gamble_is_forecast_as_both_outcomes_with_its_odds():
    landed = 0
    for seed in range(300):
        fight, seen = gambling(seed)
        assert seen.odds == pytest.approx(0.6 * 0.97)
        assert seen.if_missed.changes[1].hp == 0
        dealt = fight.round("trick").dealt()
        assert dealt in (0, -seen.result.changes[1].hp)
        landed += dealt > 0
    assert landed / 300 == pytest.approx(seen.odds, abs=0.08)


def test_a_forecast_tells_nothing_of_a_gambles_roll():
    class Landing(Luck):
        def action(self, round, fighter):
            return replace(self.foresee(round, fighter), landing=self.roll)

    forecasts = []
    for roll in (0, 0.999):
        fight, _ = gambling(1)
        fight.context.luck = Landing(fight.context.luck.seed)
        fight.context.luck.roll = roll
        forecasts.append(forecast(fight.context, Input(0, "skill", "trick"), 1))
        assert bool(fight.round("trick").dealt()) == (roll == 0)
    assert forecasts[0] == forecasts[1]


def with_other_secrets(dice, context, seat):
    """Every card that a seat cannot see is another, and so is all that duellists have chosen."""
    state = deepcopy(context.battle, {id(fighter.traits): fighter.traits for fighter in context.fighters})
    twin = BattleContext(PACK, state)
    for fighter, hand in zip(state.field.heroes, state.hands, strict=True):
        hand.deck = [dice.choice(fighter.skills) for _ in hand.deck]
        if fighter.index != seat and not hand.choice:
            hand.cards = [dice.choice(fighter.skills) for _ in hand.cards]
        if fighter.index != seat and state.field.kind == "duel" and not fighter.out:
            hand.choice = dice.choice([None, *battle.options(twin, fighter, hand)])
            hand.target = dice.choice(twin.foes(fighter)).index
            hand.hurry = not hand.hurry
    return twin


@pytest.mark.parametrize("is_duel", [False, True])
def test_a_forecast_tells_nothing_of_a_hidden_card_a_secret_choice_or_a_later_round(is_duel, monkeypatch):
    asked = []
    dice_of = Luck.dice
    monkeypatch.setattr(Luck, "dice", lambda luck, *given: asked.append(given) or dice_of(luck, *given))
    for encounter in list(PACK.encounters)[:: 4 if is_duel else 1]:
        dice = random.Random(encounter)
        party = [
            replace(entrant_with(dice, *dice.choice(CARRIED)), side=seat % 2 * is_duel)
            for seat in range(2 + 2 * is_duel)
        ]
        context = (
            battle.start(PACK, Setup(dice.getrandbits(32), party, Opposition([])))
            if is_duel
            else start(dice, party, encounter)
        )
        while not context.field.outcome and context.field.round < 7:
            seat = battle.waiting_for(context)[0]
            choice = choose_at_random(dice, context, seat)
            target = context.battle.hands[seat].target
            asked.clear()
            seen = forecast(context, choice, target)
            assert forecast(with_other_secrets(dice, context, seat), choice, target) == seen
            assert {given[0] for given in asked} <= {context.field.round}
            assert Purpose.ORDER not in {given[2] for given in asked}
            assert not any(isinstance(event, events.RoundOpened) for event in seen.result.events)
            battle.play(context, choice)
