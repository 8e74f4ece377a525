"""Giving, ticking and ending statuses."""

from collections.abc import Sequence
from typing import Final

from bot.engine.mechanics import damage
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.formulas import frenzy
from bot.engine.mechanics.traits import note_statuses
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Cleared, FuseLit, Prevented, Resisted, StatusGiven
from bot.engine.model.fighters import ActiveStatus, EnemyFighter, Fighter, HeroFighter

STUNS: Final = ("frozen", "stunned", "delayed", "held")


def resists(view: PublicView, target: Fighter, name: str) -> bool:
    """Nobody can be kept stunned: a stun fails on the stunned, and for a while after."""
    if view.pack.statuses[name].grants not in STUNS:
        return False
    is_steady = target.steady_until > 0 and view.field.round <= target.steady_until
    return is_steady or bool(target.traits.stun)


def _deal_tick(context: BattleContext, target: Fighter, name: str, active: ActiveStatus) -> None:
    amount = active.amount * active.stacks * frenzy(context)
    damage.hurt(context, context.fighters[active.source], target, amount, f"statuses.{name}")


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
        context.emit(Resisted(target.index, source.index, name))
        return
    status = context.pack.statuses[name]
    if status.ticks == "fuse" and name in target.statuses:
        # A second fuse must not put the first one off, so that one goes off now.
        _deal_tick(context, target, name, target.statuses.pop(name))
        if target.out:
            return
    active = target.statuses.setdefault(name, ActiveStatus(0, rounds, source.index))
    stacks_before = active.stacks
    active.stacks = min(active.stacks + stacks, status.max_stacks)
    lasts_all_battle = not (active.rounds and rounds)
    active.rounds = 0 if lasts_all_battle else max(active.rounds, rounds)
    active.amount = max(active.amount, amount)
    active.source = source.index
    if active.stacks != stacks_before:
        note_statuses(context.pack, target)
    context.emit(StatusGiven(target.index, source.index, name, active.stacks))
    if status.ticks == "fuse":
        context.emit(FuseLit(target.index, source.index, round(active.amount * active.stacks), active.rounds))
    if status.grants in STUNS and type(source) is HeroFighter:
        source.tally.stuns += 1


def clear(context: BattleContext, target: Fighter, names: Sequence[str], quietly: bool = False) -> None:
    """End those of these statuses that the target has."""
    for name in names:
        if target.statuses.pop(name, None):
            note_statuses(context.pack, target)
            if not quietly:
                context.emit(Cleared(target.index, name))


def _put_off(context: BattleContext, enemy: EnemyFighter) -> None:
    """Its move comes in the next round, and all that it has warned of a round later."""
    if enemy.intent:
        later = {move: due + 1 for move, due in enemy.warnings.items()}
        enemy.warnings = later | {enemy.intent.move: context.field.round + 1}


def lose_action(context: BattleContext, fighter: Fighter) -> None:
    """A stun runs down by the actions that it costs, so it always costs one, whenever it landed."""
    name = fighter.traits.stun
    context.emit(Prevented(fighter.index, name))
    if type(fighter) is EnemyFighter and context.pack.statuses[name].grants == "delayed":
        _put_off(context, fighter)
    stun = fighter.statuses[name]
    stun.rounds -= 1
    if stun.rounds <= 0:
        clear(context, fighter, [name], quietly=True)
        rank = context.pack.enemies[fighter.kind].rank if type(fighter) is EnemyFighter else "normal"
        fighter.steady_until = context.field.round + context.combat.stun_immunity[rank]
    if type(fighter) is HeroFighter:
        fighter.beat = True


def left_to_tick(active: ActiveStatus) -> float:
    """All that a status would still deal or heal."""
    return active.amount * active.stacks * max(1, active.rounds)


def tick(context: BattleContext, fighter: Fighter) -> None:
    """One round's damage and healing from a fighter's statuses."""
    for name, active in list(fighter.statuses.items()):
        ticks = context.pack.statuses[name].ticks
        source = context.fighters[active.source]
        if ticks == "damage" or (ticks == "fuse" and active.rounds == 1):
            _deal_tick(context, fighter, name, active)
        elif ticks == "heal":
            damage.mend(context, source, fighter, round(active.amount * active.stacks))


def run_down(context: BattleContext, fighter: Fighter) -> None:
    """Take a round off each status that wears off."""
    for name, active in list(fighter.statuses.items()):
        if active.rounds and context.pack.statuses[name].grants not in STUNS:
            active.rounds -= 1
            if not active.rounds:
                clear(context, fighter, [name], quietly=True)
