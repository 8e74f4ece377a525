"""Screens for admins and for those who manage a server."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.catalog.faults import Fault
from bot.catalog.loader import Changes
from bot.game.records import Server
from bot.lab.simulator import Scenario
from bot.lab.totals import Totals
from bot.ui.screen import Attachment, Colour, Screen, clip, dotted, small
from bot.ui.words import Words, escape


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
