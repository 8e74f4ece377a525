"""`/admin`, for the application's owner and those in WARDRUM_ADMINS."""

import asyncio
import math
import platform
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord
from discord import Interaction, app_commands

from bot import __version__
from bot.catalog.faults import ContentError
from bot.catalog.schema.world import MAX_PARTY, Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button
from bot.delivery.responder import Responder
from bot.game.admin import acts, grants, inspection
from bot.game.admin.grants import MAX_XP_GRANT, Grant
from bot.game.admin.inspection import Inspection
from bot.game.admin.simulation import MAX_SIM_RUNS, plan_simulation
from bot.game.messages import Message, Refusal
from bot.game.modes.expedition import plan_event_trial
from bot.game.play import lobby
from bot.game.privacy.deletion import Deletion
from bot.game.privacy.export import Export
from bot.game.social import history
from bot.game.transaction import Actor, Transaction
from bot.lab.simulator import simulate
from bot.store.files import format_version
from bot.ui.admin import reports
from bot.ui.admin.ai_panel import ai_screen
from bot.ui.admin.decision_log import decision_file
from bot.ui.admin.reports import BotStatus
from bot.ui.admin.turnout_screen import turnout_file, turnout_screen
from bot.ui.screen import Attachment, notice
from bot.ui.town.account_screens import export_file
from bot.ui.translator import Translator
from cogs.base import Count, GameCog, T
from cogs.personal_data import clearing_up, do_in_parts
from cogs.suggestions import (
    suggest_classes,
    suggest_enemies,
    suggest_events,
    suggest_items,
    suggest_titles,
    suggest_zones,
)

SignedCount = app_commands.Range[int, -(10**9), 10**9]


class Admin(GameCog):
    """Every command and button here checks who is asking."""

    group = app_commands.Group(
        name="admin", description="admin", allowed_installs=app_commands.AppInstallationType(guild=True, user=False)
    )

    def __init__(self, bot: Wardrum) -> None:
        super().__init__(bot)
        self.simulating = asyncio.Lock()

    async def permit(self, responder: Responder) -> None:
        if not await self.bot.is_admin(responder.interaction.user):
            await responder.refuse(Refusal("admins_only"))

    async def _act(self, interaction: Interaction, work: Callable[[Transaction], Message]) -> None:
        await self.panel(interaction, work, Translator.message, even_if_banned=True)

    def _status(self) -> BotStatus:
        health = self.bot.dispatcher.health
        store, _, store_version = self.bot.game.database.version.partition(" ")
        return BotStatus(
            gateway=1000 * self.bot.latency if math.isfinite(self.bot.latency) else 0,
            median_answer=health.answer_milliseconds(50),
            slow_answer=health.answer_milliseconds(99),
            errors=health.errors,
            last_error=health.last_error,
            started_at=health.started_at,
            versions={
                "Wardrum": __version__,
                "Python": platform.python_version(),
                "discord.py": discord.__version__,
                store: store_version,
                "format": str(format_version()),
                "content": self.bot.game.registry.catalog.digest,
            },
        )

    @group.command()
    async def reload(self, interaction: Interaction) -> None:
        """Read the content again: all of it, or none."""

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            await responder.do(partial(acts.record_act, act="reload"))
            old = self.bot.game.registry.catalog.pack
            try:
                changes = await self.bot.reload()
            except ContentError as error:
                await responder.send(partial(reports.fault_report, found=error.faults))
            else:
                holders = await self.bot.game.count_holders(old, changes.removed + changes.outliving)
                await responder.send(lambda tr: reports.reload_screen(tr, changes, holders, tr.catalog.warnings))

        await self.bot.dispatcher.handle(interaction, handler)

    @group.command()
    async def status(self, interaction: Interaction) -> None:
        """Show latency, counts, errors and versions."""
        await self.panel(interaction, acts.take_census, partial(reports.status_screen, status=self._status()))

    @group.command()
    @app_commands.autocomplete(item=suggest_items, title=suggest_titles)
    async def grant(
        self,
        interaction: Interaction,
        player: discord.User,
        gold: SignedCount = 0,
        xp: app_commands.Range[int, -MAX_XP_GRANT, MAX_XP_GRANT] = 0,
        item: str = "",
        count: SignedCount = 1,
        title: str = "",
    ) -> None:
        """Give a player gold, XP, an item or a title, or take it back."""
        work = partial(grants.grant, user_id=player.id, asked=Grant(gold, xp, item, count, title))
        await self.panel(interaction, work, reports.grant_screen, even_if_banned=True)

    @button("grant")
    async def confirm_grant(self, interaction: Interaction, acts_so_far: int, user_id: int, *parts: str) -> None:
        """Give a large one after all."""

        def work(tx: Transaction) -> grants.Granted:
            try:
                gold, xp, item, count, title = parts
                asked = Grant(int(gold), int(xp), item, int(count), title)
            except ValueError:
                raise Refusal("unknown_button") from None
            return grants.grant(tx, user_id, asked, confirms=acts_so_far)

        await self.panel(interaction, work, reports.grant_screen, even_if_banned=True)

    @group.command()
    async def export(self, interaction: Interaction, user_id: str) -> None:
        """Send all that is held on a user, who may have left."""

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            user = Actor(await responder.do(partial(acts.allow_export, typed=user_id)))

            async def look(work: Callable[[Transaction], T]) -> T:
                return (await self.bot.game.look(user, work))[0]

            export = await do_in_parts(self.bot.game, Export(), look)
            await responder.send(lambda tr: replace(export_file(tr, export.file()), note=tr("admin.exported")))

        await self.bot.dispatcher.handle(interaction, handler)

    @group.command()
    async def delete(self, interaction: Interaction, user_id: str) -> None:
        """Ask whether to delete it."""
        await self._act(interaction, partial(acts.ask_to_delete, typed=user_id))

    @button("erase_user")
    async def erase_user(self, interaction: Interaction, user_id: int, token: int) -> None:
        """Delete it. The log says that this was done, but not to whom."""

        async def as_user(work: Callable[[Transaction], T]) -> T:
            return (await self.bot.game.perform(Actor(user_id), work, even_if_banned=True)).value

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            await responder.do(partial(acts.known_user, typed=str(user_id)))
            deletion = await do_in_parts(self.bot.game, Deletion(token), as_user)
            async with clearing_up(self.bot, deletion):
                await responder.do(partial(acts.record_act, act="delete"))
                await responder.show(lambda tr: notice(tr("admin.deleted")))

        await self.bot.dispatcher.handle(interaction, handler)

    @group.command()
    async def rename(self, interaction: Interaction, player: discord.User, name: str) -> None:
        """Rename a player's hero."""
        await self._act(interaction, lambda tx: acts.rename(tx, player.id, name))

    @group.command()
    async def unstick(self, interaction: Interaction, player: discord.User) -> None:
        """Take a player out of their activity."""
        await self._act(interaction, lambda tx: acts.unstick(tx, player.id))

    @group.command()
    async def ban(self, interaction: Interaction, player: discord.User, reason: str = "") -> None:
        """Ban a player."""
        await self._act(interaction, lambda tx: acts.ban(tx, player.id, reason))

    @group.command()
    async def unban(self, interaction: Interaction, player: discord.User) -> None:
        """Lift a ban."""
        await self._act(interaction, lambda tx: acts.unban(tx, player.id))

    @group.command()
    async def log(self, interaction: Interaction) -> None:
        """Show what admins have done."""
        await self.turn_log(interaction, page=0)

    @button("audit")
    async def turn_log(self, interaction: Interaction, page: int) -> None:
        """Show an earlier page of that."""
        await self.panel(interaction, lambda tx: acts.audit_log(tx, page), reports.audit_screen)

    @group.command()
    async def turnout(self, interaction: Interaction) -> None:
        """Show the players, runs and wins of each zone and day."""
        await self.turn_turnout(interaction, page=0)

    @button("turnout")
    async def turn_turnout(self, interaction: Interaction, page: int) -> None:
        """Show an earlier page of that."""
        await self.panel(interaction, acts.read_turnout, partial(turnout_screen, number=page))

    @button("turnout_csv")
    async def export_turnout(self, interaction: Interaction) -> None:
        """Send all of it as a file."""
        await self.panel(interaction, acts.read_turnout, turnout_file, new=True)

    @group.command()
    @app_commands.autocomplete(event=suggest_events)
    async def event(self, interaction: Interaction, event: str) -> None:
        """Set out on an expedition whose first path is this event."""

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            activity = await responder.do(lambda tx: lobby.open_activity(tx, plan_event_trial(tx, event)))
            await self.boards.answer(responder, activity)

        await self.bot.dispatcher.handle(interaction, handler, private=False)

    @group.command()
    async def ai(
        self, interaction: Interaction, player: discord.User | None = None, replay: Count | None = None
    ) -> None:
        """Show why enemies chose their moves, in a player's battle or a finished one."""

        def work(tx: Transaction) -> Inspection:
            if replay is not None:
                return inspection.inspect_battle(tx, f"r{replay}")
            return inspection.inspect_battle(tx, inspection.battle_of(tx, (player or interaction.user).id))

        await self.panel(interaction, work, ai_screen)

    @button("minds")
    async def tune(self, interaction: Interaction, ref: str, setting: str = "") -> None:
        """Refresh the AI panel, after changing any setting."""
        work = partial(inspection.inspect_battle, ref=ref, setting=setting)
        await self.panel(interaction, work, ai_screen, activity=lambda found: found.activity)

    @button("minds_csv")
    async def export_decisions(self, interaction: Interaction, ref: str) -> None:
        """Send a battle's decisions as a file."""
        await self.panel(interaction, partial(inspection.inspect_battle, ref=ref), decision_file, new=True)

    @group.command()
    async def replay(
        self, interaction: Interaction, player: discord.User | None = None, number: Count | None = None
    ) -> None:
        """Send a finished battle as a file."""

        def work(tx: Transaction) -> Attachment:
            chosen = history.latest_replay(tx, (player or interaction.user).id) if number is None else number
            return Attachment("", f"replay-{chosen}.json", history.replay_file(tx, chosen))

        await self.panel(interaction, work, lambda tr, file: replace(file, note=tr("admin.replay")))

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
        party: app_commands.Range[int, 1, MAX_PARTY] = 1,
        runs: app_commands.Range[int, 1, MAX_SIM_RUNS] = 40,
    ) -> None:
        """Run a short simulation, in a process of its own."""

        async def handler(responder: Responder) -> None:
            await self.permit(responder)
            pack, scenario = await responder.do(
                lambda tx: plan_simulation(tx, zone, enemy, kind, difficulty, party, runs)
            )
            if self.simulating.locked():
                raise Refusal("sim_running")
            async with self.simulating:
                await responder.defer()
                (totals,) = await asyncio.to_thread(simulate, pack, [scenario], apart=True)
            await responder.send(lambda tr: reports.simulation_screen(tr.on(pack), scenario, totals))

        await self.bot.dispatcher.handle(interaction, handler)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Admin(bot))
