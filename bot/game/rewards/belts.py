"""The belt of a slow expedition. It leaves the bag, since the town stays open and a potion must not be used twice.

What is unused comes back when the account is next read, however the run ended.
"""

from collections import Counter

from bot.engine.expedition.state import Gain, Member
from bot.engine.heroes import bag, equipment
from bot.game.activity import Activity
from bot.game.records.activity_state import Player, Reward
from bot.game.rewards import banking
from bot.game.seating import storage
from bot.game.transaction import Transaction


def _on_a_live_belt(tx: Transaction, player: Player) -> list[str]:
    """A live run drinks from the bag itself."""
    live = storage.current(tx, player.user_id)
    seat = live.state.seat_of(player.user_id) if live and live.state.run else None
    if live is None or seat is None or live.state.players[seat].slot != player.slot:
        return []
    return live.run.members[seat].hero.belt


def pack_belt(tx: Transaction, activity: Activity, player: Player, member: Member) -> None:
    """Take a member's belt out of its hero's bag."""
    hero = tx.hero_of(player)
    spare = hero.model_copy(update={"items": dict(Counter(hero.items) - Counter(_on_a_live_belt(tx, player)))})
    member.hero.belt = equipment.packed_belt(activity.pinned_pack, spare)
    for key in member.hero.belt:
        bag.remove_item(hero, key)
    hero.packed[str(activity.id)] = list(member.hero.belt)


def bank_on_belt(tx: Transaction, activity: Activity, gain: Gain) -> bool:
    """Keep the belt's record in step with a potion that is drunk or found. False if the gain is the bag's."""
    player = activity.state.players[gain.seat]
    packed = tx.hero_of(player).packed.setdefault(str(activity.id), [])
    if gain.count < 0:
        if gain.item in packed:
            packed.remove(gain.item)
        return True
    if activity.run.members[gain.seat].hero.belt.count(gain.item) <= packed.count(gain.item):
        return False
    packed.append(gain.item)
    banking.tell(player, Reward("item", gain.item))
    return True
