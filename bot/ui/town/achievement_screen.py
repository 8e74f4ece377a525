"""A player's achievements."""

from bot.game.town.square import Town
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small
from bot.ui.paging import Page
from bot.ui.screen import Screen
from bot.ui.translator import Translator

_PAGE_SIZE = 10


def _achievement_lines(tr: Translator, key: str, is_won: bool) -> list[str]:
    path = f"achievements.{key}"
    achievement = tr.pack.achievements[key]
    head = f"✅ **{tr.titled(path)}**" if is_won else dotted(tr.titled(path), tr.gold(achievement.gold))
    excludes_easy = any(condition.gauge == "easy" for condition in achievement.when)
    return [head, small(dotted(tr.text(path), tr("town.not_easy") if excludes_easy else ""))]


def achievement_screen(tr: Translator, town: Town, number: int = 0) -> Screen:
    """Those that are won come first, then the rest from the easiest."""
    every = town.pack.achievements
    won = every.keys() & town.profile.achievements
    page = Page(sorted(every, key=lambda key: (key not in won, every[key].gold)), number, _PAGE_SIZE)
    lines = [line for key in page.items for line in _achievement_lines(tr, key, key in won)]
    head = [heading(tr("button.feats"), f"{len(won)}/{len(every)}")]
    return Screen(
        [head, lines], [[*page.buttons("town", "feats"), tr.button("titles", "town", "titles"), frame.back_button(tr)]]
    )
