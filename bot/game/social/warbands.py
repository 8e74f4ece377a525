"""Founding, joining, leading and leaving a warband."""

import itertools
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.game import names
from bot.game.messages import Message, NeedsServer, Question, Refusal, StaleScreen, check_amount, say
from bot.game.records.activity_state import NO_NAME
from bot.game.rewards import band_goals
from bot.game.seating import seats
from bot.game.seating.seats import Guest
from bot.game.transaction import Transaction
from bot.store import bands, servers
from bot.store.bands import Band, BandMember


@dataclass
class BandView:
    """What `/warband` shows: one band, or with none those that can be joined."""

    user_id: int
    week: int
    is_manager: bool
    band: Band | None = None
    members: list[tuple[BandMember, str]] = field(default_factory=list)
    """Each with its hero's name."""
    others: list[Band] = field(default_factory=list)
    passes: dict[int, bool] = field(default_factory=dict)
    own_id: int = 0
    week_ends_at: float = 0
    said: Message | None = None

    def may_join(self, band: Band) -> bool:
        """Whether the band is open to this user."""
        return not self.own_id and self.passes.get(band.id, bool(band.is_open))


def _guild(tx: Transaction) -> int:
    if tx.actor.guild_id is None:
        raise NeedsServer
    return tx.actor.guild_id


def _all_bands(tx: Transaction) -> list[Band]:
    return bands.ranked(tx.db, tx.actor.guild_id or 0, tx.calendar.week)


def _namesake(tx: Transaction, name: str) -> Band | None:
    wanted = names.identity(name)
    return next((band for band in _all_bands(tx) if names.identity(band.name) == wanted), None)


def _band(tx: Transaction, band_id: int) -> Band:
    """A band of this server, or with 0 the actor's own."""
    band = bands.read(tx.db, _guild(tx), band_id) if band_id else bands.of_user(tx.db, tx.user_id, _guild(tx))
    if band is None:
        raise StaleScreen("band_gone" if band_id else "no_band")
    band_goals.bring_up_to_date(tx, band)
    return band


def _led_band(tx: Transaction, band_id: int, or_managed: bool = False) -> Band:
    band = _band(tx, band_id)
    if band.leader_id != tx.user_id and not (or_managed and tx.actor.is_manager):
        raise StaleScreen("band_leader_only")
    return band


def _hero_name(tx: Transaction, user_id: int) -> str:
    hero = tx.account(user_id).hero
    return hero.name if hero else NO_NAME


def band_view(tx: Transaction, band_id: int = 0, said: Message | None = None) -> BandView:
    """Look at a band, or with 0 at the actor's own if they have one."""
    guild_id = _guild(tx)
    view = BandView(tx.user_id, tx.calendar.week, tx.actor.is_manager, week_ends_at=tx.calendar.week_ends_at, said=said)
    view.passes = bands.passes_of(tx.db, tx.user_id)
    view.others = _all_bands(tx)
    if own := bands.of_user(tx.db, tx.user_id, guild_id):
        view.own_id = own.id
        servers.see_member(tx.db, tx.user_id, guild_id, tx.now)
    if band_id or own:
        view.band = _band(tx, band_id)
        view.members = [(one, _hero_name(tx, one.user_id)) for one in bands.members_of(tx.db, view.band.id)]
    return view


def band_list(tx: Transaction) -> BandView:
    """Look at all of this server's bands, though the actor may be in one."""
    return replace(band_view(tx), band=None)


def find_band(tx: Transaction, typed: str) -> int:
    """The id of the band that a player has named, exactly or near enough to mean only one."""
    if band := _namesake(tx, typed):
        return band.id
    alike = [band for band in _all_bands(tx) if names.fold(band.name) == names.fold(names.tidy(typed))]
    if not alike:
        raise Refusal("unknown", word=typed, what="kind.band")
    if len(alike) > 1:
        raise Refusal("ambiguous_band", word=typed, who=[band.name for band in alike])
    return alike[0].id


def _free_name(tx: Transaction, typed: str, band_id: int = 0) -> str:
    name = names.chosen_name(tx, typed, tx.account().profile.unnamed_until)
    namesake = _namesake(tx, name)
    if namesake and namesake.id != band_id:
        raise Refusal("band_name_taken", word=name)
    return name


def _enter(tx: Transaction, band: Band) -> BandView:
    bands.add_member(tx.db, band, tx.user_id, tx.now)
    return band_view(tx)


def _check_has_no_band(tx: Transaction) -> None:
    tx.hero()
    if bands.of_user(tx.db, tx.user_id, _guild(tx)):
        raise StaleScreen("in_a_band")


def _plain_name(tx: Transaction) -> str:
    """For a band that is founded by a button. It names nobody."""
    word = tx.registry.catalog.locales[tx.language].get("button.warband", "#")
    numbered = (f"{word[:12]} {number}" for number in itertools.count(1))
    return next(name for name in numbered if not _namesake(tx, name))


def found_band(tx: Transaction, typed: str | None = None) -> BandView:
    """Found a band that is open to all, and lead it."""
    _check_has_no_band(tx)
    name = _plain_name(tx) if typed is None else _free_name(tx, typed)
    return _enter(tx, bands.create(tx.db, _guild(tx), name, tx.user_id))


def join_band(tx: Transaction, band_id: int) -> BandView:
    """Join a band that is open, or that has invited the actor."""
    _check_has_no_band(tx)
    band = _band(tx, band_id)
    if not bands.passes_of(tx.db, tx.user_id).get(band.id, band.is_open):
        raise StaleScreen("band_closed")
    if len(bands.members_of(tx.db, band.id)) >= tx.live_pack.rules.life.bands.size:
        raise StaleScreen("full")
    return _enter(tx, band)


def leave_band(tx: Transaction, band_id: int, is_sure: bool) -> BandView:
    """The longest-standing member who is still around leads next. The last to leave ends the band."""
    band = _band(tx, 0)
    if band.id != band_id:
        raise StaleScreen("stale_screen")
    if not is_sure:
        key = "leave_band" if len(bands.members_of(tx.db, band.id)) > 1 else "disband"
        raise Question(key, label="leave", confirm=("band_leave", band.id, True), word=band.name)
    band_goals.take_out(tx, band, tx.user_id)
    return band_view(tx)


def rename_band(tx: Transaction, band_id: int, typed: str) -> BandView:
    """For its leader, or a manager of the server."""
    band = _led_band(tx, band_id, or_managed=True)
    name = _free_name(tx, typed, band.id)
    bands.rename(tx.db, band.id, name)
    return band_view(tx, band.id)


def disband(tx: Transaction, band_id: int, is_sure: bool) -> BandView:
    """For its leader, or a manager of the server."""
    band = _led_band(tx, band_id, or_managed=True)
    if not is_sure:
        raise Question("disband", label="disband", confirm=("band_end", band.id, True), word=band.name)
    for member in bands.members_of(tx.db, band.id):
        if member.user_id != tx.user_id:
            tx.account(member.user_id).profile.leave_notice("notice.band_ended", word=band.name)
    bands.delete(tx.db, band.id)
    return band_view(tx)


def invite_to_band(tx: Transaction, guest: Guest) -> BandView:
    """Let a player in, though the band is closed or has removed them before."""
    band = _led_band(tx, 0)
    seats.check_guest(tx, guest)
    bands.set_pass(tx.db, band, guest.user_id, may_join=True)
    return band_view(tx, said=say("band.invited", user=guest.user_id))


BandOrder = Literal["open", "banner", "remove", "hand_over"]


def lead_band(tx: Transaction, band_id: int, order: BandOrder, value: int, is_sure: bool) -> BandView:
    """One of the leader's buttons or menus. What the leader could not undo is asked first."""
    band = _led_band(tx, band_id)
    others = [member.user_id for member in bands.members_of(tx.db, band.id) if member.user_id != tx.user_id]
    if order == "open":
        band.is_open = min(1, value)
    elif order == "banner":
        band.banner = check_amount(value, band_goals.band_level(tx.live_pack, band) - 1, least=0)
    elif value not in others:
        raise StaleScreen("stale_screen")
    elif not is_sure:
        confirm = ("band_lead", band.id, order, value, True)
        raise Question(order, label=order, confirm=confirm, name=_hero_name(tx, value), word=band.name)
    elif order == "hand_over":
        band_goals.hand_over(tx, band, value)
    else:
        tx.account(value).profile.leave_notice("notice.band_removed", word=band.name)
        bands.remove_member(tx.db, band, value)
        bands.set_pass(tx.db, band, value, may_join=False)
    bands.write(tx.db, band)
    return band_view(tx)


def band_names(tx: Transaction) -> list[str]:
    """This server's bands, for suggestions."""
    return [band.name for band in _all_bands(tx)]
