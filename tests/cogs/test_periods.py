"""Days and weeks only move forward, and a day's daily is one road for everyone."""

from dataclasses import replace

from bot.game.calendar import DAY
from tests.cogs.test_warbands import band_of
from tests.cogs.test_what_counts import start_daily
from tests.harness import open_server

NEW_ZONE = "meadow"


def add_a_first_zone(server):
    """A copy of the first zone that comes before it, as a host's mod might add."""
    pack = server.pack
    encounters = {
        f"{key}_again": replace(encounter, zone=NEW_ZONE)
        for key, encounter in pack.encounters.items()
        if encounter.zone == "thornwood"
    }
    zones = {NEW_ZONE: replace(pack.zones["thornwood"], name="Meadow"), **pack.zones}
    server.set_figures({("zones",): zones, ("encounters",): {**pack.encounters, **encounters}})
    assert server.pack.zone_order.index(NEW_ZONE) < server.pack.zone_order.index("ember_crags")


async def test_practise_pressed_after_midnight_asks_before_it_spends_the_new_try(server, ash):
    await start_daily(ash)
    await ash.leave()
    yesterdays = (await ash.slash("daily")).message
    await server.next_day()
    assert "today's one scored try" in (await ash.press("daily", on=yesterdays)).text
    assert ash.activity is None
    await ash.tap("daily")
    assert ash.activity.state.scored


async def test_a_daily_that_ends_after_midnight_is_seen_under_yesterday(server, ash):
    await start_daily(ash)
    await server.next_day()
    await server.play(ash)
    assert "Ash" not in (await ash.slash("top", board="daily")).text
    assert "Ash" in (await ash.tap("top", "daily", 1, 1)).text


async def test_a_days_daily_is_fixed_when_it_is_first_seen(server, ash, birch):
    await start_daily(ash)
    add_a_first_zone(server)
    await start_daily(birch)
    assert (birch.run.zone, birch.run.map, birch.run.boss) == (ash.run.zone, ash.run.map, ash.run.boss)
    assert birch.activity.pinned_pack.digest == ash.activity.pinned_pack.digest


async def test_each_database_has_its_own_seed_for_a_day(soft, tmp_path):
    found = set()
    for name in ("one", "other"):
        (tmp_path / name).mkdir()
        async with open_server(tmp_path / name, soft) as server:
            player = await server.players[0].made("mage")
            await start_daily(player)
            found.add(player.run.seed)
    assert len(found) == 2


async def test_a_new_zone_shuts_none_that_was_open_and_takes_no_number(server, ash):
    await ash.win()
    await ash.change(cleared={"thornwood": ["easy"]})
    await ash.slash("profile")
    add_a_first_zone(server)
    assert {"thornwood", "ember_crags"} <= set((await ash.suggestions("explore", "zone")).values())
    assert server.pack.numbered_zones[:2] == ("thornwood", "ember_crags")


async def test_a_condition_can_name_a_zone_or_a_boss(server, ash):
    conditions = {
        "by_zone": "run.zone == thornwood",
        "by_boss": "run.boss == goblin_king",
        "elsewhere": "run.zone == ember_crags",
        "another_boss": "run.boss == flame_lord",
    }
    entries = [f"{key}: {{name: A, icon: 🏅, text: A., gold: 1, when: [{when}]}}" for key, when in conditions.items()]
    server.write_content("achievements/mine.yaml", "\n".join(entries))
    soft_encounters = server.pack.encounters
    await ash.slash("admin reload")
    server.set_figures({("encounters",): soft_encounters})
    await ash.slash("explore")
    await server.play(ash)
    assert conditions.keys() & set(ash.account.profile.achievements) == {"by_zone", "by_boss"}


async def test_a_clock_that_is_set_back_across_monday_loses_no_progress(server, ash):
    await server.next_week()
    await ash.slash("warband", found="Owls")
    await ash.win()
    band = band_of(server, ash)
    quests = ash.account.profile.quests
    for jump in (-DAY, DAY):
        await server.world.restart(downtime=jump)
        for command in ("warband", "quests"):
            await ash.slash(command)
        assert band_of(server, ash) == band
        assert ash.account.profile.quests == quests
    assert band.progress == 1
