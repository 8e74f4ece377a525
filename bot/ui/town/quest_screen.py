"""A player's quests."""

from bot.catalog.schema.life import Period
from bot.engine.heroes import side_income
from bot.game.records.profile import QuestProgress
from bot.game.town.quests import QuestView
from bot.ui.common import frame
from bot.ui.markup import bar, countdown, heading, small
from bot.ui.screen import Menu, Option, Screen
from bot.ui.town.waiting import collect_buttons
from bot.ui.translator import Translator


def _quest_lines(tr: Translator, progress: QuestProgress) -> list[str]:
    path = f"quests.{progress.key}"
    goal = tr.pack.quests[progress.key].goal
    state = "✅" if progress.is_finished else f"{bar(progress.done / goal)} {progress.done}/{goal}"
    return [f"**{tr.titled(path)}** {state}", small(tr.text(path))]


def quest_screen(tr: Translator, view: QuestView) -> Screen:
    """`/quests`."""
    town = view.town
    quests = [one for one in town.profile.quests if one.key in tr.pack.quests]
    blocks = [[heading(tr("button.quests")), *map(tr.message, town.said), small(tr("quest.note"))]]
    ends: dict[Period, float] = {"day": view.day_ends_at, "week": view.week_ends_at}
    for period, ends_at in ends.items():
        prize = side_income.quest_prize(tr.pack, town.hero.level, period)
        blocks.append([tr(f"quest.{period}", prize=prize, time=countdown(ends_at))])
        for one in quests:
            if tr.pack.quests[one.key].period == period:
                blocks[-1] += _quest_lines(tr, one)
    unfinished = [one.key for one in quests if view.can_swap and not one.is_finished]
    options = [Option(tr.name(f"quests.{key}"), key, tr.text(f"quests.{key}")) for key in unfinished]
    buttons = [*collect_buttons(tr, town, "quests"), frame.back_button(tr)]
    return Screen(blocks, [Menu(tr("quest.swap"), "swap", options), buttons])
