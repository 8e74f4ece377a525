"""The crowd's own account of what heroes own, and of who may be paid."""

import threading
from collections import Counter

from bot.game.rewards import banking, belts
from bot.game.seating import storage

MAKE_OR_SPEND = {
    *("start", "class", "create", "retire", "erase", "erase_user", "admin grant", "grant", "scene"),
    *("shop", "purchase", "sell", "sell_spare", "forge", "errand_end"),
}
"""These deal with the town and not with a run, and each has tests of its sums."""


class Ledger:
    """Looks at every save after each step. A hero is known by its user's id and its own."""

    def __init__(self, server, monkeypatch):
        self.server = server
        self.earned = count_earnings(server, monkeypatch)
        self.flown = set()
        self.fought = set()
        self.on_errand = set()
        self.now = server.read(self.look)

    def look(self, tx):
        return Saves(tx, {player.id for player in self.server.players})

    def check(self, step):
        before, self.now = self.now, self.server.read(self.look)
        self.check_who_was_paid(step, before)
        if step.verb not in MAKE_OR_SPEND:
            change = wealth(self.now.heroes.values())
            change.subtract(wealth(before.heroes.values()))
            assert change == self.earned, step
        self.earned.clear()
        self.fought |= self.now.seated()
        self.flown |= self.now.seated(mode="raid")
        if step.verb == "errand_go":
            self.on_errand |= before.active(step.users)

    def check_who_was_paid(self, step, before):
        at_work = set()
        for saves in (before, self.now):
            at_work |= saves.seated(step.users) | saves.active(step.users)
        is_sortie = bool(before.seated(step.users, "raid"))
        for key in self.now.heroes.keys() & before.heroes.keys() - at_work:
            was, hero = before.heroes[key], self.now.heroes[key]
            if hero.prizes != was.prizes and step.verb != "collect":
                assert key in self.fought, step
            if (hero.level, hero.xp, wealth([hero])) != (was.level, was.xp, wealth([was])):
                has_a_share = is_sortie and key in self.flown
                collects = step.verb == "collect" and key[0] in step.users and was.prizes
                is_back = step.verb == "errand_end" and key in self.on_errand
                assert has_a_share or collects or is_back, step


class Saves:
    """Every hero and activity, at one moment."""

    def __init__(self, tx, users):
        self.accounts = {user: tx.account(user) for user in users}
        self.heroes = {(user, hero.uid): hero for user in users for hero in self.accounts[user].heroes.values()}
        self.activities = {one.id: one for user in users for one in storage.all_current(tx, user)}

    def active(self, users):
        return {(user, hero.uid) for user in users if (hero := self.accounts[user].hero)}

    def seated(self, users=None, mode=None):
        """The heroes, hired ones too, in the activities of these users."""
        found = set()
        for activity in self.activities.values():
            players = activity.state.players
            if mode not in (None, activity.state.mode):
                continue
            if users is None or any(one.user_id in users for one in players):
                found |= {(one.hire.owner_id, one.hire.hero_id) for one in players if one.hire}
                found |= {(one.user_id, one.hero_id) for one in players}
        return found


def wealth(heroes):
    total = Counter()
    for hero in heroes:
        total.update({"gold": hero.gold, **hero.items})
        total.update(piece.item for piece in hero.gear)
        total.update(key for belt in hero.packed.values() for key in belt)
    return total


def count_earnings(server, monkeypatch):
    """Returns a count of all that is won and used up, in transactions that commit."""
    earned = Counter()
    attempt = threading.local()
    store = type(server.bot.game.database)
    transact, credit, bank_gain, bank_on_belt = store.transact, banking.credit, banking.bank_gain, belts.bank_on_belt

    async def counting_transact(database, work):
        def counted(db):
            attempt.earned = Counter()
            return work(db), attempt.earned

        value, committed = await transact(database, counted)
        earned.update(committed)
        return value

    def counting_credit(*arguments):
        attempt.earned["gold"] += (haul := credit(*arguments)).gold
        return haul

    def counting_gain(tx, activity, gain, bought):
        bank_gain(tx, activity, gain, bought)
        attempt.earned.update({"gold": min(0, gain.gold), gain.item: gain.count})

    def counting_belt(tx, activity, gain):
        is_on_belt = bank_on_belt(tx, activity, gain)
        attempt.earned[gain.item] += gain.count * is_on_belt
        return is_on_belt

    monkeypatch.setattr(store, "transact", counting_transact)
    monkeypatch.setattr(banking, "credit", counting_credit)
    monkeypatch.setattr(banking, "bank_gain", counting_gain)
    monkeypatch.setattr(belts, "bank_on_belt", counting_belt)
    return earned
