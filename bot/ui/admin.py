"""Screens for admins and for those who manage a server."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean, pstdev

from bot.catalog.faults import Fault
from bot.catalog.loader import Changes
from bot.catalog.values import FULL, percent
from bot.engine.battle import SWITCHES, TENDENCIES
from bot.engine.events import Decision
from bot.game.administration import Minds
from bot.game.records import Server
from bot.lab.simulator import Scenario
from bot.lab.totals import Totals
from bot.ui.cast import Cast
from bot.ui.screen import Attachment, Button, Colour, Row, Screen, Style, clip, dotted, press_id, small
from bot.ui.words import Words, escape

_TENDENCY_STEP, _TENDENCY_MOST = FULL // 4, 3 * FULL
_UNUSUAL = 2
"""Standard deviations from the mean of a battle's scores."""


@dataclass
class Status:
    gateway_ms: float
    answer_ms: tuple[float, float]
    errors: int
    last_error: str
    started_at: float
    versions: dict[str, str]


def status(words: Words, state: Status, census: tuple[int, int, int]) -> Screen:
    lines = [
        f"### {words('admin.status')}",
        words(
            "admin.latency",
            gateway=f"{state.gateway_ms:.0f}",
            median=f"{state.answer_ms[0]:.0f}",
            worst=f"{state.answer_ms[1]:.0f}",
        ),
        words("admin.live", battles=census[0], players=census[1], profiles=census[2]),
        words("admin.errors", count=state.errors, time=f"<t:{int(state.started_at)}:f>", last=state.last_error or "–"),
        small(dotted(*(f"{name} {version}" for name, version in state.versions.items()))),
    ]
    return Screen([lines], colour=Colour.QUIET)


def reloaded(words: Words, changes: Changes) -> Screen:
    lines = [f"### {words('admin.reloaded')}"]
    for key, entries in (("added", changes.added), ("changed", changes.changed), ("removed", changes.removed)):
        if entries:
            lines.append(
                words(
                    f"admin.{key}",
                    count=len(entries),
                    entries=clip(words.listed([f"`{one}`" for one in entries]), 1100),
                )
            )
    return Screen([[*lines, small(words("admin.kept" if len(lines) > 1 else "admin.unchanged"))]], colour=Colour.WON)


def faults(words: Words, found: Sequence[Fault]) -> Attachment:
    """As many as fit the message. The file has them all."""
    shown = clip("\n".join(map(str, found)).replace("`", "'"), 1700)
    return Attachment(
        f"{words('admin.faults', count=len(found))}\n```\n{shown}\n```",
        "faults.txt",
        "\n".join(map(str, found)).encode(),
    )


def audit(words: Words, acts: Sequence[tuple[float, int | None, int | None, str, str]]) -> Screen:
    lines = [
        dotted(
            f"<t:{int(at)}:f>",
            f"<@{admin}>" if admin else "",
            f"**{act}**",
            f"<@{user}>" if user else "",
            escape(clip(detail, 100)),
        )
        for at, admin, user, act, detail in acts
    ]
    return Screen([[f"### {words('admin.log')}", *(lines or [words("word.nothing")])]], colour=Colour.QUIET)


def simulation(words: Words, scenario: Scenario, totals: Totals) -> Screen:
    subject = f"enemies.{scenario.enemy}" if scenario.enemy else f"zones.{scenario.zone}"
    summary, (low, high) = totals.summary(), totals.interval
    rounds = words.listed(
        [f"{words(f'rank.{rank}')} {value:.1f}" for rank, value in summary["rounds"].items() if value]
    )
    shares = {"rate": totals.win_rate, "low": low, "high": high, "hp": summary["hp_left"]}
    result = words(
        "admin.sim", runs=totals.runs, rounds=rounds, **{name: f"{share:.0%}" for name, share in shares.items()}
    )
    return Screen(
        [[f"### {dotted(words.titled(subject), words(f'choice.{scenario.difficulty}'))}", result]], colour=Colour.QUIET
    )


def settings(words: Words, server: Server) -> Screen:
    def state(is_on: bool) -> str:
        return words("button.on" if is_on else "button.off")

    language = words.catalog.locales.get(server.language or "en", {}).get("word.language", server.language)
    lines = [
        f"### {words('settings.title')}",
        words(
            "settings.channels", channels=" ".join(f"<#{one}>" for one in server.channels) or words("settings.anywhere")
        ),
        words("settings.threads", state=state(server.threads)),
        words("settings.private", state=state(server.private_solo)),
        words("settings.language", language=language),
        small(words("settings.note")),
    ]
    buttons = [
        words.button("threads", "setting", "threads", int(not server.threads), icon="✅" * server.threads),
        words.button(
            "private_solo", "setting", "private_solo", int(not server.private_solo), icon="✅" * server.private_solo
        ),
        words.button("anywhere", "setting", "anywhere", 1, off=not server.channels),
    ]
    return Screen([lines], [buttons], Colour.QUIET)


def _factors(words: Words, factors: dict[str, float]) -> str:
    return " × ".join(
        f"{words(f'factor.{name}')} {value:.2g}" for name, value in factors.items() if abs(value - 1) > 0.005
    )


def _ranked(decision: Decision) -> list[tuple[str, float, dict[str, float]]]:
    return sorted(((move, *scored) for move, scored in decision.scores.items()), key=lambda row: -row[1])


def _tuning_rows(words: Words, state: Minds) -> list[Row]:
    def setter(label: str, name: str, value: object, off: bool = False) -> Button:
        return Button(label, press_id("minds", state.ref, f"{name}={value}"), disabled=off)

    rows: list[Row] = []
    for name in TENDENCIES:
        value = getattr(state.field.tendencies, name)
        less = setter("−", name, f"0{max(0, value - _TENDENCY_STEP)}", off=not value)
        more = setter("+", name, value + _TENDENCY_STEP, off=value >= _TENDENCY_MOST)
        rows.append([less, setter(f"{words(f'minds.{name}')} {percent(value)}", name, value, off=True), more])
    switches = []
    for name in SWITCHES:
        is_on = getattr(state.field.tendencies, name)
        label = dotted(words(f"minds.{name}"), words("button.on" if is_on else "button.off"))
        switches.append(setter(label, name, int(not is_on)))
    return [*rows, switches]


def minds(words: Words, state: Minds) -> Screen:
    words, field = words.on(state.pack), state.field
    cast, tuning = Cast(words, field, state.names), field.tendencies
    blocks = [
        [
            f"### {dotted(words('minds.title'), words('board.round', round=field.round))}",
            small(words("board.tuned" if tuning.tuned else "minds.note")),
        ]
    ]
    for decision in list({one.enemy: one for one in state.decisions if one.round == field.round}.values())[:4]:
        move, why = (
            cast.action(decision.enemy, decision.move),
            words(f"reason.{decision.reason}", number=decision.rule + 1),
        )
        lines = [
            words("minds.chose", enemy=cast.names[decision.enemy], move=move, why=why, threat=f"{decision.threat:.1f}")
        ]
        for key, score, factors in _ranked(decision)[:3]:
            lines.append(small(f"**{cast.action(decision.enemy, key)} {score:.1f}** = {_factors(words, factors)}"))
        blocks.append(lines)
    rows: list[Row] = []
    if state.scene and not field.outcome:
        rows = _tuning_rows(words, state)
    rows.append(
        [words.button("refresh", "minds", state.ref, style=Style.MAIN), words.button("csv", "minds_csv", state.ref)]
    )
    return Screen(blocks, rows, Colour.QUIET)


def _cell(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") else text


def decision_log(words: Words, state: Minds) -> Attachment:
    """One row for each move that was scored or chosen. The byte-order mark tells spreadsheets that it is UTF-8."""
    words = words.on(state.pack)
    cast, out = Cast(words, state.field, state.names), io.StringIO()
    scores = [score for decision in state.decisions for score, _ in decision.scores.values()] or [0]
    middle, spread = mean(scores), pstdev(scores) * _UNUSUAL
    writer = csv.writer(out)
    writer.writerow(
        words(f"csv.{name}")
        for name in ("round", "enemy", "move", "target", "chosen", "score", "flag", "threat", "factors")
    )
    for decision in state.decisions:
        rows = _ranked(decision) + ([] if decision.move in decision.scores else [(decision.move, 0, {})])
        for move, score, factors in rows:
            flag = (
                ""
                if not factors or abs(score - middle) <= spread
                else words("csv.high" if score > middle else "csv.low")
            )
            why = words(f"reason.{decision.reason}", number=decision.rule + 1) if move == decision.move else ""
            texts = map(
                _cell, (cast.plain[decision.enemy], cast.action(decision.enemy, move), cast.plain[decision.target], why)
            )
            writer.writerow(
                [
                    decision.round,
                    *texts,
                    round(score, 2) if factors else "",
                    flag,
                    round(decision.threat, 1),
                    _factors(words, factors),
                ]
            )
    return Attachment(
        words("minds.exported", count=len(state.decisions)), "decisions.csv", out.getvalue().encode("utf-8-sig")
    )
