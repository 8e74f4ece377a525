"""`/admin`, for the application's owner and those in WARDRUM_ADMINS."""

import asyncio
import math
import platform
import sqlite3
from collections.abc import Callable
from functools import partial

import discord
from discord import Interaction, app_commands

from bot import __version__
from bot.catalog.faults import ContentError
from bot.catalog.schema.world import Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game import administration, history, inspection
from bot.game.messages import Message, Refusal
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.lab.simulator import simulate
from bot.store.files import format_version
from bot.ui import admin, minds
from bot.ui.screen import Attachment
from bot.ui.translator import Translator
from cogs.base import (
    GameCog,
    suggest_classes,
    suggest_enemies,
    suggest_items,
    suggest_zones,
)


class Admin(GameCog):
    group = app_commands.Group(name="admin", description="admin")

    def __init__(self, bot: Wardrum) -> None:
        super().__init__(bot)
        self.simulating = asyncio.Lock()

    async def permit(self, responder: Responder) -> None:
        if not await self.bot.is_admin(responder.interaction.user):
            await responder.refuse(Refusal("admins_only"))

    async def _act(
        self, interaction: Interaction, work: Callable[[Transaction], tuple[Message, Activity | None]]
    ) -> None:
        await self.panel(
            interaction,
            work,
            lambda tr, done: tr.message(done[0]),
            activity=lambda done: done[1],
            even_if_banned=True,
        )

    @group.command()
    async def reload(self, interaction: Interaction) -> None:
        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            await responder.do(partial(administration.record, act="reload", detail=""))
            try:
                changes = await self.bot.reload()
            except ContentError as error:
                await responder.send(partial(admin.faults, found=error.faults))
            else:
                await responder.send(partial(admin.reloaded, changes=changes))

        await self.bot.dispatcher.handle(interaction, handler)

    @group.command()
    async def status(self, interaction: Interaction) -> None:
        health, latency = self.bot.dispatcher.health, self.bot.latency
        versions = {"Wardrum": __version__, "Python": platform.python_version(), "discord.py": discord.__version__}
        versions |= {
            "SQLite": sqlite3.sqlite_version,
            "format": str(format_version()),
            "content": self.bot.game.registry.catalog.digest,
        }
        gateway = 1000 * latency if math.isfinite(latency) else 0
        state = admin.Status(
            gateway, health.answer_times(), health.errors, health.last_error, health.started_at, versions
        )
        await self.panel(interaction, administration.census, lambda tr, census: admin.status(tr, state, census))

    @group.command()
    @app_commands.autocomplete(item=suggest_items)
    async def grant(
        self,
        interaction: Interaction,
        player: discord.User,
        gold: int | None = None,
        xp: int | None = None,
        item: str | None = None,
        count: int = 1,
    ) -> None:
        await self._act(interaction, lambda tx: (administration.grant(tx, player.id, gold, xp, item, count), None))

    @group.command()
    async def rename(self, interaction: Interaction, player: discord.User, name: str) -> None:
        await self._act(interaction, partial(administration.rename, user_id=player.id, name=name))

    @group.command()
    async def unstick(self, interaction: Interaction, player: discord.User) -> None:
        await self._act(interaction, partial(administration.unstick, user_id=player.id))

    @group.command()
    async def ban(self, interaction: Interaction, player: discord.User, reason: str = "") -> None:
        await self._act(interaction, partial(administration.ban, user_id=player.id, reason=reason))

    @group.command()
    async def unban(self, interaction: Interaction, player: discord.User) -> None:
        await self._act(interaction, lambda tx: (administration.unban(tx, player.id), None))

    @group.command()
    async def log(self, interaction: Interaction) -> None:
        await self.panel(interaction, administration.audit_log, admin.audit)

    @group.command()
    async def ai(self, interaction: Interaction, player: discord.User | None = None, replay: int | None = None) -> None:
        def work(tx: Transaction) -> inspection.Minds:
            ref = inspection.battle_of(tx, (player or interaction.user).id) if replay is None else f"r{replay}"
            return inspection.minds(tx, ref)

        await self.panel(interaction, work, minds.panel)

    @button("minds")
    async def tune(self, interaction: Interaction, ref: str, setting: str = "") -> None:
        await self.panel(
            interaction,
            partial(inspection.minds, ref=ref, setting=setting),
            minds.panel,
            activity=lambda found: found.activity,
        )

    @button("minds_csv")
    async def export_decisions(self, interaction: Interaction, ref: str) -> None:
        await self.panel(interaction, partial(inspection.minds, ref=ref), minds.decision_log, new=True)

    @group.command()
    async def replay(
        self, interaction: Interaction, player: discord.User | None = None, number: int | None = None
    ) -> None:
        def work(tx: Transaction) -> tuple[int, bytes]:
            chosen = history.latest_replay(tx, (player or interaction.user).id) if number is None else number
            return chosen, history.replay_file(tx, chosen)

        def draw(tr: Translator, found: tuple[int, bytes]) -> Attachment:
            return Attachment(tr("admin.replay"), f"replay-{found[0]}.json", found[1])

        await self.panel(interaction, work, draw)

    @group.command()
    @app_commands.rename(kind="class")
    @app_commands.autocomplete(zone=suggest_zones, enemy=suggest_enemies, kind=suggest_classes)
    async def sim(
        self,
        interaction: Interaction,
        zone: str | None = None,
        enemy: str | None = None,
        kind: str | None = None,
        difficulty: Difficulty = "normal",
        party: int = 1,
        runs: int = 40,
    ) -> None:
        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            pack, scenario = await responder.do(
                lambda s: administration.plan_simulation(s, zone, enemy, kind, difficulty, party, runs)
            )
            if self.simulating.locked():
                raise Refusal("sim_running")
            async with self.simulating:
                await responder.defer()
                (totals,) = await asyncio.to_thread(simulate, pack, [scenario], apart=True)
            await responder.send(lambda tr: admin.simulation(tr.on(pack), scenario, totals))

        await self.bot.dispatcher.handle(interaction, handler)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Admin(bot))
