"""The AI panel: why enemies chose as they did, and an admin's live changes to that."""

import re
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.model.decisions import Decision
from bot.engine.model.events import Acted
from bot.engine.model.inputs import Input
from bot.engine.model.state import Tendencies
from bot.game.activity import Activity
from bot.game.admin import acts
from bot.game.messages import Refusal
from bot.game.play import running
from bot.game.records.recording import Rerun, play_again, result_on
from bot.game.records.scenes import Scene, rounds_of
from bot.game.seating import storage
from bot.game.social import history
from bot.game.transaction import Transaction

_REFERENCE = re.compile(r"([ar])([0-9]{1,16})")


@dataclass
class Inspection:
    """One battle's decisions. It holds nothing that is secret, such as a pending choice."""

    ref: str
    """`a` and an activity's id for a live battle, or `r` and a replay's."""
    pack: Pack
    scene: Scene | None
    """Its latest, if any is stored."""
    decisions: list[Decision]
    names: dict[int, str]
    differs: bool
    """Whether it came out otherwise when played again. Then the moves are those that are stored, with no reasons."""
    tendencies: Tendencies | None = None
    """Those of a battle under way."""
    activity: Activity | None = None


def battle_of(tx: Transaction, user_id: int) -> str:
    """The reference of a battle that a player is in, a live one before a slow one, or else of their latest."""
    for activity in storage.all_current(tx, user_id):
        if activity.state.run and activity.state.run.stage == "battle":
            return f"a{activity.id}"
    return f"r{history.latest_replay(tx, user_id)}"


def _stored_moves(scenes: list[Scene]) -> list[Decision]:
    return [
        Decision(number, event.who, event.ref, event.target, "stored")
        for number, story in rounds_of(scenes).items()
        for event in story.events
        if type(event) is Acted and event.verb == "move"
    ]


def _inspection(ref: str, pack: Pack, again: Rerun | None, stored: list[Scene], names: dict[int, str]) -> Inspection:
    """Reasons are not stored: playing the battle again gives them."""
    scenes = again.scenes if again else stored
    decisions = again.decisions if again else _stored_moves(stored)
    return Inspection(ref, pack, scenes[-1] if scenes else None, decisions, names, differs=again is None)


def _tune(tx: Transaction, activity: Activity, setting: str) -> None:
    if activity.run.stage != "battle":
        raise Refusal("no_battle")
    running.play(tx, activity, Input(activity.run.leader, "tune", setting))
    activity.state.scored = False
    acts.record_act(tx, "tune", f"a{activity.id} {setting}")
    storage.save(tx, activity)


def inspect_battle(tx: Transaction, ref: str, setting: str = "") -> Inspection:
    """Look into a battle, after changing a setting of a live one, such as `attack=7500`."""
    match = _REFERENCE.fullmatch(ref)
    if match is None:
        raise Refusal("no_battle")
    if match[1] == "r":
        past = history.read_replay(tx, int(match[2]))
        return _inspection(ref, past.pack, past.recording.rerun(past.pack), past.recording.scenes, past.names)
    activity = storage.load(tx, int(match[2]))
    run = activity.run
    if run.setup is None or run.battle is None:
        raise Refusal("no_battle")
    activity.changed = bool(setting)
    if setting:
        _tune(tx, activity, setting)
    again = play_again(activity.pinned_pack, run.setup, run.inputs)
    if again and result_on(again.field) != result_on(run.battle.field):
        again = None
    inspection = _inspection(ref, activity.pinned_pack, again, running.scenes_of(tx, activity), activity.state.names)
    inspection.tendencies = None if run.battle.field.outcome else run.battle.field.tendencies
    inspection.activity = activity
    return inspection
