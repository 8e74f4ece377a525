import pytest

from bot import __version__
from bot.engine.heroes.hero import Gear
from bot.ui.codex.shelves import SHELVES
from tests.harness import controls_of, ids_of, text_of

LEAVES_TOWN = ("explore", "fight", "daily", "sortie", "tutorial", "retire", "create", "language")


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
async def test_every_town_screen_is_reached_by_buttons_and_has_a_way_back(server, ash, locale):
    server.world.locale = locale
    await ash.change(
        level=12,
        realm=1,
        gold=10**5,
        cleared={"thornwood": ["easy"]},
        gear=[Gear(uid=1, item="cinder_helm", affixes={"keen": 120})],
    )
    screen = (await ash.slash("profile")).message
    seen = set()
    queue = [("town:square", None)]
    while queue:
        custom_id, values = queue.pop()
        answer = await ash.send(custom_id, screen, values)
        assert "{" not in answer.text
        assert answer.private
        for part in controls_of(screen):
            for option in part.get("options", [None])[:3]:
                verb, *parts = part["custom_id"].split(":")
                key = (
                    verb
                    if verb in ("purchase", "sell", "forge")
                    else (verb, *[p.lstrip("0") for p in parts], option and option["value"])
                )
                if key not in seen and verb not in (*LEAVES_TOWN, "never_mind"):
                    seen.add(key)
                    queue.append((part["custom_id"], option and [option["value"]]))
        assert custom_id == "start" or any(
            one.startswith(("town:", "help:", "codex:", "heroes", "hire", "never_mind")) for one in ids_of(screen)
        ), custom_id
    assert {key[1] for key in seen if key[0] == "town"} >= {
        "bag",
        "shop",
        "armoury",
        "forge",
        "skills",
        "zones",
        "feats",
        "thing",
    }


async def test_gear_is_compared_bought_forged_and_the_best_is_worn_in_one_press(server, ash):
    await ash.change(
        level=8,
        gold=10**4,
        gear=[Gear(uid=1, item="cinder_helm"), Gear(uid=2, item="thornwood_helm"), Gear(uid=3, item="fenwalker_helm")],
    )
    assert "better gear" in (await ash.slash("profile")).text
    await ash.slash("bag")
    assert "Against what you wear: ▲" in (await ash.tap("town", "thing", values=["1"])).text
    await ash.slash("bag")
    await ash.tap("wear_best")
    assert ash.hero.worn == {"helm": 1}
    assert (await ash.send(f"wear:3:{ash.account.profile.hero_stamp}", ash.last.message)).refused("needs level")
    assert "put it on" in (await ash.slash("shop", buy="Cinder Brand")).text
    gold = ash.hero.gold
    await ash.slash("forge")
    await ash.tap("forge")
    assert ash.hero.gear[0].forge == 1
    assert ash.hero.gold < gold
    assert (await ash.slash("shop", buy="thunderhide_weapon")).refused("not for sale")


async def test_three_hero_slots_keep_three_separate_heroes(server, ash):
    await ash.change(gold=777)
    await ash.slash("start", name="Wren: II")
    picker = ash.last.message
    create = next(one for one in ids_of(ash.last.message) if ":mage:" in one)
    await ash.send(create, picker)
    assert (await ash.send(create, picker)).refused("already made")
    assert ash.hero.name == "Wren: II"
    await ash.made("warden")
    assert (await ash.slash("start")).refused("All 3 hero slots")
    assert "777" in (await ash.slash("load", slot=1)).text
    await ash.slash("fight")
    assert (await ash.slash("load", slot=2)).refused("already in a fight")
    await ash.slash("leave")
    await ash.slash("profile")
    await ash.tap("heroes")
    await ash.tap("heroes", values=["2"])
    await ash.tap("retire")
    assert sorted(ash.account.heroes) == [1, 3]
    assert (await ash.slash("load", slot=2)).refused("no hero in slot 2")
    assert (await ash.slash("start", name="x" * 21)).refused("1 to 20 characters")


async def test_three_to_five_known_skills_are_equipped_and_the_style_is_named(server, ash):
    assert "**Balanced** deck" in (await ash.slash("skills")).text
    screen = ash.last.message
    menu = ash.find("skills", on=screen)
    assert (await ash.send(menu, screen, ["power_shot", "tumble"])).refused("Choose 3 to 5")
    assert (await ash.send(menu, screen, ["power_shot", "tumble", "heartseeker"])).refused("not learnt")
    assert "**Balanced**" not in (await ash.send(menu, screen, ["power_shot", "flame_arrow", "tumble"])).text
    await ash.slash("fight")
    assert ash.run.members[0].hero.skills == ["power_shot", "flame_arrow", "tumble"]


async def test_the_yard_doubles_from_the_fifth_hit_and_drops_after_two_seconds(server):
    player = server.players[0]
    texts = []
    await player.slash("drum")
    for pause in (0, 1, 2, 0.5, 1.9, 1, 2.01):
        await server.wait(pause)
        texts.append((await player.tap("beat")).text)
    assert ["**28**" in text for text in texts] == [False] * 4 + [True, True, False]
    assert "for 14" in texts[0]
    assert "Drum!" in texts[4]
    assert "🥁 1 · best 6" in texts[6]
    assert "dropped from 6" in texts[6]


async def test_the_yard_counts_every_one_of_a_flurry(server, ash):
    yard = (await ash.slash("drum")).message
    await server.at_once(*[(ash, yard, "beat")] * 12)
    assert "🥁 12 · best 12" in text_of(yard)


async def test_the_codex_suggests_and_opens_a_page_of_each_kind(server, ash):
    for kind in set(SHELVES) - {"rules"}:
        key, entry = next(iter(server.pack.entries(kind).items()))
        suggested = await ash.member.autocomplete(ash.channel, "codex", "entry", entry.name)
        assert f"{kind}/{key}" in [choice["value"] for choice in suggested]
        assert entry.name in (await ash.slash("codex", entry=f"{kind}/{key}")).text
    assert len(await ash.member.autocomplete(ash.channel, "codex", "entry", "")) == 25
    page = (await ash.slash("codex", entry="goblin warrior")).text
    assert "target's cards > 5 → Sneak Attack (15%)" in page
    assert "💡" in page
    assert (await ash.slash("codex", entry="flame lrod")).refused("Did you mean **Flame Lord**")


async def test_help_and_the_profile_show_the_version(server, ash):
    for command in ("help", "profile"):
        assert (await ash.slash(command)).text.endswith(f"Wardrum {__version__}")


@pytest.mark.parametrize(("locale", "is_chinese"), [("zh-CN", True), ("zh-TW", True), ("en-GB", False), ("fr", False)])
async def test_discords_language_chooses_and_a_player_can_override_it(server, ash, locale, is_chinese):
    server.world.locale = locale
    assert ("Ranger" not in (await ash.slash("profile")).text) == is_chinese
    await ash.slash("options", language="en" if is_chinese else "zh-CN")
    assert ("Ranger" in (await ash.slash("profile")).text) == is_chinese
    assert ("not in anything" in (await ash.slash("leave")).text) == is_chinese
    assert (await ash.slash("options", language="tlh")).private
    assert "tlh" in ash.last.text
    await ash.slash("options", language="auto")
    assert ("Ranger" not in (await ash.slash("profile")).text) == is_chinese


async def test_a_board_is_in_its_leaders_language_and_a_refusal_in_the_pressers(server, ash, birch, cedar):
    server.world.locales[ash.id] = "zh-CN"
    await server.party(ash, birch, command="fight")
    assert "round" not in (await birch.press("attack")).text
    assert (await cedar.press("attack", on=ash.board)).refused("belongs to other players")
    await ash.slash("leave")
    assert "round" in text_of(birch.board)


async def test_every_command_and_option_is_described_in_both_languages(server):
    def check(spec):
        assert len(spec["description"]) > 3
        assert spec["description"] != spec["name"]
        for field in ("name_localizations", "description_localizations"):
            assert spec[field]["zh-CN"] == spec[field]["zh-TW"]
        names = [option["name_localizations"]["zh-CN"] for option in spec.get("options") or []]
        assert len(set(names)) == len(names)
        for option in spec.get("options") or []:
            check(option)

    tree = server.bot.tree
    specs = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    assert len({spec["name_localizations"]["zh-CN"] for spec in specs}) == len(specs)
    for spec in specs:
        check(spec)


async def test_neither_the_tutorial_nor_retiring_heroes_can_be_farmed(server, ash):
    gold = []
    for _ in range(2):
        await ash.send("tutorial", (await ash.slash("help")).message)
        await server.play(ash)
        gold.append(ash.hero.gold)
    for _ in range(3):
        await ash.made("mage")
        gold.append(ash.hero.gold)
        await ash.send(f"retire:{ash.account.profile.token}:2", ash.last.message)
    start = server.pack.rules.economy.start_gold
    assert gold[0] == gold[1] > start
    assert gold[2:] == [start, start, 0]


async def test_a_newcomers_square_opens_up_with_the_first_battle_and_the_first_expedition(server, ash):
    async def places():
        return set(ids_of((await ash.slash("profile")).message))

    fresh = await places()
    await ash.slash("fight")
    await server.play(ash)
    blooded = await places()
    await ash.change(expeditions_finished=1)
    assert "errand" in blooded - fresh
    assert "raid_board" in await places() - blooded


async def test_a_second_start_says_that_it_makes_another_hero(ash):
    assert "You have a hero already" in (await ash.slash("start")).text
