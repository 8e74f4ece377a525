"""A hero of each class goes from level 1 to the last boss through the game layer, by play alone."""

import sqlite3
from contextlib import closing, suppress

import pytest

from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.heroes import bag, growth
from bot.engine.policies.players import Skilled
from bot.game import heroes, outings, playing, town
from bot.game.content import ContentRegistry
from bot.game.messages import Refusal
from bot.game.transaction import Actor, Transaction, perform
from bot.lab.career import next_expedition
from bot.store import files
from bot.store.database import savepoint


class Career:
    def __init__(self, db, catalog):
        self.db, self.registry, self.pack = db, ContentRegistry(catalog), catalog.pack

    def do(self, work, *arguments):
        with savepoint(self.db):
            tx = Transaction(self.db, self.registry, Actor(1, "Solo", "en-US", channel_id=1), 0)
            return perform(tx, lambda tx: work(tx, *arguments)).value

    @property
    def hero(self):
        return self.do(town.visit).hero

    def shop(self, zone):
        pack, spec = self.pack, self.pack.zones[zone]
        self.do(town.wear_best)
        hero = self.hero
        for piece in hero.gear:
            if piece not in bag.worn(pack, hero):
                self.do(town.sell, None, str(piece.uid))
        missing = {piece.item for piece in growth.kit_gear(pack, spec.recommend.normal)} - {
            piece.item for piece in bag.worn(pack, hero)
        }
        for item in [spec.potion] * (pack.rules.cards.belt - hero.items.get(spec.potion, 0)) + sorted(missing):
            with suppress(Refusal):
                self.do(town.buy, None, item)
        with suppress(Refusal):
            while worn := bag.worn(pack, self.hero):
                piece = min(worn, key=lambda one: one.forge)
                self.do(town.forge, None, piece.uid, bag.forge_cost(pack, piece))

    def explore(self, zone, difficulty):
        activity = self.do(outings.explore, zone, difficulty)
        while not activity.state.is_over:
            run = activity.state.run
            assert expedition.waiting_for(activity.pack, run) == [0]
            for move in Skilled().decide(activity.pack, run, 0, Dice(run.seed + run.decision)):
                ref = str(run.members[0].hero.skills.index(move.ref)) if move.verb == "skill" else move.ref
                activity = self.do(playing.press, activity.id, run.decision, move.verb, ref)
                assert activity.told is None


@pytest.mark.parametrize("kind", ["ranger", "warden", "mage", "drummer"])
def test_from_level_1_to_the_last_boss(catalog, kind):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        files.migrate(db, 0)
        career = Career(db, catalog)
        career.do(heroes.create, kind)
        while not (hero := career.hero).cleared.get(catalog.pack.zone_order[-1]):
            assert hero.expeditions_finished < 100, f"stuck at level {hero.level}"
            zone, difficulty = next_expedition(catalog.pack, hero)
            career.shop(zone)
            career.explore(zone, difficulty)
        assert hero.realm == 2 and hero.level >= 25 and len(hero.cleared) == 6
