"""A hero of each class goes from level 1 to the last boss through the game layer, by play alone."""

import sqlite3
from contextlib import closing, suppress

import pytest

from bot.engine import bag, expedition, growth
from bot.engine.dice import Dice
from bot.engine.policies import Skilled
from bot.game import heroes, outings, playing, town
from bot.game.library import Library
from bot.game.messages import Refusal
from bot.game.session import Actor, Session, perform
from bot.lab.career import next_expedition
from bot.store import files
from bot.store.database import savepoint


class Career:
    def __init__(self, db, catalog):
        self.db, self.library, self.pack = db, Library(catalog), catalog.pack

    def do(self, work, *arguments):
        with savepoint(self.db):
            session = Session(self.db, self.library, Actor(1, "Solo", "en-US", channel_id=1), 0)
            return perform(session, lambda session: work(session, *arguments)).value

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
        scene = self.do(outings.explore, zone, difficulty)
        while not scene.activity.is_over:
            run = scene.activity.run
            assert expedition.waiting_for(scene.pack, run) == [0]
            for move in Skilled().decide(scene.pack, run, 0, Dice(run.seed + run.decision)):
                ref = str(run.members[0].hero.skills.index(move.ref)) if move.verb == "skill" else move.ref
                scene = self.do(playing.press, scene.id, run.decision, move.verb, ref)
                assert scene.told is None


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
