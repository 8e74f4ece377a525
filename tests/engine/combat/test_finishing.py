import pytest

from bot.engine.combat import battle
from bot.engine.combat.finishing import finishing_strikes
from bot.engine.mechanics import statuses
from tests.engine.rig import STRIKE, Fight, hero, with_dummies


@pytest.fixture(scope="module")
def pack(pack):
    moves = {"strike": STRIKE}
    return with_dummies(pack, king={"rank": "boss", "moves": moves}, dart={"speed": 999, "moves": moves})


def facing(pack, enemy, hp, size=1):
    fight = Fight(pack, [enemy], [hero(["power_shot"] * 3) for _ in range(size)])
    fight.enemy.hp = hp
    return fight


@pytest.mark.parametrize(("hp", "size"), [(70, 1), (250, 1), (500, 2)])
def test_a_sure_win_is_found_and_does_win(pack, hp, size):
    fight = facing(pack, "brute", hp, size)
    for move in finishing_strikes(fight.context):
        battle.play(fight.context, move)
    assert fight.field.outcome == "won"
    assert {one.hp for one in fight.heroes} == {1000}


@pytest.mark.parametrize(("enemy", "hp"), [("brute", 500), ("brute", 300), ("king", 1), ("dart", 1)])
def test_a_round_that_does_not_win_or_hurts_or_fells_a_boss_is_left_to_the_player(pack, enemy, hp):
    assert finishing_strikes(facing(pack, enemy, hp).context) == []


def test_a_gamble_is_left_to_the_player(pack):
    fight = facing(pack, "brute", 1)
    statuses.give(fight.context, fight.enemy, fight.hero, "blinded", rounds=2)
    assert finishing_strikes(fight.context) == []


def test_no_potion_is_spent_on_a_finish(pack):
    bomb = max((key for key, item in pack.items.items() if item.hurts), key=lambda key: pack.items[key].price)
    fight = Fight(pack, ["brute"], [hero(belt=[bomb])])
    fight.enemy.hp = 1
    assert finishing_strikes(fight.context)[-1].verb == "attack"
    for hp in range(100, 1000, 50):
        fight.enemy.hp = hp
        assert "item" not in [move.verb for move in finishing_strikes(fight.context)]
