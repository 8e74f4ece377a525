"""Asks which of several activities a command is for."""

from bot.game.activity import Activity
from bot.game.seating import seats
from bot.game.seating.choosing import WhichActivity
from bot.ui.common import frame
from bot.ui.markup import dotted
from bot.ui.screen import Button, Colour, Screen, Style, press_id
from bot.ui.translator import Translator


def activity_line(tr: Translator, activity: Activity, user_id: int) -> str:
    """An activity, and whether it waits for this user."""
    tr = tr.on(activity.pinned_pack)
    seat = activity.state.seat_of(user_id)
    others = [tr.hero_name(player.name) for player in activity.state.present if player.user_id != user_id]
    is_turn = activity.state.run is not None and seat in seats.awaited(activity)
    return dotted(frame.title(tr, activity), tr.listed(others), tr("slow.your_turn") if is_turn else "")


def which_screen(tr: Translator, question: WhichActivity, user_id: int) -> Screen:
    """A numbered line and a button for each."""
    lines = [tr(f"which.{question.verb}")]
    buttons = []
    for number, activity in enumerate(question.options, 1):
        lines.append(f"**{number}** {activity_line(tr, activity, user_id)}")
        buttons.append(Button(str(number), press_id(question.verb, activity.id), Style.MAIN))
    return Screen([lines], [buttons, [tr.button("cancel", "never_mind")]], Colour.QUIET)
