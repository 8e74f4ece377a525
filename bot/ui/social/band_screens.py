"""A warband, and the bands of a server."""

from collections.abc import Sequence

from bot.game.rewards.band_goals import band_level
from bot.game.social.warbands import BandView
from bot.store.bands import Band
from bot.ui.common import frame
from bot.ui.markup import bar, countdown, dotted, heading, small, spaced
from bot.ui.paging import Page
from bot.ui.screen import Button, Menu, Option, Row, Screen, Style, press_id
from bot.ui.translator import Translator

_BANDS_SHOWN = 10


def band_label(tr: Translator, band: Band) -> str:
    """Its banner and its name."""
    banners = tr.pack.rules.life.bands.banners
    return f"{banners[min(band.banner, len(banners) - 1)]} **{tr.hero_name(band.name)}**"


def band_lines(tr: Translator, ranked: Sequence[Band], week: int, first_place: int = 1) -> list[str]:
    """A line for each band."""
    lines = []
    for place, band in enumerate(ranked, first_place):
        wins = tr("band.wins", count=band.progress if band.week == week else 0)
        lines.append(
            dotted(f"`{place}` {band_label(tr, band)}", tr("town.level", level=band_level(tr.pack, band)), wins)
        )
    return lines or [tr("band.none_yet")]


def _door(tr: Translator, view: BandView, band: Band) -> str:
    """Whether a band would take the reader."""
    if band.id in view.passes:
        return tr("band.invites_you" if view.passes[band.id] else "band.removed_you")
    return tr("band.open" if band.is_open else "band.closed")


def band_list_screen(tr: Translator, view: BandView, number: int = 0) -> Screen:
    """A page of the server's bands. The menu also has those that have invited the reader."""
    page = Page(view.others, number, _BANDS_SHOWN)
    inviting = [band for band in view.others if view.passes.get(band.id)][:_BANDS_SHOWN]
    head = [heading(tr("button.warband")), tr("band.intro", size=tr.pack.rules.life.bands.size)]
    head += [tr("band.invitation", band=band_label(tr, band)) for band in inviting]
    lines = band_lines(tr, page.items, view.week, page.number * _BANDS_SHOWN + 1)
    choices = {band.id: band for band in (*inviting, *page.items)}
    options = [Option(tr.plain_name(band.name), str(band.id), _door(tr, view, band)) for band in choices.values()]
    ways = [tr.button("back", "band")]
    if not view.own_id:
        lines.append(small(tr("band.how_to_found")))
        ways = [tr.button("found", "band_found", style=Style.GO), frame.back_button(tr)]
    return Screen([head, lines], [Menu(tr("band.look"), "band", options), page.buttons("bands"), ways])


def _leader_menus(tr: Translator, view: BandView, band: Band) -> list[Row]:
    unlocked = tr.pack.rules.life.bands.banners[: band_level(tr.pack, band)]
    banners = [
        Option(tr("town.level", level=place + 1), str(place), icon=icon, chosen=place == band.banner)
        for place, icon in enumerate(unlocked)
    ]
    others = [
        Option(tr.plain_name(name), str(one.user_id)) for one, name in view.members if one.user_id != view.user_id
    ]
    return [
        Menu(tr("band.banner"), press_id("band_lead", band.id, "banner"), banners if len(banners) > 1 else []),
        Menu(tr("band.hand_over"), press_id("band_lead", band.id, "hand_over"), others),
        Menu(tr("band.remove"), press_id("band_lead", band.id, "remove"), others),
    ]


def _buttons(tr: Translator, view: BandView, band: Band) -> list[Button]:
    leads = band.leader_id == view.user_id
    buttons = []
    if view.may_join(band):
        is_full = len(view.members) >= tr.pack.rules.life.bands.size
        buttons.append(tr.button("join", "band_join", band.id, style=Style.GO, disabled=is_full))
    if leads:
        buttons.append(
            tr.button("close_band" if band.is_open else "open_band", "band_lead", band.id, "open", not band.is_open)
        )
    if band.id == view.own_id:
        buttons.append(tr.button("leave", "band_leave", band.id))
    if leads or view.is_manager:
        buttons.append(tr.button("disband", "band_end", band.id, style=Style.DANGER))
    if band.id != view.own_id:
        return [*buttons, tr.button("back", "bands", 0)]
    if len(view.others) > 1:
        buttons.append(tr.button("other_bands", "bands", 0))
    return [*buttons, frame.back_button(tr)]


def _member_line(tr: Translator, view: BandView, band: Band) -> str:
    members = []
    for member, name in view.members:
        wins = tr.number(member.wins) if member.week == view.week else ""
        members.append(spaced("👑" * (member.user_id == band.leader_id), f"**{tr.hero_name(name)}**", wins))
    return dotted(*members)


def band_screen(tr: Translator, view: BandView) -> Screen:
    """`/warband`."""
    band = view.band
    if band is None:
        return band_list_screen(tr, view)
    rules = tr.pack.rules.life.bands
    level = band_level(tr.pack, band)
    leads = band.leader_id == view.user_id
    size = f"{len(view.members)}/{rules.size}"
    head = [
        heading(band_label(tr, band)),
        dotted(tr("town.level", level=level), size, _door(tr, view, band)),
        tr.message(view.said),
    ]
    to_next = [tr("band.next_level", count=needed - band.goals_met) for needed in rules.levels[level - 1 : level]]
    goal = [
        tr("band.goal", bar=bar(band.progress / band.goal), done=band.progress, goal=band.goal),
        small(spaced(tr("band.terms", time=countdown(view.week_ends_at)), *to_next)),
    ]
    hint = "band.leader_note" if leads else "band.manager_note" * view.is_manager
    members = [_member_line(tr, view, band), small(tr(hint) if hint else "")]
    menus = _leader_menus(tr, view, band) if leads else []
    return Screen([head, goal, members], [*menus, _buttons(tr, view, band)])
