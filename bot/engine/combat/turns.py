"""One fighter's action."""

from bot.catalog.schema.effects import AT_FOES, Effect
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.ai.intents import blow_on
from bot.engine.effects.runner import run_effects
from bot.engine.mechanics import cards, statuses
from bot.engine.mechanics.damage import heal
from bot.engine.mechanics.formulas import crit_chance, crit_multiplier
from bot.engine.mechanics.targeting import next_standing, protector
from bot.engine.mechanics.view import BattleContext, Cast
from bot.engine.model.state import Blow, EnemyFighter, Fighter, HeroFighter, Input, Intent

ATTACK = Action(name="attack", kind="attack", effects=(Effect(do="strike", power=FULL),))


def action_of(pack: Pack, choice: Input) -> Action:
    if choice.verb == "attack":
        return ATTACK
    if choice.verb != "guard":
        return pack.skills[choice.ref] if choice.verb == "skill" else pack.items[choice.ref]
    guard: Action | None = pack.memo.get("guard")
    if guard is None:
        effect = Effect(do="guard", to="self", power=max(1, pack.rules.combat.guard))
        guard = pack.memo["guard"] = Action(name="guard", kind="defence", effects=(effect,))
    return guard


def school_of(pack: Pack, hero: HeroFighter, action: Action) -> str:
    if type(action) is Skill:
        return action.school
    return pack.classes[hero.kind].strike.school if action is ATTACK else ""


def _begin(context: BattleContext, actor: Fighter, action: Action, target: Fighter) -> Cast:
    """An action rolls once: to land, then for its spread, then to crit."""
    cast = Cast(actor, target, True)
    if action.hurts:
        dice = context.battle.hit_dice
        cast.luck, cast.aim = dice.roll(), action.hit
        cast.spread = dice.around_one(context.combat.damage_spread)
        if dice.roll() * FULL < crit_chance(context, actor, action.crit):
            cast.crit = crit_multiplier(context.combat, actor.level) + actor.traits.mods.crit_damage / FULL
    return cast


def _redirect(context: BattleContext, cast: Cast, action: Action) -> bool:
    aimed = cast.target
    if len(context.standing[aimed.side]) < 2 or aimed.hp <= 0 or (shield := protector(context, aimed)) is aimed:
        return False
    if not any(effect.to == "target" for effect in action.effects):
        return False
    context.note(
        "taunted" if "taunt" in shield.traits.grants else "covered", shield, amount=aimed.index, by=cast.actor.index
    )
    if type(shield) is HeroFighter:
        shield.tally.covers += 1
    cast.target = shield
    return True


def _finish(context: BattleContext, cast: Cast) -> None:
    if cast.landed:
        actor = cast.actor
        if actor.traits.hooks:
            context.signal("hit", actor, cast.target, cast.last_hit)
            if cast.crit > 1:
                context.signal("crit", actor, cast.target, cast.last_hit)
        if lifesteal := actor.traits.mods.lifesteal:
            heal(context, actor, actor, round(cast.last_hit * lifesteal / FULL))


def _build_focus(context: BattleContext, cast: Cast, hero: HeroFighter) -> None:
    """Attack speed fills a meter, and a full meter is a free shot."""
    mods = hero.traits.mods
    hero.meter += mods.focus * (hero.focus if hero.struck == cast.aimed_at else 0)
    if hero.meter >= FULL:
        hero.meter -= FULL
        cast.extra_shots = 1
        context.note("free_shot", hero)


def pay(context: BattleContext, hero: HeroFighter, choice: Input) -> None:
    """Take a chosen skill's card and MP before anyone acts, so that neither can be stolen."""
    cards.take(hero, context.battle.hands[hero.index], choice.ref)
    hero.mp -= context.pack.skills[choice.ref].cost


def refund(context: BattleContext, hero: HeroFighter, choice: Input) -> None:
    hand = context.battle.hands[hero.index]
    (hand.cards if hero.hand_size < context.rules.cards.hand_limit else hand.spent).append(choice.ref)
    hero.hand_size = len(hand.cards)
    hero.mp = min(hero.stats.mp, hero.mp + context.pack.skills[choice.ref].cost)


def _spend(context: BattleContext, hero: HeroFighter, choice: Input, action: Action, target: Fighter) -> None:
    hand, rules, skill = context.battle.hands[hero.index], context.rules.cards, None
    if type(action) is Skill:
        skill = action
        hand.spent.append(choice.ref)
        context.use_up(hero, choice.ref, action)
        hero.tally.skills += 1
        context.signal("skill", hero, target)
    elif choice.verb == "item":
        hero.belt.remove(choice.ref)
        hero.tally.potions += 1
    else:
        cards.draw(hero, hand, rules.attack_draw if choice.verb == "attack" else rules.guard_draw, rules.hand_limit)
    if hero.style:
        fit = cards.fits(context.pack, hero.style, skill)
        hero.fits += fit
        hero.misfits = 0 if fit else hero.misfits + 1


def hero_turn(context: BattleContext, hero: HeroFighter, choice: Input) -> None:
    action, hand = action_of(context.pack, choice), context.battle.hands[hero.index]
    target = next_standing(context, hero, hand.target)
    play = f"{choice.verb}:{choice.ref}" if choice.ref else choice.verb
    hero.history.append(play)
    context.note("acted", hero, play, by=target.index)
    cast = _begin(context, hero, action, target)
    cast.aimed_at = target.index
    if action.hurts:
        cast.school = school_of(context.pack, hero, action)
        if hero.traits.mods.focus:
            _build_focus(context, cast, hero)
    _redirect(context, cast, action)
    run_effects(context, cast, action.effects)
    _finish(context, cast)
    hero.school = cast.school or hero.school
    if cast.landed:
        hero.focus = min(hero.focus + 1, hero.traits.mods.focus_stacks)
        hero.tally.most_kills = max(hero.tally.most_kills, cast.kills)
    _spend(context, hero, choice, action, target)


def enemy_turn(context: BattleContext, enemy: EnemyFighter, intent: Intent) -> None:
    if enemy.hp <= 0:
        context.note("prevented", enemy, "dead")
        return
    if enemy.traits.stun:
        statuses.lose_action(context, enemy)
        return
    action, target = context.intended(enemy, intent), context.fighters[intent.target]
    context.note("acted", enemy, intent.move, by=target.index)
    cast = _begin(context, enemy, action, target)
    cast.blows = intent.blows
    if target.hp <= 0 and not intent.blows and any(effect.to in AT_FOES for effect in action.effects):
        context.note("target_gone", target, by=enemy.index)
    if _redirect(context, cast, action):
        cast.blows = [_turned(context, intent, action, blow, cast.target) for blow in intent.blows]
    run_effects(context, cast, action.effects)
    _finish(context, cast)


def _turned(context: BattleContext, intent: Intent, action: Action, blow: Blow, shield: Fighter) -> Blow:
    effect = action.effects[blow.effect]
    if effect.to != "target":
        return blow
    amount = blow_on(context, intent, effect, context.fighters[blow.source], shield)
    return Blow(blow.effect, blow.source, shield.index, amount)
