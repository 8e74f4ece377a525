"""Drives the real cogs as players would, and checks every answer on the way."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing, nullcontext
from dataclasses import replace

import pytest

from bot.delivery.payload import walk
from bot.dev.adapter import open_world
from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.policies.skilled import Skilled
from bot.game.calendar import DAY, Calendar, day_of
from bot.game.content import ContentRegistry
from bot.game.seating import seats, storage
from bot.game.transaction import Actor, Transaction
from bot.lab.edits import edited
from bot.settings import Settings
from bot.store import activities
from bot.store.postgres.address import Address
from bot.store.postgres.dialect import Translated
from tests.backstage import send_press, was_deferred
from tests.limits import broken_limits

on_both_stores = pytest.mark.parametrize("store", ["sqlite", "postgres"])


def with_figures(catalog, edits):
    return replace(catalog, pack=edited(catalog.pack, edits))


def softened(catalog):
    """Short battles that heroes win, for tests that are about something else."""
    edits = {}
    for key, encounter in catalog.pack.encounters.items():
        if encounter.use != "tutorial":
            edits["encounters", key, "attack"] = encounter.attack / 20
        if encounter.use == "expedition" and encounter.rank != "normal":
            edits["encounters", key, "hp"] = encounter.hp / 5
    return with_figures(catalog, edits)


def text_of(message):
    return "\n".join(filter(None, [message.content, *(part.get("content") for part in walk(message.components))]))


def picture_of(message):
    return next((part["items"][0] for part in walk(message.components) if "items" in part), None)


def controls_of(message):
    return [part for part in walk(message.components) if "custom_id" in part and not part.get("disabled")]


def ids_of(message):
    return [part["custom_id"] for part in controls_of(message)]


def options_of(message, verb):
    """The values of the menus with this verb."""
    menus = [part for part in controls_of(message) if part["custom_id"].split(":")[0] == verb]
    return [option["value"] for menu in menus for option in menu.get("options", [])]


class Answer:
    def __init__(self, server, result):
        assert result.acknowledged, "the interaction was never answered"
        shown = [one for one in (result.response, *result.followups) if one]
        self.messages = [server.world.env.backend.get_message(one.channel_id, one.id) for one in shown]
        self.message = self.messages[0] if shown else None
        self.text = "\n".join(map(text_of, self.messages))
        self.private = bool(shown) and all(one.ephemeral for one in shown)
        self.was_deferred = lambda: was_deferred(server.world, result)
        self.file = next((server.world.file_of(a) for one in self.messages for a in one.attachments), None)
        for message in self.messages:
            assert not list(broken_limits(message.components))
            assert len(message.content or "") <= 2000

    def refused(self, words):
        assert self.private, self.text
        assert words in self.text, self.text
        return True


class Player:
    def __init__(self, server, member):
        self.server = server
        self.member = member
        self.id = member.id
        self.name = member.name
        self.channel = server.world.channel
        self.last = None

    def _answered(self, result):
        self.last = Answer(self.server, result)
        return self.last

    async def made(self, kind, name=None):
        await self.slash("start", **{"class": kind}, **({"name": name} if name else {}))
        return self

    async def slash(self, command, /, **options):
        options = {key: value.member if isinstance(value, Player) else value for key, value in options.items()}
        return self._answered(await self.member.slash(self.channel, command, **options))

    def find(self, verb, *ending, on=None):
        """The id of an enabled control with this verb, whose id ends in these parts."""
        message = on or self.board
        tail = [str(part) for part in ending]
        for custom_id in ids_of(message):
            parts = custom_id.split(":")
            if parts[0] == verb and (not tail or parts[-len(tail) :] == tail):
                return custom_id
        raise AssertionError(f"no {verb} {tail} among {ids_of(message)}:\n{text_of(message)}")

    async def send(self, custom_id, on=None, values=None):
        return self._answered(await self.server.world.press(self.member, on or self.board, custom_id, values))

    async def press(self, verb, *ending, on=None, values=None):
        return await self.send(self.find(verb, *ending, on=on), on, values)

    async def tap(self, verb, *ending, values=None):
        """Press on the screen that this player was last answered with."""
        return await self.press(verb, *ending, on=self.last.message, values=values)

    async def pages(self):
        """The last answer, and then each page that follows it, until they wrap round."""
        while True:
            yield self.last
            forward = [part["custom_id"] for part in controls_of(self.last.message) if part.get("label") == "▶"]
            if not forward or forward[0].endswith(":0"):
                return
            await self.send(forward[0], self.last.message)

    @property
    def activity(self):
        """The live one, or else the oldest slow expedition."""
        seated = self.server.read(lambda tx: activities.seats_of(tx.db, self.id))
        return self.server.activity(seated[0]) if seated else None

    @property
    def run(self):
        return self.activity.state.run

    @property
    def board(self):
        return self.server.board_of(self.activity)

    @property
    def account(self):
        return self.server.read(lambda tx: tx.account(self.id))

    @property
    def hero(self):
        return self.account.hero

    async def change(self, **fields):
        def work(tx):
            for name, value in fields.items():
                setattr(tx.account(self.id).hero, name, value)

        await self.server.bot.game.perform(Actor(), work)

    async def another_hero(self, kind="mage"):
        """Make one, and play it from now on."""
        await self.made(kind)
        return self.hero

    async def win(self):
        await self.slash("fight")
        return await self.server.play(self)

    async def leave(self):
        """`/leave`, and yes to its question if it asks one."""
        answer = await self.slash("leave")
        if answer.message and "never_mind" in ids_of(answer.message):
            return await self.tap("leave")
        return answer

    async def suggestions(self, command, option, typed=""):
        found = await self.member.autocomplete(self.channel, command, option, typed)
        return {choice["name"]: choice["value"] for choice in found}

    async def export(self):
        return json.loads((await self.slash("data export")).file)

    async def act(self):
        """Make this player's next decision with the buttons on the board."""
        activity = self.activity
        run = activity.state.run
        board = self.server.board_of(activity)
        seat = activity.state.seat_of(self.id)
        move = Skilled(barred="item").decide(activity.pinned_pack, run, seat, Dice(run.decision))[-1]
        ref = run.members[seat].hero.skills.index(move.ref) if move.verb == "skill" else move.ref
        assert len(text_of(board).splitlines()) <= 25, text_of(board)
        if move.verb == "item" and len(activity.state.present) > 1:
            ref = ""
        answer = await self.press(move.verb, *([ref] if ref != "" else []), on=board)
        assert not re.search(r"[{}]|\b[a-z]+_[a-z]+\b", answer.text), answer.text
        return answer


class Server:
    def __init__(self, world):
        self.world = world
        self.players = [Player(self, member) for member in world.players]
        url = world.settings.database_address
        self.link = Address(url).connect() if url else None

    @property
    def bot(self):
        return self.world.bot

    @property
    def pack(self):
        return self.bot.game.registry.catalog.pack

    @property
    def overlay(self):
        return self.world.settings.content

    @property
    def now(self):
        return self.world.env.now().timestamp()

    @property
    def calendar(self):
        return Calendar(day_of(self.now))

    async def next_day(self, days=1):
        """Be down until a minute after midnight, which is quicker than waiting through the chores."""
        await self.world.restart(downtime=self.calendar.day_ends_at + (days - 1) * DAY - self.now + 60)

    async def next_week(self):
        await self.world.restart(downtime=self.calendar.week_ends_at - self.now + 60)

    async def days_later(self, days):
        """Be down for that long, and then let the chores run."""
        await self.world.restart(downtime=days * DAY)
        await self.wait(600)

    def add_player(self, name):
        self.players.append(Player(self, self.world.add_player(name)))
        return self.players[-1]

    async def visit(self, player, guild):
        """The same user, in another server."""
        visitor = Player(self, guild.add_member(player.member.user))
        visitor.channel = guild.create_text_channel(f"for-{player.name}")
        await self.world.env.settle()
        return visitor

    def connect(self):
        if self.link:
            return nullcontext(Translated(self.link))
        return closing(sqlite3.connect(self.world.settings.database, isolation_level=None, check_same_thread=False))

    def sql(self, query, *values):
        with self.connect() as db:
            cursor = db.execute(query, values)
            return cursor.fetchall() if cursor.description else []

    def read(self, work):
        """Look at what is committed, through a connection of the test's own."""
        with self.connect() as db:
            db.execute("BEGIN")
            try:
                return work(Transaction(db, self.bot.game.registry, Actor(), self.now))
            finally:
                db.execute("ROLLBACK")

    def activity(self, activity_id):
        return self.read(lambda tx: storage.load(tx, activity_id))

    def board_of(self, activity):
        """A board that is abroad is stored without its channel."""
        channels = self.world.env.backend.messages
        holders = [channels[activity.channel_id]] if activity.channel_id else channels.values()
        return next(messages[activity.message_id] for messages in holders if activity.message_id in messages)

    def posts(self, words, channel=None):
        """The bot's public messages that hold these words."""
        found = self.world.messages(self.players[0].member, channel and channel.id)
        return [message for message in found if words in text_of(message)]

    def set_figures(self, edits):
        registry = self.bot.game.registry
        registry.catalog = with_figures(registry.catalog, edits)
        self.world.registry = ContentRegistry(registry.catalog)

    def write_content(self, name, text):
        (self.overlay / name).parent.mkdir(parents=True, exist_ok=True)
        (self.overlay / name).write_text(text, encoding="utf-8")

    async def wait(self, seconds):
        await self.world.env.advance_time(seconds)

    async def at_once(self, *presses):
        """Each press is a player, a message and a custom id. All are in flight together."""
        results = [send_press(self.world, player.member, message, custom_id) for player, message, custom_id in presses]
        await self.world.env.settle()
        return [Answer(self, result) for result in results]

    async def party(self, leader, *others, command="explore", **options):
        await leader.slash(command, party=True, **options)
        for player in others:
            await player.press("join", on=leader.board)
        await leader.press("begin")

    async def duel(self, challenger, rival):
        await challenger.slash("duel", opponent=rival)
        await rival.press("join", on=challenger.board)
        return challenger.board

    async def sortie(self, leader, *others):
        await leader.slash("raid")
        await leader.tap("sortie", int(bool(others)))
        for player in others:
            await player.press("join", on=leader.board)
        if others:
            await leader.press("begin")
        return leader.board

    async def play(self, leader, until=lambda run: False):
        """Play an activity on until `until` or its end, and return it."""
        activity_id = leader.activity.id
        for _ in range(2000):
            activity = self.activity(activity_id)
            if activity.state.is_over or until(activity.state.run):
                return activity
            seat = (seats.awaited(activity) or expedition.waiting_for(activity.pinned_pack, activity.state.run))[0]
            user_id = activity.state.players[seat].user_id
            await next(player for player in self.players if player.id == user_id).act()
        raise AssertionError("it never ended")


def in_round(number):
    return lambda run: run.stage == "battle" and run.battle.field.round >= number


@asynccontextmanager
async def open_server(folder, catalog, database_url="", **options):
    settings = Settings(data=folder / "data", content=folder / "content", backup_hours=0, database_url=database_url)
    settings.content.mkdir(exist_ok=True)
    async with open_world(settings, registry=ContentRegistry(catalog), **options) as world:
        server = Server(world)
        with server.link or nullcontext():
            yield server
        assert not world.env.errors
