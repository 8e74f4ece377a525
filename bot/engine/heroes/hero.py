"""A hero as it is kept between expeditions."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Amount = Annotated[int, Field(ge=0, le=10**15)]


class Saved(BaseModel):
    """Unknown fields are kept and missing ones get their defaults, so a save outlives the release that wrote it."""

    model_config = ConfigDict(extra="allow")


class Gear(Saved):
    """One piece. Its number is unique among all that its hero has ever owned."""

    uid: Amount
    item: str
    forge: Annotated[int, Field(ge=0, le=99)] = 0
    affixes: dict[str, Amount] = Field(default_factory=dict)


class Hero(Saved):
    """All that a hero keeps."""

    format: int = 1
    uid: Amount = 0
    """Unique among all the heroes that its user has had. A slot can be used again, and this cannot."""
    name: str = "?"
    kind: str = ""
    level: Annotated[int, Field(ge=1, le=99)] = 1
    xp: Amount = 0
    realm: Annotated[int, Field(ge=0, le=99)] = 0
    gold: Amount = 0
    skills: list[str] = Field(default_factory=list)
    items: dict[str, Amount] = Field(default_factory=dict)
    """What stacks. An id that the content has lost stays here, unseen, until it is back."""
    gear: list[Gear] = Field(default_factory=list)
    worn: dict[str, int] = Field(default_factory=dict)
    """The number of the piece in each slot."""
    belt: list[str] = Field(default_factory=list)
    """The potions that it would rather carry."""
    packed: dict[str, list[str]] = Field(default_factory=dict)
    """The potions that are out on the belt of each slow expedition, by its id."""
    extra_space: Amount = 0
    gear_found: Amount = 0
    """The number of its latest piece."""
    cleared: dict[str, list[str]] = Field(default_factory=dict)
    """The difficulties on which it has beaten each zone's boss."""
    opened: list[str] = Field(default_factory=list)
    """The zones that have been open to it, which stay so whatever new content puts before them."""
    prizes: dict[str, Amount] = Field(default_factory=dict)
    """The gold, and as much XP, that it has earned and that waits to be collected, by where it came from."""
    battles_won: Amount = 0
    battles_lost: Amount = 0
    losses_in_a_row: Amount = 0
    expeditions_finished: Amount = 0

    def owe(self, source: str, prize: int) -> None:
        """Leave a prize to be collected. It never lapses."""
        self.prizes[source] = self.prizes.get(source, 0) + prize
