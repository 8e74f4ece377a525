"""Puts what a run earns into heroes' keeping, as soon as it is earned.

What is paid later goes to the hero that earned it, whichever hero, band, server or day the player is in by then.
Each such reward keeps that hero's id, and `Account.earner` finds it. One that has been retired takes its due with it.

    A hire's fee         The hero that was hired                   `Hire.hero_id`
    A sortie's pay       The hero that flew it, though it left     `Player.hero_id`
    A share of a kill    Each hero, by the damage that it dealt    The table `raid_shares`
    A band's prize       The hero that won most for the goal       The table `band_helpers`
    A quest's prize      The hero that finished the quest          `Hero.prizes`
    A festival's prize   The hero of the run that won it           `Parcel.hero_id`: if it retires, the one in play
    An errand's loot     The hero that went                        `ErrandTrip.slot`: it cannot retire meanwhile
"""

from bot.catalog.schema.pack import Pack
from bot.engine.expedition.state import Gain
from bot.engine.heroes import bag, growth, purse, shopping
from bot.engine.heroes.hero import Hero
from bot.engine.model.inputs import IllegalMove
from bot.game.account import XP_DIGITS
from bot.game.activity import Activity
from bot.game.records.activity_state import Earnings, Player, Reward
from bot.game.transaction import Transaction


def tell(player: Player, *rewards: Reward) -> None:
    """Show rewards on the next board and in the recap."""
    player.latest.spoils += rewards
    player.total.spoils += rewards


def _show_earned(player: Player, xp: int, gold: int) -> None:
    for earnings in (player.latest, player.total):
        earnings.xp += xp
        earnings.gold += gold


def _grow(pack: Pack, hero: Hero) -> list[Reward]:
    """Take the levels that are due, and say what they bring."""
    level_before = hero.level
    realm_before = hero.realm
    known_before = growth.known_skills(pack, hero.kind, hero.level, hero.realm)
    growth.grow(pack, hero)
    rewards = []
    if hero.level > level_before:
        rewards.append(Reward("level", amount=hero.level))
    if hero.realm > realm_before:
        rewards.append(Reward("realm", amount=hero.realm))
    for key in growth.known_skills(pack, hero.kind, hero.level, hero.realm):
        if key not in known_before:
            rewards.append(Reward("skill", key))
    for index, milestone in enumerate(pack.classes[hero.kind].milestones):
        if level_before < milestone.level <= hero.level:
            rewards.append(Reward("milestone", amount=index))
    return rewards


def credit(pack: Pack, hero: Hero, xp: int, gold: int) -> Earnings:
    """Add XP and gold to a hero, and say what came of it."""
    overflow = purse.add_gold(pack, hero, gold)
    earnings = Earnings(xp, gold - overflow)
    hero.xp = min(hero.xp + xp, XP_DIGITS - 1)
    if overflow:
        earnings.spoils.append(Reward("capped", amount=overflow))
    if hero.kind in pack.classes:
        earnings.spoils += _grow(pack, hero)
    return earnings


def pay(tx: Transaction, activity: Activity, player: Player, xp: int = 0, gold: int = 0) -> None:
    """Credit a player's hero, and show it on the board."""
    earnings = credit(activity.pinned_pack, tx.hero_of(player), xp, gold)
    _show_earned(player, earnings.xp, earnings.gold)
    tell(player, *earnings.spoils)


def _sell_overflow(tx: Transaction, activity: Activity, player: Player, gain: Gain) -> None:
    """Loot that does not fit is sold, and the player is told. It cannot stay on the belt as well."""
    price = shopping.sell_price(activity.pinned_pack, gain.item)
    tell(player, Reward("sold", gain.item, price))
    pay(tx, activity, player, gold=price)
    belt = activity.run.members[gain.seat].hero.belt
    if not activity.state.is_slow and belt.count(gain.item) > tx.hero_of(player).items.get(gain.item, 0):
        belt.remove(gain.item)


def _bank_item(tx: Transaction, activity: Activity, player: Player, gain: Gain, is_purchase: bool) -> None:
    hero = tx.hero_of(player)
    if gain.count < 0:
        if gain.item in hero.items:
            bag.remove_item(hero, gain.item)
        return
    try:
        bag.add_item(activity.pinned_pack, hero, gain.item, gain.count, gain.affixes)
    except IllegalMove:
        if is_purchase:
            raise
        _sell_overflow(tx, activity, player, gain)
    else:
        tell(player, Reward("item", gain.item))


def bank_gain(tx: Transaction, activity: Activity, gain: Gain, is_purchase: bool) -> None:
    """Apply one gain or cost to its hero. A purchase that does not fit is refused."""
    player = activity.state.players[gain.seat]
    if gain.item:
        _bank_item(tx, activity, player, gain, is_purchase)
    elif gain.gold < 0:
        hero = tx.hero_of(player)
        purse.pay(hero, -gain.gold if is_purchase else min(hero.gold, -gain.gold))
        _show_earned(player, 0, gain.gold)
    else:
        pay(tx, activity, player, gain.xp, gain.gold)
