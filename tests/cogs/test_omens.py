"""The ladder, the map, rests and the recap of a defeat, through the cogs."""

import pytest

from tests.harness import picture_of, text_of


async def test_omens_open_one_by_one_and_are_kept_and_ranked(server, ash, birch):
    assert (await ash.slash("explore", omen=1)).refused("won an expedition on Hard")
    await ash.change(cleared={"thornwood": ["hard"]}, level=9)
    assert (await ash.slash("explore", omen=2)).refused("highest open omen is 1")
    assert (await ash.slash("explore", omen=1, difficulty="easy")).refused("played on Hard")
    assert (await ash.slash("explore", omen=11)).refused("from 0 to 10")
    await server.party(ash, birch, zone="thornwood", omen=1)
    assert "Omen 1" in text_of(ash.board)
    assert {member.hero.level for member in ash.run.members} == {server.pack.zones["thornwood"].recommend.hard.level}
    ended = await server.play(ash)
    assert "Omen 1 is won" in text_of(server.board_of(ended))
    assert (await birch.export())["profiles"][0]["omens"] == {"warden": {"thornwood": 1}}
    assert "omen 1 (1 in all)" in (await ash.slash("top", board="omen")).text
    narrowed = await ash.tap("ladder", "class", values=[",warden"])
    assert birch.name in narrowed.text
    assert ash.name not in narrowed.text
    await ash.slash("profile")
    await ash.tap("town", "zones")
    assert "Last Words" in (await ash.tap("town", "omens", "ember_crags")).text
    await ash.tap("explore", 0, 2)
    assert ash.run.omen == 2


async def test_the_first_board_leads_to_the_map_and_names_the_boss_and_a_rest_asks(server, ash):
    first = await ash.slash("explore")
    assert "Ahead: " in first.text
    assert "Goblin King" in first.text
    assert (await ash.press("details")).text.count("👑\n") == 4
    await server.play(ash, lambda run: run.stage == "path" and run.step == 7)
    assert picture_of(ash.board)["description"].count("👣") == 7
    await ash.press("path", [path.kind for path in ash.run.paths].index("rest"))
    assert "Power Shot** is honed" in (await ash.press("choice", "hone0")).text


async def test_the_daily_has_a_totem_that_details_show(server, ash):
    overview = await ash.slash("daily")
    await ash.tap("daily")
    (key,) = ash.run.members[0].hero.totems
    assert server.pack.totems[key].name in overview.text
    await server.play(ash, lambda run: run.stage == "battle")
    assert server.pack.totems[key].name in (await ash.press("details")).text


async def test_the_recap_of_a_defeat_names_what_cost_most(real_server):
    ash = await real_server.players[0].made("mage")
    await ash.slash("fight", enemy="berserk_troll", difficulty="hard")
    board = ash.board
    while ash.activity:
        await ash.press("attack") if ash.run.stage == "battle" else await ash.press("pick", 0)
    assert 1 <= text_of(real_server.world.env.backend.get_message(board.channel_id, board.id)).count("🔎") <= 2


@pytest.mark.parametrize(("rounds", "is_advised"), [(2, False), (3, True)])
async def test_a_fall_in_a_sorties_last_round_brings_no_advice(real_server, rounds, is_advised):
    deadly = {("encounters", key, "attack"): 10_000 for key in real_server.pack.encounters_for("raid")}
    real_server.set_figures({**deadly, ("rules", "raid", "rounds"): rounds})
    ash = await real_server.players[0].made("mage")
    await real_server.sortie(ash)
    ended = await real_server.play(ash)
    assert (ended.run.outcome, ended.run.rounds) == ("lost", 2)
    assert ("🔎" in text_of(real_server.board_of(ended))) == is_advised
