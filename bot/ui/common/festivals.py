"""A festival, in words."""

from collections.abc import Mapping

from bot.catalog.schema.festivals import Prize, Season
from bot.game.calendar import end_of
from bot.ui.markup import countdown, dotted, small, times
from bot.ui.screen import Button, Style, press_id
from bot.ui.translator import Translator

_MOST_SHOWN = 3


def open_lines(tr: Translator, festivals: Mapping[str, Season]) -> list[str]:
    """Each that is open, with its zone and when it ends."""
    lines = []
    for key, season in list(festivals.items())[:_MOST_SHOWN]:
        zone = tr.name(f"zones.{tr.pack.festivals[key].zone}")
        ends = countdown(end_of(season.last_day))
        lines.append(tr("festival.open", what=tr.titled(f"festivals.{key}"), zone=zone, time=ends))
    return lines


def festival_button(tr: Translator, key: str) -> Button:
    """Opens a festival's own screen."""
    festival = tr.pack.festivals[key]
    return Button(tr.name(f"festivals.{key}"), press_id("town", "zones", festival.zone), Style.GO, festival.icon)


def _prize_text(tr: Translator, prize: Prize) -> str:
    parts = [tr.gold(prize.gold) if prize.gold else ""]
    parts += [times(tr.titled(f"items.{key}"), count) for key, count in prize.items.items()]
    return dotted(*parts, tr("festival.title", what=tr.name(f"titles.{prize.title}")) if prize.title else "")


def prize_lines(tr: Translator, key: str) -> list[str]:
    """What can be won."""
    prizes = tr.pack.festivals[key].prizes
    lines = [tr("festival.first_win", what=_prize_text(tr, prizes.first_win))] if prizes.first_win else []
    for prize in sorted(prizes.top, key=lambda prize: -prize.places):
        place = "festival.first_place" if prize.places == 1 else "festival.top"
        lines.append(tr(place, places=prize.places, what=_prize_text(tr, prize)))
    return [*lines, small(tr("festival.places") if prizes.top else "")]
