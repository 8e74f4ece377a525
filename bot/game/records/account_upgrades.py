"""Brings a profile and its heroes up to today's format. They change together, since things have moved between them."""

from collections.abc import Mapping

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


def upgrade_account(pack: Pack, profile: Profile, heroes: Mapping[int, Hero]) -> bool:
    """Returns whether it was of an older format. One with no hero waits for its next, which gets its prizes."""
    if profile.format >= FORMAT or not heroes:
        return False
    for hero in heroes.values():
        # The host may have added a zone since the hero last played, so the built-in order is asked too.
        hero.opened = growth.reached_in(pack.rules.growth.campaign, hero)
    _move_what_waits(profile, heroes[profile.slot])
    profile.format = FORMAT
    return True
