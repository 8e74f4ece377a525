"""What two heroes set off together."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from bot.catalog.schema.effects import Effects
from bot.catalog.schema.language import Action, Entry
from bot.catalog.schema.values import Icon, OneOrMany, SkillId

Half = Annotated[tuple[SkillId, ...], OneOrMany, Field(min_length=1)]


class Combo(Entry):
    """Set off when two heroes land its halves on one enemy in one round, whoever acts first."""

    icon: Icon
    first: Half
    """Any of these skills."""
    second: Half
    effects: Effects
    """They happen once for each of the two heroes, with that enemy as the target."""

    @cached_property
    def action(self) -> Action:
        """What each partner does."""
        return Action(name=self.name, effects=self.effects)
