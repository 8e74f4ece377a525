"""Upgrades: which may be taken, the offer of three, and what a build deals."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.catalog.schema.heroes import Draftable, Rarity, Setting, Upgrade
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import OFFER_SIZE
from bot.engine.dice import Dice
from bot.engine.mechanics.actions import potency
from bot.engine.mechanics.formulas import strike_power
from bot.engine.mechanics.shape import reach_of
from bot.engine.mechanics.traits import build_traits
from bot.engine.model.inputs import IllegalMove
from bot.engine.model.setup import Entrant
from bot.engine.model.traits import Traits


def forbidden(pack: Pack, kind: str, level: int, picks: Sequence[str], key: str) -> str | None:
    """Why the pool would not offer this upgrade now, if it would not."""
    if key not in pack.pools[kind]:
        return "not_in_pool"
    return _out_of_reach(pack.upgrades[key], level, picks, key)


def _out_of_reach(upgrade: Upgrade, level: int, picks: Sequence[str], key: str) -> str | None:
    if upgrade.level > level:
        return "level_too_low"
    if key in picks and not upgrade.repeatable:
        return "already_taken"
    if upgrade.needs and any(need not in picks for need in upgrade.needs):
        return "needs_first"
    return None


class Terms(NamedTuple):
    """What a run asks of an offer."""

    barred_tags: Collection[str] = ()
    settings: Collection[Setting] = ()
    odds: Mapping[Rarity, float] = {}
    passed: Collection[str] = ()
    """What the last offer held and was not taken."""


def is_useful(pick: Draftable, hero: Entrant, settings: Collection[Setting]) -> bool:
    """Whether an upgrade or a totem can do anything for this hero here."""
    if pick.useless_in and any(setting in settings for setting in pick.useless_in):
        return False
    return not pick.skills or any(skill in hero.skills for skill in pick.skills)


def _narrowed(weights: dict[str, float], keep: Callable[[str], bool]) -> dict[str, float]:
    """Those to keep, unless they would not fill an offer."""
    kept = {key: weight for key, weight in weights.items() if keep(key)}
    return kept if len(kept) >= OFFER_SIZE else weights


def make_offer(pack: Pack, hero: Entrant, dice: Dice, terms: Terms | None = None) -> list[str]:
    """The upgrades to pick from. The next link of a chain weighs more, so that a chain once begun can be finished."""
    barred_tags, settings, odds, passed = terms or Terms()
    weights: dict[str, float] = {}
    for key in pack.pools[hero.kind]:
        upgrade = pack.upgrades[key]
        if not _out_of_reach(upgrade, hero.level, hero.picks, key):
            weights[key] = upgrade.weight * odds.get(upgrade.rarity, 1)
            if upgrade.needs:
                weights[key] *= pack.rules.expedition.chain_weight
    weights = _narrowed(weights, lambda key: is_useful(pack.upgrades[key], hero, settings))
    if barred_tags:
        weights = _narrowed(weights, lambda key: set(pack.upgrades[key].tags).isdisjoint(barred_tags))
    weights = _narrowed(weights, lambda key: key not in passed)
    # A rare pick beside two common ones is no dilemma.
    is_common = pack.upgrades[dice.weighted(weights)].rarity == "common"
    weights = _narrowed(weights, lambda key: (pack.upgrades[key].rarity == "common") == is_common)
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


def _attack_damage(pack: Pack, kind: str, traits: Traits, attack: float, defence: float, row: int) -> float:
    mods = traits.mods
    attack *= 1 + mods.attack / FULL
    defence *= 1 + mods.defence / FULL
    power = strike_power(mods, attack, defence) * pack.classes[kind].strike.power / FULL * (1 + mods.dealt / FULL)
    power *= potency(mods.attack_damage)
    return power * (1 + mods.shots) * reach_of(traits.shape, row)


def attack_damage(
    pack: Pack, kind: str, level: int, picks: Sequence[str], attack: float, defence: float, row: int = 1
) -> float:
    """One Attack on the first of `row` enemies, summed over all of them, before defence, roll and crit."""
    return _attack_damage(pack, kind, build_traits(pack, kind, level, picks), attack, defence, row)


def typical_damages(pack: Pack, hero: Entrant, extra: Sequence[str], rows: Sequence[int]) -> list[float]:
    """The figure of a draft, against rows of these lengths.

    It is an Attack's, unless picks favour Attacks, skills or Crashes: then it is a blend.
    """
    traits = build_traits(pack, hero.kind, hero.level, [*hero.picks, *extra], hero.carries)
    attack = potency(traits.mods.attack_damage)
    skill = potency(traits.mods.skill_damage)
    # Whichever of Attacks and skills is the better is used more.
    blend = 0.2 * attack + 0.45 * skill + 0.25 * max(attack / 2, skill) + 0.1 * potency(traits.mods.crash_damage)
    stats = hero.stats
    return [_attack_damage(pack, hero.kind, traits, stats.attack, stats.defence, row) / attack * blend for row in rows]


def typical_damage(pack: Pack, hero: Entrant, extra: Sequence[str] = (), row: int = 1) -> float:
    """The same against one row."""
    return typical_damages(pack, hero, extra, [row])[0]


def picks_of_build(pack: Pack, hero: Entrant, build: str) -> int:
    """How many different upgrades and totems of one build a hero has."""
    upgrades = sum(pack.upgrades[key].build == build for key in set(hero.picks))
    return upgrades + sum(pack.totems[key].build == build for key in hero.totems)


def with_totem(pack: Pack, hero: Entrant, key: str) -> Entrant:
    """A hero as it would be with one more totem, and its curse."""
    curse = pack.totems[key].curse
    return replace(hero, totems=[*hero.totems, key], curses=[*hero.curses, curse] if curse else hero.curses)


def damage_after(pack: Pack, hero: Entrant, path: str, row: int = 1) -> float:
    """The figure that a draft shows for one of its options. A skill does not change it."""
    kind, _, key = path.partition(".")
    if kind == "totems":
        return typical_damage(pack, with_totem(pack, hero, key), row=row)
    return typical_damage(pack, hero, [key] if kind == "upgrades" else [], row)


def biggest_figure(pack: Pack, hero: Entrant, paths: Sequence[str]) -> int:
    """The place of the option that shows the most damage, or else the first."""
    damages = [damage_after(pack, hero, path) for path in paths]
    return damages.index(max(damages))
