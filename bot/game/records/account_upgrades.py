"""Brings a profile and its heroes up to today's format. They change together, since things have moved between them."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import ValidationError

from bot import FORMAT
from bot.catalog.schema.pack import Pack
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Hero
from bot.game.records.profile import Profile


def _move_what_waits(profile: Profile, hero: Hero) -> None:
    """Before format 3, prizes belonged to no hero, and a raid's kill had fields of its own for its notice."""
    old = profile.model_extra or {}
    prizes = old.pop("prizes", None)
    for source, prize in prizes.items() if isinstance(prizes, dict) else ():
        if isinstance(prize, int) and prize > 0:
            hero.owe(source, prize)
    if gold := old.pop("raid_prize", 0):
        profile.leave_notice("notice.raid_prize", name=hero.name, gold=str(gold))
    if level := old.pop("raid_level", 0):
        profile.leave_notice("spoil.level", amount=str(level))


def _rename_fields(profile: Profile) -> None:
    old = profile.model_extra or {}
    for name, stored_as in (("token", "till"), ("rating_mean", "skill"), ("rating_deviation", "doubt")):
        if stored_as in old:
            with suppress(ValidationError):
                setattr(profile, name, getattr(Profile.model_validate({name: old.pop(stored_as)}), name))


def upgrade_account(pack: Pack, profile: Profile, heroes: Mapping[int, Hero]) -> bool:
    """Returns whether that has changed its heroes, so that they must be ranked again.

    One with no hero waits for its next, which gets its prizes.
    """
    if profile.format >= FORMAT:
        return False
    _rename_fields(profile)
    if not heroes:
        return False
    for hero in heroes.values():
        # The host may have added a zone since the hero last played, so the built-in order is asked too.
        hero.opened = growth.reached_in(pack.rules.growth.campaign, hero)
    _move_what_waits(profile, heroes[profile.slot])
    profile.format = FORMAT
    return True
