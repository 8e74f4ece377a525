import pytest

from bot.engine.combat import battle
from bot.engine.luck import Purpose
from bot.engine.model.events import Covered, Healed, Prevented, Resisted, TargetGone, Taunted
from bot.engine.model.inputs import IllegalMove, Input
from tests.engine.rig import STRIKE, WAIT, Fight, Script, hero, power_of, verbs_of, with_dummies, with_skill


def test_the_order_is_speed_times_a_roll_of_85_to_115_percent_and_a_heros_counts_double(pack):
    for speed, enemy_first in ((148, True), (147, False)):
        fight = Fight(with_dummies(pack, quick={"speed": speed, "moves": {"wait": WAIT}}), ["quick"], [hero(speed=100)])
        fight.context.luck.scripts[Purpose.ORDER] = Script(rolls=[0, 0.999999])
        assert fight.round().field.order == ([1, 0] if enemy_first else [0, 1])


def test_a_choice_can_change_until_the_last_hero_has_chosen(pack):
    fight = Fight(pack, heroes=[hero(), hero()]).switch("attack", "").switch("guard", "")
    assert fight.field.round == 1
    assert battle.waiting_for(fight.context) == [1]
    assert fight.switch("attack", "", seat=1).dealt(0) == 0
    assert fight.field.round == 2


def test_defensive_moves_of_both_sides_come_first(pack):
    fight = Fight(
        with_dummies(pack, turtle={"hide": {"kind": "defence", "effects": [{"do": "guard", "power": 5000}]}}),
        ["turtle"],
    )
    assert fight.round().dealt() == 35
    slow = Fight(pack, ["brute"], [hero(speed=0.1)]).round("guard")
    assert slow.dealt(by=1) == 100 - pack.rules.combat.guard // 100


def test_shots_left_over_go_on_to_the_next_enemy(pack):
    fight = Fight(pack, ["post", "post"], [hero(picks=["multishot"])])
    fight.enemy.hp = 1
    assert [(hit.who, hit.amount) for hit in fight.round().hits()] == [(1, 56), (2, 56)]
    assert fight.hand.target == 2


def test_a_chosen_card_cannot_be_stolen(pack):
    thief = {"speed": 999, "moves": {"rob": {"kind": "attack", "effects": [{"do": "steal", "count": 7}]}}}
    fight = Fight(with_dummies(pack, thief=thief), ["thief"]).round("flame_arrow")
    assert fight.dealt() == round(70 * power_of(pack, "flame_arrow"))
    assert len(fight.hand.cards) == pack.rules.cards.round_draw
    assert fight.hand.spent == ["flame_arrow"]


@pytest.mark.parametrize("reason", ["dead", "frozen", "stunned"])
def test_the_log_says_why_an_enemy_did_not_act(pack, reason):
    trick = {"do": "damage", "flat": 10**6} if reason == "dead" else {"do": "status", "status": reason, "rounds": 1}
    fight = Fight(with_skill(pack, trick), ["brute", "post"]).round("trick")
    assert [(event.who, event.cause) for event in fight.saw(Prevented)] == [(1, reason)]
    assert fight.hero.hp == 1000


def test_an_enemy_whose_target_is_gone_does_not_swap(pack):
    fight = Fight(pack, ["brute"], [hero(), hero()])
    target = fight.enemy.intent.target
    fight.switch("leave", "", seat=target).round()
    assert fight.saw(TargetGone)[0].who == target
    assert fight.heroes[1 - target].hp == 1000


@pytest.mark.parametrize(("status", "to", "event"), [("taunting", "self", Taunted), ("covered", "ward", Covered)])
def test_a_taunt_or_cover_draws_a_blow_off(pack, status, to, event):
    pack = with_skill(pack, {"do": "status", "to": to, "status": status, "rounds": 1}, kind="defence")
    fight = Fight(pack, ["brute"], [hero(), hero()])
    target = fight.enemy.intent.target
    fight.round(*(["attack", "trick"] if target == 0 else ["trick", "attack"]))
    assert fight.saw(event)[0].who == 1 - target
    assert fight.heroes[target].hp == 1000 > fight.heroes[1 - target].hp


def test_a_reaction_changes_the_next_intent_and_not_this_one(pack):
    fight = Fight(with_skill(pack, {"do": "status", "status": "weakened", "rounds": 3}), ["brute"]).round("trick")
    assert fight.dealt(by=1) == 100 > fight.enemy.intent.blows[0].amount


def test_if_both_sides_fall_together_the_heroes_lose_and_a_duel_is_drawn(pack):
    pack = with_skill(pack, {"do": "damage", "flat": 10**6}, {"do": "recoil", "flat": 10**6})
    assert Fight(pack).round("trick").field.outcome == "lost"
    assert Fight(pack, [], [hero(speed=99), hero(side=1)]).round("trick", "guard").field.outcome == "drawn"


def test_from_round_30_damage_grows_25_percent_a_round_and_round_50_is_the_last(pack):
    fight = Fight(pack, heroes=[hero(attack=1000 / 7)]).rounds(28, "guard")
    assert [fight.round().dealt() for _ in range(3)] == [100, 125, 150]
    assert fight.rounds(18, "guard").field.outcome is None
    assert fight.round("guard").field.outcome == "lost"
    assert Fight(pack, [], [hero(), hero(side=1)]).rounds(50, "guard", "guard").field.outcome == "drawn"


def test_every_round_brings_a_card_whatever_is_done_and_the_hand_holds_seven(pack):
    cards = pack.rules.cards
    fight = Fight(pack)
    assert len(fight.hand.cards) == cards.opening_hand
    assert len(fight.hand.deck) == 3 * cards.copies + 1 - cards.opening_hand
    assert fight.round().hero.hand_size == cards.opening_hand + 1
    assert fight.round("guard").hero.hand_size == cards.opening_hand + 2
    assert fight.round("flame_arrow").hero.hand_size == cards.opening_hand + 2
    assert len(fight.rounds(6).hand.cards) == 7
    assert fight.hero.mp == 8


def test_spent_cards_are_reshuffled_when_the_deck_runs_out(pack):
    fight = Fight(pack)
    fight.hand.deck = []
    fight.hand.spent = ["tumble"]
    assert fight.round().hand.cards[-1] == "tumble"
    assert fight.hand.spent == []


def test_a_skill_needs_its_card_its_mp_its_cooldown_and_its_uses(pack):
    def reason(fight):
        with pytest.raises(IllegalMove) as refusal:
            battle.play(fight.context, Input(0, "skill", "trick"))
        return refusal.value.reason

    fight = Fight(with_skill(pack, cost=5, cooldown=1, uses=2))
    assert reason(fight) == "not_in_hand"
    fight.hand.cards = ["trick"] * 4
    fight.hero.mp = 4
    assert reason(fight) == "no_mp"
    assert reason(fight.round("trick")) == "cooling_down"
    assert fight.hero.mp == pack.rules.cards.mp_regen
    assert reason(fight.round().round("trick").round()) == "used_up"


def test_a_heal_goes_to_the_ally_who_needs_it_most(pack):
    fight = Fight(pack, heroes=[hero(), hero(), hero()])
    fight.heroes[0].hp = 600
    fight.heroes[2].hp = 300
    assert [event.who for event in fight.round("field_dressing", "guard", "guard").saw(Healed)] == [2]


def test_a_frozen_hero_is_not_waited_for_and_cannot_be_kept_frozen(pack):
    freeze = {"kind": "attack", "effects": [{"do": "status", "status": "frozen", "rounds": 1}]}
    fight = Fight(with_dummies(pack, icer={"freeze": freeze}), ["icer"]).round()
    assert fight.field.round == 3
    assert verbs_of(fight.hero) == ["attack", "wait"]
    assert fight.saw(Resisted)


def test_triggers_chain_two_deep_and_no_further(pack):
    spiky = {"triggers": [{"at": "struck", "effects": [{"do": "damage", "flat": 1}]}], "moves": {"strike": STRIKE}}
    bomb = {
        "hp": 1,
        "triggers": [{"at": "death", "effects": [{"do": "recoil", "to": "neediest", "flat": 5}]}],
        "moves": {"wait": WAIT},
    }
    pack = with_dummies(pack, spiky=spiky, bomb=bomb)
    assert Fight(pack, ["spiky"]).round().hero.hp == 899
    assert [enemy.out == "fell" for enemy in Fight(pack, ["bomb"] * 4).round().enemies] == [True, True, True, False]
