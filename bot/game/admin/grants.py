"""An admin gives to a player, or with a negative amount takes back."""

from dataclasses import astuple, dataclass, replace
from typing import NamedTuple

from bot.engine.heroes import bag, growth, purse
from bot.engine.heroes.hero import Hero
from bot.game import names
from bot.game.admin.acts import hero_of, record_act
from bot.game.messages import Question, Refusal, StaleScreen, check_amount
from bot.game.rewards import banking
from bot.game.seating import storage
from bot.game.transaction import Transaction
from bot.store import moderation, profiles

MAX_XP_GRANT = 1_000_000
_LONGEST_IDS = 44
"""Of an item and a title together, for the button that confirms them."""
_XP_PER_GOLD = 4
"""About what battles pay."""


@dataclass(frozen=True)
class Grant:
    """What an admin has asked for. `count` is of the item, and if it is negative the title is taken too."""

    gold: int = 0
    xp: int = 0
    item: str = ""
    count: int = 1
    title: str = ""


class Granted(NamedTuple):
    """What really changed hands, as the log has it, and the hero afterwards."""

    detail: str
    hero: Hero


def _checked(tx: Transaction, asked: Grant) -> Grant:
    """The same, with ids in place of names."""
    if not (asked.count and (asked.gold or asked.xp or asked.item or asked.title)):
        raise Refusal("nothing_to_grant")
    economy = tx.live_pack.rules.economy
    for amount, most in ((asked.gold, economy.gold_cap), (asked.xp, MAX_XP_GRANT), (asked.count, economy.stack_cap)):
        check_amount(amount, most, least=-most)
    item = asked.item and names.find(tx, "items", asked.item)
    return replace(asked, item=item, title=asked.title and names.find(tx, "titles", asked.title))


def _ask_if_large(tx: Transaction, user_id: int, hero: Hero, asked: Grant) -> None:
    """A slip of the finger can wreck a hero's game."""
    price = tx.live_pack.items[asked.item].price if asked.item else 0
    worth = max(asked.gold, 0) + max(asked.xp, 0) / _XP_PER_GOLD + max(asked.count, 0) * price
    week = tx.live_pack.reward_at(hero.level) * tx.live_pack.rules.life.week_of_play
    if worth <= week * tx.live_pack.rules.life.large_grant:
        return
    if len(asked.item + asked.title) > _LONGEST_IDS:
        raise Refusal("grant_apart")
    confirm = ("grant", moderation.count_acts(tx.db), user_id, *astuple(asked))
    raise Question("large_grant", label="grant", confirm=confirm, name=hero.name, count=round(worth / week))


def _change_gold(tx: Transaction, hero: Hero, amount: int) -> int:
    if amount > 0:
        purse.receive_gold(tx.live_pack, hero, amount)
        return amount
    taken = min(hero.gold, -amount)
    purse.pay(hero, taken)
    return -taken


def _change_xp(tx: Transaction, hero: Hero, amount: int) -> int:
    """Levels follow it down too, and breakthroughs come back with them."""
    before = hero.xp
    if amount > 0:
        banking.credit(tx.live_pack, hero, amount, 0)
    else:
        hero.xp = max(0, hero.xp + amount)
        hero.level = 1
        hero.realm = 0
        growth.grow(tx.live_pack, hero)
    return hero.xp - before


def _change_items(tx: Transaction, hero: Hero, key: str, count: int) -> int:
    """Of gear, the newest pieces are taken."""
    if count > 0:
        bag.add_item(tx.live_pack, hero, key, count)
        return count
    pieces = [piece for piece in reversed(hero.gear) if piece.item == key][:-count]
    for piece in pieces:
        bag.remove_piece(hero, piece)
    if stacked := min(hero.items.get(key, 0), -count):
        bag.remove_item(hero, key, stacked)
    return -len(pieces) - stacked


def _change_title(tx: Transaction, user_id: int, key: str, is_given: bool) -> int:
    held = tx.account(user_id).profile.titles
    if is_given == (key in held):
        return 0
    if is_given:
        held.append(key)
        return 1
    held.remove(key)
    if profiles.title_of(tx.db, user_id) == key:
        profiles.set_title(tx.db, user_id, "")
    return -1


def _tell(tx: Transaction, user_id: int, what: str, amount: int) -> None:
    kind = what.partition(".")[0]
    facts = {"entry": what} if "." in what else {}
    key = f"{'given' if amount > 0 else 'taken'}.{kind}"
    tx.account(user_id).profile.leave_notice(key, amount=abs(amount), **facts)


def grant(tx: Transaction, user_id: int, asked: Grant, confirms: int | None = None) -> Granted:
    """Change a player's current hero. `confirms` is the length of the log when a large grant was asked about."""
    hero = hero_of(tx, user_id)
    asked = _checked(tx, asked)
    if confirms is None:
        _ask_if_large(tx, user_id, hero, asked)
    elif confirms != moderation.count_acts(tx.db):
        raise StaleScreen("already_done")
    if min(asked.gold, asked.count) < 0 and storage.current(tx, user_id):
        # A run has counted on the purse and the belt that the hero set out with.
        raise Refusal("take_back_later", name=hero.name)
    changes = {
        "gold": asked.gold and _change_gold(tx, hero, asked.gold),
        "xp": asked.xp and _change_xp(tx, hero, asked.xp),
        f"items.{asked.item}": _change_items(tx, hero, asked.item, asked.count) if asked.item else 0,
        f"titles.{asked.title}": _change_title(tx, user_id, asked.title, asked.count > 0) if asked.title else 0,
    }
    made = {what: amount for what, amount in changes.items() if amount}
    if not made:
        raise Refusal("nothing_changed", name=hero.name)
    for what, amount in made.items():
        _tell(tx, user_id, what, amount)
    detail = " ".join(f"{what.removeprefix('items.')}={amount}" for what, amount in made.items())
    record_act(tx, "grant", detail, user_id)
    return Granted(detail, hero)
