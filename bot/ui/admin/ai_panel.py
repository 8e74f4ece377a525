"""The AI panel: each enemy's choice in this round, and the switches that tune it."""

from bot.catalog.schema.numbers import FULL
from bot.engine.combat.battle import SWITCHES, TENDENCIES
from bot.engine.model.decisions import Decision, Score
from bot.engine.model.state import Tendencies
from bot.game.admin.inspection import Inspection
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Button, Colour, Row, Screen, Style, press_id
from bot.ui.translator import Translator

_STEP = FULL // 4
_MOST = 3 * FULL
_SCORES_SHOWN = 3


def factors_text(tr: Translator, score: Score) -> str:
    """The factors of a score that make a difference."""
    factors = {name: value for name, value in score.factors.items() if abs(value - 1) > 0.0005}
    return " × ".join(f"{tr(f'factor.{name}')} {tr.number(value)}" for name, value in factors.items())


def best_first(decision: Decision) -> list[tuple[str, Score]]:
    """A decision's moves with their scores."""
    return sorted(decision.scores.items(), key=lambda scored: -scored[1].total)


def reason_text(tr: Translator, decision: Decision) -> str:
    """Why a move was chosen, and whether it is only announced for now."""
    reason = tr(f"reason.{decision.reason}", number=decision.rule + 1)
    return tr("reason.announced", why=reason, count=decision.lands_in) if decision.lands_in else reason


def _decision_lines(names: FighterNames, decision: Decision) -> list[str]:
    tr = names.tr
    chosen = names.move(decision.enemy, decision.move)
    why = reason_text(tr, decision)
    lines = [tr("minds.chose", enemy=names[decision.enemy], move=chosen, why=why, threat=round(decision.threat, 1))]
    for move, score in best_first(decision)[:_SCORES_SHOWN]:
        total = tr.number(round(score.total, 1))
        lines.append(small(f"**{names.move(decision.enemy, move)} {total}** = {factors_text(tr, score)}"))
    return lines


def _tuning_rows(tr: Translator, inspection: Inspection, tendencies: Tendencies) -> list[Row]:
    def setter(label: str, name: str, value: object, disabled: bool = False) -> Button:
        return Button(label, press_id("minds", inspection.ref, f"{name}={value}"), disabled=disabled)

    rows: list[Row] = []
    for name in TENDENCIES:
        rate = getattr(tendencies, name)
        # The leading zero keeps this id apart from the next one's when the rate is 0.
        less = setter("−", name, f"0{max(0, rate - _STEP)}", disabled=not rate)
        now = setter(f"{tr(f'minds.{name}')} {tr.percent(rate)}", name, rate, disabled=True)
        more = setter("+", name, rate + _STEP, disabled=rate >= _MOST)
        rows.append([less, now, more])
    switches = []
    for name in SWITCHES:
        is_on = getattr(tendencies, name)
        switches.append(setter(dotted(tr(f"minds.{name}"), tr.on_or_off(is_on)), name, int(not is_on)))
    return [*rows, switches]


def ai_screen(tr: Translator, inspection: Inspection) -> Screen:
    """`/admin ai`."""
    tr = tr.on(inspection.pack)
    tendencies = inspection.tendencies
    last_round = max((decision.round for decision in inspection.decisions), default=1)
    head = [
        heading(tr("minds.title"), tr("board.round", round=last_round)),
        small(tr("board.tuned" if tendencies and tendencies.tuned else "minds.note")),
        tr("minds.differs") if inspection.differs else "",
    ]
    lines = []
    if inspection.scene:
        names = FighterNames(tr, inspection.scene, inspection.names)
        latest = [decision for decision in inspection.decisions if decision.round == last_round]
        lines = [line for decision in latest for line in _decision_lines(names, decision)]
    rows = _tuning_rows(tr, inspection, tendencies) if tendencies else []
    refresh = tr.button("refresh", "minds", inspection.ref, style=Style.MAIN)
    rows.append([refresh, tr.button("csv", "minds_csv", inspection.ref)])
    return Screen([head, lines], rows, Colour.QUIET)
