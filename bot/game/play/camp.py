"""Making camp, and bringing a board back."""

from dataclasses import dataclass

from bot.catalog.schema.pack import Pack
from bot.engine.heroes.hero import Hero
from bot.game.activity import Activity
from bot.game.messages import Refusal
from bot.game.play import pacing, visits
from bot.game.seating import choosing, seats, storage
from bot.game.transaction import Transaction


@dataclass
class Camp:
    """What `/save` shows."""

    pack: Pack
    hero: Hero
    slot: int
    activity: Activity | None


def _ask_for_camp(tx: Transaction, activity: Activity) -> Activity:
    activity.state.players[seats.seat_in(tx, activity)].wants_camp = True
    return pacing.carry_on(tx, activity)


def save_game(tx: Transaction, activity_id: int | None = None) -> Camp:
    """`/save`: ask for camp if a run is under way, and say what is saved."""
    hero = tx.hero()
    activity = choosing.chosen(tx, activity_id, "save")
    if activity and activity.state.run and not activity.state.is_over:
        _ask_for_camp(tx, activity)
    return Camp(tx.live_pack, hero, tx.account().profile.slot, activity)


def make_camp(tx: Transaction, activity_id: int) -> Activity:
    """A board's camp button. The clock stops once everyone has asked."""
    activity = storage.pressed(tx, activity_id)
    if activity.state.is_over:
        raise Refusal("over")
    return _ask_for_camp(tx, activity)


def load_game(tx: Transaction, activity_id: int | None = None) -> Activity:
    """`/load`: the board, to be posted here exactly as it stood."""
    activity = choosing.chosen(tx, activity_id, "load")
    if activity is None:
        tx.hero()
        raise Refusal("nothing_to_load")
    if tx.actor.is_abroad:
        state = activity.state
        seats.check_can_host(tx, len(state.present) if state.run else state.size, state.is_slow)
    if activity.deadline and activity.state.guild_id != tx.actor.guild_id:
        # Or one player could take the board out of the others' sight while their time runs.
        raise Refusal("other_server")
    seats.check_channel(tx)
    visits.welcome_back(tx, activity)
    activity.repost = True
    return activity
