"""Battles: one on its own, the tutorial, and every button of the battle board."""

from functools import partial

from discord import Interaction, app_commands

from bot.catalog.schema.world import Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button, verb_of
from bot.delivery.responder import Responder
from bot.game.modes.fight import plan_fight
from bot.game.names import fold
from bot.game.play import leaving, presses
from bot.ui.battle.details import whole_log
from bot.ui.boards.by_stage import details_screen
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
        await self.board(interaction, leaving.begin_tutorial)

    @button("attack", "guard", "skill", "item", "crash", "help_up", "target")
    async def act(self, interaction: Interaction, activity_id: int, decision: int, ref: str = "") -> None:
        """Choose this round's action, or its target."""
        await self.play(interaction, lambda tx: presses.press(tx, activity_id, decision, verb_of(interaction), ref))

    @button("view", "turn")
    async def view(self, interaction: Interaction, activity_id: int) -> None:
        """Open the presser's own view, or with `turn` go back to it."""

        async def handler(responder: Responder) -> None:
            activity = await responder.do(lambda tx: presses.open_view(tx, activity_id))
            in_place = verb_of(interaction) == "turn" and responder.on_private_message and not activity.state.private
            await self.boards.answer_in_view(responder, activity, in_place)

        await self.bot.dispatcher.handle(interaction, handler)

    @button("hurry")
    async def hurry(self, interaction: Interaction, activity_id: int, decision: int, is_on: bool) -> None:
        """Set that switch, from Details."""
        work = partial(presses.set_hurry, activity_id=activity_id, is_on=is_on)
        draw = partial(details_screen, user_id=interaction.user.id)
        await self.panel(interaction, work, draw, activity=lambda activity: activity)

    @button("details")
    async def details(self, interaction: Interaction, activity_id: int, in_place: bool = False) -> None:
        """Show what the board has no room for."""
        work = partial(presses.peek, activity_id=activity_id)
        draw = partial(details_screen, user_id=interaction.user.id)
        await self.panel(interaction, work, draw, new=not in_place, activity=lambda activity: activity)

    @button("log")
    async def log(self, interaction: Interaction, activity_id: int, page: int) -> None:
        """Show a page of the whole log."""
        await self.panel(
            interaction, lambda tx: presses.read_log(tx, activity_id), lambda tr, read: whole_log(tr, *read, page)
        )


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Fight(bot))
