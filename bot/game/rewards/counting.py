"""What counts toward quests, records, omens and zones. Pay is apart from this: see `banking`."""

from enum import Enum
from typing import Literal

from bot.engine.heroes import growth
from bot.game.activity import Activity
from bot.game.records.activity_state import Player, Reward
from bot.game.rewards import banking
from bot.game.transaction import Transaction

Bar = Literal["practice", "autopilot", "orders", "companions", "guest"]
"""Why play may not count.

practice     A daily after the scored try, an author's trial, or a run that an admin has tuned.
autopilot    It fought most of the battle, or of the run's last one.
orders       Standing orders fought any round of the battle, or of the run.
companions   A hired hero or a mercenary is in the party.
guest        The hero has not reached the zone, and came with a friend who has.
"""


class Goal(Enum):
    """What play may count toward, each with all that bars it."""

    WINS_AND_LOSSES = ("practice", "autopilot")
    FEATS = ("practice", "autopilot", "orders")
    """Quests, achievements, a band's goal and a festival's ranking."""
    BEST_DRUM = ("practice", "autopilot", "orders", "companions")
    OMEN = ("practice", "autopilot", "orders", "companions", "guest")
    NEXT_ZONE = ("autopilot", "guest")


def is_guest(tx: Transaction, activity: Activity, player: Player) -> bool:
    """Whether a player's hero has yet to reach the zone of an activity."""
    return activity.state.zone not in growth.open_zones(activity.pinned_pack, tx.hero_of(player))


def bar_to(goal: Goal, tx: Transaction, activity: Activity, player: Player, whole_run: bool = False) -> Bar | None:
    """The first thing that keeps the battle that has just ended, or the whole run, from counting toward a goal."""
    bars: dict[Bar, bool] = {
        "practice": not activity.state.scored,
        "autopilot": player.sat_out,
        "guest": "guest" in goal.value and is_guest(tx, activity, player),
        "orders": player.used_orders if whole_run else player.order_rounds > 0,
        "companions": activity.state.has_companions,
    }
    return next((bar for bar, holds in bars.items() if holds and bar in goal.value), None)


def counts(goal: Goal, tx: Transaction, activity: Activity, player: Player, whole_run: bool = False) -> bool:
    """Whether nothing does."""
    return bar_to(goal, tx, activity, player, whole_run) is None


def tell_what_did_not_count(tx: Transaction, activity: Activity, player: Player) -> None:
    """For the recap of a run that was won."""
    if bar := bar_to(Goal.OMEN, tx, activity, player, whole_run=True):
        banking.tell(player, Reward("uncounted", bar))
