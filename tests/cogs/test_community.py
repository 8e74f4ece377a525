"""What a host needs to run a community."""

import json

import pytest

from tests.harness import on_both_stores


async def test_a_grant_is_named_to_the_admin_and_told_to_the_player(server, ash, birch):
    title = next(iter(server.pack.titles))
    name = server.pack.titles[title].name
    answer = await ash.slash("admin grant", player=birch, gold=50, item="red tonic", count=2, title=name)
    assert all(words in answer.text for words in ("50", "Red Tonic ×2", name))
    told = (await birch.slash("profile")).text
    assert all(words in told for words in ("gave you 50 gold", "Red Tonic ×2", f"the title {name}"))
    await birch.send(f"title:{title}", birch.last.message)
    assert (await birch.export())["profiles"][0]["title"] == title
    await ash.slash("admin grant", player=birch, title=title, count=-1)
    profile = (await birch.export())["profiles"][0]
    assert (profile["title"], profile["titles"]) == ("", [])


async def test_a_negative_amount_takes_back_down_to_nothing(server, ash, birch):
    await ash.slash("admin grant", player=birch, xp=400, item="thornwood_weapon", count=2)
    assert birch.hero.level > 3
    answer = await ash.slash("admin grant", player=birch, gold=-999, xp=-9999, item="thornwood_weapon", count=-5)
    hero = birch.hero
    assert (hero.gold, hero.xp, hero.level, hero.gear) == (0, 0, 1, [])
    assert "-400" in answer.text
    assert "took back 20 gold" in (await birch.slash("profile")).text
    assert (await ash.slash("admin grant", player=birch, gold=-1)).refused("nothing")


async def test_nothing_that_a_run_counts_on_is_taken(ash, birch):
    await birch.slash("explore")
    assert (await ash.slash("admin grant", player=birch, item="herb_tonic", count=-1)).refused("/admin unstick")


async def test_a_large_grant_is_asked_about_and_given_once(ash, birch):
    question = await ash.slash("admin grant", player=birch, gold=1_000_000)
    assert "weeks of play" in question.text
    assert birch.hero.gold == 20
    confirm = ash.find("grant", on=question.message)
    assert (await birch.send(confirm, (await birch.slash("help")).message)).refused("admins")
    for _ in range(2):
        await ash.send(confirm, question.message)
    assert birch.hero.gold == 1_000_020


@pytest.mark.parametrize("name", ["Grub", "xXGRÜBXx", "g r.u b", "ｇｒｕｂ", "坏 蛋"])
async def test_a_listed_word_is_in_no_heros_or_bands_name(server, ash, name):
    server.write_content("rules/words.yaml", "life: {barred_words: [grub, 坏蛋]}")
    await ash.slash("admin reload")
    assert (await ash.slash("start", name=name, **{"class": "mage"})).refused("not allowed")
    assert (await ash.slash("warband", found=name)).refused("not allowed")


async def test_a_discord_name_with_such_a_word_gives_way_to_the_classs(server):
    server.set_figures({("rules", "life", "barred_words"): ("grub",)})
    assert (await server.add_player("Grubby").made("mage")).hero.name == "Mage"


async def test_after_a_rename_a_player_chooses_no_name_for_a_month_even_after_a_deletion(server, ash, birch):
    await ash.slash("admin rename", player=birch, name="Polite")
    assert (await birch.slash("warband", found="Rude")).refused("cannot choose a name")
    await birch.slash("data delete")
    await birch.tap("erase")
    assert (await birch.slash("start", name="Rude", **{"class": "mage"})).refused("cannot choose a name")
    assert (await birch.made("mage")).hero.name == "Mage"
    assert (await birch.slash("start", name="Rude", **{"class": "mage"})).refused("cannot choose a name")
    await server.next_day(31)
    assert (await birch.made("ranger", "Rue")).hero.name == "Rue"


async def test_a_long_ban_takes_nothing_away(server, ash, birch):
    await birch.slash("warband", found="Owls")
    hero = birch.hero
    await ash.slash("admin ban", player=birch)
    await server.days_later(100)
    await ash.slash("warband", band="Owls")
    await ash.slash("admin unban", player=birch)
    assert birch.hero == hero
    assert (await birch.export())["bands"] == [{"id": 1, "name": "Owls", "you_lead": True}]


@on_both_stores
async def test_an_admin_exports_and_deletes_for_a_user_id_and_both_are_logged(server, ash, birch):
    await ash.slash("admin grant", player=birch, gold=5)
    held = json.loads((await ash.slash("admin export", user_id=f" <@{birch.id}> ")).file)
    assert held["user_id"] == str(birch.id)
    assert [hero["name"] for hero in held["heroes"]] == ["Birch"]
    assert birch.account.profile.notices
    await ash.slash("admin delete", user_id=str(birch.id))
    assert birch.hero
    await ash.tap("erase_user")
    assert birch.hero is None
    assert ash.hero
    assert server.sql("SELECT act, user_id FROM audit ORDER BY id") == [
        (act, None) for act in ("grant", "export", "delete")
    ]
    assert "deleted the data" in (await ash.slash("admin log")).text


@pytest.mark.parametrize(
    ("typed", "words"), [("Birch", "Copy User ID"), ("9" * 30, "Copy User ID"), ("123", "Nothing")]
)
async def test_an_id_that_means_nobody_is_refused(ash, typed, words):
    for command in ("admin export", "admin delete"):
        assert (await ash.slash(command, user_id=typed)).refused(words)
