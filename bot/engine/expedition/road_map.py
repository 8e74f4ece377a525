"""The map: lanes side by side. Each step goes on in the same lane or a neighbouring one, and all end at the boss."""

from collections.abc import Mapping

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import Expedition, PathKind
from bot.engine.dice import Dice, stream
from bot.engine.expedition.state import Run


def _battle_column(rules: Expedition, step: int, dice: Dice) -> list[PathKind]:
    """Every other lane holds an elite, so that there is always a way to one and a way round."""
    first = dice.below(2)
    has_elites = step >= rules.first_elite
    return ["elite" if has_elites and lane % 2 == first else "fight" for lane in range(rules.lanes)]


def _mixed_column(
    weights: Mapping[PathKind, int], lanes: int, dice: Dice, fixed: Mapping[int, PathKind]
) -> list[PathKind]:
    """No two of the lanes that one fork leads to are alike, where there are kinds enough."""
    column: list[PathKind] = []
    for lane in range(lanes):
        unlike = {kind: weight for kind, weight in weights.items() if kind not in column[-2:]}
        column.append(fixed.get(lane) or dice.weighted(unlike or weights))
    return column


def _column(pack: Pack, run: Run, step: int) -> list[PathKind]:
    rules = pack.rules.expedition
    dice = stream(run.seed, "map", step)
    if step in rules.battle_steps and step != run.steps - 1:
        return _battle_column(rules, step, dice)
    weights = dict(rules.paths)
    if step < rules.first_elite:
        del weights["elite"]
    rests: dict[int, PathKind] = {}
    if step == run.steps - 1:
        del weights["rest"]
        rests = dict.fromkeys(range(dice.below(2), rules.lanes, 2), "rest")
    return _mixed_column(weights, rules.lanes, dice, rests)


def draw_map(pack: Pack, run: Run) -> None:
    """Lay out every step before the boss, and the lane that the party starts beside."""
    run.map = [_column(pack, run, step) for step in range(1, run.steps)]
    run.lanes = [1 + stream(run.seed, "start").below(max(1, pack.rules.expedition.lanes - 2))]


def lanes_near(run: Run, lane: int, steps: int = 1) -> range:
    """The lanes that can be reached from one in so many steps."""
    return range(max(0, lane - steps), min(len(run.map[0]), lane + steps + 1))
