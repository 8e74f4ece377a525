"""Names for those on a field, and for their moves."""

from collections.abc import Iterable, Mapping

from bot.engine.model.state import Battlefield
from bot.game.records.activity import NO_NAME
from bot.ui.translator import Translator


class FighterNames:
    """Index it with a fighter's index, for a name that is safe in a line. Enemies of one kind are numbered."""

    def __init__(self, tr: Translator, field: Battlefield, heroes: Mapping[int, str]) -> None:
        self.tr = tr
        self.field = field
        kinds = [enemy.kind for enemy in field.enemies]
        enemies = []
        for place, kind in enumerate(kinds, 1):
            name = tr.name(f"enemies.{kind}")
            enemies.append(f"{name} {kinds[:place].count(kind)}" if kinds.count(kind) > 1 else name)
        typed = [heroes.get(hero.index, NO_NAME) for hero in field.heroes]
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

    def action(self, index: int, ref: str) -> str:
        """The name of an enemy's move, or of a hero's action as `Acted` gives it."""
        if not self.is_hero(index):
            return self.tr.name(self._move_path(index, ref))
        verb, _, key = ref.partition(":")
        if verb == "attack":
            return self.tr.name(f"classes.{self.kind(index)}.strike")
        if not key:
            return self.tr(f"button.{verb}")
        return self.tr.name(f"{verb}s.{key}")

    def _move_path(self, index: int, move: str) -> str:
        pack = self.tr.pack
        if move in pack.enemies[self.kind(index)].moves:
            return f"enemies.{self.kind(index)}.moves.{move}"
        return next(f"counters.{key}.moves.{move}" for key, counter in pack.counters.items() if move in counter.moves)
