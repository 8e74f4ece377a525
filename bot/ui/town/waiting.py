"""What is waiting for a player, with which `/profile` leads."""

from bot.game.town.square import Town
from bot.ui.boards.which_screen import activity_line
from bot.ui.markup import spaced
from bot.ui.screen import Button, Style, press_id
from bot.ui.translator import Translator


def collect_buttons(tr: Translator, town: Town, place: str) -> list[Button]:
    """The button that pays the prizes that wait, if any do. `place` is the screen to stay on."""
    prize = town.prizes.total()
    label = tr("prize.collect_all") if town.profile.parcels else tr("prize.collect", prize=prize)
    return [Button(label, press_id("collect", place), Style.GO, "🎁")] if prize or town.profile.parcels else []


def waiting_for_player(tr: Translator, town: Town) -> tuple[list[str], list[Button]]:
    """A line for each thing, and the buttons that lead to them."""
    profile = town.profile
    lines = []
    buttons = []
    for number, activity in enumerate(town.slow_runs, 1):
        label = spaced(tr("button.slow_run"), str(number) if len(town.slow_runs) > 1 else "")
        lines.append(activity_line(tr, activity, town.user_id))
        buttons.append(Button(label, press_id("load", activity.id), Style.MAIN, "🐢"))
    if profile.errand and profile.errand.due_at <= town.now:
        lines.append(tr("waiting.errand"))
    if profile.jobs:
        lines.append(tr("waiting.fee", gold=sum(job.fee for job in profile.jobs)))
    lines += [tr(f"waiting.{source}") for source in ("quest", "band") if source in town.prizes]
    if profile.parcels:
        lines.append(tr("waiting.festival"))
    return lines, buttons + collect_buttons(tr, town, "square")
