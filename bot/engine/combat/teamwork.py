"""What makes a party more than its heroes: combos, the Anthem, holds, helping up, and the presses of the fallen."""

from dataclasses import dataclass

from bot.catalog.schema.numbers import FULL
from bot.engine.effects.runner import run_effects
from bot.engine.mechanics import damage, drum, statuses
from bot.engine.mechanics.context import BattleContext, Cast, LandedHalf
from bot.engine.mechanics.targeting import blows_from
from bot.engine.mechanics.view import PublicView
from bot.engine.model import events
from bot.engine.model.fighters import Fighter, HeroFighter
from bot.engine.model.inputs import Input


@dataclass(slots=True)
class AllyPlan:
    """What the board shows of an ally's round."""

    hero: HeroFighter
    choice: Input | None
    target: int
    playable: list[str]


def land_half(context: BattleContext, hero: HeroFighter, skill: str, target: Fighter) -> None:
    """A skill has landed. With an ally's other half on the same enemy, it sets off their combo."""
    for earlier in context.halves:
        key = context.pack.combo_of.get((earlier.skill, skill))
        if key and earlier.target is target and not earlier.hero.out:
            context.halves.remove(earlier)
            context.emit(events.Combined(hero.index, earlier.hero.index, key))
            for partner in (earlier.hero, hero):
                run_effects(context, Cast(partner, target, occasion=-1 << 16), context.pack.combos[key].effects)
                partner.tally.combos += 1
                context.signal("combo", partner, target)
            return
    context.halves.append(LandedHalf(hero, skill, target))


def is_anthem_in_reach(view: PublicView, side: int) -> bool:
    """Whether two or more heroes stand on a side, and all of them could Crash."""
    heroes = [hero for hero in view.field.heroes if hero.side == side and not hero.out]
    can_all_crash = all(drum.can_crash(view, hero) and not hero.traits.stun for hero in heroes)
    return len(heroes) > 1 and can_all_crash


def sound_anthems(context: BattleContext) -> None:
    """Before anyone acts: a side on which everyone has chosen to Crash is healed, and its Crashes hit harder."""
    context.anthems = []
    for side in (0, 1) if context.field.kind == "duel" else (0,):
        heroes = context.standing[side]
        choices = [context.hand(hero).choice for hero in heroes]
        if all(choice and choice.verb == "crash" for choice in choices) and is_anthem_in_reach(context, side):
            context.anthems.append(side)
            context.emit(events.AnthemSounded(heroes[0].index))
            for hero in heroes:
                damage.heal(context, hero, hero, round(hero.stats.hp * context.rules.drum.anthem_heal / FULL))


def break_holds(context: BattleContext, hero: HeroFighter, enemy: Fighter) -> None:
    """A hit on an enemy frees the allies that it holds."""
    for ally in context.allies(hero):
        hold = ally.traits.grants.get("held")
        if hold and ally.statuses[hold].source == enemy.index:
            statuses.clear(context, ally, [hold])


def move_mark(context: BattleContext, spared: Fighter, shield: Fighter) -> None:
    """Whoever steps in for a hunted ally becomes the hunted."""
    if mark := spared.traits.grants.get("hunted"):
        active = spared.statuses[mark]
        statuses.clear(context, spared, [mark], quietly=True)
        statuses.give(context, context.fighters[active.source], shield, mark, active.stacks, active.rounds)


def next_to_help_up(view: PublicView, hero: HeroFighter) -> HeroFighter | None:
    """A fallen ally who has not yet been helped up in this battle."""
    if view.field.kind != "duel":
        for ally in view.field.heroes:
            if ally.out == "fell" and not ally.was_helped_up:
                return ally
    return None


def help_up(context: BattleContext, hero: HeroFighter) -> None:
    """Raise a fallen ally, who acts from the next round on."""
    if ally := next_to_help_up(context, hero):
        ally.was_helped_up = True
        ally.out = None
        ally.hp = max(1, round(ally.stats.hp * context.rules.party.help_up / FULL))
        context.hand(ally).choice = None
        context.recount()
        context.emit(events.Revived(ally.index, hero.index, ally.hp))


def can_cheer(view: PublicView, hero: HeroFighter) -> bool:
    """Whether a hero has fallen, and still has a press."""
    return hero.out == "fell" and view.field.kind != "duel"


def _lend_beat(context: BattleContext, fallen: HeroFighter) -> None:
    """It goes to the ally who is nearest to a sounding drum."""
    beats = context.rules.drum.beats
    standing = [hero for hero in context.field.heroes if not hero.out]
    ally = max(standing, key=lambda hero: (hero.drum < beats, hero.drum))
    context.emit(events.BeatsAdded(ally.index, fallen.index, 1))
    drum.add_beats(context, ally, 1)


def _blows_left(enemy: Fighter) -> float:
    return sum([blow.rolled for blow in blows_from(enemy)]) * (FULL - enemy.blunted)


def _blunt_blow(context: BattleContext, fallen: HeroFighter) -> None:
    """It lasts one round, so that a last hero cannot hide behind fallen friends for ever."""
    enemy = max(context.standing[1], key=_blows_left)
    if _blows_left(enemy):
        enemy.blunted += (FULL - enemy.blunted) * context.rules.party.fallen_blunt // FULL
        context.emit(events.Blunted(enemy.index, fallen.index, enemy.blunted))


def cheer(context: BattleContext, fallen: HeroFighter) -> None:
    """Play the press of a fallen hero, before anyone acts."""
    hand = context.hand(fallen)
    if hand.choice:
        context.emit(events.Cheered(fallen.index))
        if hand.choice.verb == "attack":
            _lend_beat(context, fallen)
        else:
            _blunt_blow(context, fallen)
        hand.choice = None
