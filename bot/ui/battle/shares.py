"""HP, blows and heals as shares of the bar that they move. Armour is part of the bar."""

from bot.engine.model.fighters import Fighter
from bot.game.records.scenes import Vitals
from bot.ui.markup import bar
from bot.ui.translator import Translator

_PERCENT = 100
_FINE_UNDER = 3 * _PERCENT
_FINE_STEP = 10


def _rounded(points: float, full: int) -> int:
    """A rate in whole percents, or in tenths if it is small. Only nothing is 0."""
    rate = points / full * 100 * _PERCENT
    step = _FINE_STEP if rate < _FINE_UNDER else _PERCENT
    return max(_FINE_STEP, round(rate / step) * step) if points > 0 else 0


def _short_of(rate: int, limit: int) -> int:
    """The same, where rounding must not make it look like all of `limit`."""
    step = _FINE_STEP if limit <= _FINE_UNDER else _PERCENT
    return min(rate, max(limit - step, _FINE_STEP // 2))


def _life_rate(left: int, full: int) -> int:
    rate = _rounded(left, full)
    return _short_of(rate, 100 * _PERCENT) if left < full else rate


def _full_hp(fighter: Fighter | Vitals) -> int:
    return fighter.full_hp if isinstance(fighter, Vitals) else fighter.stats.hp


def share(tr: Translator, points: float, fighter: Fighter, goal: int = 0) -> str:
    """Some points, as a share of a fighter's bar. If they fall short of a goal, so does what is shown."""
    left = fighter.hp + fighter.armour
    rate = _rounded(points, fighter.stats.hp)
    if points < goal:
        rate = _short_of(rate, _rounded(goal, fighter.stats.hp))
    all_that_is_left = _life_rate(left, fighter.stats.hp)
    return tr.percent(_short_of(rate, all_that_is_left) if points < left else max(rate, all_that_is_left))


def life(tr: Translator, fighter: Fighter | Vitals) -> str:
    """What a fighter has left."""
    return tr.percent(_life_rate(fighter.hp + fighter.armour, _full_hp(fighter)))


def life_after(tr: Translator, fighter: Fighter, lost: int) -> str:
    """What it would have left after a round."""
    return tr.percent(_life_rate(fighter.hp + fighter.armour - lost, fighter.stats.hp))


def gain(tr: Translator, points: int, fighter: Fighter) -> str:
    """Some healing or armour, as a share of its bar."""
    return tr.percent(_rounded(points, fighter.stats.hp))


def health(tr: Translator, fighter: Fighter | Vitals) -> str:
    """The same, after its bar."""
    return f"{bar((fighter.hp + fighter.armour) / _full_hp(fighter))} {life(tr, fighter)}"
