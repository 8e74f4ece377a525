"""Brings a game that an earlier release saved under today's rules, once, with nothing lost."""

from typing import Protocol

from bot import FORMAT
from bot.catalog.schema.pack import Pack
from bot.engine import expedition
from bot.engine.combat import rounds
from bot.engine.combat.postmortem import greatest_costs
from bot.engine.expedition import forks, road_map
from bot.engine.expedition.state import Path, Run
from bot.game.records.activity_state import ACTIVITY_CODEC, ActivityState
from bot.game.records.old_dice import SequentialLuck
from bot.game.records.recording import play_again, result_on
from bot.game.records.scenes import Scene, write_scene
from bot.store import activities, scenes
from bot.store.activities import ActivityRow
from bot.store.connection import Connection


class Packs(Protocol):
    """Where stored content is found."""

    def pack(self, db: Connection, digest: str) -> Pack:
        """A pack as it was."""

    def renewed(self, db: Connection, digest: str) -> Pack:
        """The same under today's rules, stored under a digest of its own."""


def _comes_of(pack: Pack, event: Path, path: Path) -> bool:
    outcomes = [outcome for choice in pack.events[event.ref].choices.values() for outcome in choice.outcomes]
    return any(outcome.merchant if path.kind == "merchant" else outcome.fight for outcome in outcomes)


def _steps_taken(pack: Pack, run: Run) -> list[Path]:
    """One for each step, without the ambushes and merchants that events have led to."""
    extra = len(run.taken) - (run.step - (run.stage == "path"))
    steps: list[Path] = []
    for earlier, path in zip([None, *run.taken], run.taken, strict=False):
        if (
            extra > 0
            and earlier
            and earlier.kind == "event"
            and path.kind != "event"
            and _comes_of(pack, earlier, path)
        ):
            extra -= 1
        else:
            steps.append(path)
    return steps[: run.step]


def _give_a_map(pack: Pack, run: Run) -> None:
    """Format 1 had none, and drew its boss at the last step. The map holds its way so far, and its open fork."""
    road_map.draw_map(pack, run)
    steps = _steps_taken(pack, run)
    own_lane = 1 if len(run.paths) > 2 else 0
    run.lanes = [own_lane] * (len(steps) + 1)
    for column, path in zip(run.map, steps, strict=False):
        column += column[: max(0, len(run.paths) - len(column))]
        if path.kind != "boss":
            column[own_lane] = path.kind
    for lane, path in enumerate(run.paths):
        if path.kind != "boss":
            path.lane = lane
            run.map[run.step - 1][lane : lane + 1] = [path.kind]
    bosses = [path.ref for path in (*run.taken, *run.paths) if path.kind == "boss"]
    run.boss = bosses[0] if bosses else forks.draw_boss(pack, run, with_second=False)


def _transcribed(old_pack: Pack, state: ActivityState, run: Run) -> list[Scene]:
    """A battle's rounds so far. If they no longer play true, only the last one is known."""
    assert run.setup is not None
    assert run.battle is not None
    again = play_again(old_pack, run.setup, run.inputs, SequentialLuck(run.setup.seed))
    if again and result_on(again.field) == result_on(run.battle.field):
        return again.scenes
    return [Scene.of(run.battle.field, state.log)]


def _upgrade_run(db: Connection, activity_id: int, old_pack: Pack, pack: Pack, state: ActivityState, run: Run) -> None:
    if not (run.fixed or run.map):
        _give_a_map(pack, run)
    if run.stage == "battle":
        for scene in _transcribed(old_pack, state, run):
            scenes.add(db, activity_id, state.scenes, write_scene(scene))
            state.scenes += 1
        rounds.draw_luck(expedition.context_of(pack, run))
    elif run.outcome == "lost" and run.setup and run.battle:
        happened = [event for scene in _transcribed(old_pack, state, run) for event in scene.events]
        state.costs = greatest_costs(run.setup, run.battle.field, happened)


def read_activity(db: Connection, row: ActivityRow, packs: Packs) -> tuple[ActivityState, str]:
    """An activity's state and the digest of its content, both in today's format. Raises Unreadable."""
    state = ACTIVITY_CODEC.read(row.data)
    if state.format == FORMAT:
        return state, row.digest
    pack = packs.renewed(db, row.digest)
    if state.run:
        _upgrade_run(db, row.id, packs.pack(db, row.digest), pack, state, state.run)
    activities.replace_data(db, row.id, pack.digest, ACTIVITY_CODEC.write(state))
    return state, pack.digest
