"""Giving, ticking and ending statuses."""

from collections.abc import Iterable

from bot.engine.mechanics.damage import heal, hurt
from bot.engine.mechanics.formulas import frenzy
from bot.engine.mechanics.traits import refresh
from bot.engine.mechanics.view import BattleContext, PublicView
from bot.engine.model.state import ActiveStatus, EnemyFighter, Fighter, HeroFighter

STUNS = ("frozen", "stunned")


def resists(view: PublicView, target: Fighter, name: str) -> bool:
    """Nobody can be kept stunned: a stun fails on the stunned, and for a while after."""
    is_stun = view.pack.statuses[name].grants in STUNS
    return is_stun and bool(target.traits.stun or view.field.round <= target.steady_until > 0)


def give(
    context: BattleContext,
    source: Fighter,
    target: Fighter,
    name: str,
    stacks: int = 1,
    rounds: int = 0,
    amount: float = 0,
) -> None:
    """Stacks add up to the status's limit; the longer duration and the larger amount stay."""
    if resists(context, target, name):
        context.note("resisted", target, name, by=source.index)
        return
    status = context.pack.statuses[name]
    held = target.statuses.setdefault(name, ActiveStatus(0, rounds, source.index))
    held.stacks = min(held.stacks + stacks, status.max_stacks)
    held.rounds = max(held.rounds, rounds) if held.rounds and rounds else 0
    held.amount, held.source = max(held.amount, amount), source.index
    refresh(context.pack, target)
    context.note("status", target, name, held.stacks, source.index)
    if status.grants in STUNS and type(source) is HeroFighter:
        source.tally.stuns += 1


def clear(context: BattleContext, target: Fighter, names: Iterable[str], quietly: bool = False) -> None:
    for name in [name for name in names if name in target.statuses]:
        del target.statuses[name]
        refresh(context.pack, target)
        if not quietly:
            context.note("cleared", target, name)


def lose_action(context: BattleContext, fighter: Fighter) -> None:
    """A stun runs down by the actions that it costs, so it always costs one, whenever it landed."""
    name = fighter.traits.stun
    context.note("prevented", fighter, name)
    held = fighter.statuses[name]
    held.rounds -= 1
    if held.rounds <= 0:
        clear(context, fighter, [name], quietly=True)
        rank = context.pack.enemies[fighter.kind].rank if type(fighter) is EnemyFighter else "normal"
        fighter.steady_until = context.field.round + context.combat.stun_immunity[rank]
    if type(fighter) is HeroFighter:
        fighter.beat = True


def left_to_tick(held: ActiveStatus) -> float:
    return held.amount * held.stacks * max(1, held.rounds)


def tick(context: BattleContext, fighter: Fighter) -> None:
    for name, held in list(fighter.statuses.items()):
        ticks, source = context.pack.statuses[name].ticks, context.fighters[held.source]
        if ticks == "damage":
            hurt(context, source, fighter, held.amount * held.stacks * frenzy(context), f"statuses.{name}")
        elif ticks == "heal":
            heal(context, source, fighter, round(held.amount * held.stacks))


def run_down(context: BattleContext, fighter: Fighter) -> None:
    for name, held in list(fighter.statuses.items()):
        if held.rounds and context.pack.statuses[name].grants not in STUNS:
            held.rounds -= 1
            if not held.rounds:
                clear(context, fighter, [name], quietly=True)
