"""What players show of themselves: a profile, the card of a run, and an open lobby."""

from dataclasses import dataclass

from bot.engine.heroes.hero import Hero
from bot.game.activity import Activity
from bot.game.messages import NeedsServer, Refusal
from bot.game.records.profile import Profile
from bot.game.seating import seats, storage
from bot.game.transaction import Transaction
from bot.store import activities, bands, profiles


@dataclass
class PublicProfile:
    """What another player may see."""

    profile: Profile
    hero: Hero
    title: str
    band: str


def profile_of(tx: Transaction, user_id: int) -> PublicProfile:
    """Another player's hero, title and records."""
    account = tx.account(user_id)
    hero = account.hero
    if hero is None or hero.kind not in tx.live_pack.classes or profiles.standing(tx.db, user_id).is_banned:
        raise Refusal("they_have_no_hero")
    if not account.profile.is_public:
        raise Refusal("profile_hidden")
    band = bands.of_user(tx.db, user_id, tx.actor.guild_id or 0)
    return PublicProfile(account.profile, hero, profiles.title_of(tx.db, user_id), band.name if band else "")


def share_run(tx: Transaction, activity_id: int) -> Activity:
    """The actor may post the card of a finished run, once."""
    activity = storage.load(tx, activity_id)
    player = next((player for player in activity.state.players if player.user_id == tx.user_id), None)
    if player is None:
        raise Refusal("not_yours")
    if not activity.run.outcome:
        raise Refusal("stale")
    if player.has_shared:
        raise Refusal("already_shared")
    seats.check_channel(tx)
    player.has_shared = True
    return storage.save(tx, activity)


def open_lobbies(tx: Transaction) -> list[Activity]:
    """This server's lobbies that anyone may join, the newest first."""
    if tx.actor.guild_id is None:
        raise NeedsServer
    found = [storage.load_or_set_aside(tx, one) for one in activities.listed(tx.db, tx.actor.guild_id)]
    lobbies = [lobby for lobby in found if lobby and lobby.channel_id and tx.user_id not in lobby.state.kicked]
    return [lobby for lobby in lobbies if len(lobby.state.players) < lobby.state.size]
