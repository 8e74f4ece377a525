"""A hero of each class goes from level 1 to the last boss through the game layer, by play alone."""

import sqlite3
from contextlib import closing, suppress
from statistics import fmean

import pytest

from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.heroes import bag, growth, kits, shopping
from bot.engine.policies.skilled import Skilled
from bot.game.content import ContentRegistry
from bot.game.messages import Refusal
from bot.game.modes.expedition import plan_expedition
from bot.game.play import lobby, presses
from bot.game.town import heroes, loadout, shop
from bot.game.town.square import visit
from bot.game.transaction import Actor, Transaction, perform
from bot.lab.career import next_expedition
from bot.lab.playing import Player
from bot.lab.simulator import Scenario, Stage
from bot.lab.totals import Totals
from bot.store import files
from bot.store.connection import savepoint


class Career:
    def __init__(self, db, catalog):
        self.db = db
        self.registry = ContentRegistry(catalog)
        self.pack = catalog.pack

    def do(self, work, *arguments):
        with savepoint(self.db):
            tx = Transaction(self.db, self.registry, Actor(1, "Solo", "en-US", channel_id=1), 0)
            return perform(tx, lambda tx: work(tx, *arguments)).value

    @property
    def hero(self):
        return self.do(visit).hero

    def shop(self, zone):
        pack = self.pack
        spec = self.pack.zones[zone]
        with suppress(Refusal):
            self.do(loadout.wear_best)
        hero = self.hero
        for piece in hero.gear:
            if piece not in bag.worn(pack, hero):
                self.do(shop.sell, None, str(piece.uid))
        missing = {piece.item for piece in kits.kit_gear(pack, spec.recommend.normal)} - {
            piece.item for piece in bag.worn(pack, hero)
        }
        for item in [spec.potion] * (pack.rules.cards.belt - hero.items.get(spec.potion, 0)) + sorted(missing):
            with suppress(Refusal):
                self.do(shop.buy, None, item)
        with suppress(Refusal):
            while worn := bag.worn(pack, self.hero):
                piece = min(worn, key=lambda one: one.forge)
                self.do(shop.forge, None, piece.uid, shopping.forge_cost(pack, piece))

    def explore(self, zone, difficulty):
        activity = self.do(lobby.open_activity, self.do(plan_expedition, zone, difficulty))
        while not activity.state.is_over:
            run = activity.state.run
            assert expedition.waiting_for(activity.pinned_pack, run) == [0]
            for move in Skilled().decide(activity.pinned_pack, run, 0, Dice(run.seed + run.decision)):
                ref = str(run.members[0].hero.skills.index(move.ref)) if move.verb == "skill" else move.ref
                activity = self.do(presses.press, activity.id, run.decision, move.verb, ref)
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
        assert hero.realm == 2
        assert hero.level >= 25
        assert len(hero.cleared) == 6


@pytest.mark.parametrize("place", range(5))
def test_two_wins_in_a_zone_pay_for_the_next_ones_level_and_gear(pack, place):
    zone, following = (pack.zones[key] for key in pack.zone_order[place : place + 2])
    stage = Stage(pack, Scenario(pack.zone_order[place]))
    wins = []
    for number in range(24):
        player = Player(pack, Skilled(), stage.policy_dice(number), Totals())
        player.play_run(run := stage.run(number))
        wins += [player.gains] * (run.outcome == "won")
    kit = following.recommend.normal
    gear = kits.kit_gear(pack, kit)
    forged = [piece.model_copy(update={"forge": level}) for piece in gear for level in range(piece.forge)]
    cost = sum(pack.items[piece.item].price for piece in gear) + sum(shopping.forge_cost(pack, one) for one in forged)
    xp = growth.xp_for(pack, kit.level) - growth.xp_for(pack, zone.recommend.normal.level)
    assert 2 * fmean(sum(gain.xp for gain in gains) for gains in wins) >= xp
    assert 2 * fmean(sum(gain.gold for gain in gains) for gains in wins) >= cost
