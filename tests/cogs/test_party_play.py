"""What a party's board shows of combos, Crash, breaking and the fallen."""

import pytest

from bot.game.seating import storage
from bot.game.transaction import Actor
from tests.engine.rig import fell
from tests.harness import ids_of, text_of


async def rig(player, change):
    """Change the battle that a player is in."""

    def work(tx):
        activity = storage.current(tx, player.id)
        change(activity.run.battle)
        storage.save(tx, activity)

    await player.server.bot.game.perform(Actor(), work)
    await player.slash("load")


def deal_every_card(battle):
    for hero, hand in zip(battle.field.heroes, battle.hands, strict=True):
        hand.cards = list(hero.skills)
        hero.hand_size = len(hand.cards)


def sound_every_drum(battle):
    for hero in battle.field.heroes:
        hero.drum = 6


@pytest.fixture
async def pair(server, ash, birch):
    server.set_figures({("encounters", "goblin_sentry", "hp"): 5000})
    await server.party(ash, birch, command="fight", enemy="goblin_warrior")


async def test_a_choice_is_shown_and_its_other_half_is_marked_and_sets_off_the_combo(ash, birch, pair):
    await rig(ash, deal_every_card)
    assert "Combo on one enemy" in text_of(ash.board)
    board = (await ash.press("skill", 1)).text
    assert "100% · Flame Arrow" in board
    assert "Power Shot" not in board
    assert "Dawn Strike **(combo with Ash)**" in board
    assert "Combo: Hammer and Nail!" in (await birch.press("skill", 1)).text


async def test_the_board_says_when_the_anthem_is_in_reach(ash, birch, pair):
    assert not any(one.startswith("crash") for one in ids_of(ash.board))
    await rig(ash, sound_every_drum)
    assert "Anthem" in text_of(ash.board)
    await ash.press("crash")
    assert "The Anthem sounds" in (await birch.press("crash")).text


async def test_a_fallen_hero_cheers_and_is_helped_up(ash, birch, pair):
    await rig(ash, lambda battle: fell(battle.field.heroes[1]))
    assert (await birch.press("skill", 0)).refused("has fallen")
    assert "lends a beat" in (await birch.press("attack")).text
    assert "has fallen" not in (await ash.press("help_up")).text
    assert not any(one.startswith("help_up") for one in ids_of(ash.board))


async def test_nobody_is_asked_to_press_for_a_sure_and_harmless_win(ash, birch, pair):
    def leave_one_hp(battle):
        battle.field.enemies[0].hp = 1

    await rig(ash, leave_one_hp)
    await ash.press("guard")
    await birch.press("guard")
    assert ash.activity is None
    assert ash.hero.battles_won == 1


async def test_crash_is_taught_once_ever(server, ash):
    server.set_figures({("encounters", "goblin_sentry", "hp"): 5000})
    boards = []
    for _ in range(2):
        await ash.slash("fight", enemy="goblin_warrior")
        boards += [(await ash.press("attack")).text for _ in range(9)]
        await ash.leave()
    assert sum("**Crash** spends 🥁" in board for board in boards) == 1
    assert "crash" in (await ash.export())["profiles"][0]["lessons"]


async def test_a_warning_says_how_to_break_it_and_the_first_one_is_taught(server, ash):
    server.set_figures({("encounters", "troll_bridge", "hp"): 5000})
    await ash.slash("fight", enemy="berserk_troll")
    await server.play(ash, lambda run: "breaking" in ash.account.profile.lessons)
    assert any(words in text_of(ash.board) for words in ("To break: ", "breakable", "killable"))
    assert "💡 Break a ⚠️ move" in text_of(ash.board)


async def test_hurry_starts_on_and_a_players_setting_is_remembered(ash):
    await ash.slash("fight")
    await ash.press("details")
    await ash.tap("hurry", 0)
    await ash.leave()
    await ash.slash("fight")
    assert not ash.run.battle.hands[0].hurry


async def test_a_large_partys_draft_has_whole_phrases_and_each_can_pick_in_private(server, ash, birch, cedar):
    await server.party(ash, birch, cedar)
    offer = [server.pack.upgrades[key] for key in cedar.run.members[2].offer]
    assert all(upgrade.brief in text_of(ash.board) for upgrade in offer)
    await cedar.press("view")
    await cedar.tap("pick", 2)
    assert cedar.run.members[2].answer == "2"
    assert "✅" in text_of(ash.board)
