"""Screens say the same as each other, and as what happened."""

import csv
import io
import math
import re

import pytest

from bot.engine.heroes.hero import Gear
from bot.game.calendar import DAY
from tests.cogs.test_pastimes import easy_quests, set_out
from tests.cogs.test_what_counts import start_daily
from tests.harness import ids_of, in_round, options_of, text_of


def gear_of(server, level):
    """A weapon from the shop that needs at least this level."""
    found = [key for key, item in server.pack.items.items() if item.slot == "weapon" and item.level >= level]
    return min(found, key=lambda key: server.pack.items[key].level)


async def test_the_ranking_follows_a_breakthrough_with_banked_xp(server, ash):
    await ash.change(level=10, xp=sum(server.pack.rules.growth.xp[:12]), cleared={"thornwood": ["easy"]})
    await ash.slash("explore", zone="ember_crags")
    await server.play(ash)
    assert ash.hero.level > 10
    assert f"evel {ash.hero.level}" in (await ash.slash("top")).text


async def test_the_ranking_follows_a_grant(server, ash, birch):
    await birch.win()
    await ash.slash("admin grant", player=birch, xp=500)
    assert f"evel {birch.hero.level}" in (await ash.slash("top")).text


@pytest.mark.parametrize("level", [5, 15], ids=["level", "realm"])
async def test_locked_gear_is_locked_in_the_same_words_everywhere(server, ash, level):
    key = gear_of(server, level)
    await ash.change(gear=[Gear(uid=1, item=key)])
    bag = await ash.slash("bag")
    lock = re.search("🔒.*", bag.text)[0]
    assert "▲" not in bag.text.partition("-#")[0]
    assert not any(one.startswith("wear") for one in ids_of(bag.message))
    piece = await ash.tap("town", "thing", values=["1"])
    assert lock in piece.text
    assert not any(one.startswith("wear") for one in ids_of(piece.message))
    assert lock.strip("🔒 ") in (await ash.slash("codex", entry=key)).text
    assert ("realm" in lock) == (level > 10)


async def ready_to_buy(server, player):
    await player.slash("shop")


async def ready_to_forge(server, player):
    await player.slash("forge")


async def ready_to_sell(server, player):
    await player.slash("bag")
    await player.tap("town", "thing", values=["herb_tonic"])


async def ready_to_collect(server, player):
    easy_quests(server)
    await player.win()
    await player.slash("quests")


async def ready_to_end_an_errand(server, player):
    await set_out(player)
    await server.world.restart(downtime=DAY)
    await player.slash("errand")


@pytest.mark.parametrize(
    ("verb", "get_ready"),
    [
        ("purchase", ready_to_buy),
        ("forge", ready_to_forge),
        ("sell", ready_to_sell),
        ("collect", ready_to_collect),
        ("errand_end", ready_to_end_an_errand),
    ],
)
async def test_a_second_press_leaves_the_receipt(server, ash, verb, get_ready):
    await ash.change(gold=999, gear=[Gear(uid=1, item=gear_of(server, 1))], worn={"weapon": 1})
    await get_ready(server, ash)
    screen = ash.last.message
    button = ash.find(verb, on=screen)
    receipt = (await ash.send(button, screen)).text
    assert (await ash.send(button, screen)).refused("already done")
    assert text_of(screen) == receipt


async def test_a_sortie_that_overlaps_the_kill_is_ranked_by_the_figure_on_its_recap(server, ash, birch):
    await ash.slash("raid")
    server.sql("UPDATE raids SET hp = 1000")
    for player in (ash, birch):
        await server.sortie(player)
    for player in (ash, birch):
        recap = text_of(server.board_of(await server.play(player)))
        ((score,),) = server.sql(
            "SELECT DISTINCT score FROM scores WHERE board LIKE 'raid%' AND user_id = ?", player.id
        )
        assert f"{score:,} damage" in recap


async def test_a_battle_that_was_left_is_not_called_lost(server, ash):
    await ash.slash("fight", enemy="mountain_bandit")
    await server.play(ash, in_round(2))
    await ash.leave()
    assert "left early" in (await ash.slash("replay")).text


async def test_leaving_the_dailys_practice_promises_nothing(server, ash):
    for _ in range(2):
        await start_daily(ash)
        told = (await ash.leave()).text
    assert "nothing at stake" in told


async def test_unstick_takes_a_player_out_of_everything(server, ash, birch):
    await birch.slash("explore", party=True, pace="slow")
    await birch.slash("explore", pace="slow")
    await birch.slash("fight")
    await ash.slash("admin unstick", player=birch)
    assert birch.activity is None
    assert "An admin has taken you out" in (await birch.slash("profile")).text


async def test_the_ai_panels_sums_add_up_and_a_move_on_itself_has_no_target(server, ash):
    await ash.slash("fight", enemy="goblin_king")
    await server.play(ash)
    await ash.slash("admin ai")
    rows = list(csv.DictReader(io.StringIO((await ash.tap("minds_csv")).file.decode("utf-8-sig"))))
    rows = [{name.lower(): value for name, value in row.items()} for row in rows]
    for row in filter(lambda row: row["score"], rows):
        factors = [float(figure.replace(",", "")) for figure in re.findall(r"[\d.,]+", row["factors"])]
        assert math.prod(factors) == pytest.approx(float(row["score"]), rel=0.01, abs=0.05)
    moves = server.pack.enemies["goblin_king"].moves.values()
    unaimed = {move.name for move in moves if all(effect.to != "target" for effect in move.effects)}
    assert {row["target"] for row in rows if row["move"] in unaimed and row["chosen"]} == {""}


async def test_the_ai_panel_opens_the_latest_battle_and_not_an_older_runs(server, ash):
    await ash.slash("explore", pace="slow")
    await server.play(ash, lambda run: run.stage == "pick" and run.rounds > 0)
    await ash.slash("fight", enemy="goblin_king")
    await server.play(ash)
    assert "Goblin King" in (await ash.slash("admin ai")).text


@pytest.mark.parametrize(("typed", "words"), [("Crash", "spend the drum"), ("hurry", "jab"), ("drum", "deal double")])
async def test_core_rules_have_pages(ash, typed, words):
    assert words in (await ash.slash("codex", entry=typed)).text


async def test_a_status_does_not_come_from_what_removes_it(server, ash):
    page = (await ash.slash("codex", entry="Burn")).text
    skills = server.pack.skills.values()
    effects = {skill.name: {one.do for one in skill.effects if one.status == "burn"} for skill in skills}
    removers = [name for name, does in effects.items() if does == {"detonate"}]
    assert removers
    assert not [name for name in removers if name in page.rpartition("From")[2]]


async def test_spare_gear_is_sold_several_at_once_and_the_page_is_kept(server, ash):
    await ash.change(gear=[Gear(uid=uid, item=gear_of(server, 1)) for uid in range(1, 26)])
    await ash.slash("bag")
    spare = options_of((await ash.tap("town", "bag", 1)).message, "sell_spare")
    await ash.tap("sell_spare", values=spare[:3])
    sold = await ash.tap("sell_spare")
    assert "Sold 3 pieces" in sold.text
    assert len(ash.hero.gear) == 22
    assert options_of(sold.message, "sell_spare")[0] == spare[3]


async def test_xp_is_shown_in_one_way(ash):
    await ash.change(level=2, xp=98)
    for command in ("save", "profile"):
        assert "48 / 60 XP" in (await ash.slash(command)).text


async def test_a_refused_purchase_gives_the_true_balance_and_says_that_nothing_was_sold(ash):
    before = ash.hero
    answer = await ash.slash("shop", sell="herb_tonic", buy="herb_tonic", count=3)
    assert answer.refused(f"Nothing was sold, and you still have {before.gold} gold")
    assert ash.hero == before


async def test_a_second_hero_is_told_apart(ash):
    await ash.win()
    assert (await ash.another_hero()).name == "Ash 2"
    assert "This hero: won 0, lost 0 · With any hero: best" in (await ash.slash("profile")).text


async def test_details_say_that_stats_wait_for_the_town(server, ash):
    await ash.change(xp=49)
    await ash.slash("explore")
    await server.play(ash, lambda run: run.stage == "battle" and run.step > 1)
    assert "stats are fixed at setting out" in (await ash.press("details")).text


async def test_a_zones_advice_names_gear_that_the_shop_lists(server, ash):
    await ash.change(level=30, realm=2)
    await ash.slash("profile")
    advised = re.findall(r"gear \((.+?)\)", (await ash.tap("town", "zones")).text)
    assert advised
    assert set(advised) <= {item.name for item in server.pack.items.values() if item.shop}
