"""How an enemy chooses its move: a forced one, then its script, cycle and rules, then its scores."""

from typing import Final

from bot.catalog.schema.enemies import Rule
from bot.catalog.schema.numbers import FULL
from bot.engine.ai import aiming
from bot.engine.ai.scoring import phase_of, score_move, tendency, type_of
from bot.engine.dice import Dice
from bot.engine.mechanics.gauges import holds
from bot.engine.mechanics.view import PublicView
from bot.engine.model.decisions import Decision, Reason, Score
from bot.engine.model.fighters import EnemyFighter

_MANY_ANSWERS: Final = 3
"""This many heroes could stop every blow of a row that took turns."""


class MoveChooser:
    """One enemy, in one round."""

    __slots__ = ("definition", "dice", "enemy", "holds_back", "moves", "phase", "target", "view")

    def __init__(self, view: PublicView, enemy: EnemyFighter, dice: Dice) -> None:
        self.view = view
        self.enemy = enemy
        self.dice = dice
        self.definition = view.pack.enemies[enemy.kind]
        self.moves = view.moves(enemy)
        self.phase = phase_of(view, enemy)
        place = enemy.index - len(view.field.heroes)
        is_its_turn = (view.field.round + place) % 2 == 0
        foes = view.foes(enemy)
        takes_turns = self.definition.alternates and len(view.allies(enemy)) > 1 and len(foes) < _MANY_ANSWERS
        self.holds_back = takes_turns and not is_its_turn
        self.target = foes[0]
        if len(foes) > 1:
            self.target = aiming.choose_target(view, enemy, view.rules.minds.types[type_of(view, enemy)].aim, dice)

    def decide(self) -> Decision | None:
        """The first of these ways that gives a move. One that holds back may have none, and waits."""
        return (
            self._forced()
            or self._by_rules(self.definition.script, "script", "script")
            or self._by_cycle()
            or self._by_rules(self.definition.rules, "rules", "rule")
            or self._by_chain()
            or self._by_score()
            or self._last_resort()
        )

    def is_possible(self, key: str) -> bool:
        """Whether a move may be chosen now."""
        view = self.view
        move = self.moves[key]
        warnings = self.enemy.warnings
        if move.special and view.field.gentle:
            return False
        if self.holds_back and move.hurts and not move.warn:
            return False
        if (move.cooldown or move.uses) and not view.is_ready(self.enemy, key, move):
            return False
        if move.warn and (key in warnings or view.field.round + move.warn in warnings.values()):
            return False
        if move.mirror and not view.recent_skills(self.target):
            return False
        return not move.when or holds(view, move.when, self.enemy, self.target)

    def scores(self, kind: str | None = None) -> dict[str, Score]:
        """Each move that may be drawn, of one kind or of any."""
        scores = {}
        for key, move in self.moves.items():
            if move.weight and kind in (None, move.kind) and self.is_possible(key):
                score = score_move(self.view, self.enemy, move, self.target)
                if score.total > 0:
                    scores[key] = score
        return scores

    def _decision(self, move: str, reason: Reason, rule: int = -1) -> Decision:
        return Decision(self.view.field.round, self.enemy.index, move, self.target.index, reason, rule)

    def _forced(self) -> Decision | None:
        for key, due in self.enemy.warnings.items():
            if due <= self.view.field.round:
                return self._decision(key, "warning")
        if self.enemy.follow_up:
            return self._decision(self.enemy.follow_up, "follow_up")
        return None

    def _move_of_rule(self, rule: Rule) -> str | None:
        """The move that a rule gives now, if it can be played and wins its roll."""
        if rule.move and not self.is_possible(rule.move):
            return None
        kind = rule.kind
        is_special = False
        if rule.move:
            kind = self.moves[rule.move].kind
            is_special = self.moves[rule.move].special
        if kind and self.phase and self.phase.weights.get(kind, 0) <= -FULL:
            return None
        if rule.chance < FULL and not self.dice.chance(rule.chance * tendency(self.view, self.enemy, kind, is_special)):
            return None
        if rule.move:
            return rule.move
        scored = self._by_score(kind)
        return scored.move if scored else None

    def _by_rules(self, rules: tuple[Rule, ...], list_name: str, reason: Reason) -> Decision | None:
        for index, rule in enumerate(rules):
            if rule.once and f"{list_name}.{index}" in self.enemy.spent:
                continue
            if rule.when and not holds(self.view, rule.when, self.enemy, self.target):
                continue
            if move := self._move_of_rule(rule):
                if rule.once:
                    self.enemy.spent.append(f"{list_name}.{index}")
                return self._decision(move, reason, index)
        return None

    def _by_cycle(self) -> Decision | None:
        cycle = () if self.holds_back else (self.phase or self.definition).cycle
        for _ in cycle:
            key = cycle[self.enemy.cycle % len(cycle)]
            self.enemy.cycle += 1
            if self.is_possible(key):
                return self._decision(key, "cycle")
        return None

    def _by_chain(self) -> Decision | None:
        if not self.view.rules.difficulties[self.view.field.difficulty].chains:
            return None
        last = self.moves.get(self.enemy.last_move)
        if last and last.sets_up and self.is_possible(last.sets_up):
            return self._decision(last.sets_up, "chain")
        return None

    def _by_score(self, kind: str | None = None) -> Decision | None:
        totals = {key: score.total for key, score in self.scores(kind).items()}
        if not totals:
            return None
        if self.dice.chance(self.view.rules.difficulties[self.view.field.difficulty].best_move):
            return self._decision(max(totals, key=totals.__getitem__), "best")
        return self._decision(self.dice.weighted(totals), "draw")

    def _last_resort(self) -> Decision | None:
        """Content is checked to have one move that is always possible, unless it holds back."""
        key = next((key for key, move in self.moves.items() if not move.warn and self.is_possible(key)), None)
        return self._decision(key, "draw") if key and not self.holds_back else None
