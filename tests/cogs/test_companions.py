"""Hiring heroes, and what their owners earn."""

from bot.delivery.payload import walk
from bot.game.calendar import DAY
from tests.harness import text_of


async def on_the_list(player):
    menu = next(part for part in walk((await player.slash("hire")).message.components) if "options" in part)
    return [option["value"] for option in menu["options"]]


async def hire_first(player, count=1):
    refs = await on_the_list(player)
    await player.tap("hired", values=refs[:count])


async def offer(player):
    await player.slash("hire")
    await player.tap("lend", 1)


async def test_mercenaries_fill_the_party_and_never_keep_it_waiting(server, ash):
    await hire_first(ash, 3)
    await ash.slash("explore")
    assert len(ash.run.members) == 4
    assert ash.activity.deadline is None
    ended = await server.play(ash)
    assert ended.run.outcome == "won"
    assert not server.sql("SELECT * FROM scores WHERE board = 'drum'")


async def test_an_owner_earns_three_fees_a_day_and_reads_of_them_once(server, ash, birch):
    await offer(birch)
    gold = [birch.hero.gold]
    for number in range(5):
        if number == 4:
            await server.wait(DAY)
        await hire_first(ash)
        await ash.slash("fight")
        assert "Birch" in text_of(ash.board)
        await server.play(ash)
        gold.append(birch.hero.gold)
    assert gold[0] < gold[1] < gold[2] < gold[3] == gold[4] < gold[5]
    assert "Your hero was hired" in (await birch.slash("profile")).text
    assert "Hired in" in (await birch.slash("hire")).text
    assert "Hired in" not in (await birch.slash("hire")).text


async def test_an_offer_holds_in_one_server_and_can_be_taken_back(server, ash, birch):
    mercenaries = list(server.pack.mercenaries)
    await offer(birch)
    offered, *_ = await on_the_list(ash)
    assert offered not in mercenaries
    visitor = await server.visit(ash, server.world.env.create_guild("Other"))
    assert await on_the_list(visitor) == mercenaries
    await birch.tap("lend", 0)
    assert "no longer for hire" in (await ash.tap("hired", values=[offered])).text


async def test_a_companion_whose_owner_is_deleted_fights_on_without_a_name(server, ash, birch):
    await offer(birch)
    await hire_first(ash)
    await ash.slash("fight")
    assert (await birch.export())["hero_offers"]
    await birch.slash("data delete")
    await birch.tap("erase")
    assert "Birch" not in text_of(ash.board)
    await server.play(ash)
    assert not birch.account.stored
