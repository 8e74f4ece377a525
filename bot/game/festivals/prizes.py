"""A festival's prizes. Each is left as a parcel, which waits in town."""

from bot.catalog.schema.festivals import Prize
from bot.engine.heroes import bag, purse
from bot.engine.heroes.hero import Hero
from bot.engine.model.inputs import IllegalMove
from bot.game.messages import Message, as_refusal, say
from bot.game.records.profile import FestivalRecord, Parcel
from bot.game.transaction import Transaction
from bot.store import scores
from bot.store.holdings import Holding


def record_of(tx: Transaction, user_id: int, board: str) -> FestivalRecord:
    """A player's part in one holding."""
    return tx.account(user_id).profile.festivals.setdefault(board, FestivalRecord())


def award(tx: Transaction, user_id: int, board: str, feat: str, prize: Prize, hero_id: int) -> bool:
    """Leave a player the prize for a feat. False if they have had it at this holding."""
    record = record_of(tx, user_id, board)
    if feat in record.paid:
        return False
    record.paid.append(feat)
    parcel = Parcel(hero_id=hero_id, gold=prize.gold, items=dict(prize.items), title=prize.title or "")
    tx.account(user_id).profile.parcels.append(parcel)
    return True


def pay_top_places(tx: Transaction, holding: Holding) -> None:
    """By the ranking of all servers. A player gets every prize whose places they are within."""
    top = tx.registry.pack(tx.db, holding.digest).festivals[holding.festival].prizes.top
    best = scores.best_of_all(tx.db, holding.board)
    for entry in best:
        for prize in top:
            if scores.shared_place(entry, best) <= prize.places:
                hero_id = record_of(tx, entry.user_id, holding.board).hero_id
                award(tx, entry.user_id, holding.board, f"top {prize.places}", prize, hero_id)


def _unpack_items(tx: Transaction, hero: Hero, parcel: Parcel) -> list[Message]:
    """What does not fit stays in the parcel, as does what the content has lost."""
    said = []
    for key, count in list(parcel.items.items()):
        if key not in tx.live_pack.items:
            said.append(say("prize.missing", word=key))
            continue
        try:
            bag.add_item(tx.live_pack, hero, key, count)
        except IllegalMove as error:
            said.append(as_refusal(error).message)
        else:
            said.append(say("prize.item", name=hero.name, entry=f"items.{key}", count=count))
            del parcel.items[key]
    return said


def _unpack(tx: Transaction, parcel: Parcel) -> list[Message]:
    """It is the player's, so if the hero that won it has been retired it goes to the one in play."""
    account = tx.account()
    hero = account.earner(parcel.hero_id) or tx.hero()
    said = []
    if parcel.gold:
        paid = parcel.gold - purse.add_gold(tx.live_pack, hero, parcel.gold)
        said.append(say("prize.gold", name=hero.name, gold=paid))
        parcel.gold = 0
    said += _unpack_items(tx, hero, parcel)
    if parcel.title in tx.live_pack.titles:
        account.profile.titles = list(dict.fromkeys([*account.profile.titles, parcel.title]))
        said.append(say("prize.title", entry=f"titles.{parcel.title}"))
        parcel.title = ""
    elif parcel.title:
        said.append(say("prize.missing", word=parcel.title))
    return said


def collect_parcels(tx: Transaction) -> list[Message]:
    """Open all that wait for the actor, and say what was in them."""
    profile = tx.account().profile
    said = [message for parcel in profile.parcels for message in _unpack(tx, parcel)]
    profile.parcels = [parcel for parcel in profile.parcels if parcel.items or parcel.title]
    return said
