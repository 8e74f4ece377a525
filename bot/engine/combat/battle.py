"""The engine's front door: start a battle, ask what a seat may do, and play an input."""

from collections.abc import Iterable
from functools import lru_cache

from pydantic import TypeAdapter

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.combat import reactions, rounds
from bot.engine.dice import stream
from bot.engine.mechanics import cards
from bot.engine.mechanics.damage import take_off_field
from bot.engine.mechanics.spawning import spawn_enemy, spawn_hero
from bot.engine.mechanics.view import BattleContext, PublicView
from bot.engine.model.events import Decision, Event
from bot.engine.model.state import (
    Battlefield,
    BattleState,
    Hand,
    HeroFighter,
    IllegalMove,
    Input,
    Scale,
    Setup,
    Tendencies,
)

ACTIONS = ("attack", "guard", "skill", "item")
TENDENCIES = ("attack", "defence", "special")
SWITCHES = ("counters", "predicts")
_SAVED = TypeAdapter(BattleState)
_input = lru_cache(maxsize=1024)(Input)


def _field(pack: Pack, setup: Setup) -> Battlefield:
    rules, foes = pack.rules, setup.opposition
    level = rules.difficulties[setup.difficulty]
    size = sum([not entrant.gone for entrant in setup.entrants])
    party = rules.party.scale[size - 1]
    growth = 1 if foes.rank == "boss" else 1 + rules.expedition.hp_per_step / FULL * (setup.step - 1)
    mercy = 0 < level.mercy_after <= setup.losses_in_a_row
    scale = Scale(
        hp=foes.hp * growth * (1 if setup.rounds else party.hp) * level.hp,
        attack=foes.attack * party.damage * level.attack * (level.mercy_attack if mercy else 1),
        defence=foes.defence * level.defence,
        to_all=party.damage_to_all / party.damage,
        crit=level.crit,
    )
    field = Battlefield(
        heroes=[spawn_hero(pack, index, entrant) for index, entrant in enumerate(setup.entrants)],
        enemies=[],
        difficulty=setup.difficulty,
        level=foes.level,
        scale=scale,
        tendencies=Tendencies(counters=level.counters, predicts=level.predicts),
        last_round=setup.rounds or rules.combat.last_round,
        at_limit="drawn" if setup.rounds or not foes.enemies else "lost",
        gentle=level.gentle_start and setup.first_battle,
        mercy=mercy,
    )
    total = 0
    for kind in foes.enemies:
        for _ in range(pack.enemies[kind].count):
            enemy = spawn_enemy(pack, field, kind)
            enemy.hp = max(1, round(enemy.hp * setup.health))
            total += enemy.stats.hp
    field.par = max(1, total / size / rules.minds.intended_rounds[foes.rank])
    return field


def start(pack: Pack, setup: Setup, trace: list[Decision] | None = None) -> BattleContext:
    """Open round 1. With `trace`, each enemy decision is added to it with its reasons."""
    field, rules, seed = _field(pack, setup), pack.rules.cards, setup.seed
    hands = []
    for hero, entrant in zip(field.heroes, setup.entrants, strict=True):
        # Enemies come after heroes, so with no rival hero the front is the first index past them.
        front = next((one.index for one in field.heroes if one.side != hero.side), len(field.heroes))
        hand = Hand(stream(seed, "deck", hero.index), hero.skills * rules.copies, front, hurry=entrant.hurry)
        cards.draw(hero, hand, rules.opening_hand, rules.hand_limit)
        hands.append(hand)
    context = BattleContext(
        pack, BattleState(field, hands, stream(seed, "order"), stream(seed, "hits"), stream(seed, "minds")), trace
    )
    rounds.signal_all(context, "battle_start")
    if setup.health < 1:
        for enemy in list(field.enemies):
            reactions.advance_phases(context, enemy)
    rounds.open_round(context)
    _advance(context)
    return context


def can_act(hero: HeroFighter) -> bool:
    return hero.hp > 0 and not hero.traits.stun


def waiting_for(context: BattleContext) -> list[int]:
    """The seats that still have to choose."""
    if context.field.outcome:
        return []
    seats = []
    for hero in context.field.heroes:
        if context.battle.hands[hero.index].choice is None and can_act(hero):
            seats.append(hero.index)
    return seats


def obstacle(view: PublicView, hero: HeroFighter, hand: Hand, key: str) -> str | None:
    """Why a skill cannot be played now, if it cannot."""
    if key not in hand.cards:
        return "not_in_hand"
    skill = view.pack.skills[key]
    if not view.is_ready(hero, key, skill):
        return "cooling_down" if hero.ready_at.get(key, 0) > view.field.round else "used_up"
    return "no_mp" if skill.cost > hero.mp else None


def options(view: PublicView, hero: HeroFighter, hand: Hand) -> list[Input]:
    """The actions that a seat may choose."""
    seat = hero.index
    found = [_input(seat, "attack"), _input(seat, "guard")]
    for key in hero.skills:
        if key in hand.cards and not obstacle(view, hero, hand, key):
            found.append(_input(seat, "skill", key))
    return found + [_input(seat, "item", key) for key in dict.fromkeys(hero.belt)] if hero.belt else found


def _choose(context: BattleContext, hero: HeroFighter, hand: Hand, choice: Input) -> None:
    if not can_act(hero):
        raise IllegalMove("fallen" if hero.hp <= 0 else "stunned")
    if choice.verb == "skill" and (reason := obstacle(context, hero, hand, choice.ref)):
        raise IllegalMove(reason, skill=choice.ref)
    if choice.verb == "item" and choice.ref not in hero.belt:
        raise IllegalMove("not_on_belt")
    hand.choice = choice if choice.verb in ("skill", "item") or not choice.ref else Input(choice.seat, choice.verb)


def _tune(tendencies: Tendencies, setting: str) -> None:
    name, _, value = setting.partition("=")
    if name not in TENDENCIES + SWITCHES or not value.isdecimal() or len(value) > 5:
        raise IllegalMove("unknown_choice")
    setattr(tendencies, name, int(value) if name in TENDENCIES else value != "0")
    tendencies.tuned = True


def _advance(context: BattleContext) -> None:
    """Play rounds until someone has a choice to make."""
    while not waiting_for(context) and not rounds.is_over(context):
        rounds.resolve(context)
        if not rounds.is_over(context):
            rounds.close_round(context)
        if not rounds.is_over(context):
            rounds.open_round(context)


def play(context: BattleContext, move: Input) -> list[Event]:
    """Apply one input and return what happened. The round resolves when the last hero has chosen."""
    if context.field.outcome or not 0 <= move.seat < len(context.field.heroes):
        raise IllegalMove("over")
    hero, hand = context.field.heroes[move.seat], context.battle.hands[move.seat]
    context.events = []
    if move.verb in ACTIONS:
        _choose(context, hero, hand, move)
    elif move.verb == "target":
        if move.ref not in [str(foe.index) for foe in context.foes(hero)]:
            raise IllegalMove("no_such_target")
        hand.target = int(move.ref)
    elif move.verb == "hurry":
        hand.hurry = move.ref == "1"
    elif move.verb == "tune":
        _tune(context.field.tendencies, move.ref)
    elif move.verb == "leave":
        hero.gone, hand.choice = True, None
        context.note("left", hero)
        take_off_field(context, hero)
        rounds.is_over(context)
    else:
        raise IllegalMove("unknown_choice")
    _advance(context)
    return context.events


def replay(
    pack: Pack, setup: Setup, inputs: Iterable[Input], trace: list[Decision] | None = None
) -> tuple[BattleContext, list[Event]]:
    """Play a battle again from its setup and inputs, and return it with all its events."""
    context = start(pack, setup, trace)
    events = list(context.events)
    for move in inputs:
        events += play(context, move)
    return context, events


def to_json(battle: BattleState) -> bytes:
    return _SAVED.dump_json(battle, exclude_defaults=True)


def from_json(saved: str | bytes) -> BattleState:
    return _SAVED.validate_json(saved)
