"""The AI panel: why enemies chose as they did, and an admin's live changes to that."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.model.events import Decision
from bot.engine.model.state import Battlefield, Input
from bot.game import history, playing, scenes
from bot.game.administration import record
from bot.game.messages import Refusal
from bot.game.scenes import Activity
from bot.game.transaction import Transaction


@dataclass
class Minds:
    """The AI panel. It holds the public field only, so it cannot show a pending choice."""

    ref: str
    """`a` and an activity's id for a live battle, or `r` and a replay's."""
    pack: Pack
    field: Battlefield
    decisions: list[Decision]
    names: dict[int, str]
    activity: Activity | None = None


def battle_of(tx: Transaction, user_id: int) -> str:
    """A player's live battle, or else their latest."""
    activity = scenes.current(tx, user_id)
    if activity and activity.state.run and activity.state.run.setup:
        return f"a{activity.id}"
    return f"r{history.latest_replay(tx, user_id)}"


def minds(tx: Transaction, ref: str, setting: str = "") -> Minds:
    """Decisions are not stored: playing the battle again gives them, with their reasons."""
    if ref[:1] not in ("a", "r") or not (ref[1:].isdecimal() and len(ref) < 18):
        raise Refusal("no_battle")
    activity, decisions = None, list[Decision]()
    if ref[0] == "r":
        past = history.read_replay(tx, int(ref[1:]))
        pack, setup, inputs, heroes = past.pack, past.recording.setup, past.recording.inputs, past.names
    else:
        activity = scenes.load(tx, int(ref[1:]))
        run = playing.run_of(activity)
        if run.setup is None or (setting and run.stage != "battle"):
            raise Refusal("no_battle")
        activity.changed = bool(setting)
        if setting:
            playing.play(tx, activity, run, Input(run.leader, "tune", setting))
            activity.state.scored = False
            record(tx, "tune", f"{ref} {setting}")
            scenes.save(tx, activity)
        pack, setup, inputs = activity.pack, run.setup, run.inputs
        heroes = {seat: player.name for seat, player in enumerate(activity.state.players)}
    return Minds(ref, pack, battle.replay(pack, setup, inputs, decisions)[0].field, decisions, heroes, activity)
