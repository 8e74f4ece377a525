"""The AI panel: why enemies chose as they did, and an admin's live changes to that."""

import re
from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.model.decisions import Decision
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.model.state import Battlefield
from bot.game.activities import storage
from bot.game.activity import Activity
from bot.game.admin import acts
from bot.game.messages import Refusal
from bot.game.play import running
from bot.game.social import history
from bot.game.transaction import Transaction

_REFERENCE = re.compile(r"([ar])([0-9]{1,16})")


@dataclass
class Inspection:
    """One battle's decisions. It holds the public field only, so it cannot show a pending choice."""

    ref: str
    """`a` and an activity's id for a live battle, or `r` and a replay's."""
    pack: Pack
    field: Battlefield
    decisions: list[Decision]
    names: dict[int, str]
    activity: Activity | None = None


def battle_of(tx: Transaction, user_id: int) -> str:
    """The reference of a battle that a player is in, a live one before a slow one, or else of their latest."""
    for activity in storage.all_current(tx, user_id):
        if activity.state.run and activity.state.run.stage == "battle":
            return f"a{activity.id}"
    return f"r{history.latest_replay(tx, user_id)}"


def _played_again(ref: str, pack: Pack, setup: Setup, inputs: list[Input], heroes: dict[int, str]) -> Inspection:
    """Decisions are not stored: playing the battle again gives them, with their reasons."""
    decisions: list[Decision] = []
    context, _ = battle.replay(pack, setup, inputs, decisions)
    return Inspection(ref, pack, context.field, decisions, heroes)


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
        return _played_again(ref, past.pack, past.recording.setup, past.recording.inputs, past.names)
    activity = storage.load(tx, int(match[2]))
    run = activity.run
    if run.setup is None:
        raise Refusal("no_battle")
    activity.changed = bool(setting)
    if setting:
        _tune(tx, activity, setting)
    inspection = _played_again(ref, activity.pack, run.setup, run.inputs, activity.state.names)
    inspection.activity = activity
    return inspection
