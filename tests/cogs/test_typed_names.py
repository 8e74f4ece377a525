"""One folding serves suggestions and look-ups, and only what can be used is suggested."""

import pytest

from tests.harness import text_of


@pytest.mark.parametrize("typed", ["Hunter’s Mark", "hunters mark", "Hunter's  Mark", "ＨＵＮＴＥＲＳ MARK"])
async def test_a_name_is_found_however_it_is_typed(ash, typed):
    assert any("Hunter's Mark" in label for label in await ash.suggestions("codex", "entry", typed))
    assert not (await ash.slash("codex", entry=typed)).text.startswith("I know no")


@pytest.mark.parametrize(("name", "typed"), [("Crème Brûlée", "creme"), ("药水（大）", "药水（大）"), ("Ёж", "еж")])
async def test_an_authors_name_is_suggested_and_found(server, ash, name, typed):
    server.write_content("items/mine.yaml", f"mine: {{name: {name}, icon: 🍮, type: treasure, price: 1}}")
    await ash.slash("admin reload")
    assert "items/mine" in (await ash.suggestions("codex", "entry", typed)).values()
    assert "🍮" in (await ash.slash("codex", entry=name)).text


@pytest.mark.parametrize(("command", "option"), [("codex", "entry"), ("options", "language"), ("shop", "buy")])
async def test_an_option_takes_its_own_labels(ash, command, option):
    for label in list(await ash.suggestions(command, option))[:6]:
        await ash.change(gold=10**5)
        assert f"“{label}”" not in (await ash.slash(command, **{option: label})).text


async def test_a_chosen_language_holds_for_suggestions_and_a_live_board(ash):
    await ash.slash("fight")
    await ash.slash("options", language="zh-CN")
    assert "round" not in text_of(ash.board)
    assert "items/herb_tonic" in (await ash.suggestions("codex", "entry", "草药水")).values()


async def test_only_what_can_be_used_is_suggested(ash):
    assert list((await ash.suggestions("shop", "sell")).values()) == ["herb_tonic"]
    assert list((await ash.suggestions("trade", "item")).values()) == ["herb_tonic"]
    enemies = await ash.suggestions("fight", "enemy")
    assert enemies
    for enemy in enemies.values():
        assert not (await ash.slash("fight", enemy=enemy)).private
        await ash.leave()
