"""A finished battle as its setup and inputs, with enough of the result to tell that a replay is true to it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bot import FORMAT
from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.expedition.state import BattleResult
from bot.engine.model.fighters import Tally
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.model.state import Outcome
from bot.game.records.codec import Codec
from bot.game.records.packs import read_pack
from bot.game.records.upgrades import RECORDING_UPGRADES, upgraded


@dataclass(slots=True)
class Result:
    """How a battle ended. Its lists are by seat."""

    outcome: Outcome | None
    rounds: int
    dealt: list[int]
    taken: list[int]


def _result(outcome: Outcome | None, rounds: int, tallies: Sequence[Tally]) -> Result:
    return Result(outcome, rounds, [tally.dealt for tally in tallies], [tally.taken for tally in tallies])


@dataclass(slots=True)
class Recording:
    """What is stored of a battle."""

    setup: Setup
    inputs: list[Input]
    result: Result
    format: int = 1

    @classmethod
    def of(cls, fought: BattleResult) -> Self:
        """The recording of a battle that has just ended."""
        return cls(fought.setup, fought.inputs, _result(fought.outcome, fought.rounds, fought.tallies))

    def play_again(self, pack: Pack) -> Result:
        """The result that today's engine gives."""
        context, _ = battle.replay(pack, self.setup, self.inputs)
        return _result(context.field.outcome, context.field.round, [hero.tally for hero in context.field.heroes])


RECORDING_CODEC = Codec(Recording, RECORDING_UPGRADES)


def write_replay_file(recording: bytes, pack: bytes) -> bytes:
    """A stored recording with its stored content, both as they are, so that it stands alone."""
    return b'{"format":%d,"recording":%b,"pack":%b}' % (FORMAT, recording, pack)


def read_replay_file(saved: bytes) -> tuple[Recording, Pack]:
    """A replay file of any format up to today's. Raises Unreadable."""
    parts = upgraded(saved, {})
    recording, _ = RECORDING_CODEC.read(json.dumps(parts.get("recording")).encode())
    return recording, read_pack(json.dumps(parts.get("pack")).encode())
