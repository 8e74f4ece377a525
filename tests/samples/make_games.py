"""Makes the sample games of the current format: `python -m tests.samples.make_games`. Never remake a released one.

It saves every mode in each of its phases, in one database. Then it plays each save to its end on a copy,
and writes down the buttons that it pressed and how the game ended.
"""

import asyncio
import itertools
import json
import shutil
import tempfile
from copy import deepcopy
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bot.catalog.loader import load_catalog
from bot.game import seeds
from bot.game.content import ContentRegistry
from bot.store.files import format_version
from tests.harness import ids_of, in_round, open_server
from tests.samples.recorded import holdings, pages_of

FOLDER = Path(__file__).parent / f"format-{format_version()}"
PLAYERS = [f"P{number}" for number in range(70)]
HERO_FIGURES = ("level", "xp", "gold", "battles_won", "battles_lost", "expeditions_finished")
STAGES = {"pick": "pick", "vote": "path", "battle": "battle", "event": "event", "merchant": "merchant", "rest": "rest"}
TOWN_COMMANDS = (
    "profile", "bag", "shop", "forge", "skills", "options", "top", "replay", "codex", "help", "drum",
    "hire", "errand", "quests", "warband", "lobbies",
)  # fmt: skip


class Maker:
    def __init__(self, server):
        self.server = server
        self.unused = iter([server.add_player(name) for name in PLAYERS])
        self.classes = itertools.cycle(server.pack.class_order)
        self.saves = {}
        self.winner = ""

    async def heroes(self, count):
        players = [await next(self.unused).made(next(self.classes)) for _ in range(count)]
        for player in players:
            await player.change(gold=400, level=4, xp=sum(self.server.pack.rules.growth.xp[:3]))
        return players

    def keep(self, name, players):
        self.saves[name] = {
            "activity": players[0].activity.id,
            "players": [player.name for player in players],
            "board": deepcopy(players[0].board.components),
        }

    async def reach(self, leader, phase):
        """Play on until a run is in this phase. Returns False if it ends first."""
        stage = STAGES.get(phase, "battle")

        def is_there(run):
            if stage == "battle":
                return in_round(2)(run) and run.step >= min(3, run.steps)
            return run.stage == stage and (run.step >= 2 or run.steps == 1)

        def can_turn_off(run):
            return run.stage == "path" and run.step >= 2 and stage in [path.kind for path in run.paths]

        activity = await self.server.play(leader, lambda run: is_there(run) or can_turn_off(run))
        if activity.state.is_over:
            return False
        if not is_there(activity.state.run):
            path = [path.kind for path in leader.run.paths].index(stage)
            for seated in activity.state.players:
                await self.player(seated.user_id).press("path", path)
        return True

    def player(self, user_id):
        return next(player for player in self.server.players if player.id == user_id)

    async def run(self, name, size, start, phases):
        for phase in phases:
            players = await self.heroes(size)
            await start(*players)
            while not await self.reach(players[0], phase):
                await start(*players)
            if phase == "camp":
                for player in players:
                    await player.slash("save")
            elif size > 1:
                await players[0].act()
            self.keep(f"{name}-{phase}", players)

    async def gather(self, leader, *others):
        for player in others:
            await player.press("join", on=leader.board)

    async def explore(self, leader, *others):
        if others:
            await self.server.party(leader, *others, difficulty="easy")
        else:
            await leader.slash("explore", difficulty="easy")

    async def slow(self, leader, *others):
        await self.server.party(leader, *others, difficulty="easy", pace="slow")

    async def hired(self, leader):
        await leader.slash("hire")
        await leader.tap("hired", values=list(self.server.pack.mercenaries)[:1])
        await self.explore(leader)

    async def omen(self, leader):
        await leader.change(cleared={"thornwood": ["hard"]})
        await leader.slash("explore", zone="thornwood", omen=1)

    async def fight(self, leader, *others):
        await self.server.party(leader, *others, command="fight", enemy="berserk_troll", difficulty="hard")

    async def tutorial(self, player):
        await player.send("tutorial", (await player.slash("profile")).message)

    async def daily(self, player):
        await player.slash("daily")
        await player.tap("daily")

    async def raid_lobby(self, leader, *others):
        await leader.slash("raid")
        await leader.tap("sortie", 1)
        await self.gather(leader, *others)

    async def raid(self, leader, *others):
        await self.raid_lobby(leader, *others)
        await leader.press("begin")

    async def duel(self, challenger, rival):
        await challenger.slash("duel", opponent=rival)
        await self.gather(challenger, rival)

    async def autopilot(self):
        """First of all, because it lets time pass."""
        leader, absent = await self.heroes(2)
        await self.explore(leader, absent)
        while not leader.activity.state.players[1].autopilot:
            await leader.act()
            await self.server.wait(leader.activity.deadline - self.server.now + 1)
        self.keep("party-autopilot", [leader, absent])

    async def lobbies(self):
        for name, command in (("party", "explore"), ("fight", "fight")):
            players = await self.heroes(2)
            await players[0].slash(command, party=True, difficulty="easy")
            await self.gather(*players)
            self.keep(f"{name}-lobby", players)
        players = await self.heroes(2)
        await self.raid_lobby(*players)
        self.keep("raid-lobby", players)
        players = await self.heroes(2)
        await players[0].slash("duel", opponent=players[1])
        self.keep("duel-challenge", players)

    async def trade(self):
        seller, buyer = await self.heroes(2)
        await seller.slash("shop", buy="thornwood_weapon")
        await seller.slash("trade", player=buyer, item="thornwood_weapon")
        await self.gather(seller, buyer)
        await buyer.slash("trade", gold=150, item="herb_tonic", count=2)
        await seller.press("confirm")
        self.keep("trade-open", [seller, buyer])

    async def modded(self, catalog):
        """Its content has a condition with a figure of a million."""
        self.server.world.registry = ContentRegistry(catalog)
        self.server.bot.game.registry.catalog = catalog
        player = await next(self.unused).made("slinger")
        await player.change(level=30, realm=2, cleared={zone: ["easy"] for zone in catalog.pack.zones})
        await player.slash("options", language="de")
        await player.slash("explore", zone="salt_marsh", difficulty="easy")
        assert await self.reach(player, "battle")
        self.keep("modded-battle", [player])

    async def festival(self):
        """The mod's. One player has a prize waiting, and two are on the road."""
        (winner,) = await self.heroes(1)
        await winner.slash("explore", zone="pumpkin_patch", difficulty="easy")
        assert (await self.server.play(winner)).run.outcome == "won"
        self.winner = winner.name
        await self.run("festival", 2, partial(self.server.party, zone="pumpkin_patch"), ("vote",))

    async def town(self):
        """A player who is in nothing, with a recap, a replay, and the buttons of every private screen."""
        admin = await self.server.players[0].made("ranger", "Wren")
        await admin.change(gold=2000)
        await admin.slash("shop", buy="thornwood_weapon")
        await admin.slash("fight", enemy="goblin_pack", difficulty="easy")
        buttons = ids_of(self.server.board_of(await self.server.play(admin)))
        (FOLDER / "replay.json").write_bytes((await admin.slash("admin replay")).file)
        for command in (*TOWN_COMMANDS, "raid", "daily", "settings", "admin ai"):
            message = (await admin.slash(command)).message
            buttons += [one for one in ids_of(message) if one not in buttons and not _is_menu(message, one)]
        return buttons

    async def save_everything(self, modded):
        every_phase = (*STAGES, "camp")
        await self.autopilot()
        await self.run("solo", 1, self.explore, every_phase)
        await self.run("party", 2, self.explore, ("pick", "battle", "rest", "camp"))
        await self.run("slow", 2, self.slow, ("battle",))
        await self.run("hired", 1, self.hired, ("battle",))
        await self.run("omen", 1, self.omen, ("battle",))
        await self.run("daily", 1, self.daily, ("battle",))
        await self.run("tutorial", 1, self.tutorial, ("battle", "camp"))
        await self.run("fight", 2, self.fight, ("pick", "battle"))
        await self.run("fight", 1, self.fight, ("camp",))
        await self.run("raid", 2, self.raid, ("pick",))
        await self.run("raid", 1, self.raid, ("battle", "camp"))
        await self.run("duel", 2, self.duel, ("pick", "battle", "camp"))
        await self.lobbies()
        await self.trade()
        buttons = await self.town()
        await self.modded(modded)
        await self.festival()
        return buttons

    def record(self):
        server = self.server
        saves = {name: holdings(server, server.activity(save["activity"])) for name, save in self.saves.items()}
        replays = {number: pages_of(server, number) for (number,) in server.sql("SELECT id FROM replays")}
        return {"saves": saves, "replays": replays}


def _is_menu(message, custom_id):
    rows = [row for container in message.components for row in container.get("components", [])]
    return any(
        one.get("custom_id") == custom_id and "options" in one for row in rows for one in row.get("components", [])
    )


def post_old_board(server, save):
    """The message that was on screen when the game was saved."""
    backend = server.world.env.backend
    return backend.create_message(server.world.channel.id, backend.bot_user.id, components=save["board"], flags=1 << 15)


async def ending_of(server, save):
    state = server.activity(save["activity"]).state
    heroes = [(await player.export())["heroes"][0] for player in server.players if player.name in save["players"]]
    return {
        "outcome": state.run.outcome if state.run else state.closed,
        "rounds": state.run.rounds if state.run else 0,
        "heroes": [{name: hero[name] for name in (*HERO_FIGURES, "items")} for hero in heroes],
    }


async def play_out(server, name, save):
    """Add to a save the presses that finish it, and its ending."""
    players = [player for player in server.players if player.name in save["players"]]
    board = post_old_board(server, save)
    await server.bot.game.place_board(save["activity"], board.channel_id, board.id)
    save["presses"] = []
    press = server.world.press

    async def recorded(member, message, custom_id, values=None):
        save["presses"].append(f"{member.name} {custom_id}")
        return await press(member, message, custom_id, values)

    with patch.object(server.world, "press", recorded):
        if name.endswith("-lobby"):
            await players[0].press("begin")
        elif name.endswith("-challenge"):
            await players[1].press("join", on=board)
        if name == "trade-open":
            await players[1].press("confirm")
        else:
            await server.play(players[0])
    save["ending"] = await ending_of(server, save)


def fresh_seeds():
    return patch.object(seeds, "new_seed", itertools.count(1).__next__)


async def main():
    modded = load_catalog(FOLDER / "content")
    database = FOLDER / "games.db"
    with tempfile.TemporaryDirectory() as folder, fresh_seeds():
        async with open_server(Path(folder), load_catalog()) as server:
            maker = Maker(server)
            buttons = await maker.save_everything(modded)
            server.sql("VACUUM INTO ?", str(database))
            recorded = maker.record()
    for name, save in maker.saves.items():
        with tempfile.TemporaryDirectory() as folder, fresh_seeds():
            (Path(folder) / "data").mkdir()
            shutil.copy(database, Path(folder) / "data" / "wardrum.db")
            async with open_server(Path(folder), modded) as server:
                for player in PLAYERS:
                    server.add_player(player)
                await play_out(server, name, save)
    manifest = {"players": PLAYERS, "town_buttons": buttons, "saves": maker.saves, "festival_winner": maker.winner}
    (FOLDER / "games.json").write_text(json.dumps(manifest, ensure_ascii=False), encoding="utf-8")
    (FOLDER / "events.json").write_text(json.dumps(recorded, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
