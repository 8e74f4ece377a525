"""What the commands of `/admin` answer with."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from bot.catalog.changes import Changes
from bot.catalog.faults import Fault
from bot.game.admin.acts import AuditPage
from bot.game.admin.grants import Granted
from bot.lab.simulator import Scenario
from bot.lab.totals import Totals
from bot.store.meta import Census
from bot.store.moderation import AdminAct
from bot.ui.markup import clip, date_and_time, dotted, escape, heading, mention, small, times
from bot.ui.paging import pager
from bot.ui.screen import Attachment, Colour, Screen, notice
from bot.ui.translator import Translator

_LONGEST_LIST = 900
_LONGEST_FAULTS = 1700
_LONGEST_DETAIL = 100


@dataclass
class BotStatus:
    """How the process is doing. Times are in milliseconds."""

    gateway: float
    median_answer: float
    slow_answer: float
    errors: int
    last_error: str
    started_at: float
    versions: dict[str, str]


def status_screen(tr: Translator, census: Census, status: BotStatus) -> Screen:
    """`/admin status`."""
    lines = [
        heading(tr("admin.status")),
        tr(
            "admin.latency",
            gateway=round(status.gateway),
            median=round(status.median_answer),
            worst=round(status.slow_answer),
        ),
        tr(
            "admin.live",
            battles=census.activities,
            players=census.players,
            count=census.players,
            profiles=census.profiles,
        ),
        tr("admin.errors", count=status.errors, time=date_and_time(status.started_at), last=status.last_error or "–"),
    ]
    if census.backup_failure:
        lines.append(tr("admin.backup_failing", cause=escape(clip(census.backup_failure, _LONGEST_LIST))))
    if census.set_aside:
        lines.append(tr("admin.set_aside", count=census.set_aside))
    lines.append(small(dotted(*(f"{name} {version}" for name, version in status.versions.items()))))
    return Screen([lines], colour=Colour.QUIET)


def _fault_list(found: Sequence[Fault], limit: int) -> str:
    text = "\n".join(map(str, found)).replace("`", "'")
    return f"```\n{clip(text, limit)}\n```"


def reload_screen(tr: Translator, changes: Changes, holders: Mapping[str, int], warnings: Sequence[Fault]) -> Screen:
    """What a reload has changed, whom its removals touch, and what its author should still mend."""
    lines = []
    for how, entries in asdict(changes).items():
        if entries:
            listed = clip(tr.listed(f"`{entry}`" for entry in entries), _LONGEST_LIST)
            lines.append(tr(f"admin.{how}", count=len(entries), entries=listed))
    held = [tr("admin.holders", entry=entry, count=count) for entry, count in holders.items()]
    if held:
        lines.append(clip(tr.listed(held), _LONGEST_LIST // 2))
    lines.append(small(tr("admin.kept" if lines else "admin.unchanged")))
    if warnings:
        lines += [tr("admin.warnings", count=len(warnings)), _fault_list(warnings, _LONGEST_LIST)]
    return Screen([[heading(tr("admin.reloaded")), *lines]], colour=Colour.WON)


def fault_report(tr: Translator, found: Sequence[Fault]) -> Attachment:
    """As many faults as fit the message. The file has them all."""
    note = f"{tr('admin.faults', count=len(found))}\n{_fault_list(found, _LONGEST_FAULTS)}"
    return Attachment(note, "faults.txt", "\n".join(map(str, found)).encode())


def _act_line(tr: Translator, act: AdminAct) -> str:
    someone = tr("act.someone")
    what = tr(f"act.{act.act}", admin=mention(act.admin_id) or someone, player=mention(act.user_id) or someone)
    return dotted(date_and_time(act.at), what, _act_detail(tr, act))


def _grant_text(tr: Translator, detail: str) -> str:
    parts = []
    for given in detail.split():
        what, _, written = given.partition("=")
        amount = int(written)
        if what == "gold":
            parts.append(tr.gold(amount))
        elif what == "xp":
            parts.append(tr("top.xp", xp=amount))
        else:
            kind, _, key = what.rpartition(".")
            is_known = key in tr.pack.entries(kind or "items")
            name = tr.name(f"{kind or 'items'}.{key}") if is_known else escape(key)
            parts.append(times(name, amount) if amount > 0 else f"{name} ×{amount}")
    return tr.listed(parts)


def grant_screen(tr: Translator, granted: Granted) -> Screen:
    """`/admin grant`."""
    hero = granted.hero
    given = _grant_text(tr, granted.detail)
    return notice(tr("admin.granted", given=given, name=tr.hero_name(hero.name), level=hero.level, gold=hero.gold))


def _act_detail(tr: Translator, act: AdminAct) -> str:
    """A grant is stored as `gold=5 xp=9 ITEM=2`."""
    if act.act != "grant":
        return escape(clip(act.detail.replace(" -> ", " → "), _LONGEST_DETAIL))
    return _grant_text(tr, act.detail)


def audit_screen(tr: Translator, page: AuditPage) -> Screen:
    """`/admin log`."""
    lines = [_act_line(tr, act) for act in page.acts] or [tr("word.nothing")]
    return Screen([[heading(tr("admin.log")), *lines]], [pager(page.number, page.pages, "audit")], Colour.QUIET)


def simulation_screen(tr: Translator, scenario: Scenario, totals: Totals) -> Screen:
    """`/admin sim`."""
    subject = f"enemies.{scenario.enemy}" if scenario.enemy else f"zones.{scenario.zone}"
    summary = totals.summary()
    low, high = totals.interval
    rounds = [f"{tr(f'rank.{rank}')} {tr.number(round(mean, 1))}" for rank, mean in summary["rounds"].items() if mean]
    result = tr(
        "admin.sim",
        runs=totals.runs,
        count=totals.runs,
        rounds=tr.listed(rounds),
        rate=tr.formats.share(totals.win_rate),
        low=tr.formats.share(low),
        high=tr.formats.share(high),
        hp=tr.formats.share(summary["hp_left"]),
    )
    return Screen([[heading(tr.titled(subject), tr(f"choice.{scenario.difficulty}")), result]], colour=Colour.QUIET)
