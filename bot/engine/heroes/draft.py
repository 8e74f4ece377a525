"""Upgrades: which may be taken, the offer of three, and what a build deals."""

from collections.abc import Collection, Sequence

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import OFFER_SIZE
from bot.engine.dice import Dice
from bot.engine.mechanics.formulas import strike_power
from bot.engine.mechanics.shape import shot
from bot.engine.mechanics.traits import build_traits
from bot.engine.model.inputs import IllegalMove
from bot.engine.model.setup import Entrant


def forbidden(pack: Pack, kind: str, level: int, picks: Sequence[str], key: str) -> str | None:
    """Why the pool would not offer this upgrade now, if it would not."""
    if key not in pack.pools[kind]:
        return "not_in_pool"
    upgrade = pack.upgrades[key]
    if upgrade.level > level:
        return "level_too_low"
    if key in picks and not upgrade.repeatable:
        return "already_taken"
    if any(need not in picks for need in upgrade.needs):
        return "needs_first"
    return None


def make_offer(pack: Pack, hero: Entrant, dice: Dice, barred_tags: Collection[str] = ()) -> list[str]:
    """The upgrades to pick from. The next link of a chain weighs more, so that a chain once begun can be finished."""
    weights: dict[str, float] = {}
    for key in pack.pools[hero.kind]:
        if not forbidden(pack, hero.kind, hero.level, hero.picks, key):
            weights[key] = pack.upgrades[key].weight
            if pack.upgrades[key].needs:
                weights[key] *= pack.rules.expedition.chain_weight
    if barred_tags:
        useful = {
            key: weight for key, weight in weights.items() if set(pack.upgrades[key].tags).isdisjoint(barred_tags)
        }
        if len(useful) >= OFFER_SIZE:
            weights = useful
    return dice.distinct(weights, OFFER_SIZE)


def check_build(pack: Pack, kind: str, level: int, held: Sequence[str], picks: Sequence[str]) -> None:
    """Raise unless `picks` could all be taken, in some order, on top of `held`."""
    taken = list(held)
    left = list(picks)
    while left:
        ready = [key for key in left if not forbidden(pack, kind, level, taken, key)]
        if not ready:
            raise IllegalMove(forbidden(pack, kind, level, taken, left[0]) or "", upgrade=left[0])
        taken.append(ready[0])
        left.remove(ready[0])


def attack_damage(
    pack: Pack, kind: str, level: int, picks: Sequence[str], attack: float, defence: float, row: int = 1
) -> float:
    """One Attack on the first of `row` enemies, summed over all of them, before defence, roll and crit."""
    traits = build_traits(pack, kind, level, picks)
    mods = traits.mods
    attack *= 1 + mods.attack / FULL
    defence *= 1 + mods.defence / FULL
    power = strike_power(mods, attack, defence) * pack.classes[kind].strike.power / FULL * (1 + mods.dealt / FULL)
    return power * (1 + mods.shots) * sum(impact.share for impact in shot(traits.shape, row, 0))


def damage_with(pack: Pack, hero: Entrant, extra: Sequence[str] = (), row: int = 1) -> float:
    """`attack_damage` for a hero who also took these upgrades."""
    return attack_damage(pack, hero.kind, hero.level, [*hero.picks, *extra], hero.stats.attack, hero.stats.defence, row)


def biggest_figure(pack: Pack, hero: Entrant, offer: Sequence[str]) -> int:
    """The place of the upgrade that shows the most damage, or else the first."""
    damages = [damage_with(pack, hero, [key]) for key in offer]
    return damages.index(max(damages))
