"""Sets up battles with scripted rolls."""

from dataclasses import replace

import pytest

from bot.catalog.schema.enemies import Enemy
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.values import adapter_of
from bot.engine.combat import battle
from bot.engine.dice import Dice
from bot.engine.luck import Luck, Purpose, Rolls, rolls_of
from bot.engine.model.events import Hit
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Entrant, Opposition, Setup, Stats
from bot.lab.edits import edited

needs_the_source = pytest.mark.skipif(not battle.__file__.endswith(".py"), reason="it patches or inspects the engine")
WAIT = {"kind": "support"}
STRIKE = {"kind": "attack", "effects": [{"do": "damage", "power": 10_000}]}


class Script(Dice):
    """Gives these rolls, then 0.5: a hit that lands, with no spread and no crit."""

    def __init__(self, rolls=()):
        super().__init__(0)
        self.rolls = list(rolls)

    def roll(self):
        return self.rolls.pop(0) if self.rolls else 0.5


class ScriptedLuck(Luck):
    """Actions and chances take their rolls from one script. The order can have another."""

    def __init__(self, seed):
        super().__init__(seed)
        self.script = Script()
        self.scripts = {Purpose.ACTION: self.script, Purpose.CHANCE: self.script}

    def dice(self, round, fighter, purpose, detail=0):
        return self.scripts.get(purpose) or super().dice(round, fighter, purpose, detail)

    def action(self, round, fighter):
        return rolls_of(self.script)

    def foresee(self, round, fighter):
        return Rolls(0.5, 0.5, 0.5)


def power_of(pack, skill):
    """A skill's first strike, in Attacks."""
    return pack.skills[skill].effects[0].power / 10_000


def fell(fighter):
    fighter.hp = 0
    fighter.out = "fell"


def verbs_of(fighter):
    return [play.verb for play in fighter.history]


def with_dummies(pack, **more):
    """`post` does nothing, and `brute` strikes for its attack. `more` adds enemies by their moves or whole fields."""

    def enemy(fields):
        fields = fields if "moves" in fields else {"moves": fields}
        moves = {key: {"name": key, **move} for key, move in fields["moves"].items()}
        base = {"name": "Dummy", "icon": "🎯", "hp": 100_000, "attack": 100, "defence": 0, "speed": 1, "crit": 0}
        return adapter_of(Enemy).validate_python(base | fields | {"moves": moves})

    added = {"post": {"wait": WAIT}, "brute": {"strike": STRIKE}, **more}
    return edited(pack, {("enemies",): pack.enemies | {key: enemy(fields) for key, fields in added.items()}})


def with_skill(pack, *effects, **fields):
    """Adds a skill called `trick`."""
    spec = {
        "name": "Trick",
        "owner": "ranger",
        "kind": "support",
        "school": "holy",
        "cost": 1,
        "effects": effects,
        **fields,
    }
    return edited(pack, {("skills",): pack.skills | {"trick": adapter_of(Skill).validate_python(spec)}})


def hero(skills=("power_shot", "flame_arrow", "tumble", "field_dressing"), picks=(), level=1, side=0, belt=(), **stats):
    """A ranger whose arrow deals 70, with 1,000 HP and no defence."""
    base = Stats(hp=1000, mp=8, attack=100, defence=0, speed=50, crit=0, hit=9500, dodge=300)
    return Entrant("ranger", level, replace(base, **stats), list(skills), list(picks), list(belt), side=side)


class Fight:
    def __init__(self, pack, enemies=("post",), heroes=None, seed=1, scripted=True, rank="normal", hp=1, **setup):
        self.pack = pack
        self.trace = []
        self.setup = Setup(seed, heroes or [hero()], Opposition(list(enemies), rank=rank, hp=hp), **setup)
        self.context = battle.start(pack, self.setup, self.trace, ScriptedLuck(seed) if scripted else None)
        self.events = self.context.events
        self.field = self.context.field
        self.heroes = self.field.heroes
        self.enemies = self.field.enemies
        self.hands = self.context.battle.hands
        self.hero = self.heroes[0]
        self.hand = self.hands[0]
        self.enemy = self.enemies[0] if self.enemies else None

    def rolls(self, *script):
        self.context.luck.script.rolls = list(script)
        return self

    def switch(self, verb, ref, seat=0):
        self.events = battle.play(self.context, Input(seat, verb, str(ref)))
        return self

    def round(self, *choices):
        """One choice for each seat: attack, guard, or a skill, whose card and MP are provided."""
        for seat, choice in zip(battle.waiting_for(self.context), choices or ["attack"] * 4, strict=False):
            if choice in self.pack.skills:
                self.hands[seat].cards[:1] = [choice]
                self.heroes[seat].hand_size = len(self.hands[seat].cards)
                self.heroes[seat].mp = max(self.heroes[seat].mp, self.pack.skills[choice].cost)
            self.switch(*(("skill", choice) if choice in self.pack.skills else (choice, "")), seat)
        return self

    def rounds(self, count, *choices):
        for _ in range(count):
            self.round(*choices)
        return self

    def hits(self, by=0):
        return [event for event in self.events if isinstance(event, Hit) and event.by == by]

    def dealt(self, by=0):
        return sum(hit.amount for hit in self.hits(by))

    def saw(self, kind):
        """The last round's events of one type."""
        return [event for event in self.events if isinstance(event, kind)]

    def wound(self, share, fighter=None):
        fighter = fighter or self.enemy
        fighter.hp = round(fighter.stats.hp * share)
        return self
