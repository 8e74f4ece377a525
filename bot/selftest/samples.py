"""One message of each kind, drawn by the real game on a database that is thrown away."""

import tempfile
import time
from functools import partial
from pathlib import Path

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import KINDS
from bot.delivery.replies import Draw
from bot.engine import expedition
from bot.engine.dice import Dice
from bot.engine.policies.skilled import Skilled
from bot.game.activity import Activity
from bot.game.content import ContentRegistry
from bot.game.modes.expedition import plan_expedition
from bot.game.play import lobby, pacing, running
from bot.game.seating import storage
from bot.game.service import Game
from bot.game.town import heroes
from bot.game.town.square import visit
from bot.game.transaction import Actor, Transaction
from bot.pictures import drawing
from bot.store.sqlite import SQLite
from bot.ui.boards.by_stage import draw_board
from bot.ui.boards.pictures import picture_of, subject_of
from bot.ui.codex.help_screen import help_screen
from bot.ui.markup import mention
from bot.ui.screen import MAX_OPTIONS, MAX_TEXT, Attachment, Menu, Option, Screen
from bot.ui.town.bag_screens import bag_screen
from bot.ui.town.square_screen import square_screen
from bot.ui.translator import Translator

_PARTY = [Actor(number, name, guild_id=1, channel_id=1) for number, name in enumerate(("Ash", "Birch"), start=1)]
_MENUS_IN_A_MESSAGE = 15


def _play_one_decision(tx: Transaction, activity_id: int) -> Activity:
    activity = storage.load(tx, activity_id)
    run = activity.run
    seat = expedition.waiting_for(activity.pinned_pack, run)[0]
    for move in Skilled().decide(activity.pinned_pack, run, seat, Dice(run.decision)):
        running.play(tx, activity, move)
    return pacing.carry_on(tx, activity)


def _board(tr: Translator, activity: Activity, picture: bytes | None) -> Screen:
    screen = draw_board(tr, activity)
    if picture:
        screen.picture = picture_of(tr, activity, picture)
    return screen


async def _boards(game: Game) -> dict[str, Draw]:
    """A party's lobby, and the first board of each stage that its expedition comes to."""
    leader, friend = _PARTY
    opened = await game.perform(leader, lambda tx: lobby.open_activity(tx, plan_expedition(tx, party=True)))
    activity_id = opened.value.id
    firsts = {"lobby": (await game.perform(friend, partial(lobby.join, activity_id=activity_id))).value}
    step = partial(lobby.set_out, activity_id=activity_id)
    while "done" not in firsts:
        activity = (await game.perform(leader, step)).value
        firsts.setdefault(activity.run.stage, activity)
        step = partial(_play_one_decision, activity_id=activity_id)
    boards: dict[str, Draw] = {}
    for stage, activity in firsts.items():
        subject = subject_of(activity)
        boards[f"board ({stage})"] = partial(_board, activity=activity, picture=subject and drawing.draw(subject))
    return boards


async def _played_screens(game: Game) -> dict[str, Draw]:
    classes = game.registry.catalog.pack.class_order
    for actor, kind in zip(_PARTY, (classes[0], classes[-1]), strict=True):
        await game.perform(actor, partial(heroes.create, kind=kind))
    boards = await _boards(game)
    town = (await game.perform(_PARTY[0], visit)).value
    return boards | {"town": partial(square_screen, town=town), "bag": partial(bag_screen, town=town)}


def _icon_screen(tr: Translator, icons: list[str]) -> Screen:
    options = [Option(icon, icon, icon=icon) for icon in icons]
    starts = range(0, len(options), MAX_OPTIONS)
    return Screen(
        [["Wardrum"]], [Menu("…", f"icons:{start}", options[start : start + MAX_OPTIONS]) for start in starts]
    )


def _icon_screens(catalog: Catalog) -> dict[str, Draw]:
    """Discord publishes no list of the emoji that it takes on a control, so all of the content's are tried."""
    entries = [entry for kind in KINDS for entry in catalog.pack.entries(kind).values()]
    icons = sorted({getattr(entry, "icon", "") for entry in entries} - {""})
    size = _MENUS_IN_A_MESSAGE * MAX_OPTIONS
    parts = [icons[start : start + size] for start in range(0, len(icons), size)]
    return {f"icons ({number})": partial(_icon_screen, icons=part) for number, part in enumerate(parts, start=1)}


async def make_samples(catalog: Catalog, own_id: int) -> dict[str, Draw]:
    """Each by its name. The ping names the bot itself, so that nobody is disturbed."""
    with tempfile.TemporaryDirectory() as folder:
        database = SQLite(Path(folder) / "selftest.db")
        await database.open()
        try:
            played = await _played_screens(Game(database, ContentRegistry(catalog), time.time))
        finally:
            await database.close()
    return {
        **played,
        "help": help_screen,
        **_icon_screens(catalog),
        "longest text": lambda tr: Screen([[tr("rule.drum") * MAX_TEXT]]),
        "ping": lambda tr: tr("ping.errand", who=mention(own_id)),
        "file": lambda tr: Attachment("Wardrum", "selftest.json", b"{}"),
    }
