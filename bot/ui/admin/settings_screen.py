"""A server's settings."""

from collections.abc import Iterable

from bot.catalog.text.lines import ENGLISH
from bot.game.records.profile import ServerSettings
from bot.ui.markup import heading, small
from bot.ui.screen import Button, Colour, Screen
from bot.ui.translator import Translator


def _channel_list(channels: Iterable[int]) -> str:
    return " ".join(f"<#{channel}>" for channel in channels)


def _switch(tr: Translator, name: str, is_on: bool) -> Button:
    return tr.button(name, "setting", name, not is_on, icon="✅" if is_on else "")


def settings_screen(tr: Translator, settings: ServerSettings) -> Screen:
    """`/settings`."""
    channels = _channel_list(settings.open_channels) or tr(
        "settings.nowhere" if settings.channels else "settings.anywhere"
    )
    closed = _channel_list(settings.closed_channels)
    lines = [
        heading(tr("settings.title")),
        tr("settings.channels", channels=channels),
        tr("settings.closed", channels=closed) if closed else "",
        tr("settings.threads", state=tr.on_or_off(settings.threads)),
        tr("settings.private", state=tr.on_or_off(settings.private_solo)),
        tr("settings.pictures", state=tr.on_or_off(settings.pictures)),
        tr("settings.language", language=tr.language_name(settings.language or ENGLISH)),
        tr("settings.announce", channel=f"<#{settings.announce}>" if settings.announce else tr.on_or_off(False)),
        tr("settings.lobby_role", role=f"<@&{settings.lobby_role}>" if settings.lobby_role else tr.on_or_off(False)),
        small(tr("settings.note")),
    ]
    buttons = [
        _switch(tr, "threads", settings.threads),
        _switch(tr, "private_solo", settings.private_solo),
        _switch(tr, "pictures", settings.pictures),
        tr.button("anywhere", "setting", "anywhere", True, disabled=not (settings.channels or closed)),
    ]
    in_use = [name for name in ("announce", "lobby_role") if getattr(settings, name)]
    stops = [tr.button(f"no_{name}", "setting_off", name) for name in in_use]
    return Screen([lines], [buttons, stops], Colour.QUIET)
