"""A finished battle as its setup and inputs, with enough of the result to tell that a replay is true to it."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.expedition.state import BattleResult
from bot.engine.model.state import Input, Outcome, Setup


@dataclass(slots=True)
class Result:
    outcome: Outcome | None
    rounds: int
    dealt: list[int]
    taken: list[int]


class Recording(BaseModel):
    setup: Setup
    inputs: list[Input]
    result: Result

    @classmethod
    def of(cls, fought: BattleResult) -> "Recording":
        dealt, taken = [one.dealt for one in fought.tallies], [one.taken for one in fought.tallies]
        result = Result(fought.outcome, fought.rounds, dealt, taken)
        return cls.model_construct(setup=fought.setup, inputs=fought.inputs, result=result)

    def play_again(self, pack: Pack) -> Result:
        field = battle.replay(pack, self.setup, self.inputs)[0].field
        tallies = [hero.tally for hero in field.heroes]
        return Result(field.outcome, field.round, [one.dealt for one in tallies], [one.taken for one in tallies])


class ReplayFile(BaseModel):
    """A recording with the content that it was played on, so that it stands alone."""

    format: int
    recording: Recording
    pack: Pack
