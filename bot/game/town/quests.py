"""Looking at quests, swapping one, and collecting prizes."""

from dataclasses import dataclass

from bot.game.activities import banking, quest_log
from bot.game.activities.quest_log import Facts
from bot.game.calendar import day_of, end_of_day, end_of_week
from bot.game.messages import Message, StaleScreen, say
from bot.game.town.square import Town, visit
from bot.game.transaction import Transaction


@dataclass
class QuestView:
    """What `/quests` shows."""

    town: Town
    can_swap: bool
    day_ends_at: float
    week_ends_at: float


def _facts(tx: Transaction) -> Facts:
    return quest_log.hero_facts(tx.pack, tx.account().profile, tx.hero(), tx.actor.guild_id is not None)


def quest_view(tx: Transaction, *said: Message) -> QuestView:
    """Look at the actor's quests."""
    quest_log.refresh(tx, tx.account(), _facts(tx))
    profile = tx.account().profile
    has_swapped = profile.used_on == day_of(tx.now) and "swaps" in profile.used
    return QuestView(visit(tx, *said), not has_swapped, end_of_day(tx.now), end_of_week(tx.now))


def swap_quest(tx: Transaction, key: str) -> QuestView:
    """Change one unfinished quest for another, once a day."""
    account = tx.account()
    progress = next((one for one in quest_log.refresh(tx, account, _facts(tx)) if one.key == key), None)
    if progress is None or progress.is_finished:
        raise StaleScreen("stale_screen")
    other = quest_log.draw_quest(tx, account, tx.pack.quests[key].period, _facts(tx), "swap", day_of(tx.now))
    if other is None or not account.profile.use("swaps", day_of(tx.now), 1):
        raise StaleScreen("no_swap")
    progress.key = other
    progress.done = 0
    return quest_view(tx)


def collect_prizes(tx: Transaction) -> Message:
    """Pay the hero that is being played all that waits for the actor."""
    hero = tx.hero()
    profile = tx.account().profile
    prize = sum(profile.prizes.values())
    if not prize:
        raise StaleScreen("already_done")
    profile.prizes = {}
    level = hero.level
    gold = banking.credit(tx, tx.pack, tx.user_id, hero, prize, prize).gold
    return say("prize.levelled" if hero.level > level else "prize.collected", xp=prize, gold=gold, level=hero.level)
