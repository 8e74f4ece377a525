"""Names for those on a field, and for their moves."""

from collections.abc import Mapping

from bot.engine.model.state import Battlefield, Fighter
from bot.ui.translator import Translator


class FighterNames:
    def __init__(self, tr: Translator, field: Battlefield, heroes: Mapping[int, str]) -> None:
        self.tr, self.field = tr, field
        self.names = [tr.hero_name(heroes.get(hero.index, "?")) for hero in field.heroes]
        self.plain = [tr.plain_name(heroes.get(hero.index, "?")) for hero in field.heroes]
        kinds = [enemy.kind for enemy in field.enemies]
        for place, kind in enumerate(kinds):
            number = f" {kinds[: place + 1].count(kind)}" if kinds.count(kind) > 1 else ""
            self.names.append(tr.name(f"enemies.{kind}") + number)
            self.plain.append(self.names[-1])

    def fighter(self, index: int) -> Fighter:
        heroes = self.field.heroes
        return heroes[index] if index < len(heroes) else self.field.enemies[index - len(heroes)]

    def is_hero(self, index: int) -> bool:
        return index < len(self.field.heroes)

    def move_path(self, index: int, move: str) -> str:
        kind, pack = self.fighter(index).kind, self.tr.pack
        if move in pack.enemies[kind].moves:
            return f"enemies.{kind}.moves.{move}"
        return next(f"counters.{key}.moves.{move}" for key, counter in pack.counters.items() if move in counter.moves)

    def action(self, index: int, ref: str) -> str:
        tr = self.tr
        if not self.is_hero(index):
            return tr.name(self.move_path(index, ref))
        verb, _, key = ref.partition(":")
        if verb == "attack":
            return tr.name(f"classes.{self.fighter(index).kind}.strike")
        return tr("button.guard") if verb == "guard" else tr.name(f"{verb}s.{key}")
