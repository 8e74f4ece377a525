"""Errands: those on offer, one under way, and its story."""

from bot.game.records.profile import ErrandTrip
from bot.game.town.errands import ErrandView
from bot.ui.common import frame
from bot.ui.markup import countdown, dotted, heading, small
from bot.ui.screen import Button, Screen, Style, press_id
from bot.ui.translator import Translator


def _offers(tr: Translator, view: ErrandView) -> tuple[list[str], list[Button]]:
    lines = [tr("errand.intro", name=tr.hero_name(view.town.hero.name))]
    buttons = []
    for key in view.on_offer:
        errand = tr.pack.errands[key]
        hours = tr("errand.hours", count=errand.hours)
        lines += [dotted(f"**{tr.titled(f'errands.{key}')}**", hours), small(tr.text(f"errands.{key}"))]
        buttons.append(Button(hours, press_id("errand_go", view.town.profile.hero_stamp, key), Style.MAIN, errand.icon))
    return lines, buttons


def _under_way(tr: Translator, trip: ErrandTrip, can_remind: bool) -> tuple[list[str], list[Button]]:
    path = f"errands.{trip.key}"
    lines = [f"**{tr.titled(path)}**", tr.text(path)] if trip.key in tr.pack.errands else []
    lines += [tr("errand.back", time=countdown(trip.due_at)), small(tr("errand.reminds") if trip.reminds else "")]
    reminder = tr.button(
        "no_reminder" if trip.reminds else "remind", "errand_ping", trip.due_at, not trip.reminds, icon="🔔"
    )
    call_back = tr.button("call_back", "errand_stop", trip.due_at)
    return lines, [reminder, call_back] if can_remind or trip.reminds else [call_back]


def _story(tr: Translator, trip: ErrandTrip) -> tuple[list[str], list[Button]]:
    """When a reload has changed the errand, its pay can still be collected."""
    path = f"errands.{trip.key}"
    errand = tr.pack.errands.get(trip.key)
    if errand is None or errand.choices.keys() != trip.results.keys():
        first = next(iter(trip.results), "")
        return [tr("waiting.errand")], [tr.button("collect", "errand_end", trip.due_at, first, style=Style.GO)]
    lines = [f"**{tr.titled(path)}**", tr.text(path, "story")]
    buttons = []
    for key in errand.choices:
        name = tr.name(f"{path}.choices.{key}")
        lines.append(small(dotted(f"**{name}**", tr.text(f"{path}.choices.{key}"))))
        buttons.append(Button(name, press_id("errand_end", trip.due_at, key), Style.MAIN))
    return lines, buttons


def errand_screen(tr: Translator, view: ErrandView) -> Screen:
    """`/errand`."""
    town = view.town
    trip = town.profile.errand
    if trip is None:
        lines, buttons = _offers(tr, view)
    elif trip.due_at > town.now:
        lines, buttons = _under_way(tr, trip, view.can_remind)
    else:
        lines, buttons = _story(tr, trip)
    head = [
        heading(tr("button.errand")),
        f"*{tr.text(view.ending)}*" if view.ending else "",
        *map(tr.message, town.said),
    ]
    return Screen([head, lines], [buttons, [frame.back_button(tr)]])
