"""The dice of formats 1 and 2. Their battles stored no events, and only these dice give them back."""

from bot.engine.dice import Dice, stream
from bot.engine.luck import Luck, Purpose, Rolls, rolls_of

_STREAMS = {Purpose.ORDER: "order", Purpose.ACTION: "hits", Purpose.CHANCE: "hits", Purpose.MIND: "minds"}


class SequentialLuck(Luck):
    """Each roll is the next of a stream that runs through the whole battle, so none is known ahead."""

    __slots__ = ("_streams",)

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._streams: dict[tuple[object, ...], Dice] = {}

    def dice(self, round: int, fighter: int, purpose: int, detail: int = 0) -> Dice:
        names = ("deck", fighter) if purpose == Purpose.CARDS else (_STREAMS[purpose],)
        if names not in self._streams:
            self._streams[names] = stream(self.seed, *names)
        return self._streams[names]

    def action(self, round: int, fighter: int) -> Rolls:
        return rolls_of(self.dice(round, fighter, Purpose.ACTION))

    def foresee(self, round: int, fighter: int) -> Rolls:
        return Rolls(landing=0, spread=0.5, crit=1)
