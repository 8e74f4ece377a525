"""Battles: one on its own, the tutorial, and every button of the battle board."""

from functools import partial

from discord import Interaction, app_commands

from bot.catalog.schema.world import Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button, verb_of
from bot.delivery.responder import Responder
from bot.game.activity import Activity
from bot.game.modes.fight import plan_fight
from bot.game.modes.tutorial import plan_tutorial
from bot.game.names import fold
from bot.game.play import leaving, lobby, presses
from bot.game.transaction import Transaction
from bot.ui.activity.boards import private_view
from bot.ui.battle.details import whole_log
from bot.ui.screen import press_id
from cogs.base import GameCog
from cogs.suggestions import suggest_fightable


class Fight(GameCog):
    """Its board buttons serve every mode."""

    @app_commands.command()
    @app_commands.autocomplete(enemy=suggest_fightable)
    async def fight(
        self,
        interaction: Interaction,
        enemy: str | None = None,
        difficulty: Difficulty | None = None,
        party: bool = False,
    ) -> None:
        """Fight one battle, or open a lobby for it."""
        then = press_id("fight", party, fold(enemy or ""), difficulty or "easy")
        await self.open(interaction, lambda tx: plan_fight(tx, enemy, difficulty, party), then)

    @button("fight")
    async def any_fight(
        self,
        interaction: Interaction,
        party: bool = False,
        enemy: str = "",
        difficulty: Difficulty | None = None,
        is_sure: bool = False,
    ) -> None:
        """The same, from the town, or once a newcomer has chosen a class."""
        await self.open(interaction, lambda tx: plan_fight(tx, enemy, difficulty, party, is_sure))

    @button("tutorial")
    async def tutorial(self, interaction: Interaction) -> None:
        """Begin the tutorial, in place of a first run that has only just been opened."""

        def work(tx: Transaction) -> tuple[Activity | None, Activity]:
            return leaving.leave_for_tutorial(tx), lobby.open_activity(tx, plan_tutorial(tx))

        async def handler(responder: Responder) -> None:
            dropped, tutorial = await responder.do(work)
            async with self.boards.redrawing(dropped):
                await self.boards.answer(responder, tutorial)

        await self.bot.dispatcher.handle(interaction, handler, private=False)

    @button("attack", "guard", "skill", "crash", "help_up")
    async def act(self, interaction: Interaction, activity_id: int, decision: int, ref: str = "") -> None:
        """Choose this round's action."""
        await self.board(interaction, lambda tx: presses.press(tx, activity_id, decision, verb_of(interaction), ref))

    @button("item", "target", "hurry")
    async def choose(self, interaction: Interaction, activity_id: int, decision: int, ref: str = "") -> None:
        """On a party's board these have several meanings for the presser, who is asked which in private."""
        if ref:
            await self.act(interaction, activity_id, decision, ref)
            return
        verb = verb_of(interaction)

        async def handler(responder: Responder) -> None:
            activity, must_ask = await responder.do(lambda tx: presses.press_or_ask(tx, activity_id, decision, verb))
            if not must_ask:
                await self.boards.answer(responder, activity)
                return
            async with self.boards.redrawing(activity):
                await responder.send(lambda tr: private_view(tr, activity, interaction.user.id, verb))

        await self.bot.dispatcher.handle(interaction, handler)

    @button("details")
    async def details(self, interaction: Interaction, activity_id: int, in_place: bool = False) -> None:
        """Show what the board has no room for."""
        work = partial(presses.peek, activity_id=activity_id)
        draw = partial(private_view, user_id=interaction.user.id, view="details")
        await self.panel(interaction, work, draw, new=not in_place, activity=lambda activity: activity)

    @button("log")
    async def log(self, interaction: Interaction, activity_id: int, page: int) -> None:
        """Show a page of the whole log."""
        await self.panel(
            interaction, lambda tx: presses.read_log(tx, activity_id), lambda tr, read: whole_log(tr, *read, page)
        )


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Fight(bot))
