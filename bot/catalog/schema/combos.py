"""What two heroes set off together."""

from typing import Annotated

from pydantic import Field

from bot.catalog.schema.effects import Effects
from bot.catalog.schema.language import Entry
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
