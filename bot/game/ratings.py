"""Duel ratings. Each meeting of the same two players counts for less than the last, so friends cannot farm."""

from openskill.models import PlackettLuce

from bot.catalog.schema.numbers import FULL
from bot.engine.expedition.state import Run
from bot.game import banking
from bot.game.records import Profile, Reward
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.store import community
from bot.store.upkeep import DAY

_MODEL = PlackettLuce()


def rating(profile: Profile) -> int:
    """1,000 for a newcomer."""
    return round(40 * profile.skill)


def settle(tx: Transaction, activity: Activity, run: Run) -> None:
    """Those who walked away are rated with their side."""
    rules, players = activity.pack.rules.duel, [player for player in activity.state.players if player.user_id]
    sides = [[player for player in players if player.side == side] for side in (0, 1)]
    winner = {"won": 0, "lost": 1}.get(run.outcome or "")
    for player in activity.state.present:
        banking.award(tx, activity, player, {"duel.won": player.side == winner})
    if not all(sides) or not activity.state.scored or any(player.level < rules.rated_from_level for player in players):
        banking.tell(activity.state.players[0], Reward("unrated", amount=rules.rated_from_level))
        return
    pairs = [(one.user_id, other.user_id) for one in sides[0] for other in sides[1]]
    met = max(community.meetings(tx.db, *pair, tx.now - rules.memory_days * DAY) for pair in pairs)
    weight = (rules.repeat_weight / FULL) ** met
    profiles = [[tx.account(player.user_id).profile for player in side] for side in sides]
    teams = [[_MODEL.rating(mu=one.skill, sigma=one.doubt) for one in side] for side in profiles]
    rated = _MODEL.rate(teams, ranks=[winner == 1, winner == 0])
    for side in (0, 1):
        for player, profile, new in zip(sides[side], profiles[side], rated[side], strict=True):
            before = rating(profile)
            profile.skill += (new.mu - profile.skill) * weight
            profile.doubt += (new.sigma - profile.doubt) * weight
            community.set_score(tx.db, player.user_id, "rating", rating(profile), player.name, tx.now, best=False)
            banking.tell(player, Reward("rating", str(rating(profile)), rating(profile) - before))
    for pair in pairs:
        community.add_meeting(tx.db, *pair, tx.now)
