"""Names for those on a field, and for their moves."""

from collections.abc import Mapping

from bot.engine.state import Field, Fighter
from bot.ui.words import Words


class Lineup:
    def __init__(self, words: Words, field: Field, heroes: Mapping[int, str]) -> None:
        self.words, self.field = words, field
        self.names = [words.hero_name(heroes.get(hero.index, "?")) for hero in field.heroes]
        self.plain = [words.plain_name(heroes.get(hero.index, "?")) for hero in field.heroes]
        kinds = [enemy.kind for enemy in field.enemies]
        for place, kind in enumerate(kinds):
            number = f" {kinds[: place + 1].count(kind)}" if kinds.count(kind) > 1 else ""
            self.names.append(words.name(f"enemies.{kind}") + number)
            self.plain.append(self.names[-1])

    def fighter(self, index: int) -> Fighter:
        heroes = self.field.heroes
        return heroes[index] if index < len(heroes) else self.field.enemies[index - len(heroes)]

    def is_hero(self, index: int) -> bool:
        return index < len(self.field.heroes)

    def move_path(self, index: int, move: str) -> str:
        kind, pack = self.fighter(index).kind, self.words.pack
        if move in pack.enemies[kind].moves:
            return f"enemies.{kind}.moves.{move}"
        return next(f"counters.{key}.moves.{move}" for key, counter in pack.counters.items() if move in counter.moves)

    def action(self, index: int, ref: str) -> str:
        words = self.words
        if not self.is_hero(index):
            return words.name(self.move_path(index, ref))
        verb, _, key = ref.partition(":")
        if verb == "attack":
            return words.name(f"classes.{self.fighter(index).kind}.strike")
        return words("button.guard") if verb == "guard" else words.name(f"{verb}s.{key}")
