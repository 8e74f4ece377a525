"""The part of an upgrade that needs a profile, its heroes and the content together."""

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
    """Returns whether its heroes are from an earlier format, so that they must be ranked again.

    One with no hero keeps its prizes for its next.
    """
    if not heroes:
        return False
    _move_what_waits(profile, heroes[profile.slot])
    if profile.format >= FORMAT:
        return False
    for hero in heroes.values():
        # The host may have added a zone since the hero last played, so the built-in order is asked too.
        hero.opened = growth.reached_in(pack.rules.growth.campaign, hero)
    return True
