"""Measures of what a round is like to play. They take a forecast of every option, so only some runs are watched."""

import time
from collections.abc import Iterable, Sequence

from bot.engine.mechanics.context import BattleContext
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import Input
from bot.engine.policies import readings
from bot.lab.totals import Totals

_HARMLESS = 0.05
"""A share of a hero's HP."""


def watch_choice(context: BattleContext, hero: HeroFighter, inputs: Sequence[Input], totals: Totals) -> None:
    """Count a turn as idle, or else by whether its choice is the option with the biggest damage."""
    began = time.process_time()
    lines = readings.at_target(context, hero)
    enemies = [enemy for enemy in context.field.enemies if not enemy.out]
    is_warned = any(enemy.warnings or enemy.breaking for enemy in enemies)
    totals.watched += 1
    if not is_warned and all(line.lost < _HARMLESS for line in lines):
        totals.idle += 1
    else:
        most = max([line.dealt for line in lines if line.choice.verb != "item"])
        totals.biggest += any(line.choice == inputs[-1] and line.dealt >= most for line in lines)
    totals.watching_seconds += time.process_time() - began


def _is_pressed(context: BattleContext, event: events.Hurt) -> bool:
    """A fuse is the pressed strike itself, landing late, and a flare-up is what its skill is for."""
    status = context.pack.statuses.get(event.status)
    return status.ticks == "fuse" if status else event.cause == "detonate"


def watch_damage(context: BattleContext, happened: Iterable[Event], totals: Totals) -> float:
    """Count how much of heroes' damage fires by itself: triggers, thorns, ticks and free shots.

    Returns what their builds dealt: all of it, with the drum's doubling taken out and a Crash cut to a fifth.
    That is, without what any hero gains from a longer battle.
    """
    heroes = context.field.heroes
    rules = context.rules.drum
    by_build = 0.0
    pressed = 0.0
    is_crash = False
    for event in happened:
        if isinstance(event, events.Acted | events.Combined):
            pressed = 1.0
            is_crash = isinstance(event, events.Acted) and event.verb == "crash"
        elif isinstance(event, events.Triggered | events.Hurried):
            pressed = 0.0
            is_crash = False
        elif isinstance(event, events.FreeShot):
            pressed = 1 - 1 / (2 + heroes[event.who].traits.mods.shots)
        elif isinstance(event, events.Hurt) and event.by < len(heroes) <= event.who:
            totals.dealt += event.amount
            totals.automatic += 0 if _is_pressed(context, event) else event.amount
            by_build += event.amount
        elif isinstance(event, events.Hit) and event.by < len(heroes) <= event.who:
            totals.dealt += event.amount
            totals.automatic += event.amount * (1 - pressed)
            by_build += event.amount / (rules.beats if is_crash else rules.multiplier if event.doubled else 1)
    return by_build
