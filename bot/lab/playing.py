"""Plays one battle or one run with a policy, and counts what happens."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine import expedition
from bot.engine.combat import battle, teamwork
from bot.engine.dice import Dice
from bot.engine.expedition.offers import paths_on_offer
from bot.engine.expedition.state import Gain, Run
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.events import Acted, Event, Triggered
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.model.state import Battlefield
from bot.engine.policies.base import Policy
from bot.lab import watching
from bot.lab.audit import is_kept
from bot.lab.totals import Totals

Draft = tuple[list[str], str]
"""An offer, and what was taken from it, as paths such as `upgrades.ID`."""

_MAKES_A_BUILD = 3


def _note_moves(context: BattleContext, events: list[Event], fired: set[tuple[str, str]]) -> None:
    heroes = len(context.field.heroes)
    for event in events:
        if type(event) is Acted and event.who >= heroes:
            fired.add((context.fighters[event.who].kind, event.ref))
        elif type(event) is Triggered and event.who >= heroes:
            fired.add((context.fighters[event.who].kind, event.source))


class Player:
    """A policy that plays every seat of one run."""

    def __init__(self, pack: Pack, policy: Policy, dice: Dice, totals: Totals, is_watched: bool = False) -> None:
        self.is_watched = is_watched
        self._paces: list[float] = []
        """The damage of a round in each battle, if it is watched."""
        self.pack = pack
        self.policy = policy
        self.dice = dice
        self.totals = totals
        self.gains: list[Gain] = []
        """All that the heroes have gained and spent."""
        self.drafts: list[Draft] = []
        self._latest_events: list[Event] = []

    def play_lone_battle(self, setup: Setup) -> Battlefield:
        """Play a battle to its end."""
        context = battle.start(self.pack, setup)
        self._latest_events = context.events
        self._play_battle(context, setup, partial(battle.play, context))
        return context.field

    def play_run(self, run: Run) -> None:
        """Play a new run to its end."""
        progress = expedition.begin(self.pack, run)
        self.gains += progress.gains
        self._latest_events = progress.events
        while run.stage != "done":
            if run.stage == "battle" and run.setup:
                context = expedition.context_of(self.pack, run)
                self._play_battle(context, run.setup, partial(self._play, run, context))
            else:
                self._decide_on_the_road(run)
        if run.outcome == "lost":
            self.totals.lost_at[run.step] += 1
            self.totals.lost_before_boss += run.step < run.steps
        if run.step == run.steps and not run.fixed:
            self._count_builds(run)
            if len(self._paces) > 1:
                attack = sum([member.hero.stats.attack for member in run.members])
                self.totals.first_pace += self._paces[0] / attack
                self.totals.last_pace += self._paces[-1] / attack

    def _count_builds(self, run: Run) -> None:
        for member in run.members:
            self.totals.totems += len(member.hero.totems)
            self.totals.totem_bearers += 1
            held = Counter(build for key in set(member.hero.picks) if (build := self.pack.upgrades[key].build))
            for build, count in held.items():
                if count >= max(_MAKES_A_BUILD, *held.values()):
                    self.totals.builds[build] += 1
                    self.totals.builds_won[build] += run.outcome == "won"

    def _play(self, run: Run, context: BattleContext | None, move: Input) -> list[Event]:
        progress = expedition.play(self.pack, run, move, context)
        self.gains += progress.gains
        self._latest_events = progress.events
        return progress.events

    def _decide_on_the_road(self, run: Run) -> None:
        seat = expedition.waiting_for(self.pack, run)[0]
        self.totals.decisions += 1
        for move in self.policy.decide(self.pack, run, seat, self.dice):
            if move.verb == "pick":
                offer = paths_on_offer(run, run.members[seat])
                self.drafts.append((offer, offer[int(move.ref)]))
                self.totals.offered.update(offer)
                self.totals.picked[offer[int(move.ref)]] += 1
            self._play(run, None, move)

    def _play_round(self, context: BattleContext, play: Callable[[Input], list[Event]]) -> list[Event]:
        totals = self.totals
        events: list[Event] = []
        for hero in context.field.heroes:
            if teamwork.can_cheer(context, hero):
                play(self.policy.cheer(context, hero))
        for seat in battle.waiting_for(context):
            hero = context.field.heroes[seat]
            hand = context.battle.hands[seat]
            totals.decisions += 1
            totals.turns += 1
            totals.two_skills += len(battle.playable_skills(context, hero, hand)) >= 2
            totals.mp_full += hero.mp >= hero.stats.mp
            totals.lone_enemy += len(context.foes(hero)) == 1
            inputs = self.policy.turn(context, hero, self.dice)
            if self.is_watched:
                watching.watch_choice(context, hero, inputs, totals)
            for move in inputs:
                events = play(move)
        return events

    def _play_battle(self, context: BattleContext, setup: Setup, play: Callable[[Input], list[Event]]) -> None:
        field = context.field
        fired: set[tuple[str, str]] = set()
        _note_moves(context, self._latest_events, fired)
        dealt = 0.0
        while field.outcome is None:
            shown = [(enemy.index, enemy.intent) for enemy in field.enemies if enemy.intent]
            events = self._play_round(context, play)
            self.totals.intents += len(shown)
            for index, intent in shown:
                self.totals.kept += is_kept(context, index, intent, events)
            _note_moves(context, events, fired)
            if self.is_watched:
                dealt += watching.watch_damage(context, events, self.totals)
        if dealt:
            self._paces.append(dealt / field.round)
        for key in fired:
            self.totals.fired[key] += 1
        self._count_battle(field, setup)

    def _count_battle(self, field: Battlefield, setup: Setup) -> None:
        totals = self.totals
        foes = setup.opposition
        taken = round(sum([hero.tally.taken / hero.stats.hp for hero in field.heroes]) / len(field.heroes) * FULL)
        for key in (foes.rank, (foes.rank, *foes.enemies)):
            totals.battles[key] += 1
            totals.rounds[key] += field.round
            totals.taken[key] += taken
            totals.beaten[key] += field.outcome == "won"
        totals.crashes += sum([hero.tally.crashes for hero in field.heroes])
        for kind in {enemy.kind for enemy in field.enemies}:
            totals.met[kind] += 1
        if foes.rank == "boss":
            totals.boss_turns += field.round * len(field.heroes)
            totals.doubled += sum([hero.tally.doubled_rounds for hero in field.heroes])
