"""Titles: which a player has earned, and the one that they wear."""

from bot.catalog.schema.life import Title
from bot.game.messages import Refusal
from bot.game.records.profile import Profile
from bot.game.town.square import Town, visit
from bot.game.transaction import Transaction
from bot.store import profiles


def is_earned(key: str, title: Title, profile: Profile) -> bool:
    """Whether a title was given, or any of its sources has granted it."""
    if key in profile.titles:
        return True
    omen = max((omen for zones in profile.omens.values() for omen in zones.values()), default=0)
    ladders = ((title.omen, omen), (title.raid_tier, profile.raid_tier), (title.band_level, profile.band_level))
    return title.achievement in profile.achievements or any(0 < needed <= reached for needed, reached in ladders)


def wear_title(tx: Transaction, key: str) -> Town:
    """Wear a title, or with an id that is none take it off."""
    tx.hero()
    title = tx.live_pack.titles.get(key)
    if title and not is_earned(key, title, tx.account().profile):
        raise Refusal("title_locked")
    profiles.set_title(tx.db, tx.user_id, key if title else "")
    return visit(tx)
