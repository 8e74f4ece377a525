"""The engine's front door: start a battle, ask what a seat may do, and play an input."""

from collections.abc import Iterable
from functools import lru_cache

from pydantic import TypeAdapter

from bot.catalog.pack import Pack
from bot.catalog.values import FULL
from bot.engine import cards, reactions, rounds
from bot.engine.damage import take_off_field
from bot.engine.dice import stream
from bot.engine.events import Decision, Event
from bot.engine.spawning import spawn_enemy, spawn_hero
from bot.engine.state import Battle, Field, Hand, HeroFighter, Illegal, Input, Scale, Setup, Tendencies
from bot.engine.table import Arena, Table

ACTIONS = ("attack", "guard", "skill", "item")
TENDENCIES = ("attack", "defence", "special")
SWITCHES = ("counters", "predicts")
_SAVED = TypeAdapter(Battle)
_input = lru_cache(maxsize=1024)(Input)


def _field(pack: Pack, setup: Setup) -> Field:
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
    field = Field(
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


def start(pack: Pack, setup: Setup, trace: list[Decision] | None = None) -> Arena:
    """Open round 1. With `trace`, each enemy decision is added to it with its reasons."""
    field, rules, seed = _field(pack, setup), pack.rules.cards, setup.seed
    hands = []
    for hero, entrant in zip(field.heroes, setup.entrants, strict=True):
        # Enemies come after heroes, so with no rival hero the front is the first index past them.
        front = next((one.index for one in field.heroes if one.side != hero.side), len(field.heroes))
        hand = Hand(stream(seed, "deck", hero.index), hero.skills * rules.copies, front, hurry=entrant.hurry)
        cards.draw(hero, hand, rules.opening_hand, rules.hand_limit)
        hands.append(hand)
    arena = Arena(pack, Battle(field, hands, stream(seed, "order"), stream(seed, "hits"), stream(seed, "minds")), trace)
    rounds.signal_all(arena, "battle_start")
    if setup.health < 1:
        for enemy in list(field.enemies):
            reactions.advance_phases(arena, enemy)
    rounds.open_round(arena)
    _advance(arena)
    return arena


def can_act(hero: HeroFighter) -> bool:
    return hero.hp > 0 and not hero.traits.stun


def waiting_for(arena: Arena) -> list[int]:
    """The seats that still have to choose."""
    if arena.field.outcome:
        return []
    seats = []
    for hero in arena.field.heroes:
        if arena.battle.hands[hero.index].choice is None and can_act(hero):
            seats.append(hero.index)
    return seats


def obstacle(table: Table, hero: HeroFighter, hand: Hand, key: str) -> str | None:
    """Why a skill cannot be played now, if it cannot."""
    if key not in hand.cards:
        return "not_in_hand"
    skill = table.pack.skills[key]
    if not table.is_ready(hero, key, skill):
        return "cooling_down" if hero.ready_at.get(key, 0) > table.field.round else "used_up"
    return "no_mp" if skill.cost > hero.mp else None


def options(table: Table, hero: HeroFighter, hand: Hand) -> list[Input]:
    """The actions that a seat may choose."""
    seat = hero.index
    found = [_input(seat, "attack"), _input(seat, "guard")]
    for key in hero.skills:
        if key in hand.cards and not obstacle(table, hero, hand, key):
            found.append(_input(seat, "skill", key))
    return found + [_input(seat, "item", key) for key in dict.fromkeys(hero.belt)] if hero.belt else found


def _choose(arena: Arena, hero: HeroFighter, hand: Hand, choice: Input) -> None:
    if not can_act(hero):
        raise Illegal("fallen" if hero.hp <= 0 else "stunned")
    if choice.verb == "skill" and (reason := obstacle(arena, hero, hand, choice.ref)):
        raise Illegal(reason, skill=choice.ref)
    if choice.verb == "item" and choice.ref not in hero.belt:
        raise Illegal("not_on_belt")
    hand.choice = choice if choice.verb in ("skill", "item") or not choice.ref else Input(choice.seat, choice.verb)


def _tune(tendencies: Tendencies, setting: str) -> None:
    name, _, value = setting.partition("=")
    if name not in TENDENCIES + SWITCHES or not value.isdecimal() or len(value) > 5:
        raise Illegal("unknown_choice")
    setattr(tendencies, name, int(value) if name in TENDENCIES else value != "0")
    tendencies.tuned = True


def _advance(arena: Arena) -> None:
    """Play rounds until someone has a choice to make."""
    while not waiting_for(arena) and not rounds.is_over(arena):
        rounds.resolve(arena)
        if not rounds.is_over(arena):
            rounds.close_round(arena)
        if not rounds.is_over(arena):
            rounds.open_round(arena)


def play(arena: Arena, move: Input) -> list[Event]:
    """Apply one input and return what happened. The round resolves when the last hero has chosen."""
    if arena.field.outcome or not 0 <= move.seat < len(arena.field.heroes):
        raise Illegal("over")
    hero, hand = arena.field.heroes[move.seat], arena.battle.hands[move.seat]
    arena.events = []
    if move.verb in ACTIONS:
        _choose(arena, hero, hand, move)
    elif move.verb == "target":
        if move.ref not in [str(foe.index) for foe in arena.foes(hero)]:
            raise Illegal("no_such_target")
        hand.target = int(move.ref)
    elif move.verb == "hurry":
        hand.hurry = move.ref == "1"
    elif move.verb == "tune":
        _tune(arena.field.tendencies, move.ref)
    elif move.verb == "leave":
        hero.gone, hand.choice = True, None
        arena.note("left", hero)
        take_off_field(arena, hero)
        rounds.is_over(arena)
    else:
        raise Illegal("unknown_choice")
    _advance(arena)
    return arena.events


def replay(
    pack: Pack, setup: Setup, inputs: Iterable[Input], trace: list[Decision] | None = None
) -> tuple[Arena, list[Event]]:
    """Play a battle again from its setup and inputs, and return it with all its events."""
    arena = start(pack, setup, trace)
    events = list(arena.events)
    for move in inputs:
        events += play(arena, move)
    return arena, events


def to_json(battle: Battle) -> bytes:
    return _SAVED.dump_json(battle, exclude_defaults=True)


def from_json(saved: str | bytes) -> Battle:
    return _SAVED.validate_json(saved)
