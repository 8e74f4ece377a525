"""Which way the `skilled` policy goes."""

from typing import Final

from bot.engine.expedition import road_map
from bot.engine.expedition.state import Path, Run

HEALTHY: Final = 0.8
_NEXT_STEP: Final = 0.3
"""How much the best path of the step after counts."""


def _likings(run: Run) -> dict[str, float]:
    health = sum(member.hero.health for member in run.party) / len(run.party)
    return {
        "rest": 3 * (1 - health),
        "merchant": 0.3 + (1 - health),
        "elite": 0.7 if health > HEALTHY else 0,
        "event": 0.6,
        "fight": 0.4,
        "boss": 0,
    }


def best_path(run: Run) -> int:
    """The place of the path that suits the party's health, and on a map leads on to another that does."""
    likings = _likings(run)

    def appeal(path: Path) -> float:
        if run.step >= len(run.map):
            return likings[path.kind]
        ahead = [likings[run.map[run.step][lane]] for lane in road_map.lanes_near(run, path.lane)]
        return likings[path.kind] + _NEXT_STEP * max(ahead)

    return run.paths.index(max(run.paths, key=appeal))
