"""Many players do anything at all, and the game's promises hold after every step."""

import random
import threading
from collections import Counter

import pytest

from bot.engine import expedition
from bot.game.activities import banking, belts, storage
from bot.store.queries import DAY
from tests.harness import controls_of, ids_of
from tests.limits import broken_limits

COMMANDS = [
    *[("explore", {"party": True}), ("fight", {"party": True}), ("explore", {}), ("fight", {}), ("duel", {})] * 2,
    *[(name, {}) for name in ("start", "skills", "save", "load", "leave", "profile", "bag", "shop", "forge", "raid")],
    *[
        (name, {})
        for name in ("daily", "top", "replay", "drum", "codex", "help", "options", "data export", "data delete")
    ],
    *[(name, {}) for name in ("hire", "errand", "quests", "warband", "lobbies")],
    ("explore", {"pace": "slow"}),
    ("explore", {"pace": "slow", "party": True}),
    ("duel", {"teams": True}),
    ("trade", {"gold": 5}),
]


class Monkeys:
    def __init__(self, server, seed):
        self.server = server
        self.random = random.Random(seed)
        self.players = [*server.players, server.add_player("Elm"), server.add_player("Fern")]
        self.old = []

    def heroes(self):
        return {player.id: player.account.heroes for player in self.players}

    def company(self, player):
        """Whose saves an act of this player may change."""
        seated = self.server.read(lambda tx: storage.all_current(tx, player.id))
        members = [one for activity in seated for one in activity.state.players]
        return {player.id, *(one.hire.owner_id if one.hire else one.user_id for one in members)}

    def a_press(self, player):
        messages = [one for one in self.server.world.messages(player.member) if ids_of(one)][-4:]
        if player.activity and self.random.random() < 0.7 and ids_of(player.board):
            messages = [player.board]
        if not messages:
            return None
        message = self.random.choice(messages)
        eager = [
            part for part in controls_of(message) if not part["custom_id"].startswith(("leave", "erase", "decline"))
        ]
        part = self.random.choice(eager if eager and self.random.random() < 0.9 else controls_of(message))
        options = [option["value"] for option in part.get("options", [])]
        self.old.append(
            (message, part["custom_id"], self.random.sample(options, part["min_values"]) if options else None)
        )
        return self.old[-1]

    async def step(self):
        """Returns whose saves may have changed, and the verb or command."""
        server = self.server
        player = self.random.choice(self.players)
        roll = self.random.random()
        everyone = {one.id for one in self.players}
        company = self.company(player)
        if roll < 0.02:
            await server.wait(self.random.choice([5, 30, 70, 400, DAY]))
            return everyone, "time"
        if roll < 0.025:
            await server.world.restart(downtime=self.random.choice([0, 999]))
            return set(), "restart"
        if roll < 0.03:
            server.set_figures({("rules", "combat", "guard"): self.random.randrange(5000, 8000)})
            return set(), "reload"
        if roll < 0.05:
            await player.slash("trade", player=self.random.choice(self.players), item="herb_tonic", gold=1)
            return company, "trade"
        press = self.random.choice(self.old) if roll < 0.12 and self.old else self.a_press(player)
        if roll > 0.88 or press is None or not press[0].visible_to(player.id):
            command, options = self.random.choice(COMMANDS)
            await player.slash(command, **options)
            return company, command
        message, custom_id, values = press
        if ":" in custom_id and custom_id.split(":")[1].isdigit() and self.random.random() < 0.02:
            custom_id = custom_id.rpartition(":")[0] + ":" + self.random.choice(["", "0", "7", "x", "9" * 18])
        if values or self.random.random() < 0.85:
            await player.send(custom_id, message, values)
        else:
            await server.at_once(*[(player, message, custom_id)] * 2)
        return company | self.company(player), custom_id.partition(":")[0]


def wealth(heroes):
    total = Counter()
    for hero in (hero for slots in heroes.values() for hero in slots.values()):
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


@pytest.mark.parametrize(("seed", "store"), [(0, "sqlite"), (1, "postgres")])
async def test_random_play_keeps_every_promise(server, seed, monkeypatch):
    monkeys = Monkeys(server, seed)
    earned = count_earnings(server, monkeypatch)
    server.world.locale = ["en-US", "zh-CN"][seed % 2]
    before = monkeys.heroes()
    verbs = set()
    for _ in range(700):
        earned.clear()
        may_change, verb = await monkeys.step()
        after = monkeys.heroes()
        verbs.add(verb)
        assert {user for user in after if after[user] != before[user]} <= may_change, verb
        if verb not in ("class", "create", "retire", "erase", "purchase", "sell", "forge", "errand_end"):
            change = wealth(after)
            change.subtract(wealth(before))
            assert change == earned, verb
        before = after
        for activity in {activity.id: activity for player in monkeys.players if (activity := player.activity)}.values():
            run = activity.state.run
            board = server.board_of(activity)
            assert ids_of(board)
            assert not list(broken_limits(board.components))
            assert run is None or expedition.waiting_for(activity.pack, run)
            assert activity.deadline or activity.state.camped or len(activity.state.present) == 1
    callbacks = Counter(one.path for one in server.world.env.http_requests if one.path.endswith("/callback"))
    assert set(callbacks.values()) == {1}
    assert len(verbs) > 30
    for player in monkeys.players:
        while player.activity:
            await player.send(f"leave:{player.activity.id}:1", (await player.slash("help")).message)
        await (player.slash("fight") if player.hero else player.made("mage"))
        assert player.hero
        assert player.activity is None or player.run.battle.field.round == 1
