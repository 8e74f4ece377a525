"""One fighter's action."""

from bot.catalog.heroes import Skill
from bot.catalog.language import AT_FOES, Action, Effect
from bot.catalog.pack import Pack
from bot.catalog.values import FULL
from bot.engine import cards, statuses
from bot.engine.damage import heal
from bot.engine.effects import run_effects
from bot.engine.formulas import crit_chance, crit_multiplier
from bot.engine.intents import blow_on
from bot.engine.state import Blow, EnemyFighter, Fighter, HeroFighter, Input, Intent
from bot.engine.table import Arena, Cast
from bot.engine.targeting import next_standing, protector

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


def _begin(arena: Arena, actor: Fighter, action: Action, target: Fighter) -> Cast:
    """An action rolls once: to land, then for its spread, then to crit."""
    cast = Cast(actor, target, True)
    if action.hurts:
        dice = arena.battle.hit_dice
        cast.luck, cast.aim = dice.roll(), action.hit
        cast.spread = dice.around_one(arena.combat.damage_spread)
        if dice.roll() * FULL < crit_chance(arena, actor, action.crit):
            cast.crit = crit_multiplier(arena.combat, actor.level) + actor.traits.mods.crit_damage / FULL
    return cast


def _redirect(arena: Arena, cast: Cast, action: Action) -> bool:
    aimed = cast.target
    if len(arena.standing[aimed.side]) < 2 or aimed.hp <= 0 or (shield := protector(arena, aimed)) is aimed:
        return False
    if not any(effect.to == "target" for effect in action.effects):
        return False
    arena.note(
        "taunted" if "taunt" in shield.traits.grants else "covered", shield, amount=aimed.index, by=cast.actor.index
    )
    if type(shield) is HeroFighter:
        shield.tally.covers += 1
    cast.target = shield
    return True


def _finish(arena: Arena, cast: Cast) -> None:
    if cast.landed:
        actor = cast.actor
        if actor.traits.hooks:
            arena.signal("hit", actor, cast.target, cast.last_hit)
            if cast.crit > 1:
                arena.signal("crit", actor, cast.target, cast.last_hit)
        if lifesteal := actor.traits.mods.lifesteal:
            heal(arena, actor, actor, round(cast.last_hit * lifesteal / FULL))


def _build_focus(arena: Arena, cast: Cast, hero: HeroFighter) -> None:
    """Attack speed fills a meter, and a full meter is a free shot."""
    mods = hero.traits.mods
    hero.meter += mods.focus * (hero.focus if hero.struck == cast.aimed_at else 0)
    if hero.meter >= FULL:
        hero.meter -= FULL
        cast.extra_shots = 1
        arena.note("free_shot", hero)


def pay(arena: Arena, hero: HeroFighter, choice: Input) -> None:
    """Take a chosen skill's card and MP before anyone acts, so that neither can be stolen."""
    cards.take(hero, arena.battle.hands[hero.index], choice.ref)
    hero.mp -= arena.pack.skills[choice.ref].cost


def refund(arena: Arena, hero: HeroFighter, choice: Input) -> None:
    hand = arena.battle.hands[hero.index]
    (hand.cards if hero.hand_size < arena.rules.cards.hand_limit else hand.spent).append(choice.ref)
    hero.hand_size = len(hand.cards)
    hero.mp = min(hero.stats.mp, hero.mp + arena.pack.skills[choice.ref].cost)


def _spend(arena: Arena, hero: HeroFighter, choice: Input, action: Action, target: Fighter) -> None:
    hand, rules, skill = arena.battle.hands[hero.index], arena.rules.cards, None
    if type(action) is Skill:
        skill = action
        hand.spent.append(choice.ref)
        arena.use_up(hero, choice.ref, action)
        hero.tally.skills += 1
        arena.signal("skill", hero, target)
    elif choice.verb == "item":
        hero.belt.remove(choice.ref)
        hero.tally.potions += 1
    else:
        cards.draw(hero, hand, rules.attack_draw if choice.verb == "attack" else rules.guard_draw, rules.hand_limit)
    if hero.style:
        fit = cards.fits(arena.pack, hero.style, skill)
        hero.fits += fit
        hero.misfits = 0 if fit else hero.misfits + 1


def hero_turn(arena: Arena, hero: HeroFighter, choice: Input) -> None:
    action, hand = action_of(arena.pack, choice), arena.battle.hands[hero.index]
    target = next_standing(arena, hero, hand.target)
    play = f"{choice.verb}:{choice.ref}" if choice.ref else choice.verb
    hero.history.append(play)
    arena.note("acted", hero, play, by=target.index)
    cast = _begin(arena, hero, action, target)
    cast.aimed_at = target.index
    if action.hurts:
        cast.school = school_of(arena.pack, hero, action)
        if hero.traits.mods.focus:
            _build_focus(arena, cast, hero)
    _redirect(arena, cast, action)
    run_effects(arena, cast, action.effects)
    _finish(arena, cast)
    hero.school = cast.school or hero.school
    if cast.landed:
        hero.focus = min(hero.focus + 1, hero.traits.mods.focus_stacks)
        hero.tally.most_kills = max(hero.tally.most_kills, cast.kills)
    _spend(arena, hero, choice, action, target)


def enemy_turn(arena: Arena, enemy: EnemyFighter, intent: Intent) -> None:
    if enemy.hp <= 0:
        arena.note("prevented", enemy, "dead")
        return
    if enemy.traits.stun:
        statuses.lose_action(arena, enemy)
        return
    action, target = arena.intended(enemy, intent), arena.fighters[intent.target]
    arena.note("acted", enemy, intent.move, by=target.index)
    cast = _begin(arena, enemy, action, target)
    cast.blows = intent.blows
    if target.hp <= 0 and not intent.blows and any(effect.to in AT_FOES for effect in action.effects):
        arena.note("target_gone", target, by=enemy.index)
    if _redirect(arena, cast, action):
        cast.blows = [_turned(arena, intent, action, blow, cast.target) for blow in intent.blows]
    run_effects(arena, cast, action.effects)
    _finish(arena, cast)


def _turned(arena: Arena, intent: Intent, action: Action, blow: Blow, shield: Fighter) -> Blow:
    effect = action.effects[blow.effect]
    if effect.to != "target":
        return blow
    amount = blow_on(arena, intent, effect, arena.fighters[blow.source], shield)
    return Blow(blow.effect, blow.source, shield.index, amount)
