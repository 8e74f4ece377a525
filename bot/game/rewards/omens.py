"""The ladder above Hard: which omen a player may take on, and the records of those that they have won."""

from itertools import product

from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.game.activity import Activity
from bot.game.messages import Refusal, check_amount
from bot.game.records.activity_state import Player, Reward
from bot.game.records.profile import Profile
from bot.game.rewards import banking, bulletins
from bot.game.transaction import Transaction
from bot.store import scores
from bot.store.scores import Ranked

SCORE_DIGITS = 10_000
"""A ladder's score is the highest omen times this, plus the sum of the highest for each class and zone."""


def ladder_board(zone: str = "", kind: str = "") -> str:
    """The name of the ranking of one zone, one class, both or neither."""
    return f"omen/{zone}/{kind}"


def highest_open(pack: Pack, profile: Profile, hero: Hero) -> int:
    """One above the highest that the hero's class has won in any zone. A win on Hard opens the first."""
    if not any("hard" in difficulties for difficulties in hero.cleared.values()):
        return 0
    return min(len(pack.omens), 1 + max(profile.omens.get(hero.kind, {}).values(), default=0))


def check_open(tx: Transaction, omen: int) -> int:
    """An omen that the actor asked for, or a refusal. 0 is none."""
    check_amount(omen, len(tx.live_pack.omens), least=0)
    highest = highest_open(tx.live_pack, tx.account().profile, tx.hero())
    if omen > highest:
        raise Refusal("omen_locked" if highest else "no_omens", most=highest)
    return omen


def _score(profile: Profile, zone: str, kind: str) -> int:
    by_class = [zones for key, zones in profile.omens.items() if kind in ("", key)]
    highest = [omen for zones in by_class for key, omen in zones.items() if zone in ("", key)]
    return max(highest) * SCORE_DIGITS + sum(highest)


def record_win(tx: Transaction, activity: Activity, player: Player) -> None:
    """Keep and rank the omen of a run that was won, if it is the player's highest for its class and zone."""
    run = activity.run
    profile = tx.account(player.user_id).profile
    if run.omen <= profile.omens.get(player.kind, {}).get(run.zone, 0):
        return
    profile.omens.setdefault(player.kind, {})[run.zone] = run.omen
    banking.tell(player, Reward("omen", amount=run.omen))
    bulletins.announce_feat(tx, activity, player, "omen", run.zone, run.omen)
    for zone, kind in product(("", run.zone), ("", player.kind)):
        entry = Ranked(player.user_id, player.name, _score(profile, zone, kind))
        scores.set_score(tx.db, ladder_board(zone, kind), entry, tx.now)
