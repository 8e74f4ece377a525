"""The counts and records that battles add to."""

from bot.engine.expedition.state import BattleResult
from bot.engine.heroes.hero import Hero
from bot.game.activity import Activity
from bot.game.records.activity_state import Player, Reward
from bot.game.rewards import banking, bulletins
from bot.game.rewards.counting import Goal, counts
from bot.game.transaction import Transaction
from bot.store import scores
from bot.store.scores import Ranked


def count_outcome(hero: Hero, fought: BattleResult) -> None:
    """Add a win or a defeat to a hero's record."""
    if fought.outcome == "won":
        hero.battles_won += 1
        hero.losses_in_a_row = 0
    else:
        hero.battles_lost += 1
        hero.losses_in_a_row += 1


def record_drum(tx: Transaction, activity: Activity, player: Player, count: int) -> None:
    """Keep a drum count if it is the player's best."""
    profile = tx.account(player.user_id).profile
    if count <= profile.best_drum or not counts(Goal.BEST_DRUM, tx, activity, player):
        return
    profile.best_drum = count
    best_here = scores.top(tx.db, "drum", activity.state.guild_id, 1) if activity.state.guild_id else []
    if best_here and count > max(best_here[0].score, 2 * activity.pinned_pack.rules.drum.beats):
        bulletins.announce_feat(tx, activity, player, "drum", amount=count)
    scores.set_score(tx.db, "drum", Ranked(player.user_id, tx.hero_of(player).name, count), tx.now)
    if count >= activity.pinned_pack.rules.drum.beats:
        banking.tell(player, Reward("record", amount=count))
