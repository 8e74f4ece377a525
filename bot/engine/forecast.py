"""What an action would do now, as a player can work it out. The board prints it and the policies read it."""

from dataclasses import dataclass, field

from bot.catalog.language import BLOWS, Action, Effect
from bot.catalog.values import FULL
from bot.engine import drum
from bot.engine.formulas import amount_of, chance_to_land, mitigated, projectile_power, support_amount
from bot.engine.shape import shot
from bot.engine.state import EnemyFighter, Fighter, HeroFighter
from bot.engine.statuses import left_to_tick
from bot.engine.table import Table
from bot.engine.targeting import recipients
from bot.engine.turns import school_of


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


def let_through(table: Table, foe: Fighter) -> float:
    """The share of a blow that would reach a foe this round."""
    if "invulnerable" in foe.traits.grants:
        return 0
    if type(foe) is EnemyFighter and foe.intent and foe.intent.defends and not foe.traits.stun:
        effects = table.intended(foe, foe.intent).effects
        return 1 - max([e.power for e in effects if e.do == "guard" and e.to != "ward"], default=0) / FULL
    return 1


def _add_blow(table: Table, into: Forecast, hero: HeroFighter, effect: Effect, who: Fighter, school: str) -> None:
    if effect.do == "strike":
        row, traits = table.foes(hero), table.traits(hero)
        power = projectile_power(table, hero, effect, who) * (1 + traits.mods.shots) * effect.hits
        shares = [(row[place], power * share) for place, share, _ in shot(traits.shape, len(row), row.index(who))]
    else:
        shares = [(who, amount_of(table, effect, hero, who, round(into.total)) * effect.hits)]
    for foe, power in shares:
        blow = mitigated(table, hero, foe, power, effect.ignore_defence, school) * let_through(table, foe)
        into.damage[foe.index] = into.damage.get(foe.index, 0) + blow * into.multiplier * effect.chance / FULL


def forecast(table: Table, hero: HeroFighter, action: Action, target: Fighter) -> Forecast:
    result, school = Forecast(), ""
    if action.hurts:
        count = 0 if drum.is_switch(table, hero, target.index) else hero.drum
        result.multiplier = drum.multiplier_at(table.rules.drum, count + 1)
        result.chance = chance_to_land(table, hero, target, action.hit)
        school = school_of(table.pack, hero, action)
    for effect in action.effects:
        for who in recipients(table, effect.to, hero, target):
            if effect.when and not table.holds(effect.when, hero, who if who.side != hero.side else target):
                continue
            if effect.do in BLOWS:
                _add_blow(table, result, hero, effect, who, school)
            elif effect.do == "detonate":
                if held := who.statuses.get(effect.status or ""):
                    burst = left_to_tick(held) * (effect.power or FULL) / FULL
                    result.damage[who.index] = result.damage.get(who.index, 0) + burst
            elif effect.do != "clear" or effect.status in who.statuses:
                result.others.append((effect, who))
                if effect.do in ("heal", "revive"):
                    result.healing += support_amount(table, effect, hero, who, round(result.total))
                elif effect.do == "armour":
                    result.armour += support_amount(table, effect, hero, who, round(result.total))
    return result
