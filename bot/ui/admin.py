"""Screens for admins and for those who manage a server."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.changes import Changes
from bot.catalog.faults import Fault
from bot.game.records import Server
from bot.lab.simulator import Scenario
from bot.lab.totals import Totals
from bot.ui.screen import Attachment, Colour, Screen, clip, dotted, small
from bot.ui.translator import Translator, escape


@dataclass
class Status:
    gateway_ms: float
    answer_ms: tuple[float, float]
    errors: int
    last_error: str
    started_at: float
    versions: dict[str, str]


def status(tr: Translator, state: Status, census: tuple[int, int, int]) -> Screen:
    lines = [
        f"### {tr('admin.status')}",
        tr(
            "admin.latency",
            gateway=f"{state.gateway_ms:.0f}",
            median=f"{state.answer_ms[0]:.0f}",
            worst=f"{state.answer_ms[1]:.0f}",
        ),
        tr("admin.live", battles=census[0], players=census[1], profiles=census[2]),
        tr("admin.errors", count=state.errors, time=f"<t:{int(state.started_at)}:f>", last=state.last_error or "–"),
        small(dotted(*(f"{name} {version}" for name, version in state.versions.items()))),
    ]
    return Screen([lines], colour=Colour.QUIET)


def reloaded(tr: Translator, changes: Changes) -> Screen:
    lines = [f"### {tr('admin.reloaded')}"]
    for key, entries in (("added", changes.added), ("changed", changes.changed), ("removed", changes.removed)):
        if entries:
            lines.append(
                tr(
                    f"admin.{key}",
                    count=len(entries),
                    entries=clip(tr.listed([f"`{one}`" for one in entries]), 1100),
                )
            )
    return Screen([[*lines, small(tr("admin.kept" if len(lines) > 1 else "admin.unchanged"))]], colour=Colour.WON)


def faults(tr: Translator, found: Sequence[Fault]) -> Attachment:
    """As many as fit the message. The file has them all."""
    shown = clip("\n".join(map(str, found)).replace("`", "'"), 1700)
    return Attachment(
        f"{tr('admin.faults', count=len(found))}\n```\n{shown}\n```",
        "faults.txt",
        "\n".join(map(str, found)).encode(),
    )


def audit(tr: Translator, acts: Sequence[tuple[float, int | None, int | None, str, str]]) -> Screen:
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
    return Screen([[f"### {tr('admin.log')}", *(lines or [tr("word.nothing")])]], colour=Colour.QUIET)


def simulation(tr: Translator, scenario: Scenario, totals: Totals) -> Screen:
    subject = f"enemies.{scenario.enemy}" if scenario.enemy else f"zones.{scenario.zone}"
    summary, (low, high) = totals.summary(), totals.interval
    rounds = tr.listed([f"{tr(f'rank.{rank}')} {value:.1f}" for rank, value in summary["rounds"].items() if value])
    shares = {"rate": totals.win_rate, "low": low, "high": high, "hp": summary["hp_left"]}
    result = tr(
        "admin.sim", runs=totals.runs, rounds=rounds, **{name: f"{share:.0%}" for name, share in shares.items()}
    )
    return Screen(
        [[f"### {dotted(tr.titled(subject), tr(f'choice.{scenario.difficulty}'))}", result]], colour=Colour.QUIET
    )


def settings(tr: Translator, server: Server) -> Screen:
    def state(is_on: bool) -> str:
        return tr("button.on" if is_on else "button.off")

    language = tr.catalog.locales.get(server.language or "en", {}).get("word.language", server.language)
    lines = [
        f"### {tr('settings.title')}",
        tr("settings.channels", channels=" ".join(f"<#{one}>" for one in server.channels) or tr("settings.anywhere")),
        tr("settings.threads", state=state(server.threads)),
        tr("settings.private", state=state(server.private_solo)),
        tr("settings.language", language=language),
        small(tr("settings.note")),
    ]
    buttons = [
        tr.button("threads", "setting", "threads", int(not server.threads), icon="✅" * server.threads),
        tr.button(
            "private_solo", "setting", "private_solo", int(not server.private_solo), icon="✅" * server.private_solo
        ),
        tr.button("anywhere", "setting", "anywhere", 1, off=not server.channels),
    ]
    return Screen([lines], [buttons], Colour.QUIET)
