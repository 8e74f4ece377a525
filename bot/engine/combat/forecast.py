"""What an action would do now, as a player can work it out. The board prints it and the policies read it."""

from dataclasses import dataclass, field

from bot.catalog.schema.effects import BLOWS, Effect
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.engine.combat.turns import school_of
from bot.engine.mechanics import drum
from bot.engine.mechanics.formulas import amount_of, chance_to_land, mitigated, projectile_power, support_amount
from bot.engine.mechanics.shape import shot
from bot.engine.mechanics.statuses import left_to_tick
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.state import EnemyFighter, Fighter, HeroFighter


@dataclass(slots=True)
class Forecast:
    damage: dict[int, float] = field(default_factory=dict)
    """By enemy, with the drum and any announced Guard counted."""
    chance: float = 1
    multiplier: int = 1
    healing: int = 0
    armour: int = 0
    others: list[tuple[Effect, Fighter]] = field(default_factory=list)

    @property
    def total(self) -> float:
        return sum(self.damage.values())


def let_through(view: PublicView, foe: Fighter) -> float:
    """The share of a blow that would reach a foe this round."""
    if "invulnerable" in foe.traits.grants:
        return 0
    if type(foe) is EnemyFighter and foe.intent and foe.intent.defends and not foe.traits.stun:
        effects = view.intended(foe, foe.intent).effects
        return 1 - max([e.power for e in effects if e.do == "guard" and e.to != "ward"], default=0) / FULL
    return 1


def _add_blow(view: PublicView, into: Forecast, hero: HeroFighter, effect: Effect, who: Fighter, school: str) -> None:
    if effect.do == "strike":
        row, traits = view.foes(hero), view.traits(hero)
        power = projectile_power(view, hero, effect, who) * (1 + traits.mods.shots) * effect.hits
        shares = [(row[place], power * share) for place, share, _ in shot(traits.shape, len(row), row.index(who))]
    else:
        shares = [(who, amount_of(view, effect, hero, who, round(into.total)) * effect.hits)]
    for foe, power in shares:
        blow = mitigated(view, hero, foe, power, effect.ignore_defence, school) * let_through(view, foe)
        into.damage[foe.index] = into.damage.get(foe.index, 0) + blow * into.multiplier * effect.chance / FULL


def forecast(view: PublicView, hero: HeroFighter, action: Action, target: Fighter) -> Forecast:
    result, school = Forecast(), ""
    if action.hurts:
        count = 0 if drum.is_switch(view, hero, target.index) else hero.drum
        result.multiplier = drum.multiplier_at(view.rules.drum, count + 1)
        result.chance = chance_to_land(view, hero, target, action.hit)
        school = school_of(view.pack, hero, action)
    for effect in action.effects:
        for who in recipients(view, effect.to, hero, target):
            if effect.when and not view.holds(effect.when, hero, who if who.side != hero.side else target):
                continue
            if effect.do in BLOWS:
                _add_blow(view, result, hero, effect, who, school)
            elif effect.do == "detonate":
                if held := who.statuses.get(effect.status or ""):
                    burst = left_to_tick(held) * (effect.power or FULL) / FULL
                    result.damage[who.index] = result.damage.get(who.index, 0) + burst
            elif effect.do != "clear" or effect.status in who.statuses:
                result.others.append((effect, who))
                if effect.do in ("heal", "revive"):
                    result.healing += support_amount(view, effect, hero, who, round(result.total))
                elif effect.do == "armour":
                    result.armour += support_amount(view, effect, hero, who, round(result.total))
    return result
