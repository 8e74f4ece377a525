"""The paths that are offered at each step."""

from collections.abc import Sequence

from bot.catalog.schema.enemies import Rank
from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice, stream
from bot.engine.expedition import road_events, road_map
from bot.engine.expedition.state import Path, Run


def draw_encounter(pack: Pack, run: Run, rank: Rank, dice: Dice, offered: Sequence[Path] = ()) -> str:
    """One that the party has not met or been offered, while there is such a one."""
    candidates = pack.encounters_of(run.zone, rank)
    if run.first_battle and rank == "normal":
        simple = [key for key in pack.encounters_for("first") if pack.encounters[key].zone == run.zone]
        candidates = simple or candidates
    for known in (offered, run.taken):
        refs = {path.ref for path in known}
        candidates = [key for key in candidates if key not in refs] or candidates
    return dice.choice(candidates)


def draw_boss(pack: Pack, run: Run, with_second: bool = True) -> str:
    """The encounter that a run ends with."""
    bosses = pack.encounters_of(run.zone, "boss")
    first = [key for key in bosses if not pack.encounters[key].second]
    return stream(run.seed, "paths", run.steps).choice(bosses if with_second else first or bosses)


def _forks(run: Run, has_events: bool) -> list[Path]:
    """The kinds of path at this step. An event of the map that nothing can fill is a fight."""
    column = run.map[run.step - 1]
    if not has_events:
        column[:] = ["fight" if kind == "event" else kind for kind in column]
    return [Path(column[lane], lane=lane) for lane in road_map.lanes_near(run, run.lanes[-1])]


def draw_paths(pack: Pack, run: Run) -> list[Path]:
    """The ways on from this step. The last step has only the boss."""
    dice = stream(run.seed, "paths", run.step)
    if run.step == run.steps:
        return [Path("boss", run.boss)]
    if run.first_event and run.step == 1:
        return [Path("event", run.first_event)]
    events = road_events.possible_events(pack, run)
    paths: list[Path] = []
    for path in _forks(run, has_events=bool(events)):
        if path.kind == "fight":
            path.ref = draw_encounter(pack, run, "normal", dice, paths)
        elif path.kind == "elite":
            path.ref = draw_encounter(pack, run, "elite", dice, paths)
        elif path.kind == "event":
            path.ref = dice.weighted(events)
        paths.append(path)
    return paths
