"""The AI panel: why enemies chose as they did, and an admin's live changes to that."""

from dataclasses import dataclass

from bot.catalog.pack import Pack
from bot.engine import battle
from bot.engine.events import Decision
from bot.engine.state import Field, Input
from bot.game import history, playing, scenes
from bot.game.administration import record
from bot.game.messages import Refusal
from bot.game.scenes import Scene
from bot.game.session import Session


@dataclass
class Minds:
    """The AI panel. It holds the public field only, so it cannot show a pending choice."""

    ref: str
    """`a` and an activity's id for a live battle, or `r` and a replay's."""
    pack: Pack
    field: Field
    decisions: list[Decision]
    names: dict[int, str]
    scene: Scene | None = None


def battle_of(session: Session, user_id: int) -> str:
    """A player's live battle, or else their latest."""
    scene = scenes.current(session, user_id)
    if scene and scene.activity.run and scene.activity.run.setup:
        return f"a{scene.id}"
    return f"r{history.latest_replay(session, user_id)}"


def minds(session: Session, ref: str, setting: str = "") -> Minds:
    """Decisions are not stored: playing the battle again gives them, with their reasons."""
    if ref[:1] not in ("a", "r") or not (ref[1:].isdecimal() and len(ref) < 18):
        raise Refusal("no_battle")
    scene, decisions = None, list[Decision]()
    if ref[0] == "r":
        past = history.read_replay(session, int(ref[1:]))
        pack, setup, inputs, heroes = past.pack, past.recording.setup, past.recording.inputs, past.names
    else:
        scene = scenes.load(session, int(ref[1:]))
        run = playing.run_of(scene)
        if run.setup is None or (setting and run.stage != "battle"):
            raise Refusal("no_battle")
        scene.changed = bool(setting)
        if setting:
            playing.play(session, scene, run, Input(run.leader, "tune", setting))
            scene.activity.scored = False
            record(session, "tune", f"{ref} {setting}")
            scenes.save(session, scene)
        pack, setup, inputs = scene.pack, run.setup, run.inputs
        heroes = {seat: player.name for seat, player in enumerate(scene.activity.players)}
    return Minds(ref, pack, battle.replay(pack, setup, inputs, decisions)[0].field, decisions, heroes, scene)
