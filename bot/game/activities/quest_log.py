"""A player's quests: which they are given, and what counts toward them."""

from collections.abc import Iterable, Mapping
from typing import get_args

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.life import Period
from bot.catalog.schema.pack import Pack
from bot.engine.dice import stream
from bot.engine.heroes.hero import Hero
from bot.engine.heroes.side_income import quest_prize
from bot.game.account import Account
from bot.game.activities import omens
from bot.game.calendar import day_of, week_number
from bot.game.records.activity import Player, Reward
from bot.game.records.profile import Profile, QuestProgress
from bot.game.transaction import Transaction
from bot.store import profiles

Facts = Mapping[str, float]


def all_hold(conditions: Iterable[Condition], facts: Facts) -> bool:
    """A condition on a fact that is not among these does not hold."""
    for condition in conditions:
        value = facts.get(f"{condition.subject}.{condition.gauge}")
        if value is None or not condition.accepts(value):
            return False
    return True


def hero_facts(pack: Pack, profile: Profile, hero: Hero, in_server: bool) -> Facts:
    """What achievements and quests may ask about a hero."""
    return {
        "hero.level": hero.level,
        "hero.realm": hero.realm,
        "hero.zones": len(hero.cleared),
        "hero.omens": omens.highest_open(pack, profile, hero),
        "hero.servers": in_server,
    }


def receipts(pack: Pack, period: Period, now: float) -> list[str]:
    """The keys under which each quest of this day or week is paid once."""
    if period == "week":
        return [f"quest:week:{week_number(now)}"]
    return [f"quest:day:{day_of(now)}:{place}" for place in range(pack.life.daily_quests)]


def draw_quest(tx: Transaction, account: Account, period: Period, facts: Facts, *seed: object) -> str | None:
    """One that this hero can do, and that the player does not have now."""
    held = [progress.key for progress in account.profile.quests]
    possible = [
        key
        for key, quest in tx.pack.quests.items()
        if quest.period == period and key not in held and all_hold(quest.needs, facts)
    ]
    return stream(account.user_id, *seed).choice(possible) if possible else None


def refresh(tx: Transaction, account: Account, facts: Facts) -> list[QuestProgress]:
    """A player's quests of today and this week, in place of any that have lapsed."""
    profile = account.profile
    wanted = {receipt: period for period in get_args(Period) for receipt in receipts(tx.pack, period, tx.now)}
    profile.quests = [one for one in profile.quests if one.receipt in wanted and one.key in tx.pack.quests]
    for receipt, period in wanted.items():
        if all(one.receipt != receipt for one in profile.quests) and (
            key := draw_quest(tx, account, period, facts, receipt)
        ):
            is_paid = profiles.has_claimed(tx.db, account.user_id, receipt)
            profile.quests.append(QuestProgress(key=key, receipt=receipt, is_finished=is_paid))
    profile.quests.sort(key=lambda one: one.receipt)
    return profile.quests


def count_toward_quests(tx: Transaction, player: Player, facts: Facts) -> list[Reward]:
    """Add what a battle or a run did to a player's quests, and say how far each has come. A prize waits in town."""
    account = tx.account(player.user_id)
    rewards = []
    for progress in refresh(tx, account, facts):
        quest = tx.pack.quests[progress.key]
        step = int(facts.get(quest.counts, 0)) if quest.counts else 1
        if progress.is_finished or not step or not all_hold(quest.when, facts):
            continue
        progress.done = min(quest.goal, progress.done + step)
        progress.is_finished = progress.done == quest.goal
        if progress.is_finished and tx.claim(player.user_id, progress.receipt):
            account.profile.owe("quest", quest_prize(tx.pack, tx.hero_of(player).level, quest.period))
        rewards.append(Reward("quest", progress.key, progress.done))
    return rewards
