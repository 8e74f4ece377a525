"""How much an enemy likes each of its moves. A score is a product of named factors."""

import math

from bot.catalog.schema.effects import BLOWS
from bot.catalog.schema.enemies import EnemyType, Move, Phase
from bot.catalog.schema.numbers import FULL
from bot.engine.ai.aiming import predicted_kind
from bot.engine.effects.registry import MEANINGS
from bot.engine.mechanics.formulas import amount_of, attack_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.decisions import Score
from bot.engine.model.fighters import EnemyFighter, Fighter

Factors = dict[str, float]


def phase_of(view: PublicView, enemy: EnemyFighter) -> Phase | None:
    """The phase that an enemy is in, once it has entered one."""
    if not enemy.phase:
        return None
    return view.pack.enemies[enemy.kind].phases[enemy.phase - 1]


def type_of(view: PublicView, enemy: EnemyFighter) -> EnemyType:
    """An enemy's type. Its counter or its phase may have changed it."""
    if enemy.counter and (counter_type := view.pack.counters[enemy.counter].type):
        return counter_type
    phase = phase_of(view, enemy)
    if phase and phase.type:
        return phase.type
    return view.pack.enemies[enemy.kind].type


def tendency(view: PublicView, enemy: EnemyFighter, kind: str | None, is_special: bool) -> float:
    """What an admin, the difficulty and Agility do to a move's odds."""
    tendencies = view.field.tendencies
    odds = 1.0
    if kind == "attack":
        odds = tendencies.attack / FULL
    elif kind == "defence":
        odds = tendencies.defence / FULL
    if is_special:
        odds *= view.rules.difficulties[view.field.difficulty].specials * tendencies.special / FULL
        odds *= 1 + enemy.traits.mods.specials / FULL
    return odds


def _attack_factors(view: PublicView, enemy: EnemyFighter, move: Move, target: Fighter) -> Factors:
    factors = {"finish": 1 + view.rules.minds.finish / FULL * (1 - target.health)}
    phase = phase_of(view, enemy)
    if phase and phase.prefers_big_hits:
        blows = [effect for effect in move.effects if effect.do in BLOWS]
        size = sum(amount_of(view, blow, enemy, target) * blow.hits for blow in blows)
        factors["big_hit"] = (size / max(1, attack_of(view, enemy))) ** 2
    return factors


def _other_factors(view: PublicView, enemy: EnemyFighter, move: Move, target: Fighter) -> Factors:
    rules = view.rules.minds
    if any(MEANINGS[effect.do].saves_life for effect in move.effects):
        return {"survival": rules.survival / FULL * (1 - min(ally.health for ally in view.allies(enemy)))}
    factors = {"threat": 1 + rules.threat / FULL * (min(view.threat() / rules.par, 2) - 1)}
    if move.kind == "defence":
        factors["survival"] = 1 + rules.survival / FULL * (1 - enemy.health) / 2
    is_redundant = all(MEANINGS[effect.do].is_redundant(view, effect, enemy, target) for effect in move.effects)
    if is_redundant and not move.mirror:
        factors["redundant"] = rules.redundant / FULL
    return factors


def _answers_prediction(view: PublicView, move: Move, target: Fighter) -> bool:
    """It braces against an attack skill, and does not waste a blow on a defence."""
    return (predicted_kind(view, target), move.kind) in (("attack", "defence"), ("defence", "support"))


def score_move(view: PublicView, enemy: EnemyFighter, move: Move, target: Fighter) -> Score:
    """How much an enemy likes a move now."""
    factors = {
        "weight": move.weight,
        "type": view.rules.minds.types[type_of(view, enemy)].weights[move.kind] / FULL,
        "tendency": tendency(view, enemy, move.kind, move.special),
    }
    if phase := phase_of(view, enemy):
        factors["phase"] = 1 + phase.weights.get(move.kind, 0) / FULL
    if move.kind == "attack":
        factors |= _attack_factors(view, enemy, move, target)
    else:
        factors |= _other_factors(view, enemy, move, target)
    if view.field.tendencies.predicts and _answers_prediction(view, move, target):
        factors["predicted"] = view.rules.minds.predicted / FULL
    return Score(math.prod(factors.values()), factors)
