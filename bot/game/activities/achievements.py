"""Grants achievements. Their conditions read facts such as `battle.rounds`, which each mode reports."""

from collections.abc import Iterable, Mapping

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.numbers import FULL
from bot.engine.expedition.state import BattleResult, Run
from bot.game.activities import banking
from bot.game.activities.activity import Activity
from bot.game.records.activity import Player, Reward
from bot.game.transaction import Transaction

Facts = Mapping[str, float]
_FROM_THE_TALLY = (
    "drum", "taken", "blocks", "covers", "counters_broken", "skills", "potions", "hurries", "most_kills", "stuns",
    "crashes", "breaks", "combos",
)  # fmt: skip


def _all_hold(conditions: Iterable[Condition], facts: Facts) -> bool:
    for condition in conditions:
        value = facts.get(f"{condition.subject}.{condition.gauge}")
        if value is None or not condition.accepts(value):
            return False
    return True


def award(tx: Transaction, activity: Activity, player: Player, subject: str, facts: Facts) -> None:
    """Grant each achievement whose conditions all hold among these facts about one subject, and the hero's own."""
    if not activity.state.scored or player.sat_out:
        return
    won = tx.account(player.user_id).profile.achievements
    hero = tx.hero_of(player)
    known = {f"{subject}.{name}": value for name, value in facts.items()}
    known |= {"hero.level": hero.level, "hero.realm": hero.realm}
    for key, achievement in activity.pack.achievements.items():
        if key not in won and _all_hold(achievement.when, known):
            won.append(key)
            banking.tell(player, Reward("achievement", key))
            banking.pay(tx, activity, player, gold=achievement.gold)


def battle_facts(run: Run, fought: BattleResult, seat: int) -> Facts:
    """What achievements may ask about one hero's battle."""
    rank = fought.setup.opposition.rank
    return {
        **{name: getattr(fought.tallies[seat], name) for name in _FROM_THE_TALLY},
        "won": fought.outcome == "won",
        "rounds": fought.rounds,
        "hp": fought.health[seat] * FULL,
        "boss": rank == "boss",
        "elite": rank == "elite",
        "easy": run.difficulty == "easy",
        "hard": run.difficulty == "hard",
        "party": len(run.seats),
        "totems": len(fought.setup.entrants[seat].totems),
        "curses": len(fought.setup.entrants[seat].curses),
    }
