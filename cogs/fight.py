"""Battles: one on its own, the tutorial, and every button of the battle board."""

from functools import partial

from discord import Interaction, app_commands

from bot.catalog.schema.world import Difficulty
from bot.client import Wardrum
from bot.delivery.buttons import button, verb_of
from bot.delivery.responder import Responder
from bot.game import outings, playing
from bot.ui import boards
from cogs.base import (
    GameCog,
    suggest_enemies,
)


class Fight(GameCog):
    @app_commands.command()
    @app_commands.autocomplete(enemy=suggest_enemies)
    async def fight(
        self,
        interaction: Interaction,
        enemy: str | None = None,
        difficulty: Difficulty | None = None,
        party: bool = False,
    ) -> None:
        work = partial(outings.fight, enemy=enemy, difficulty=difficulty, party=party)
        await self.board(interaction, work, then=f"fight:{int(party)}")

    @button("fight")
    async def any_fight(self, interaction: Interaction, party: bool = False) -> None:
        await self.board(interaction, partial(outings.fight, party=party))

    @button("tutorial")
    async def tutorial(self, interaction: Interaction) -> None:
        await self.board(interaction, outings.tutorial)

    @button("attack", "guard", "skill", "item", "target", "hurry")
    async def act(self, interaction: Interaction, activity_id: int, decision: int, ref: str = "") -> None:
        """On a party's board, a button that has several meanings for the presser asks which, in private."""
        verb = verb_of(interaction)
        if ref or verb in ("attack", "guard", "skill"):
            await self.board(interaction, lambda tx: playing.press(tx, activity_id, decision, verb, ref))
            return

        async def handler(responder: Responder) -> None:
            activity, must_ask = await responder.do(lambda tx: playing.press_or_ask(tx, activity_id, decision, verb))
            if not must_ask:
                await self.bot.dispatcher.boards.answer(responder, activity)
                return

            async def ask() -> None:
                await responder.send(lambda tr: boards.private_view(tr, activity, interaction.user.id, verb))

            await (self.bot.dispatcher.boards.update(activity, ask) if activity.changed else ask())

        await self.bot.dispatcher.handle(interaction, handler)

    async def _look(self, interaction: Interaction, activity_id: int, view: str, page: int, new: bool) -> None:
        draw = partial(boards.private_view, user_id=interaction.user.id, view=view, page=page)
        await self.panel(
            interaction,
            partial(playing.peek, activity_id=activity_id),
            draw,
            new=new,
            activity=lambda activity: activity,
        )

    @button("details")
    async def details(self, interaction: Interaction, activity_id: int, in_place: bool = False) -> None:
        await self._look(interaction, activity_id, "details", 0, new=not in_place)

    @button("log")
    async def log(self, interaction: Interaction, activity_id: int, page: int) -> None:
        await self._look(interaction, activity_id, "log", page, new=False)


async def setup(bot: Wardrum) -> None:
    await bot.add_cog(Fight(bot))
