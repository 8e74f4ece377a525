"""One fighter's action."""

from functools import lru_cache
from typing import Final

from bot.catalog.schema.effects import AT_FOES
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.ai.intents import blow_on
from bot.engine.combat import reactions, teamwork
from bot.engine.effects.runner import run_effects
from bot.engine.mechanics import cards, damage, drum, statuses
from bot.engine.mechanics.actions import action_of, honing_of, moment_of, potency_of, school_of
from bot.engine.mechanics.context import BattleContext, Cast
from bot.engine.mechanics.formulas import crit_factor, odds_of, spread_factor
from bot.engine.mechanics.targeting import next_standing, protector
from bot.engine.model.events import Acted, Covered, DrumHeld, FreeShot, MpChanged, Prevented, TargetGone, Taunted
from bot.engine.model.fighters import Blow, EnemyFighter, Fighter, HeroFighter, Intent, Play
from bot.engine.model.free_actions import Crash
from bot.engine.model.inputs import Input
from bot.engine.model.state import Hand

_shared_play: Final = lru_cache(maxsize=1024)(Play)


def _roll(context: BattleContext, actor: Fighter, action: Action, target: Fighter) -> Cast:
    """An action with its fighter's luck for the round."""
    cast = Cast(actor, target, True)
    if action.hurts:
        rolls = context.luck.action(context.field.round, actor.index)
        cast.landing_roll = rolls.landing
        cast.hit_bonus = action.hit
        cast.spread = spread_factor(context, rolls.spread)
        cast.crit = crit_factor(context, actor, action, rolls.crit)
    return cast


def _take_the_gamble(context: BattleContext, cast: Cast, action: Action) -> None:
    """A hero's strike lands or misses as a whole, by its odds against the one that it is turned on."""
    odds = odds_of(context, cast.actor, action, cast.target)
    if odds < 1:
        context.odds[cast.actor.index] = odds
    if context.combat.sure_hits:
        cast.landing_roll = -1.0 if cast.landing_roll < odds else 1.0


def _redirect(context: BattleContext, cast: Cast, action: Action) -> bool:
    """Turn an action on whoever taunts or covers. Returns whether anyone did."""
    aimed_at = cast.target
    if len(context.allies(aimed_at)) < 2 or aimed_at.out:
        return False
    shield = protector(context, aimed_at)
    if shield is aimed_at or not any(effect.to == "target" for effect in action.effects):
        return False
    if "taunt" in shield.traits.grants:
        context.emit(Taunted(shield.index, cast.actor.index, spared=aimed_at.index))
    else:
        context.emit(Covered(shield.index, cast.actor.index, spared=aimed_at.index))
    if type(shield) is HeroFighter:
        shield.tally.covers += 1
    teamwork.move_mark(context, aimed_at, shield)
    cast.target = shield
    return True


def _follow_through(context: BattleContext, cast: Cast) -> None:
    """What comes of an action that landed: its triggers and lifesteal."""
    if not cast.landed:
        return
    actor = cast.actor
    context.signal("hit", actor, cast.target, cast.last_hit)
    if cast.crit > 1:
        context.signal("crit", actor, cast.target, cast.last_hit)
    if lifesteal := actor.traits.mods.lifesteal:
        damage.mend(context, actor, actor, round(cast.last_hit * lifesteal / FULL))


def _fill_meter(context: BattleContext, cast: Cast, hero: HeroFighter) -> None:
    """Hits in a row on one target fill a meter, and a full meter is a free shot."""
    if hero.struck == cast.aimed_at:
        hero.meter += hero.traits.mods.focus * hero.focus
    if hero.meter >= FULL:
        hero.meter -= FULL
        cast.extra_shots = 1
        context.emit(FreeShot(hero.index))


def pay_for_skill(context: BattleContext, hero: HeroFighter) -> None:
    """Take a chosen skill's card, MP and beats before anyone acts, so that none can be stolen."""
    hand = context.hand(hero)
    if hand.choice and hand.choice.verb == "skill":
        cards.take(hero, hand, hand.choice.ref)
        skill = context.pack.skills[hand.choice.ref]
        hero.mp -= skill.cost
        hero.drum -= skill.beats


def _refund_skill(context: BattleContext, hero: HeroFighter, key: str) -> None:
    hand = context.hand(hero)
    if hero.hand_size < context.rules.cards.hand_limit:
        hand.cards.append(key)
    else:
        hand.spent.append(key)
    hero.hand_size = len(hand.cards)
    hero.mp = min(hero.stats.mp, hero.mp + context.pack.skills[key].cost)
    if not hero.out:
        hero.drum += context.pack.skills[key].beats


def _spend_drum(context: BattleContext, hero: HeroFighter) -> None:
    hero.tally.crashes += 1
    hero.struck = -1
    drum.drop(context, hero, "spent")
    if hero.side in context.anthems and context.rules.drum.anthem_beats:
        drum.add_beats(context, hero, context.rules.drum.anthem_beats)


def _give_back_mp(context: BattleContext, hero: HeroFighter) -> None:
    if gained := min(context.rules.expedition.hone_mp, hero.stats.mp - hero.mp):
        hero.mp += gained
        context.emit(MpChanged(hero.index, hero.index, gained))


def _settle_choice(context: BattleContext, hero: HeroFighter, choice: Input, action: Action, target: Fighter) -> None:
    """Spend the card or potion, or draw for a free action."""
    hand = context.hand(hero)
    rules = context.rules.cards
    if choice.verb == "skill":
        if not cards.is_single_use(context.pack, choice.ref):
            hand.spent.append(choice.ref)
        context.use_up(hero, choice.ref, action)
        hero.tally.skills += 1
        context.signal("skill", hero, target)
        if choice.ref in hero.honed:
            _give_back_mp(context, hero)
    elif choice.verb == "item":
        hero.belt.remove(choice.ref)
        hero.tally.potions += 1
        context.signal("potion", hero, target)
    elif choice.verb == "attack" and rules.attack_draw:
        cards.draw(context, hero, rules.attack_draw)
    elif choice.verb == "crash":
        _spend_drum(context, hero)
    elif choice.verb == "help_up":
        teamwork.help_up(context, hero)
    elif choice.verb == "guard" and rules.guard_draw:
        cards.draw(context, hero, rules.guard_draw)


def _note_style(context: BattleContext, hero: HeroFighter, action: Action) -> None:
    if cards.fits(context.pack, hero.style, action):
        hero.fits += 1
        hero.misfits = 0
    else:
        hero.misfits += 1


def _cast_of(context: BattleContext, hero: HeroFighter, action: Action, target: Fighter) -> Cast:
    cast = _roll(context, hero, action, target)
    cast.aimed_at = target.index
    if hero.honed:
        cast.honing = honing_of(context.pack, hero, action)
    if action.hurts:
        cast.school = school_of(context.pack, hero, action)
        cast.spread *= potency_of(hero, action) * cast.honing
        if hero.traits.mods.focus:
            _fill_meter(context, cast, hero)
    if type(action) is Skill:
        cast.breaking = action.breaking
    elif type(action) is Crash:
        cast.is_crash = True
        cast.landing_roll = -1.0
        if hero.side in context.anthems:
            cast.spread *= 1 + context.rules.drum.anthem_bonus / FULL
    return cast


def _count_hit(hero: HeroFighter, cast: Cast) -> None:
    if hero.focus or hero.traits.mods.focus_stacks:
        hero.focus = min(hero.focus + 1, hero.traits.mods.focus_stacks)
    if cast.kills > hero.tally.most_kills:
        hero.tally.most_kills = cast.kills


def _act(context: BattleContext, hero: HeroFighter, hand: Hand, choice: Input) -> None:
    action = action_of(context.pack, choice)
    target = next_standing(context, hero, hand.target)
    hero.history.append(_shared_play(choice.verb, choice.ref))
    context.emit(Acted(hero.index, choice.verb, target.index, choice.ref))
    first_event = len(context.events)
    cast = _cast_of(context, hero, action, target)
    _redirect(context, cast, action)
    if cast.landing_roll >= 0:
        _take_the_gamble(context, cast, action)
    struck = cast.target
    run_effects(context, cast, action.effects)
    _follow_through(context, cast)
    if cast.landed:
        if len(context.allies(hero)) > 1:
            teamwork.break_holds(context, hero, struck)
            teamwork.land_half(context, hero, choice.ref, struck)
        reactions.feel_blows(context, cast, hero, first_event)
    elif hero.drum and not hero.beat and drum.holds_on_miss(context, hero, action):
        hero.beat = True
        context.emit(DrumHeld(hero.index))
    if action.hurts and not cast.landed:
        context.signal("miss", hero, struck)
    hero.school = cast.school or hero.school
    if cast.landed:
        _count_hit(hero, cast)
    _settle_choice(context, hero, choice, action, target)
    if moment := moment_of(action):
        context.signal(moment, hero, target, cast.last_hit)
    if hero.style:
        _note_style(context, hero, action)


def hero_turn(context: BattleContext, hero: HeroFighter) -> None:
    """Play a hero's choice. One that has fallen or is stunned gets its skill back."""
    if not context.foes(hero):
        return
    hand = context.hand(hero)
    choice = hand.choice
    if choice and not hero.out and not hero.traits.stun:
        _act(context, hero, hand, choice)
        return
    if choice and choice.verb == "skill":
        _refund_skill(context, hero, choice.ref)
    hero.history.append(Play("wait"))
    if hero.traits.stun:
        statuses.lose_action(context, hero)


def _turned_blow(context: BattleContext, intent: Intent, action: Action, blow: Blow, shield: Fighter) -> Blow:
    """An announced blow as it lands on the one who stepped in."""
    effect = action.effects[blow.effect]
    if effect.to != "target" or blow.target != intent.target:
        return blow
    amount = blow_on(context, intent, effect, context.fighters[blow.source], shield)
    return Blow(blow.effect, blow.source, shield.index, amount)


def _carry_out(context: BattleContext, enemy: EnemyFighter, intent: Intent) -> None:
    action = context.intended(enemy, intent)
    target = context.fighters[intent.target]
    context.emit(Acted(enemy.index, "move", target.index, intent.move))
    cast = _roll(context, enemy, action, target)
    cast.blows = intent.blows
    if target.out and not intent.blows and any(effect.to in AT_FOES for effect in action.effects):
        context.emit(TargetGone(target.index, enemy.index))
    if _redirect(context, cast, action):
        cast.blows = [_turned_blow(context, intent, action, blow, cast.target) for blow in intent.blows]
    run_effects(context, cast, action.effects)
    _follow_through(context, cast)


def enemy_turn(context: BattleContext, enemy: EnemyFighter) -> None:
    """Do what an enemy announced, or report why it cannot."""
    if enemy.intent is None:
        if enemy.traits.stun:
            statuses.lose_action(context, enemy)
        return
    if enemy.out:
        context.emit(Prevented(enemy.index, "dead"))
    elif not context.foes(enemy):
        context.emit(Prevented(enemy.index, "no_target"))
    elif enemy.intent.broken:
        context.emit(Prevented(enemy.index, "broken"))
    elif enemy.traits.stun:
        statuses.lose_action(context, enemy)
    else:
        enemy.breaking.pop(enemy.intent.move, None)
        _carry_out(context, enemy, enemy.intent)
