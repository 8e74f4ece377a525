"""Warbands, their weekly goal, and raid tiers."""

import pytest

from bot.game.calendar import DAY
from bot.store import bands
from tests.harness import text_of


def band_of(server, player):
    return server.read(lambda tx: bands.of_user(tx.db, player.id, server.world.guild.id))


async def join(player, name):
    await player.slash("warband", band=name)
    return await player.tap("band_join")


async def leave(player):
    await player.slash("warband")
    await player.tap("band_leave")
    await player.tap("band_leave", 1)


@pytest.fixture
async def owls(server, ash, birch, cedar):
    """Birch leads Cedar and Ash, and two wins meet their goal."""
    server.set_figures({("rules", "life", "bands", "wins_per_member"): 1})
    await birch.slash("warband", found="Owls")
    for player in (cedar, ash):
        await server.wait(1)
        await join(player, "owls")
    return band_of(server, birch)


async def test_those_who_helped_are_paid_once_a_week_whatever_bands_they_join(server, owls, ash, birch, cedar):
    for player in (birch, cedar):
        await player.win()
    assert ["band" in player.account.prizes for player in (ash, birch, cedar)] == [False, True, True]
    prize = cedar.account.prizes["band"]
    await leave(cedar)
    await cedar.slash("warband", found="Crows")
    for _ in range(2):
        await cedar.win()
    assert band_of(server, cedar).goals_met == 1
    assert cedar.account.prizes["band"] == prize
    await server.next_week()
    for _ in range(2):
        await cedar.win()
    assert cedar.account.prizes["band"] > prize
    ranking = (await ash.slash("top", board="bands")).text
    assert ranking.index("Crows") < ranking.index("Owls")


@pytest.mark.parametrize("how", ["leaves", "is deleted", "stays away"])
async def test_the_lead_passes_to_the_longest_standing(server, owls, birch, cedar, how):
    if how == "leaves":
        await leave(birch)
    elif how == "is deleted":
        assert (await birch.export())["bands"] == [{"id": owls.id, "name": "Owls", "you_lead": True}]
        await birch.slash("data delete")
        await birch.tap("erase")
    else:
        await server.world.restart(downtime=31 * DAY)
    await cedar.slash("warband")
    assert band_of(server, cedar).leader_id == cedar.id


async def test_one_who_is_removed_needs_an_invitation(server, owls, birch, cedar):
    screen = (await cedar.slash("warband")).message
    assert "leader" in (await cedar.send(f"band_lead:{owls.id}:remove:{birch.id}", screen)).text
    await birch.slash("warband")
    await birch.tap("band_lead", "remove", values=[str(cedar.id)])
    await birch.tap("band_lead", 1)
    assert "by invitation" in (await cedar.send(f"band_join:{owls.id}", screen)).text
    await birch.slash("warband", invite=cedar)
    await join(cedar, "Owls")
    assert band_of(server, cedar).id == owls.id


async def test_a_manager_can_rename_and_disband_and_a_member_cannot(server, owls, ash, cedar):
    assert "leader" in (await cedar.slash("warband", rename="Mine")).text
    await ash.slash("warband", rename="Larks")
    assert band_of(server, cedar).name == "Larks"
    await ash.tap("band_end")
    await ash.tap("band_end", 1)
    assert band_of(server, cedar) is None


async def test_names_stay_text_and_cannot_be_told_apart_only_by_case(server, owls, dune):
    assert (await dune.slash("warband", found=" ＯＷＬＳ ")).refused("already called")
    shown = await dune.slash("warband", found="@everyone *x*")
    assert "@everyone *x*" not in shown.text
    assert band_of(server, dune).name == "@everyone *x*"


async def test_when_the_raid_boss_falls_a_stronger_tier_rises(server, owls, ash):
    await ash.slash("raid")
    server.sql("UPDATE raids SET hp = 1")
    await server.sortie(ash)
    await server.play(ash)
    overview = (await ash.slash("raid")).text
    assert "tier 2" in overview
    assert "Owls" in overview
    (first,), (second,) = server.sql("SELECT pool FROM raids ORDER BY week")
    assert second > first
    await server.sortie(ash)
    assert ash.run.extra_rules == list(server.pack.rules.life.tier_rules[:1])
    assert "tier 2" in text_of(ash.board)


async def test_with_two_bands_a_newcomer_can_look_at_either_and_join(server, owls, dune):
    await (await server.add_player("Elm").made("mage")).slash("warband", found="Crows")
    await dune.slash("warband")
    await dune.tap("band", values=[str(owls.id)])
    await dune.tap("band_join")
    assert band_of(server, dune).id == owls.id


async def test_any_play_keeps_a_leader_in_the_lead(server, owls, birch, cedar):
    for command in ("errand", "quests"):
        await server.world.restart(downtime=20 * DAY)
        await birch.slash(command)
    await cedar.slash("warband")
    assert band_of(server, cedar).leader_id == birch.id


@pytest.mark.parametrize(("order", "told"), [("hand_over", "You now lead"), ("remove", "has removed you")])
async def test_what_a_leader_cannot_undo_is_confirmed_and_told(server, owls, birch, cedar, order, told):
    await birch.slash("warband")
    assert "**Cedar**" in (await birch.tap("band_lead", order, values=[str(cedar.id)])).text
    assert band_of(server, cedar).leader_id == birch.id
    await birch.tap("band_lead", 1)
    assert told in (await cedar.slash("profile")).text


async def test_a_ban_destroys_no_band(server, ash, birch):
    await birch.slash("warband", found="Owls")
    await ash.slash("admin ban", player=birch)
    await ash.slash("admin unban", player=birch)
    assert "Owls" in (await birch.slash("warband")).text


@pytest.mark.parametrize("names", [("カラス", "ガラス"), ("Año", "Ano"), ("мой", "мои")])
async def test_two_words_are_never_one_name(server, ash, birch, cedar, names):
    for player, name in zip((ash, birch), names, strict=True):
        await player.slash("warband", found=name)
    await join(cedar, names[1])
    assert band_of(server, cedar).leader_id == birch.id
