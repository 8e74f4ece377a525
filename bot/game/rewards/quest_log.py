"""A player's quests: which they are given, and what counts toward them."""

from collections.abc import Iterable, Mapping
from typing import get_args

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.life import Period, Quest
from bot.catalog.schema.pack import Pack
from bot.engine.dice import stream
from bot.engine.heroes.hero import Hero
from bot.engine.heroes.side_income import quest_prize
from bot.game.account import Account
from bot.game.calendar import Calendar
from bot.game.records.activity_state import Player, Reward
from bot.game.records.profile import QuestProgress
from bot.game.rewards import allowances, omens
from bot.game.transaction import Transaction
from bot.store import profiles

Facts = Mapping[str, float]


def named_fact(gauge: str, key: str) -> str:
    """The fact that holds when a gauge stands for this entry, as in `run.zone == thornwood`."""
    return f"{gauge}={key}"


def _holds(condition: Condition, facts: Facts) -> bool:
    gauge = f"{condition.subject}.{condition.gauge}"
    if gauge not in facts:
        return False
    if condition.entry:
        return (named_fact(gauge, condition.entry) in facts) == (condition.comparison == "==")
    return condition.accepts(facts[gauge])


def all_hold(conditions: Iterable[Condition], facts: Facts) -> bool:
    """A condition on a fact that is not among these does not hold."""
    return all(_holds(condition, facts) for condition in conditions)


def hero_facts(tx: Transaction, account: Account, hero: Hero, in_server: bool) -> Facts:
    """What achievements and quests may ask about a hero."""
    can_raid = in_server and bool(tx.live_pack.encounters_for("raid"))
    return {
        "hero.level": hero.level,
        "hero.realm": hero.realm,
        "hero.zones": len(hero.cleared),
        "hero.omens": omens.highest_open(tx.live_pack, account.profile, hero),
        "hero.servers": in_server,
        "hero.sorties": allowances.sorties_left(tx, account.profile) if can_raid else 0,
        "hero.daily_tries": allowances.has_daily_try(tx, account.user_id),
    }


def receipts(pack: Pack, period: Period, calendar: Calendar) -> list[str]:
    """The keys under which each quest of this day or week is paid once."""
    if period == "week":
        return [f"quest:week:{calendar.week}"]
    return [f"quest:day:{calendar.day}:{place}" for place in range(pack.rules.life.daily_quests)]


def _is_in_season(tx: Transaction, quest: Quest) -> bool:
    """False for one that only festivals could serve, while they are all closed."""
    if not (quest.places and quest.places <= tx.live_pack.festival_in.keys()):
        return True
    open_today = tx.live_pack.open_festivals(tx.calendar.day)
    return any(tx.live_pack.festival_in[zone] in open_today for zone in quest.places)


def _counts(quest: Quest, facts: Facts) -> bool:
    places = [named_fact(f"{subject}.zone", zone) for subject in ("battle", "run") for zone in quest.zones]
    return all_hold(quest.when, facts) and (not places or any(place in facts for place in places))


def draw_quest(tx: Transaction, account: Account, period: Period, facts: Facts, *seed: object) -> str | None:
    """One that this hero can do, and that the player does not have now."""
    held = [progress.key for progress in account.profile.quests]
    possible = [
        key
        for key, quest in tx.live_pack.quests.items()
        if quest.period == period and key not in held and all_hold(quest.needs, facts) and _is_in_season(tx, quest)
    ]
    return stream(account.user_id, *seed).choice(possible) if possible else None


def refresh(tx: Transaction, account: Account, facts: Facts) -> list[QuestProgress]:
    """A player's quests of today and this week, in place of any that have lapsed."""
    profile = account.profile
    wanted = {receipt: period for period in get_args(Period) for receipt in receipts(tx.live_pack, period, tx.calendar)}
    profile.quests = [one for one in profile.quests if one.receipt in wanted and one.key in tx.live_pack.quests]
    profile.quests = [
        one for one in profile.quests if one.is_finished or _is_in_season(tx, tx.live_pack.quests[one.key])
    ]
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
        quest = tx.live_pack.quests[progress.key]
        step = int(facts.get(quest.counts, 0)) if quest.counts else 1
        if progress.is_finished or not step or not _counts(quest, facts):
            continue
        progress.done = min(quest.goal, progress.done + step)
        progress.is_finished = progress.done == quest.goal
        if progress.is_finished and tx.claim(player.user_id, progress.receipt):
            hero = tx.hero_of(player)
            hero.owe("quest", quest_prize(tx.live_pack, hero.level, quest.period))
        rewards.append(Reward("quest", progress.key, progress.done))
    return rewards
