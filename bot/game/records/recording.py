"""A finished battle: what happened, and the setup and inputs from which it can be played again."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from bot import FORMAT
from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.expedition.state import BattleResult
from bot.engine.luck import Luck
from bot.engine.model.decisions import Decision
from bot.engine.model.fighters import Tally
from bot.engine.model.inputs import IllegalMove, Input
from bot.engine.model.setup import Setup
from bot.engine.model.state import Battlefield, Outcome
from bot.game.records.codec import Codec
from bot.game.records.old_dice import SequentialLuck
from bot.game.records.packs import read_pack
from bot.game.records.scenes import Scene
from bot.game.records.upgrades import upgraded

_FIRST_WITH_SCENES = 3


class Rerun(NamedTuple):
    """A battle that has been played again."""

    field: Battlefield
    scenes: list[Scene]
    decisions: list[Decision]


def play_again(pack: Pack, setup: Setup, inputs: Iterable[Input], luck: Luck | None = None) -> Rerun | None:
    """None if today's engine cannot play these inputs."""
    decisions: list[Decision] = []
    try:
        context = battle.start(pack, setup, decisions, luck)
        scenes = [Scene.of(context.field, context.events)]
        for move in inputs:
            if events := battle.play(context, move):
                scenes.append(Scene.of(context.field, events))
    except (IllegalMove, LookupError, ArithmeticError, ValueError):
        return None
    return Rerun(context.field, scenes, decisions)


@dataclass(slots=True)
class Result:
    """How a battle ended. Its lists are by seat."""

    outcome: Outcome | None
    rounds: int
    dealt: list[int]
    taken: list[int]


def _result(outcome: Outcome | None, rounds: int, tallies: Sequence[Tally]) -> Result:
    return Result(outcome, rounds, [tally.dealt for tally in tallies], [tally.taken for tally in tallies])


def result_on(field: Battlefield) -> Result:
    """How a battle stands."""
    return _result(field.outcome, field.round, [hero.tally for hero in field.heroes])


@dataclass(slots=True)
class Recording:
    """What is stored of a battle."""

    setup: Setup
    inputs: list[Input]
    result: Result
    scenes: list[Scene] = field(default_factory=list)
    format: int = 1

    @classmethod
    def of(cls, fought: BattleResult, scenes: list[Scene]) -> Self:
        """The recording of a battle that has just ended."""
        return cls(fought.setup, fought.inputs, _result(fought.outcome, fought.rounds, fought.tallies), scenes, FORMAT)

    def rerun(self, pack: Pack) -> Rerun | None:
        """The battle played again, or None if it does not come out as it did."""
        luck = SequentialLuck(self.setup.seed) if self.format < _FIRST_WITH_SCENES else None
        again = play_again(pack, self.setup, self.inputs, luck)
        return again if again and result_on(again.field) == self.result else None

    def story(self, pack: Pack) -> list[Scene]:
        """What happened. An old recording holds no scenes, so they are transcribed, if it still plays true."""
        if self.format >= _FIRST_WITH_SCENES:
            return self.scenes
        again = self.rerun(pack)
        return again.scenes if again else []


RECORDING_CODEC = Codec(Recording, upgrades={}, is_sparse=True)


def write_replay_file(recording: bytes, pack: bytes) -> bytes:
    """A stored recording with its stored content, both as they are, so that it stands alone."""
    return b'{"format":%d,"recording":%b,"pack":%b}' % (FORMAT, recording, pack)


def read_replay_file(saved: bytes, today: Pack) -> tuple[Recording, Pack]:
    """A replay file of any format up to today's. Raises Unreadable."""
    parts = upgraded(saved, {})
    recording = RECORDING_CODEC.read(json.dumps(parts.get("recording")).encode())
    return recording, read_pack(json.dumps(parts.get("pack")).encode(), today)
