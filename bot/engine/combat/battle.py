"""The engine's front door: start a battle, ask what a seat may do, and play an input."""

from functools import lru_cache
from typing import Final

from bot.catalog.schema.pack import Pack
from bot.engine.combat import reactions, rounds, scaling, teamwork
from bot.engine.combat.opening import new_battle
from bot.engine.luck import Luck
from bot.engine.mechanics import cards, damage, drum, fleeing
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.view import PublicView
from bot.engine.model.decisions import Decision
from bot.engine.model.events import Event, Left
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.inputs import IllegalMove, Input
from bot.engine.model.setup import Setup
from bot.engine.model.state import Hand, Tendencies

ACTIONS: Final = ("attack", "guard", "skill", "item", "crash", "help_up")
"""The verbs that use a hero's round."""
TENDENCIES: Final = ("attack", "defence", "special")
SWITCHES: Final = ("counters", "predicts")
"""With TENDENCIES, what an admin can tune."""

# Policies list every option of every turn, and there are only so many.
_shared_input: Final = lru_cache(maxsize=1024)(Input)


def start(pack: Pack, setup: Setup, trace: list[Decision] | None = None, luck: Luck | None = None) -> BattleContext:
    """Open round 1. With `trace`, each enemy decision is added to it with its reasons."""
    context = BattleContext(pack, new_battle(pack, setup), trace, luck)
    for hero in context.field.heroes:
        cards.draw(context, hero, pack.rules.cards.opening_hand)
    rounds.signal_all(context, "battle_start")
    if setup.health < 1:
        for enemy in list(context.field.enemies):
            reactions.advance_phases(context, enemy)
    rounds.open_round(context)
    _advance(context)
    return context


def can_act(hero: HeroFighter) -> bool:
    """Whether a hero has a choice to make this round."""
    return not hero.out and not hero.traits.stun


def waiting_for(context: BattleContext) -> list[int]:
    """The seats that still have to choose."""
    seats: list[int] = []
    if not context.field.outcome:
        for hero in context.field.heroes:
            if context.battle.hands[hero.index].choice is None and not (hero.out or hero.traits.stun):
                seats.append(hero.index)
    return seats


def obstacle(view: PublicView, hero: HeroFighter, hand: Hand, key: str) -> str | None:
    """Why a skill cannot be played now, if it cannot."""
    if key not in hero.skills and key not in hand.cards:
        return "not_in_hand"
    skill = view.pack.skills[key]
    if hero.ready_at.get(key, 0) > view.field.round:
        return "cooling_down"
    if not view.is_ready(hero, key, skill):
        return "used_up"
    if key not in hand.cards:
        return "not_in_hand"
    if skill.cost > hero.mp:
        return "no_mp"
    if skill.beats > hero.drum:
        return "no_beats"
    return None


def playable_skills(view: PublicView, hero: HeroFighter, hand: Hand) -> list[str]:
    """The skills that have no obstacle, in the order of their slots."""
    skills = view.pack.skills
    playable = []
    for key in hero.skills:
        if key in hand.cards:
            skill = skills[key]
            can_pay = skill.cost <= hero.mp and skill.beats <= hero.drum
            if can_pay and (not (skill.cooldown or skill.uses) or view.is_ready(hero, key, skill)):
                playable.append(key)
    return playable


def options(view: PublicView, hero: HeroFighter, hand: Hand) -> list[Input]:
    """The actions that a seat may choose."""
    seat = hero.index
    found = [_shared_input(seat, "attack"), _shared_input(seat, "guard")]
    for key in playable_skills(view, hero, hand):
        found.append(_shared_input(seat, "skill", key))
    for key in dict.fromkeys(hero.belt):
        found.append(_shared_input(seat, "item", key))
    if drum.can_crash(view, hero):
        found.append(_shared_input(seat, "crash"))
    if teamwork.next_to_help_up(view, hero):
        found.append(_shared_input(seat, "help_up"))
    return found


def ally_plans(context: BattleContext, hero: HeroFighter) -> list[teamwork.AllyPlan]:
    """What a hero's player can see of the round of each ally who can act."""
    if len(context.field.heroes) < 2 or context.field.kind == "duel":
        return []
    plans = []
    for ally, hand in zip(context.field.heroes, context.battle.hands, strict=True):
        if ally is not hero and can_act(ally):
            playable = [] if hand.choice else playable_skills(context, ally, hand)
            plans.append(teamwork.AllyPlan(ally, hand.choice, hand.target, playable))
    return plans


def _choose(context: BattleContext, hero: HeroFighter, choice: Input) -> None:
    hand = context.hand(hero)
    if hero.out and not (choice.verb in ("attack", "guard") and teamwork.can_cheer(context, hero)):
        raise IllegalMove("fallen")
    if hero.traits.stun:
        raise IllegalMove("stunned")
    if choice.verb == "skill" and (reason := obstacle(context, hero, hand, choice.ref)):
        raise IllegalMove(reason, skill=choice.ref)
    if choice.verb == "item" and choice.ref not in hero.belt:
        raise IllegalMove("not_on_belt")
    if choice.verb == "crash" and not drum.can_crash(context, hero):
        raise IllegalMove("cannot_crash", beats=context.rules.drum.beats)
    if choice.verb == "help_up" and not teamwork.next_to_help_up(context, hero):
        raise IllegalMove("nobody_to_help")
    if choice.verb not in ("skill", "item"):
        choice = _shared_input(choice.seat, choice.verb)
    hand.choice = choice


def _aim(context: BattleContext, hero: HeroFighter, target: str) -> None:
    if target not in [str(foe.index) for foe in context.foes(hero)]:
        raise IllegalMove("no_such_target")
    context.hand(hero).target = int(target)


def _tune(tendencies: Tendencies, setting: str) -> None:
    name, _, value = setting.partition("=")
    if name not in TENDENCIES + SWITCHES or not value.isdecimal() or len(value) > 5:
        raise IllegalMove("unknown_choice")
    if name in TENDENCIES:
        setattr(tendencies, name, int(value))
    else:
        setattr(tendencies, name, value != "0")
    tendencies.tuned = True


def _leave(context: BattleContext, hero: HeroFighter) -> None:
    context.hand(hero).choice = None
    context.emit(Left(hero.index))
    damage.take_off_field(context, hero, "left")
    if not rounds.end_if_decided(context):
        scaling.shrink_for_leaver(context)


def _advance(context: BattleContext) -> None:
    """Play rounds until someone has a choice to make."""
    while not waiting_for(context) and not rounds.end_if_decided(context):
        rounds.play_out(context)
        if not context.field.outcome:
            fleeing.let_the_beaten_flee(context)
        if not rounds.end_if_decided(context):
            rounds.open_round(context)


def play(context: BattleContext, move: Input) -> list[Event]:
    """Apply one input and return what happened. The round resolves when the last hero has chosen."""
    if context.field.outcome or not 0 <= move.seat < len(context.field.heroes):
        raise IllegalMove("over")
    hero = context.field.heroes[move.seat]
    context.events = []
    if move.verb in ACTIONS:
        _choose(context, hero, move)
    elif move.verb == "undo":
        context.hand(hero).choice = None
    elif move.verb == "target":
        _aim(context, hero, move.ref)
    elif move.verb == "hurry":
        context.hand(hero).hurry = move.ref == "1"
    elif move.verb == "tune":
        _tune(context.field.tendencies, move.ref)
    elif move.verb == "leave":
        _leave(context, hero)
    else:
        raise IllegalMove("unknown_choice")
    _advance(context)
    return context.events
