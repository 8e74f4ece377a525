"""Deleting one's data removes the person, and resets no limit."""

from bot.game.calendar import DAY
from tests.harness import text_of


async def start_again(player):
    await player.slash("data delete")
    await player.tap("erase")
    await player.server.wait(5)
    await player.made("ranger")


async def test_the_days_sorties_daily_and_starting_gold_stay_spent_until_they_lapse(server, ash):
    for _ in range(server.pack.rules.raid.sorties_per_day):
        await server.sortie(ash)
        await ash.leave()
    await ash.slash("daily")
    await ash.tap("daily")
    await ash.leave()
    for _ in range(server.pack.rules.growth.hero_slots):
        await start_again(ash)
    assert ash.hero.gold == 0
    assert (await ash.send("sortie:0", (await ash.slash("raid")).message)).refused("all of today's sorties")
    assert "had today's scored try" in (await ash.slash("daily")).text

    await ash.slash("data delete")
    await ash.tap("erase")
    assert str(ash.id) not in str(server.sql("SELECT * FROM spent_limits"))
    await server.world.restart(downtime=100 * DAY)
    await server.wait(10)
    assert server.sql("SELECT * FROM spent_limits") == []


async def test_a_friends_forfeits_are_worth_less_even_after_a_deletion(server, ash, birch):
    await ash.change(level=5)
    gains = []
    for _ in range(3):
        await birch.change(level=5)
        before = ash.account.profile.rating or 1000
        await server.duel(ash, birch)
        await birch.leave()
        gains.append(ash.account.profile.rating - before)
        await start_again(birch)
    assert gains[2] < gains[0] / 2


async def test_a_name_is_gone_from_boards_challenges_and_the_databases_bytes(server, ash, cedar):
    leaver = await server.players[1].made("warden", "Unmistakable")
    await server.party(ash, leaver, command="fight")
    await server.play(ash)
    challenge = (await leaver.slash("duel", opponent=cedar)).message
    await leaver.slash("data delete")
    assert "backup" in (await leaver.tap("erase")).text
    assert "Unmistakable" not in text_of(challenge)
    database = server.world.settings.database
    for path in database.parent.glob(f"{database.name}*"):
        assert b"Unmistakable" not in path.read_bytes(), path.name
