"""A player's options, what is saved, and the deletion of their data."""

from bot.game.play.camp import Camp
from bot.game.privacy.spent_limits import STARTING_GOLD_DAYS
from bot.game.retention import ABANDONED_DAYS
from bot.game.town.preferences import Preferences
from bot.ui.common import frame
from bot.ui.common.goods import xp_text
from bot.ui.markup import heading, small, spaced
from bot.ui.screen import MAX_OPTIONS, Attachment, Colour, Menu, Option, Screen, Style, notice
from bot.ui.translator import Translator


def options_screen(tr: Translator, preferences: Preferences) -> Screen:
    """`/options`."""
    chosen = preferences.language
    languages = [Option(tr("options.auto"), "auto", chosen=chosen not in preferences.languages)]
    languages += [Option(tr.language_name(code), code, chosen=code == chosen) for code in preferences.languages]
    lines = [
        heading(tr("button.options")),
        tr("options.pings_on" if preferences.pings else "options.pings_off"),
        tr("options.listed" if preferences.listed else "options.unlisted"),
        tr("options.public" if preferences.public else "options.hidden"),
        tr("options.pictures_on" if preferences.pictures else "options.pictures_off"),
        small(tr("options.note")),
    ]
    pings = tr.button("pings_off" if preferences.pings else "pings_on", "pings", not preferences.pings)
    listed = tr.button("unlist" if preferences.listed else "list", "listed", not preferences.listed)
    public = tr.button("hide_profile" if preferences.public else "show_profile", "public", not preferences.public)
    pictures = tr.button(
        "pictures_off" if preferences.pictures else "pictures_on", "pictures", not preferences.pictures
    )
    menu = Menu(tr("options.language"), "language", languages[:MAX_OPTIONS])
    if len(languages) > MAX_OPTIONS:
        lines.append(small(tr("options.more_languages")))
    return Screen([lines], [menu, [pings, listed, public, pictures], [frame.back_button(tr)]])


def camp_screen(tr: Translator, camp: Camp) -> Screen:
    """`/save`."""
    hero = camp.hero
    lines = [
        heading(tr("save.title")),
        tr(
            "save.hero",
            name=tr.hero_name(hero.name),
            slot=camp.slot,
            level=hero.level,
            xp=xp_text(tr, hero.level, hero.xp),
            gold=hero.gold,
        ),
    ]
    button = frame.town_button(tr)
    if camp.activity and (run := camp.activity.state.run):
        where = tr("board.round", round=run.battle.field.round) if run.stage == "battle" and run.battle else ""
        lines.append(frame.title(tr.on(camp.activity.pinned_pack), camp.activity, where))
        lines.append(tr("save.camped" if camp.activity.state.camped else "save.waiting"))
        button = tr.button("resume", "load", camp.activity.id, style=Style.MAIN)
    return Screen([[*lines, small(spaced(tr("save.note"), tr("save.life", count=ABANDONED_DAYS)))]], [[button]])


def export_file(tr: Translator, held: bytes) -> Attachment:
    """`/data export`."""
    return Attachment(tr("data.exported"), "wardrum-data.json", held)


def deletion_question(tr: Translator, token: int) -> Screen:
    """`/data delete`."""
    buttons = [tr.button("erase", "erase", token, style=Style.DANGER), tr.button("cancel", "keep")]
    return notice(tr("data.confirm"), buttons)


def deletion_notice(tr: Translator, backup_days: int) -> Screen:
    """What is gone, and what is not."""
    backups = tr("data.backups", count=backup_days)
    limits = tr("data.limits", gold_days=STARTING_GOLD_DAYS, duel_days=tr.pack.rules.duel.memory_days)
    return Screen(
        [[tr("data.deleted"), small(spaced(backups, tr("data.messages"))), small(limits)]], colour=Colour.QUIET
    )
