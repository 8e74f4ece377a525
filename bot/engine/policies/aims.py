"""The enemies that the `skilled` policy thinks of striking."""

from bot.engine.effects.estimate import let_through
from bot.engine.mechanics.formulas import attack_of
from bot.engine.mechanics.targeting import protector
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.engine.policies.allies import Allies

_DRUM_WORTH_KEEPING = 2
_HELPER = 0.35
"""A healer or the like is as bad as this share of its whole side's attack."""


def _danger(view: PublicView, foe: Fighter) -> float:
    danger = attack_of(view, foe) + 1
    if type(foe) is EnemyFighter and view.pack.enemies[foe.kind].helps_others:
        danger += _HELPER * sum(attack_of(view, other) for other in view.allies(foe))
    return danger


def best_target(view: PublicView, hero: HeroFighter, allies: Allies) -> Fighter:
    """The foe that hurts most for the HP it has left, but never at the price of a running drum."""
    foes = view.foes(hero)
    if len(foes) == 1:
        return foes[0]
    would_lose_drum = hero.drum >= _DRUM_WORTH_KEEPING and not hero.traits.mods.free_switch
    if would_lose_drum and hero.struck >= 0 and not view.fighters[hero.struck].out:
        return view.fighters[hero.struck]
    left_standing = [foe for foe in foes if foe.hp + foe.armour > allies.damage[foe.index]] or foes
    open_foes = [foe for foe in left_standing if let_through(view, foe) and protector(view, foe) is foe]
    return max(open_foes or left_standing, key=lambda foe: _danger(view, foe) / (foe.hp + foe.armour))


def other_targets(view: PublicView, hero: HeroFighter, allies: Allies, breaks_moves: bool) -> list[Fighter]:
    """Enemies that may be worth a change of target: for a break, a combo, or an ally whom they hold."""
    wanted = [plan.target for plan in allies.open_halves()]
    if breaks_moves:
        wanted += [enemy.index for enemy in view.field.enemies if enemy.breaking]
    for ally in view.allies(hero) if allies.sees_them else ():
        if hold := ally.traits.grants.get("held"):
            wanted.append(ally.statuses[hold].source)
    return [foe for foe in view.foes(hero) if foe.index in wanted]
