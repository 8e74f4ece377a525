"""Giving, ticking and ending statuses."""

from collections.abc import Iterable

from bot.engine.damage import heal, hurt
from bot.engine.formulas import frenzy
from bot.engine.state import EnemyFighter, Fighter, Held, HeroFighter
from bot.engine.table import Arena, Table
from bot.engine.traits import refresh

STUNS = ("frozen", "stunned")


def resists(table: Table, target: Fighter, name: str) -> bool:
    """Nobody can be kept stunned: a stun fails on the stunned, and for a while after."""
    is_stun = table.pack.statuses[name].grants in STUNS
    return is_stun and bool(target.traits.stun or table.field.round <= target.steady_until > 0)


def give(
    arena: Arena, source: Fighter, target: Fighter, name: str, stacks: int = 1, rounds: int = 0, amount: float = 0
) -> None:
    """Stacks add up to the status's limit; the longer duration and the larger amount stay."""
    if resists(arena, target, name):
        arena.note("resisted", target, name, by=source.index)
        return
    status = arena.pack.statuses[name]
    held = target.statuses.setdefault(name, Held(0, rounds, source.index))
    held.stacks = min(held.stacks + stacks, status.max_stacks)
    held.rounds = max(held.rounds, rounds) if held.rounds and rounds else 0
    held.amount, held.source = max(held.amount, amount), source.index
    refresh(arena.pack, target)
    arena.note("status", target, name, held.stacks, source.index)
    if status.grants in STUNS and type(source) is HeroFighter:
        source.tally.stuns += 1


def clear(arena: Arena, target: Fighter, names: Iterable[str], quietly: bool = False) -> None:
    for name in [name for name in names if name in target.statuses]:
        del target.statuses[name]
        refresh(arena.pack, target)
        if not quietly:
            arena.note("cleared", target, name)


def lose_action(arena: Arena, fighter: Fighter) -> None:
    """A stun runs down by the actions that it costs, so it always costs one, whenever it landed."""
    name = fighter.traits.stun
    arena.note("prevented", fighter, name)
    held = fighter.statuses[name]
    held.rounds -= 1
    if held.rounds <= 0:
        clear(arena, fighter, [name], quietly=True)
        rank = arena.pack.enemies[fighter.kind].rank if type(fighter) is EnemyFighter else "normal"
        fighter.steady_until = arena.field.round + arena.combat.stun_immunity[rank]
    if type(fighter) is HeroFighter:
        fighter.beat = True


def left_to_tick(held: Held) -> float:
    return held.amount * held.stacks * max(1, held.rounds)


def tick(arena: Arena, fighter: Fighter) -> None:
    for name, held in list(fighter.statuses.items()):
        ticks, source = arena.pack.statuses[name].ticks, arena.fighters[held.source]
        if ticks == "damage":
            hurt(arena, source, fighter, held.amount * held.stacks * frenzy(arena), f"statuses.{name}")
        elif ticks == "heal":
            heal(arena, source, fighter, round(held.amount * held.stacks))


def run_down(arena: Arena, fighter: Fighter) -> None:
    for name, held in list(fighter.statuses.items()):
        if held.rounds and arena.pack.statuses[name].grants not in STUNS:
            held.rounds -= 1
            if not held.rounds:
                clear(arena, fighter, [name], quietly=True)
