"""A player's titles."""

from bot.game.town.square import Town
from bot.game.town.titles import is_earned
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small
from bot.ui.paging import Page
from bot.ui.screen import Menu, Option, Screen
from bot.ui.translator import Translator

_PAGE_SIZE = 12


def _source(tr: Translator, key: str) -> str:
    title = tr.pack.titles[key]
    given_at = [
        name for name, one in tr.pack.festivals.items() if any(prize.title == key for prize in one.prizes.every)
    ]
    sources = [
        tr.text(f"achievements.{title.achievement}") if title.achievement else "",
        tr("titles_screen.omen", amount=title.omen) if title.omen else "",
        tr("titles_screen.raid_tier", amount=title.raid_tier) if title.raid_tier else "",
        tr("titles_screen.band_level", amount=title.band_level) if title.band_level else "",
        *(tr("titles_screen.festival", what=tr.name(f"festivals.{name}")) for name in given_at),
    ]
    return tr.either(filter(None, sources)) or tr("titles_screen.given")


def title_screen(tr: Translator, town: Town, number: int = 0) -> Screen:
    """Those that are earned come first. One that can no longer be won is shown only to its owners."""
    earned = [key for key, title in town.pack.titles.items() if is_earned(key, title, town.profile)]
    titles = [key for key in town.pack.titles if key in earned or f"titles.{key}" not in tr.catalog.kept]
    page = Page(sorted(titles, key=lambda key: key not in earned), number, _PAGE_SIZE)
    lines = []
    options = [Option(tr("titles_screen.none"), "-", chosen=town.title not in titles)]
    for key in page.items:
        name = tr.name(f"titles.{key}")
        if key in earned:
            lines.append(f"{'✅' if key == town.title else '▫️'} **{name}**")
            options.append(Option(name, key, chosen=key == town.title))
        else:
            lines.append(small(dotted(f"🔒 {name}", _source(tr, key))))
    head = [heading(tr("button.titles"), f"{len(earned)}/{len(titles)}"), small(tr("titles_screen.note"))]
    menu = Menu(tr("titles_screen.choose"), "title", options if earned else [])
    return Screen([head, lines], [menu, [*page.buttons("town", "titles"), frame.back_button(tr)]])
