"""Names for those on a field, and for their moves."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase

from bot.engine.model.events import Acted
from bot.engine.model.inputs import Input
from bot.engine.model.state import Battlefield
from bot.game.records.activity_state import NO_NAME
from bot.game.records.scenes import Scene
from bot.ui.translator import Translator


class FighterNames:
    """Index it with a fighter's index, for a name that is safe in a line. Enemies of one kind get letters."""

    def __init__(self, tr: Translator, field: Battlefield | Scene, heroes: Mapping[int, str]) -> None:
        self.tr = tr
        self.field = field
        kinds = [enemy.kind for enemy in field.enemies]
        enemies = []
        for place, kind in enumerate(kinds, 1):
            name = tr.name(f"enemies.{kind}")
            enemies.append(
                f"{name} {ascii_uppercase[(kinds[:place].count(kind) - 1) % 26]}" if kinds.count(kind) > 1 else name
            )
        typed = [heroes.get(seat, NO_NAME) for seat in range(len(field.heroes))]
        self._escaped = [*map(tr.hero_name, typed), *enemies]
        self.plain = [*map(tr.plain_name, typed), *enemies]
        """For buttons and files, where there is no markup."""

    def __getitem__(self, index: int) -> str:
        return self._escaped[index]

    def listed(self, indexes: Iterable[int]) -> str:
        """Several fighters' names."""
        return self.tr.listed(self._escaped[index] for index in indexes)

    def is_hero(self, index: int) -> bool:
        """Whether an index is a hero's."""
        return index < len(self.field.heroes)

    def kind(self, index: int) -> str:
        """A fighter's class or enemy id."""
        if self.is_hero(index):
            return self.field.heroes[index].kind
        return self.field.enemies[index - len(self.field.heroes)].kind

    def play(self, index: int, verb: str, ref: str = "") -> str:
        """The name of anyone's action."""
        if verb == "move":
            return self.move(index, ref)
        if verb == "attack":
            return self.tr.name(f"classes.{self.kind(index)}.strike")
        return self.tr.name(f"{verb}s.{ref}") if ref else self.tr(f"button.{verb}")

    def choice(self, choice: Input | Acted) -> str:
        """A hero's action, by the word on its button."""
        return self.tr.name(f"{choice.verb}s.{choice.ref}") if choice.ref else self.tr(f"button.{choice.verb}")

    def move(self, index: int, move: str) -> str:
        """The name of an enemy's move."""
        return self.tr.name(self.move_path(index, move))

    def move_path(self, index: int, move: str) -> str:
        """Where an enemy's move is in the content. It may be its counter's."""
        pack = self.tr.pack
        if move in pack.enemies[self.kind(index)].moves:
            return f"enemies.{self.kind(index)}.moves.{move}"
        return next(f"counters.{key}.moves.{move}" for key, counter in pack.counters.items() if move in counter.moves)
