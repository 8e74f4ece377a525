"""Every decision of a battle, as CSV."""

from collections.abc import Iterator
from statistics import NormalDist, fmean, pstdev

from bot.engine.model.decisions import Decision, Score
from bot.game.admin.inspection import Inspection
from bot.game.records.scenes import Scene
from bot.ui.admin.ai_panel import best_first, factors_text, reason_text
from bot.ui.admin.spreadsheets import csv_of
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.screen import Attachment
from bot.ui.translator import Translator

_COLUMNS = ("round", "enemy", "move", "target", "chosen", "score", "flag", "threat", "factors")
_UNUSUAL = 2
"""Standard deviations from the mean of a battle's scores."""


def _flag(tr: Translator, score: Score, usual: NormalDist) -> str:
    if abs(score.total - usual.mean) <= usual.stdev * _UNUSUAL:
        return ""
    return tr("csv.high" if score.total > usual.mean else "csv.low")


def _has_target(names: FighterNames, decision: Decision) -> bool:
    """Every decision is aimed at someone, but a move that reaches all, or only its user, has no use for that."""
    move = names.tr.part(names.move_path(decision.enemy, decision.move))
    return bool(move.mirror) or any(effect.to == "target" for effect in move.effects)


def _rows(names: FighterNames, decision: Decision, usual: NormalDist) -> Iterator[list[object]]:
    tr = names.tr
    for move in dict.fromkeys([*dict(best_first(decision)), decision.move]):
        why = reason_text(tr, decision) if move == decision.move else ""
        target = names.plain[decision.target] if why and _has_target(names, decision) else ""
        texts = [names.plain[decision.enemy], names.move(decision.enemy, move), target, why]
        row: list[object] = [decision.round, *texts]
        threat = round(decision.threat, 1)
        if score := decision.scores.get(move):
            yield [*row, round(score.total, 2), _flag(tr, score, usual), threat, factors_text(tr, score)]
        else:
            yield [*row, "", "", threat, ""]


def decision_file(tr: Translator, inspection: Inspection) -> Attachment:
    """One row for each move that was scored or chosen."""
    tr = tr.on(inspection.pack)
    names = FighterNames(tr, inspection.scene or Scene(0, [], []), inspection.names)
    totals = [score.total for decision in inspection.decisions for score in decision.scores.values()] or [0]
    usual = NormalDist(fmean(totals), pstdev(totals))
    rows = [row for decision in inspection.decisions for row in _rows(names, decision, usual)]
    note = tr("minds.exported", count=len(inspection.decisions))
    return Attachment(note, "decisions.csv", csv_of([[tr(f"csv.{name}") for name in _COLUMNS], *rows]))
