"""Draws the boards of a rigged battle, and counts what a board holds."""

import re
import textwrap

import emoji
from rich.cells import cell_len

from bot.engine.expedition.state import Member, Run
from bot.game.activity import Activity
from bot.game.records.activity_state import ActivityState, Player
from bot.ui.boards.by_stage import draw_board, own_view
from bot.ui.translator import Translator

NAMES = ("Mara", "Bo", "Cyrus", "Delphine")


def activity_of(pack, run, names=NAMES, mode="expedition"):
    players = [
        Player(seat + 1, name, 1, member.hero.kind, 1, "en", member.hero.side)
        for seat, (name, member) in enumerate(zip(names, run.members, strict=False))
    ]
    return Activity(1, pack, "", ActivityState(mode=mode, language="en", zone=run.zone, players=players, run=run))


def text_of(screen):
    return "\n".join(line for block in screen.blocks for line in block if line)


def labels_of(screen):
    return [f"{button.icon} {button.label}".strip() for row in screen.rows for button in row]


def shown(catalog, fight, seat=None, names=NAMES):
    """A `Fight`'s board, or one seat's own view, as plain text with its buttons."""
    members = [Member(entrant) for entrant in fight.setup.entrants]
    for member, fighter in zip(members, fight.heroes, strict=True):
        member.hero.gone = fighter.out == "left"
    run = Run(1, "thornwood", "easy", members, 8, stage="battle", setup=fight.setup, battle=fight.context.battle)
    activity = activity_of(fight.pack, run, names)
    activity.state.log = fight.events
    for player, member in zip(activity.state.players, members, strict=True):
        player.left = member.hero.gone
    tr = Translator(catalog, "en")
    screen = draw_board(tr, activity) if seat is None else own_view(tr, activity, seat + 1)
    return "\n".join([text_of(screen), *(f"[{label}]" for label in labels_of(screen))]).replace("*", "")


def _phone_lines(line):
    plain = re.sub(r"^-# |^#+ |[*_`]", "", line)
    widened = "".join(letter if letter == " " else "x" * cell_len(letter) for letter in plain)
    return len(textwrap.wrap(widened, 42 if line.startswith("-# ") else 36))


def measure(screen):
    """Its figures, the emoji that stand without a word, its lines on a phone, and its buttons."""
    text = text_of(screen)
    labels = labels_of(screen)
    worded = " ".join([text, *(label for label in labels if not label.isdecimal())])
    return {
        "figures": len(re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", worded)),
        "symbols": len(emoji.distinct_emoji_list(text)),
        "lines": sum(map(_phone_lines, text.splitlines())),
        "buttons": len(labels),
    }
