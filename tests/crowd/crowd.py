"""Six users in two servers, who do anything at all and are drawn to what nobody has tried."""

import random
from collections import Counter
from typing import NamedTuple

from bot.delivery.buttons import Router
from bot.delivery.payload import TWIN_MARK
from bot.game.calendar import DAY, HOUR
from tests.crowd.habits import A_DAY, ADMIN, HABITS, NEW_HERO, ONE, OTHER, SOMEONE, THEIR_ID, by, command
from tests.harness import controls_of, ids_of

ENDINGS = ("leave", "erase", "decline", "retire", "kick", "band_end", "band_leave")
"""Pressed as often as the rest, these would keep anything from getting far."""
COMMANDS = [
    *[(name, {}) for name in ("start", "skills", "options", "save", "load", "leave", "profile", "bag", "forge")],
    *[(name, {}) for name in ("shop", "help", "codex", "raid", "daily", "top", "replay", "drum", "hire", "errand")],
    *[(name, {}) for name in ("quests", "warband", "lobbies", "data export", "data delete", "explore", "fight")],
    ("start", {"class": "mage"}),
    ("explore", {"party": True}),
    ("explore", {"difficulty": "easy"}),
    ("explore", {"pace": "slow"}),
    ("explore", {"pace": "slow", "party": True}),
    ("fight", {"party": True}),
    ("duel", {}),
    ("duel", {"teams": True}),
    ("trade", {"gold": 5}),
    ("trade", {"player": SOMEONE, "item": "herb_tonic", "gold": 1}),
    ("profile", {"player": SOMEONE}),
    ("warband", {"found": "Owls"}),
    ("warband", {"found": "Crows"}),
    ("warband", {"invite": SOMEONE}),
]
ADMIN_COMMANDS = [
    *[(name, {}) for name in ("settings", "admin status", "admin log")],
    *[(f"admin {name}", {"player": SOMEONE}) for name in ("unstick", "ai")],
    ("admin grant", {"player": SOMEONE, "gold": 900, "xp": 400, "item": "thornwood_weapon"}),
]


class Step(NamedTuple):
    verb: str
    users: set
    """Those in whose name it was done."""


class Press(NamedTuple):
    message: object
    custom_id: str
    values: list

    @property
    def verb(self):
        return self.custom_id.partition(":")[0].rpartition(TWIN_MARK)[2]

    @property
    def kind(self):
        """Its verb and what it leads to, without the numbers."""
        return tuple(part for part in self.custom_id.split(":") if not part.isdigit())[:2]


class Crowd:
    def __init__(self, server, seed):
        self.server = server
        self.random = random.Random(seed)
        self.admin = self.player = server.players[0]
        self.people = []
        self.old = []
        self.tried = Counter()
        self.reached = set()
        self.plan = []
        self.cast = {}

    async def gather(self, monkeypatch):
        server = self.server
        server.add_player("Elm")
        server.add_player("Fern")
        other = server.world.env.create_guild("Elsewhere")
        visitors = [await server.visit(player, other) for player in server.players]
        for visitor in visitors:
            visitor.channel = visitors[0].channel
        self.people = [server.players, visitors]
        parse = Router.parse

        def noting_parse(router, custom_id):
            parsed = parse(router, custom_id)
            self.reached.add(custom_id.partition(":")[0])
            return parsed

        monkeypatch.setattr(Router, "parse", noting_parse)

    @property
    def unreached(self):
        bot = self.server.bot
        commands = {f"/{one.qualified_name}" for one in bot.tree.walk_commands() if hasattr(one, "parameters")}
        return sorted({*bot.router.routes, *commands} - self.reached)

    async def step(self):
        if not self.plan and self.random.random() < 0.1:
            self.take_up_a_habit()
        if self.plan and self.random.random() < 0.9:
            return await self.follow_the_plan()
        roll = self.random.random()
        if roll < 0.03:
            return await self.let_time_pass()
        if self.random.random() < 0.25:
            self.player = self.random.choice(self.people[self.random.random() < 0.2])
        presses = list(self.presses())
        if roll < 0.17 or not presses:
            return await self.type_a_command()
        if roll < 0.22 and self.old:
            return await self.press_an_old_control()
        return await self.press(self.pick(presses, [press.kind for press in presses]))

    def pick(self, choices, kinds):
        """Each kind is as likely as it is new, however many of the choices are of it."""
        alike = Counter(kinds)
        weights = [1 / alike[kind] / self.staleness(kind) for kind in kinds]
        (place,) = self.random.choices(range(len(choices)), weights)
        self.tried[kinds[place]] += 1
        return choices[place]

    def staleness(self, kind):
        tries = self.tried[kind]
        if not tries:
            return 0.01
        if kind[0] in ("attack", "pick", "path", "choice", "next", "begin", "join", "confirm"):
            return 2
        return tries * (30 if kind[0] in ENDINGS else 1)

    async def let_time_pass(self):
        server = self.server
        if self.random.random() < 0.5:
            await server.wait(self.random.choice([5, 30, 70, 400]))
        else:
            server.set_figures({("rules", "combat", "guard"): self.random.randrange(5000, 8000)})
            await server.world.restart(downtime=self.random.choice([0, 9 * HOUR, DAY, 4 * DAY]))
        return Step("time", {player.id for player in server.players})

    def take_up_a_habit(self):
        unreached = set(self.unreached)
        wanted = [habit for goal, habit in HABITS.items() if unreached & {goal, *(str(step) for _, step in habit)}]
        one, other = self.random.sample(self.server.players[1:], 2)
        self.cast = {ONE: one, OTHER: other, ADMIN: self.admin}
        if wanted:
            self.plan = [step for who in (ONE, OTHER) for step in self.get_ready(who)] + self.random.choice(wanted)

    def get_ready(self, who):
        player = self.cast[who]
        if player.hero is None:
            return by(who, NEW_HERO)
        return by(ADMIN, command("admin unstick", player=player)) if player.activity else []

    async def follow_the_plan(self):
        who, step = self.plan.pop(0)
        self.player = self.cast[who]
        if step == A_DAY:
            await self.server.next_day(2)
            return Step("time", {player.id for player in self.server.players})
        if callable(step):
            await step(self.player)
            return Step("scene", {self.player.id})
        name, options = step if isinstance(step, tuple) else (step, {})
        if name.startswith("/"):
            return await self.type(name[1:], options, self.cast[ONE if who == OTHER else OTHER])
        start, _, value = name.partition("=")
        found = [press for press in self.presses() if f"{press.custom_id}:".startswith(f"{start}:")]
        if not found:
            return Step("nothing", set())
        return await self.press(found[-1]._replace(values=[value]) if value else found[-1])

    async def type_a_command(self):
        known = COMMANDS + ADMIN_COMMANDS * (self.player is self.admin)
        name, options = self.pick(known, [(f"/{name}", *map(str, more.items())) for name, more in known])
        peers = next(people for people in self.people if self.player in people)
        return await self.type(name, options, self.random.choice(peers))

    async def type(self, name, options, someone):
        options = {key: someone if value is SOMEONE else value for key, value in options.items()}
        if options.get("user_id") is THEIR_ID:
            options["user_id"] = str(someone.id)
        if "lobby_role" in options:
            options["lobby_role"] = self.server.world.find_role(options["lobby_role"])
        encounters = self.server.pack.encounters
        await self.player.slash(name, **options)
        if name == "admin reload":
            self.server.set_figures({("encounters",): encounters})
        self.reached.add(f"/{name}")
        named = {options["player"].id} if name.startswith("admin") and "player" in options else set()
        return Step(name, {self.player.id, *named})

    def presses(self):
        """What is on the player's last answer and board, and on the newest public messages."""
        player = self.player
        seen = self.server.world.messages(player.member, player.channel.id)
        messages = [one for one in seen[-40:] if ids_of(one) and not one.flags & 64][-3:]
        if activity := player.activity:
            messages.append(self.server.board_of(activity))
        if player.last and player.last.message:
            messages.append(player.last.message)
        for message in filter(self.can_reach, messages):
            for part in controls_of(message):
                options = [option["value"] for option in part.get("options", [])]
                count = max(1, part["min_values"]) if options else 0
                yield Press(message, part["custom_id"], self.random.sample(options, count))

    def can_reach(self, message):
        kept = self.server.world.env.backend.messages.get(self.player.channel.id, {})
        return message.id in kept and message.visible_to(self.player.id)

    async def press_an_old_control(self):
        self.player, press = self.random.choice(self.old)
        if not self.can_reach(press.message):
            return Step("nothing", set())
        if ":" in press.custom_id and self.random.random() < 0.2:
            ending = self.random.choice(["", "0", "7", "x", "9" * 18])
            press = press._replace(custom_id=f"{press.custom_id.rpartition(':')[0]}:{ending}")
        return await self.press(press)

    async def press(self, press):
        player = self.player
        self.old.append((player, press))
        if press.values or self.random.random() < 0.9:
            await player.send(press.custom_id, press.message, press.values)
        else:
            await self.server.at_once(*[(player, press.message, press.custom_id)] * 2)
        is_admins_act = press.verb in ("grant", "erase_user")
        named = {other.id for other in self.server.players if is_admins_act and f":{other.id}:" in press.custom_id}
        return Step(press.verb, {player.id, *named})
