"""Grants achievements. Their conditions read facts such as `battle.rounds`, which each mode reports."""

from collections.abc import Iterable

from bot.catalog.schema.numbers import FULL
from bot.engine.expedition.state import BattleResult
from bot.game.activity import Activity
from bot.game.records.activity_state import Player, Reward
from bot.game.rewards import banking, quest_log
from bot.game.rewards.counting import Goal, counts
from bot.game.rewards.quest_log import Facts
from bot.game.transaction import Transaction

_FROM_THE_TALLY = (
    "drum", "taken", "blocks", "covers", "counters_broken", "skills", "potions", "hurries", "most_kills", "stuns",
    "crashes", "breaks", "combos", "doubled_rounds",
)  # fmt: skip


def award(tx: Transaction, activity: Activity, player: Player, subject: str, facts: Facts) -> None:
    """Count these facts about one subject, with the hero's own, toward achievements and quests."""
    if not counts(Goal.FEATS, tx, activity, player, whole_run=subject == "run"):
        return
    account = tx.account(player.user_id)
    won = account.profile.achievements
    hero = tx.hero_of(player)
    known = {f"{subject}.{name}": value for name, value in facts.items()}
    known |= quest_log.hero_facts(tx, account, hero, activity.state.guild_id is not None)
    banking.tell(player, *quest_log.count_toward_quests(tx, player, known))
    for key, achievement in activity.pinned_pack.achievements.items():
        if key not in won and quest_log.all_hold(achievement.when, known):
            won.append(key)
            banking.tell(player, Reward("achievement", key))
            banking.pay(tx, activity, player, gold=achievement.gold)


def place_facts(activity: Activity, bosses: Iterable[str]) -> Facts:
    """Where a battle or a run was, by the zone's number and by id, and the ids of the boss that it met."""
    zone = activity.run.zone
    named = [quest_log.named_fact("zone", zone), *(quest_log.named_fact("boss", enemy) for enemy in bosses)]
    return {"zone": activity.pinned_pack.number_of(zone), **dict.fromkeys(named, 1)}


def battle_facts(activity: Activity, fought: BattleResult, seat: int) -> Facts:
    """What achievements may ask about one hero's battle."""
    run = activity.run
    rank = fought.setup.opposition.rank
    return {
        **{name: getattr(fought.tallies[seat], name) for name in _FROM_THE_TALLY},
        **place_facts(activity, fought.setup.opposition.enemies if rank == "boss" else ()),
        "won": fought.outcome == "won",
        "rounds": fought.rounds,
        "hp": fought.health[seat] * FULL,
        "boss": rank == "boss",
        "elite": rank == "elite",
        "easy": run.difficulty == "easy",
        "hard": run.difficulty == "hard",
        "party": len(activity.state.present),
        "totems": len(fought.setup.entrants[seat].totems),
        "curses": len(fought.setup.entrants[seat].curses),
    }
