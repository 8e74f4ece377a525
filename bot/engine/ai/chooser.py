"""How an enemy decides: a forced move, then its rules, then its scores. It sees only the public Table."""

from collections import Counter
from itertools import pairwise
from math import prod

from bot.catalog.schema.effects import BLOWS
from bot.catalog.schema.enemies import MAX_ENEMIES, Aim, EnemyType, Move, Phase, Rule
from bot.catalog.schema.numbers import FULL
from bot.engine.dice import Dice
from bot.engine.mechanics.formulas import amount_of, attack_of
from bot.engine.mechanics.targeting import recipients
from bot.engine.mechanics.view import PublicView
from bot.engine.model.events import Decision
from bot.engine.model.state import EnemyFighter, Fighter


def phase_of(view: PublicView, enemy: EnemyFighter) -> Phase | None:
    return view.pack.enemies[enemy.kind].phases[enemy.phase - 1] if enemy.phase else None


def temper_of(view: PublicView, enemy: EnemyFighter) -> EnemyType:
    if enemy.counter and (turned := view.pack.counters[enemy.counter].type):
        return turned
    phase = phase_of(view, enemy)
    return (phase and phase.type) or view.pack.enemies[enemy.kind].type


def predict(hero: Fighter) -> str:
    """A hero's likeliest next action: what has most often followed its last one."""
    if not hero.history:
        return ""
    after = [later for earlier, later in pairwise(hero.history) if earlier == hero.history[-1]]
    return Counter(after or hero.history).most_common(1)[0][0]


def _predicted_kind(view: PublicView, hero: Fighter) -> str:
    verb, _, skill = predict(hero).partition(":")
    return view.pack.skills[skill].kind if verb == "skill" else "defence" if verb == "guard" else ""


def choose_target(view: PublicView, enemy: EnemyFighter, aim: Aim, dice: Dice, strictly: bool = False) -> Fighter:
    foes = view.foes(enemy)
    if len(foes) == 1:
        return foes[0]
    foes = [foe for foe in foes if "taunt" in foe.traits.grants] or foes
    if view.field.tendencies.predicts and not strictly:
        foes = [foe for foe in foes if _predicted_kind(view, foe) != "defence"] or foes
    if aim == "random" or not (strictly or dice.chance(view.rules.minds.focus)):
        return dice.choice(foes)
    if aim in ("weakest", "healthiest"):
        return (min if aim == "weakest" else max)(foes, key=lambda foe: foe.health)
    return max(foes, key=lambda foe: getattr(foe, "last_dealt" if aim == "threat" else "drum", 0))


class Mind:
    """One enemy, making one decision."""

    __slots__ = ("dice", "enemy", "moves", "phase", "spec", "target", "temper", "view")

    def __init__(self, view: PublicView, enemy: EnemyFighter, dice: Dice) -> None:
        self.view, self.enemy, self.dice = view, enemy, dice
        self.spec = view.enemies[enemy.kind]
        self.moves = view.moves(enemy)
        self.phase = phase_of(view, enemy) if enemy.phase else None
        self.temper = view.rules.minds.types[temper_of(view, enemy) if enemy.phase or enemy.counter else self.spec.type]
        self.target = choose_target(view, enemy, self.temper.aim, dice)

    def is_possible(self, key: str) -> bool:
        view, move = self.view, self.moves[key]
        if (move.special and view.field.gentle) or not view.is_ready(self.enemy, key, move):
            return False
        if move.warn and (key in self.enemy.warnings or view.field.round + move.warn in self.enemy.warnings.values()):
            return False
        if move.mirror and not view.recent_skills(self.target):
            return False
        return not move.when or view.holds(move.when, self.enemy, self.target)

    def _tendency(self, kind: str | None, special: bool) -> float:
        """What an admin, the difficulty and Agility do to a move's odds."""
        tuning = self.view.field.tendencies
        odds = (tuning.attack if kind == "attack" else tuning.defence if kind == "defence" else FULL) / FULL
        if special:
            odds *= self.view.rules.difficulties[self.view.field.difficulty].specials * tuning.special / FULL
            odds *= 1 + self.enemy.traits.mods.specials / FULL
        return odds

    def _is_redundant(self, move: Move) -> bool:
        """Whether a move would only give statuses that are already there, or summon into a full row."""
        for effect in move.effects:
            if effect.do == "status" and effect.status:
                most = self.view.pack.statuses[effect.status].max_stacks
                group = recipients(self.view, effect.to, self.enemy, self.target)
                if any(self.view.gauge(one, effect.status) < most for one in group):
                    return False
            elif effect.do != "summon" or len(self.view.standing[1]) < MAX_ENEMIES:
                return False
        return not move.mirror

    def _situation(self, move: Move, factors: dict[str, float]) -> None:
        view, enemy, minds = self.view, self.enemy, self.view.rules.minds
        if move.kind == "attack":
            factors["finish"] = 1 + minds.finish / FULL * (1 - self.target.health)
            if self.phase and self.phase.prefers_big_hits:
                size = sum(amount_of(view, e, enemy, self.target) * e.hits for e in move.effects if e.do in BLOWS)
                factors["big_hit"] = (size / max(1, attack_of(view, enemy))) ** 2
        elif any(effect.do == "heal" for effect in move.effects):
            factors["survival"] = minds.survival / FULL * (1 - min(ally.health for ally in view.allies(enemy)))
        else:
            factors["threat"] = 1 + minds.threat / FULL * (min(view.threat() / minds.par, 2) - 1)
            if move.kind == "defence":
                factors["survival"] = 1 + minds.survival / FULL * (1 - enemy.health) / 2
            if self._is_redundant(move):
                factors["redundant"] = minds.redundant / FULL
        if view.field.tendencies.predicts:
            # It braces against an attack skill, and does not waste a blow on a defence.
            foreseen = (_predicted_kind(view, self.target), move.kind)
            if foreseen in (("attack", "defence"), ("defence", "support")):
                factors["predicted"] = minds.predicted / FULL

    def scores(self, kind: str | None = None) -> dict[str, tuple[float, dict[str, float]]]:
        """Each move that may be drawn, with its score and the factors that were multiplied to get it."""
        scored = {}
        for key, move in self.moves.items():
            if move.weight and (kind is None or move.kind == kind) and self.is_possible(key):
                factors = {"weight": move.weight, "type": self.temper.weights[move.kind] / FULL}
                factors["tendency"] = self._tendency(move.kind, move.special)
                if self.phase:
                    factors["phase"] = 1 + self.phase.weights.get(move.kind, 0) / FULL
                self._situation(move, factors)
                if (score := prod(factors.values())) > 0:
                    scored[key] = (score, factors)
        return scored

    def _by_score(self, kind: str | None) -> tuple[str, bool] | None:
        """A move, and whether it was taken for being the best."""
        totals = {key: score for key, (score, _) in self.scores(kind).items()}
        if not totals:
            return None
        if self.dice.chance(self.view.rules.difficulties[self.view.field.difficulty].best_move):
            return max(totals, key=totals.__getitem__), True
        return self.dice.weighted(totals), False

    def _by_rules(self, rules: tuple[Rule, ...], name: str) -> tuple[str, int] | None:
        for index, rule in enumerate(rules):
            if rule.once and f"{name}.{index}" in self.enemy.uses:
                continue
            if not self.view.holds(rule.when, self.enemy, self.target):
                continue
            if rule.move and not self.is_possible(rule.move):
                continue
            move = self.moves[rule.move] if rule.move else None
            kind = move.kind if move else rule.kind
            if kind and self.phase and self.phase.weights.get(kind, 0) <= -FULL:
                continue
            if rule.chance < FULL and not self.dice.chance(
                rule.chance * self._tendency(kind, bool(move and move.special))
            ):
                continue
            if chosen := ((rule.move, True) if rule.move else self._by_score(kind)):
                if rule.once:
                    self.enemy.uses[f"{name}.{index}"] = 1
                return chosen[0], index
        return None

    def _from_cycle(self) -> str | None:
        cycle = self.phase.cycle if self.phase else self.spec.cycle
        for _ in cycle:
            key = cycle[self.enemy.cycle % len(cycle)]
            self.enemy.cycle += 1
            if self.is_possible(key):
                return key
        return None

    def _chained(self) -> str | None:
        if self.enemy.history and self.view.rules.difficulties[self.view.field.difficulty].chains:
            last = self.moves.get(self.enemy.history[-1])
            if last and last.sets_up and self.is_possible(last.sets_up):
                return last.sets_up
        return None

    def decide(self) -> Decision:
        enemy, now = self.enemy, self.view.field.round
        decision = Decision(now, enemy.index, "", self.target.index, "draw")
        if enemy.warnings and (due := [key for key, at in enemy.warnings.items() if at <= now]):
            decision.move, decision.reason = due[0], "warning"
        elif enemy.follow_up:
            decision.move, decision.reason = enemy.follow_up, "follow_up"
        elif self.spec.script and (ruled := self._by_rules(self.spec.script, "script")):
            (decision.move, decision.rule), decision.reason = ruled, "script"
        elif (self.phase or self.spec.cycle) and (key := self._from_cycle()):
            decision.move, decision.reason = key, "cycle"
        elif ruled := self._by_rules(self.spec.rules, "rules"):
            (decision.move, decision.rule), decision.reason = ruled, "rule"
        elif key := self._chained():
            decision.move, decision.reason = key, "chain"
        elif scored := self._by_score(None):
            decision.move, decision.reason = scored[0], "best" if scored[1] else "draw"
        else:
            decision.move = next(key for key, move in self.moves.items() if not move.warn and self.is_possible(key))
        return decision
