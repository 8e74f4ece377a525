"""The AI panel, and its decision log as CSV."""

import csv
import io
from statistics import mean, pstdev

from bot.catalog.schema.numbers import FULL, write_rate
from bot.engine.combat.battle import SWITCHES, TENDENCIES
from bot.engine.model.events import Decision
from bot.game.inspection import Minds
from bot.ui.lineup import FighterNames
from bot.ui.screen import Attachment, Button, Colour, Row, Screen, Style, dotted, press_id, small
from bot.ui.translator import Translator

_TENDENCY_STEP, _TENDENCY_MOST = FULL // 4, 3 * FULL
_UNUSUAL = 2
"""Standard deviations from the mean of a battle's scores."""


def _factors(tr: Translator, factors: dict[str, float]) -> str:
    return " × ".join(
        f"{tr(f'factor.{name}')} {value:.2g}" for name, value in factors.items() if abs(value - 1) > 0.005
    )


def _ranked(decision: Decision) -> list[tuple[str, float, dict[str, float]]]:
    return sorted(((move, *scored) for move, scored in decision.scores.items()), key=lambda row: -row[1])


def _tuning_rows(tr: Translator, state: Minds) -> list[Row]:
    def setter(label: str, name: str, value: object, off: bool = False) -> Button:
        return Button(label, press_id("minds", state.ref, f"{name}={value}"), disabled=off)

    rows: list[Row] = []
    for name in TENDENCIES:
        value = getattr(state.field.tendencies, name)
        less = setter("−", name, f"0{max(0, value - _TENDENCY_STEP)}", off=not value)
        more = setter("+", name, value + _TENDENCY_STEP, off=value >= _TENDENCY_MOST)
        rows.append([less, setter(f"{tr(f'minds.{name}')} {write_rate(value)}", name, value, off=True), more])
    switches = []
    for name in SWITCHES:
        is_on = getattr(state.field.tendencies, name)
        label = dotted(tr(f"minds.{name}"), tr("button.on" if is_on else "button.off"))
        switches.append(setter(label, name, int(not is_on)))
    return [*rows, switches]


def panel(tr: Translator, state: Minds) -> Screen:
    tr, field = tr.on(state.pack), state.field
    lineup, tuning = FighterNames(tr, field, state.names), field.tendencies
    blocks = [
        [
            f"### {dotted(tr('minds.title'), tr('board.round', round=field.round))}",
            small(tr("board.tuned" if tuning.tuned else "minds.note")),
        ]
    ]
    for decision in list({one.enemy: one for one in state.decisions if one.round == field.round}.values())[:4]:
        move, why = (
            lineup.action(decision.enemy, decision.move),
            tr(f"reason.{decision.reason}", number=decision.rule + 1),
        )
        lines = [
            tr("minds.chose", enemy=lineup.names[decision.enemy], move=move, why=why, threat=f"{decision.threat:.1f}")
        ]
        for key, score, factors in _ranked(decision)[:3]:
            lines.append(small(f"**{lineup.action(decision.enemy, key)} {score:.1f}** = {_factors(tr, factors)}"))
        blocks.append(lines)
    rows: list[Row] = []
    if state.activity and not field.outcome:
        rows = _tuning_rows(tr, state)
    rows.append([tr.button("refresh", "minds", state.ref, style=Style.MAIN), tr.button("csv", "minds_csv", state.ref)])
    return Screen(blocks, rows, Colour.QUIET)


def _cell(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") else text


def decision_log(tr: Translator, state: Minds) -> Attachment:
    """One row for each move that was scored or chosen. The byte-order mark tells spreadsheets that it is UTF-8."""
    tr = tr.on(state.pack)
    lineup, out = FighterNames(tr, state.field, state.names), io.StringIO()
    scores = [score for decision in state.decisions for score, _ in decision.scores.values()] or [0]
    middle, spread = mean(scores), pstdev(scores) * _UNUSUAL
    writer = csv.writer(out)
    writer.writerow(
        tr(f"csv.{name}")
        for name in ("round", "enemy", "move", "target", "chosen", "score", "flag", "threat", "factors")
    )
    for decision in state.decisions:
        rows = _ranked(decision) + ([] if decision.move in decision.scores else [(decision.move, 0, {})])
        for move, score, factors in rows:
            flag = (
                "" if not factors or abs(score - middle) <= spread else tr("csv.high" if score > middle else "csv.low")
            )
            why = tr(f"reason.{decision.reason}", number=decision.rule + 1) if move == decision.move else ""
            texts = map(
                _cell,
                (lineup.plain[decision.enemy], lineup.action(decision.enemy, move), lineup.plain[decision.target], why),
            )
            writer.writerow(
                [
                    decision.round,
                    *texts,
                    round(score, 2) if factors else "",
                    flag,
                    round(decision.threat, 1),
                    _factors(tr, factors),
                ]
            )
    return Attachment(
        tr("minds.exported", count=len(state.decisions)), "decisions.csv", out.getvalue().encode("utf-8-sig")
    )
