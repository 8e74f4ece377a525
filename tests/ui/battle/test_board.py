"""The board says what the round will do."""

import re
from dataclasses import replace

import pytest

from bot.engine.mechanics import statuses
from bot.engine.model.events import Acted, MpChanged
from bot.lab.edits import edited
from bot.ui.battle import shares
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.log import log_lines
from bot.ui.battle.summary import Summary
from bot.ui.translator import Translator
from tests.engine.rig import STRIKE, WAIT, Fight, hero, with_dummies, with_skill
from tests.ui.boards import shown

BOOM = {**STRIKE, "warn": 1, "breaks": {"damage": 1000}}


@pytest.fixture(scope="module")
def pack(catalog):
    """With no spread and no dodge, so that a forecast's figures are round."""
    plain = edited(catalog.pack, {("rules", "combat", "damage_spread"): 0})
    return with_dummies(
        plain,
        imp={"name": "Imp", "hp": 700, "moves": {"strike": STRIKE}},
        leech={"hp": 700, "moves": {"mend": {**WAIT, "effects": [{"do": "heal", "to": "self", "flat": 70}]}}},
        gnat={"name": "Gnat", "hp": 20, "moves": {"strike": STRIKE}},
        hedge={"hp": 700, "mods": {"thorns": 10_000}, "moves": {"wait": WAIT}},
        bomber={"hp": 2000, "cycle": ["boom", "wait"], "moves": {"boom": BOOM, "wait": WAIT}},
        dart={"hp": 2000, "speed": 999, "cycle": ["boom", "wait"], "moves": {"boom": BOOM, "wait": WAIT}},
    )


def line_of(board, option):
    return re.search(rf"{option}[^:\n]*: ([^·\n]*)", board)[1].strip()


def test_an_option_gives_the_foes_loss_and_the_heros_where_it_differs(catalog, pack):
    board = shown(catalog, Fight(pack, ["imp"]))
    assert "⚔️ Hits you for 10%" in board
    assert line_of(board, "Attack") == "10%"
    assert line_of(board, "Guard") == f"lose only {10 - pack.rules.combat.guard // 1000}%"


def test_what_comes_back_from_thorns_is_counted(catalog, pack):
    assert line_of(shown(catalog, Fight(pack, ["hedge"])), "Attack") == "10%, you lose 7%"


def test_a_splash_that_kills_says_so_and_so_does_an_enemy_that_is_not_the_target(catalog, pack):
    board = shown(catalog, Fight(pack, ["post", "gnat"], [hero(picks=["volley"])]))
    assert line_of(board, "Attack").startswith("kills Gnat")
    assert "Gnat · killable]" in shown(catalog, Fight(pack, ["post", "gnat"]))


def test_a_crash_that_kills_or_breaks_says_so_and_a_break_says_that_it_ends_the_drum(catalog, pack):
    fight = Fight(pack, ["imp", "post"]).wound(0.5)
    fight.hero.drum = 5
    assert line_of(shown(catalog, fight), "Crash").startswith("kills Imp")
    fight = Fight(pack, ["post", "bomber"], [hero(attack=400)], difficulty="hard")
    fight.hero.drum, fight.hero.struck = 5, 1
    board = shown(catalog, fight.switch("target", 2))
    assert line_of(board, "Crash").startswith("breaks its move")
    assert re.fullmatch(r"breaks its move, \d+%, ends 🥁", line_of(board, "Attack"))


def test_danger_is_judged_on_the_sum_and_said_on_each_option_that_does_not_prevent_it(catalog, pack):
    fight = Fight(pack, ["imp", "imp"], seed=2)
    board = shown(catalog, fight.wound(0.15, fight.hero))
    assert "You would lose 20%, and fall!" in board
    assert "you fall" in line_of(board, "Attack")
    assert "fall" not in line_of(board, "Guard")
    assert "lethal" not in board
    assert "Hits you for 10%, lethal" in shown(catalog, fight.wound(0.1, fight.hero))


def test_a_swift_enemy_still_says_what_breaks_its_move_and_how_far_off_that_is(catalog, pack):
    board = shown(catalog, Fight(pack, ["dart"]).round())
    assert "Swift" in board
    assert "To break: take 6% off it" in board


def test_damage_that_comes_after_the_blow_is_not_taken_for_a_break(catalog, pack):
    burn = {"do": "status", "status": "burn", "flat": 300, "rounds": 2}
    pack = with_skill(pack, {"do": "strike", "power": 100}, burn, kind="attack")
    fight = Fight(pack, ["bomber"], [hero(skills=["trick"] * 3)])
    assert "but no break" in line_of(shown(catalog, fight), "Trick")


@pytest.mark.parametrize(("beats", "cost"), [(2, "2 MP:"), (3, "2 MP + 1")])
def test_hurry_is_in_an_options_cost_only_when_it_would_pay(catalog, pack, beats, cost):
    pack = with_skill(pack, {"do": "draw", "count": 1}, cost=2)
    fight = Fight(pack, heroes=[replace(hero(skills=["trick"] * 3), hurry=True)])
    fight.hero.drum = beats
    assert f"Trick, {cost}" in shown(catalog, fight)


def test_a_gamble_gives_its_odds_and_whether_a_miss_is_fatal(catalog, pack):
    pack = with_skill(pack, {"do": "strike", "power": 10_000}, kind="attack", hit=-3500)
    fight = Fight(pack, ["gnat"], [hero(skills=["trick"] * 3)])
    assert line_of(shown(catalog, fight), "Trick") == "wins (58% to hit)"
    assert "miss and you fall" in shown(catalog, fight.wound(0.01, fight.hero))


def test_only_what_can_be_played_has_a_line_and_a_button_says_what_it_lacks(catalog, pack):
    fight = Fight(pack)
    fight.hand.cards = ["power_shot"]
    fight.hero.mp = 0
    board = shown(catalog, fight)
    assert board.count("Power Shot") == board.count("[Power Shot · low MP]") == 1
    assert "[Tumble · no card]" in board


def test_nobody_covers_itself(catalog, pack):
    cover = {"kind": "defence", "effects": [{"do": "status", "to": "ward", "status": "covered", "rounds": 1}]}
    assert "overs" not in shown(catalog, Fight(with_dummies(pack, hog={"curl": cover}), ["hog"]))


def test_the_second_half_of_a_combo_counts_both_halves(catalog, pack):
    fight = Fight(pack, ["bomber"], [hero(), hero()]).round("flame_arrow")
    fight.hands[1].cards = ["flame_arrow"]
    without = shown(catalog, fight, seat=1)
    assert "combo with Mara" in shown(catalog, fight)
    alone = Fight(pack, ["bomber"], [hero(), hero()]).round("flame_arrow", "guard").dealt()
    fight.round("flame_arrow")
    lost = fight.enemy.stats.hp - fight.enemy.hp - alone
    share = int(re.search(r"combo with Mara.*deals (\d+)%", line_of(without, "Flame Arrow"))[1])
    assert share == pytest.approx(100 * lost / fight.enemy.stats.hp, abs=1)


def test_blows_at_a_friend_who_has_left_are_not_shown(catalog, pack):
    fight = Fight(pack, ["imp"], [hero(), hero()], seed=2)
    target = fight.enemy.intent.target
    assert "Hits" in shown(catalog, fight)
    assert "Hits" not in shown(catalog, fight.switch("leave", "", seat=target))


def test_namesakes_are_told_apart(catalog, pack):
    assert re.search(
        "Hits Ash [12] for", shown(catalog, Fight(pack, ["imp"], [hero(), hero()], seed=2), names=["Ash", "Ash"])
    )


def test_a_duellist_sees_its_true_target_and_its_choice_and_nobody_else_does(catalog, pack):
    fight = Fight(pack, [], [hero(), hero(), hero(side=1), hero(side=1, hp=500)])
    before = shown(catalog, fight, seat=2)
    fight.hero.drum, fight.hero.struck = 3, 3
    fight.switch("target", 3).switch("attack", "")
    own = shown(catalog, fight, seat=0)
    assert "You chose Attack on Delphine" in own
    assert line_of(own, "Attack") == "14%"
    assert "Sun" in own
    assert shown(catalog, fight, seat=2) == before
    assert "Attack on" not in shown(catalog, fight)
    assert "🎯" not in shown(catalog, fight)


def test_a_duellists_guard_is_not_called_useless_against_a_secret_choice(catalog, pack):
    fight = Fight(pack, [], [hero(), hero(side=1)])
    assert line_of(shown(catalog, fight, seat=0), "Guard") == "blunts a blow"


def test_a_busy_rounds_log_has_the_readers_action_and_what_hurt_most(catalog, pack):
    fight = Fight(pack, ["imp", "gnat", "brute", "imp"], [hero(hp=10**6) for _ in range(4)])
    for fighter in fight.context.fighters:
        statuses.give(fight.context, fighter, fighter, "burn", rounds=3, amount=1)
    fight.round()
    for seat in range(4):
        log = shown(catalog, fight, seat).splitlines()[1]
        assert re.match(r"-# Your Attack (dealt|killed)", log)
    names = FighterNames(Translator(catalog, "en").on(pack), fight.field, {0: "Mara"})
    assert ", most to " in Summary(names, fight.events, 0).line()


def test_a_recap_has_the_last_blow(catalog, pack):
    fight = Fight(pack, ["gnat"]).round()
    names = FighterNames(Translator(catalog, "en").on(pack), fight.field, {0: "Mara"})
    assert Summary(names, fight.events, None).last_blow() == "-# Mara felled Gnat with 70."


def test_the_whole_log_adds_up_mp_that_comes_twice(catalog, pack):
    names = FighterNames(Translator(catalog, "en").on(pack), Fight(pack).field, {0: "Mara"})
    assert "+2 MP" in log_lines(names, [Acted(0, "guard", 1), MpChanged(0, 0, 1), MpChanged(0, 0, 1)])[0]


@pytest.mark.parametrize(
    ("hp", "armour", "blow", "life", "share"),
    [
        (100_000, 0, 18_200, "100%", "18%"),
        (99_999, 0, 2_440, "99%", "2.4%"),
        (1, 0, 1, "0.1%", "0.1%"),
        (50_000, 10_000, 1, "60%", "0.1%"),
        (14_400, 0, 14_399, "14%", "13%"),
        (14_400, 0, 14_400, "14%", "14%"),
    ],
)
def test_nothing_alive_shows_0_and_nothing_short_of_a_kill_shows_all_that_is_left(
    catalog, pack, hp, armour, blow, life, share
):
    post = Fight(pack).enemy
    post.stats.hp, post.hp, post.armour = 100_000, hp, armour
    tr = Translator(catalog, "en")
    assert (shares.life(tr, post), shares.share(tr, blow, post)) == (life, share)


def test_an_enemy_that_falls_to_an_ally_is_not_gone_without_a_word(catalog, pack):
    fight = Fight(pack, ["post", "gnat"], [hero(), hero()]).switch("target", 3, seat=1).round()
    assert "Gnat fell." in shown(catalog, fight, seat=0)
    assert "Gnat fell." not in shown(catalog, fight, seat=1)


def test_a_duels_public_board_tells_both_sides_blows(catalog, pack):
    board = shown(catalog, Fight(pack, [], [hero(), hero(side=1, attack=200)]).round())
    assert re.search(r"Bo's Attack dealt \d+\. Mara's Attack dealt \d+\.", board)


def test_a_strike_that_will_be_dodged_says_so_and_so_does_the_enemy(catalog, pack):
    slip = {"kind": "defence", "effects": [{"do": "evade", "to": "target"}]}
    board = shown(catalog, Fight(with_dummies(pack, eel={"slip": slip}), ["eel"]))
    assert "Dodges you" in board
    assert line_of(board, "Attack") == "would miss"


def test_what_a_break_needs_allows_for_the_readers_own_picks(catalog, pack):
    fight = Fight(
        edited(pack, {("upgrades", "take_aim", "mods", "breaking"): 10_000}), ["bomber"], [hero(picks=["take_aim"])]
    )
    assert "To break: take 5% off it" in shown(catalog, fight)


def test_a_blow_that_armour_takes_is_not_told_as_a_loss(catalog, pack):
    fight = Fight(pack, ["imp"])
    fight.hero.armour = 90
    assert "Your armour took most of 100." in shown(catalog, fight.round())


def test_a_fuse_is_not_credited_to_the_next_action(catalog, pack):
    fight = Fight(pack, ["post"], [hero(skills=["thunderbolt"] * 3)]).round("thunderbolt").round("attack")
    assert re.search(rf"Your Attack dealt {fight.dealt()}\. .+ struck for \d", shown(catalog, fight))


def test_a_strike_that_leaves_the_last_enemy_to_flee_is_said_to_win(catalog, pack):
    fight = Fight(pack, ["imp"])
    fight.enemy.hp = 150
    assert line_of(shown(catalog, fight), "Attack").startswith("wins")
    fight.enemy.hp = 300
    assert line_of(shown(catalog, fight), "Attack") == "10%"


@pytest.mark.parametrize(
    ("size", "rounds", "words"),
    [(1, 1, "Held: no turn this round"), (1, 2, "Held for 2 turns"), (2, 2, "Held. A hit on Imp ends it")],
)
def test_a_hold_says_what_ends_it(catalog, pack, size, rounds, words):
    fight = Fight(pack, ["imp"], [hero() for _ in range(size)])
    statuses.give(fight.context, fight.enemy, fight.hero, "held", rounds=rounds)
    assert words in shown(catalog, fight, seat=0)


def test_a_large_loss_that_is_due_anyway_is_said_once_and_credited_to_no_option(catalog, pack):
    fight = Fight(pack, ["imp"])
    statuses.give(fight.context, fight.hero, fight.enemy, "burn", rounds=2, amount=210)
    board = shown(catalog, fight)
    assert "100% (will lose 30%)" in board
    assert line_of(board, "Attack") == "10%"


def test_a_blow_that_makes_room_for_more_of_a_heal_says_so(catalog, pack):
    fight = Fight(pack, ["leech"])
    fight.enemy.hp = 665
    board = shown(catalog, fight)
    assert "5%" in board
    assert line_of(board, "Attack") == "10%, 5% is healed back"


def test_a_strike_that_is_drawn_off_gives_what_the_guardian_loses(catalog, pack):
    fight = Fight(pack, ["imp", "hedge"], [hero(picks=["explosive_arrows"])])
    statuses.give(fight.context, fight.enemies[1], fight.enemy, "covered", rounds=2)
    assert line_of(shown(catalog, fight), "Attack").startswith("deals 13% to Dummy")


def test_even_a_crammed_log_tells_of_a_break(catalog, pack):
    fight = Fight(pack, ["bomber"])
    fight.hero.drum = 5
    fight.round("crash")
    names = FighterNames(Translator(catalog, "en").on(pack), fight.field, {0: "Mara"})
    assert "is broken" in Summary(names, fight.events, 0).line(is_tight=True, is_crammed=True)
