"""A screen acts only on the hero and the state that it was drawn for, and a loss is asked about first."""

import pytest

from bot.engine.heroes.hero import Gear
from tests.harness import ids_of, text_of

SWORD = "thornwood_weapon"


async def test_screens_of_one_hero_do_not_act_on_another(ash):
    await ash.change(gear=[Gear(uid=1, item=SWORD)])
    bag = (await ash.slash("bag")).message
    skills = (await ash.slash("skills")).message
    await ash.made("ranger")
    await ash.change(gear=[Gear(uid=1, item=SWORD)])
    before = ash.account.heroes
    assert "another of your heroes" in (await ash.press("wear_best", on=bag)).text
    chosen = ash.hero.skills[:3]
    assert "another of your heroes" in (await ash.press("skills", on=skills, values=chosen)).text
    assert ash.account.heroes == before


async def test_an_old_offer_panel_does_not_undo_a_newer_offer(ash, birch):
    await ash.change(gold=500)
    await ash.slash("trade", player=birch, gold=10)
    await birch.press("join", on=ash.board)
    panel = (await ash.press("stall")).message
    await ash.slash("trade", gold=200)
    raise_it = next(one for one in ids_of(panel) if ":20" in one)
    assert "out of date" in (await ash.send(raise_it, panel)).text
    assert "200" in text_of(ash.board)


async def test_the_class_picker_keeps_the_commands_options_and_makes_one_hero(server):
    player = server.players[0]
    picker = (await player.slash("fight", enemy="mountain_bandit")).message
    choice = player.find("class", on=picker)
    await player.send(choice, picker)
    assert "mountain_bandit" in [enemy.kind for enemy in player.run.battle.field.enemies]
    await player.send(choice, picker)
    assert len(player.account.heroes) == 1


async def test_selling_worn_forged_gear_asks_once(ash):
    await ash.change(gear=[Gear(uid=1, item=SWORD, forge=3)], worn={"weapon": 1})
    await ash.slash("bag")
    await ash.tap("town", "thing", values=["1"])
    assert "You are wearing it" in (await ash.tap("sell")).text
    assert ash.hero.gear
    await ash.tap("sell")
    assert not ash.hero.gear


async def test_the_leave_button_asks_and_can_be_called_off(ash):
    await ash.slash("explore")
    await ash.press("details")
    assert "upgrades are lost" in (await ash.tap("leave")).text
    await ash.tap("never_mind")
    assert ash.activity


async def test_what_is_not_owned_is_refused_by_name_and_worn_gear_is_marked(ash, birch):
    await ash.change(gear=[Gear(uid=1, item=SWORD)], worn={"weapon": 1})
    assert (await ash.slash("trade", player=birch, item="red_tonic")).refused("You have no Red Tonic")
    assert (await ash.slash("trade", player=birch, item=SWORD, count=2)).refused("only 1")
    assert (await ash.slash("shop", sell="herb_tonic", count=9)).refused("only 3")
    assert "worn" in (await ash.slash("trade", player=birch, item=SWORD)).text


@pytest.mark.parametrize("custom_id", ["wear:1", "wear_best", "carry:herb_tonic:1", "offer_gold:1:5", "offer_clear:1"])
async def test_a_button_that_cannot_say_what_it_was_drawn_for_is_out_of_date(ash, custom_id):
    assert (await ash.send(custom_id, (await ash.slash("bag")).message)).refused("out of date")
