"""Plays one battle or one run with a policy, and counts what happens."""

from collections.abc import Callable, Sequence

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine import expedition
from bot.engine.combat import battle
from bot.engine.dice import Dice
from bot.engine.expedition.state import Gain, Run
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.events import Acted, Event, Triggered
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.policies.base import Policy
from bot.lab.audit import is_kept
from bot.lab.totals import Totals


def _note_moves(context: BattleContext, events: Sequence[Event], fired: set[tuple[str, str]]) -> None:
    heroes = len(context.field.heroes)
    for event in events:
        if type(event) is Acted and event.who >= heroes:
            fired.add((context.fighters[event.who].kind, event.action))
        elif type(event) is Triggered and event.who >= heroes:
            fired.add((context.fighters[event.who].kind, event.source))


def _count_battle(context: BattleContext, setup: Setup, totals: Totals) -> None:
    field = context.field
    foes = setup.opposition
    taken = round(sum([hero.tally.taken / hero.stats.hp for hero in field.heroes]) / len(field.heroes) * FULL)
    for key in (foes.rank, (foes.rank, *foes.enemies)):
        totals.battles[key] += 1
        totals.rounds[key] += field.round
        totals.taken[key] += taken
    for kind in {enemy.kind for enemy in field.enemies}:
        totals.met[kind] += 1
    if foes.rank == "boss":
        totals.boss_turns += field.round * len(field.heroes)
        totals.doubled += sum(hero.tally.doubled_rounds for hero in field.heroes)


def play_battle(
    context: BattleContext,
    setup: Setup,
    policy: Policy,
    dice: Dice,
    totals: Totals,
    play: Callable[[Input], Sequence[Event]],
    opening: Sequence[Event] = (),
) -> None:
    field = context.field
    hands = context.battle.hands
    fired: set[tuple[str, str]] = set()
    _note_moves(context, opening, fired)
    while field.outcome is None:
        shown = [(enemy.index, enemy.intent) for enemy in field.enemies if enemy.intent]
        events: Sequence[Event] = ()
        for seat in battle.waiting_for(context):
            totals.decisions += 1
            for move in policy.fight(context, field.heroes[seat], hands[seat], dice):
                events = play(move)
        totals.intents += len(shown)
        for index, intent in shown:
            totals.kept += is_kept(context, index, intent, events)
        _note_moves(context, events, fired)
    for key in fired:
        totals.fired[key] += 1
    _count_battle(context, setup, totals)


def play_run(pack: Pack, run: Run, policy: Policy, dice: Dice, totals: Totals) -> list[Gain]:
    """Play a new run to its end, and return all that its heroes gained and spent."""
    progress = expedition.begin(pack, run)
    gains = progress.gains
    drafted = []

    def play(move: Input) -> Sequence[Event]:
        nonlocal progress
        progress = expedition.play(pack, run, move, context)
        gains.extend(progress.gains)
        return progress.events

    while run.stage != "done":
        context = expedition.context_of(pack, run) if run.stage == "battle" else None
        if context and run.setup:
            play_battle(context, run.setup, policy, dice, totals, play, progress.events)
            continue
        seat = expedition.waiting_for(pack, run)[0]
        totals.decisions += 1
        for move in policy.decide(pack, run, seat, dice):
            if move.verb == "pick":
                offer = enumerate(run.members[seat].offer)
                drafted += [("+" if str(place) == move.ref else "-") + key for place, key in offer]
            play(move)
    won = run.outcome == "won"
    for key in drafted:
        totals.played[key] += 1
        totals.won[key] += won
    return gains
