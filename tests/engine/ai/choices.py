"""Asks an enemy what it would do."""

import pytest

from bot.engine.ai import chooser
from bot.engine.dice import Dice
from tests.engine.rig import Fight, hero

TRIALS = 3000


def facing(pack, enemy, *, own=1, target=1, hand=4, threat=0, round=1, **setup):
    fight = Fight(pack, [enemy], [hero(attack=0.01, hp=100_000)], rank=pack.enemies[enemy].rank, **setup)
    fight.enemy.hp = int(fight.enemy.stats.hp * own)
    fight.hero.hp = int(fight.hero.stats.hp * target)
    fight.hero.hand_size = hand
    fight.field.par = 1000.0
    fight.hero.last_dealt = int(threat * 100)
    fight.field.round = round
    fight.enemy.ready_at.clear()
    fight.enemy.warnings.clear()
    return fight


def decisions(fight):
    dice = Dice(7)
    return [chooser.MoveChooser(fight.context, fight.enemy, dice).decide() for _ in range(TRIALS)]


def share(fight, move, reason=None):
    made = sum(one.move == move and reason in (None, one.reason) for one in decisions(fight))
    return pytest.approx(made / TRIALS, abs=0.025 if 0 < made < TRIALS else 0)


def moves_over(fight, rounds, choice="guard"):
    return [(fight.enemy.intent.move, fight.round(choice))[0] for _ in range(rounds)]
