"""How an effect is written. What each one means is in `bot.engine.effects`."""

from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field, WithJsonSchema, model_validator

from bot.catalog.faults import not_one_of
from bot.catalog.schema.conditions import Gauge, When
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.values import Chance, Change, EnemyId, Few, Model, Number, Power, Small, StatusId

Recipient = Literal[
    "self", "target", "foes", "other_foes", "random_foe", "allies", "other_allies", "neediest", "ward", "fallen"
]
AT_ONE_FOE: frozenset[Recipient] = frozenset({"target", "random_foe"})
AT_FOES: frozenset[Recipient] = AT_ONE_FOE | {"foes", "other_foes"}


class Grammar(NamedTuple):
    """What an author must write for one effect."""

    needs: tuple[str, ...] = ()
    """At least one of these fields."""
    to: Recipient = "target"
    """Whom it reaches if the author does not say."""
    is_blow: bool = False
    """Whether it is a hit on a foe, which can miss, crit and be Guarded."""
    gives_status: bool = False
    """Whether the status that it names comes from it. Others use one up, or take it away."""


_AMOUNT = ("power", "flat")
GRAMMAR = {
    "strike": Grammar(("power",), is_blow=True),
    "damage": Grammar(_AMOUNT, is_blow=True),
    "echo": Grammar(_AMOUNT, is_blow=True),
    "recoil": Grammar(_AMOUNT, "self"),
    "detonate": Grammar(("status",)),
    "heal": Grammar(_AMOUNT, "neediest"),
    "revive": Grammar(_AMOUNT, "fallen"),
    "armour": Grammar(_AMOUNT, "self"),
    "shatter": Grammar(),
    "guard": Grammar(("power",), "self"),
    "blunt": Grammar(("power",)),
    "evade": Grammar(),
    "status": Grammar(("status",), gives_status=True),
    "shift": Grammar(("among",), "self", gives_status=True),
    "clear": Grammar(("status",)),
    "cleanse": Grammar(to="self"),
    "dispel": Grammar(),
    "draw": Grammar(("count",), "self"),
    "steal": Grammar(("count",)),
    "discard": Grammar(("count",)),
    "mp": Grammar(("count",), "self"),
    "beats": Grammar(("count",), "self"),
    "hush": Grammar(),
    "summon": Grammar(("enemy",), "self"),
}
BLOWS = frozenset(name for name, grammar in GRAMMAR.items() if grammar.is_blow)


def _check_effect_name(name: str) -> str:
    if name not in GRAMMAR:
        raise ValueError(not_one_of(name, GRAMMAR))
    return name


EffectName = Annotated[
    str, AfterValidator(_check_effect_name), WithJsonSchema({"type": "string", "enum": list(GRAMMAR)})
]


class Effect(Model):
    """One thing that happens. Its amount is `flat`, plus `power` of `of`, times the gauge `per`."""

    do: EffectName
    to: Recipient = "target"
    flat: Number = 0
    """A base figure, which an encounter scales."""
    power: Power = 0
    of: Literal["attack", "defence", "armour", "own_max_hp", "max_hp", "missing_hp", "last_hit"] = "attack"
    per: Gauge | None = None
    up_to: Small = 0
    """The most that `per` counts. 0 is no limit."""
    shared: bool = False
    """An enemy's blow at one hero that is split among those who Guard, if any do."""
    hits: Few = 1
    ignore_defence: Chance = 0
    status: StatusId | None = None
    among: tuple[StatusId, ...] = ()
    stacks: Few = 1
    rounds: Small = 0
    """How long a status lasts, this round included. 0 is the whole battle."""
    count: Change = 0
    enemy: EnemyId | None = None
    chance: Chance = FULL
    when: When = ()

    @model_validator(mode="before")
    @classmethod
    def _aim_by_default(cls, data: object) -> object:
        if isinstance(data, dict) and "to" not in data:
            grammar = GRAMMAR.get(str(data.get("do")), Grammar())
            return {**data, "to": grammar.to}
        return data

    def check(self) -> None:
        needs = GRAMMAR[self.do].needs
        if needs and not any(getattr(self, name) for name in needs):
            raise ValueError(f"'{self.do}' needs {' or '.join(needs)}")
        if self.do in BLOWS and self.to not in AT_FOES:
            raise ValueError(f"'{self.do}' is aimed at foes; use 'recoil' to hurt one's own side")
        if self.shared and (self.do != "damage" or self.to != "target"):
            raise ValueError("only 'damage' to one target can be shared")
        if self.do in ("guard", "blunt") and self.power > FULL:
            raise ValueError(f"a {self.do} takes off at most 100%")


Effects = Annotated[tuple[Effect, ...], Field(max_length=8)]
