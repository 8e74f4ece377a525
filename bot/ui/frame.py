"""The parts that every board of a run shares."""

from collections import Counter
from collections.abc import Sequence

from bot.catalog.schema.numbers import write_rate
from bot.engine.expedition.state import Run
from bot.game.records import Earnings, Player, Reward
from bot.game.scenes import Activity
from bot.ui.screen import Button, Colour, Screen, Style, clip, countdown, dotted, page_of, pager, small
from bot.ui.translator import Translator

_ROUNDS_ON_A_PAGE = 3


def title(tr: Translator, activity: Activity, detail: str = "") -> str:
    state, run = activity.state, activity.state.run
    place = tr(f"title.{state.mode}")
    if state.mode in ("expedition", "daily"):
        step = f" {run.step}/{run.steps}" if run and run.step else ""
        place = f"{tr.titled(f'zones.{state.zone}')}{step}"
    difficulty = tr(f"choice.{state.difficulty}") if state.mode in ("expedition", "fight") else ""
    return dotted(f"**{place}**", tr("title.daily") if state.mode == "daily" else difficulty, detail)


def mark(player: Player, has_chosen: bool) -> str:
    return "🤖" if player.autopilot else "✅" if has_chosen else "⏳"


def clock(tr: Translator, activity: Activity) -> str:
    state, present = activity.state, activity.state.present
    if state.camped:
        return tr("board.camped")
    asking = sum(player.wants_camp for player in present)
    camp = tr("board.camp_vote", count=asking, of=sum(not player.autopilot for player in present)) if asking else ""
    away = tr("board.autopilot") if any(player.autopilot for player in present) else ""
    return small(
        dotted(tr("board.deadline", time=countdown(activity.deadline)) if activity.deadline else "", camp, away)
    )


def spoil_text(tr: Translator, player: Player, spoil: Reward) -> str:
    kinds = {"item": "items", "sold": "items", "zone": "zones"}
    what = tr.titled(f"{kinds[spoil.kind]}.{spoil.ref}") if spoil.kind in kinds else spoil.ref
    if spoil.kind == "skill":
        what = tr.name(f"skills.{spoil.ref}")
    elif spoil.kind == "milestone":
        what = tr.text(f"classes.{player.kind}.milestones.{spoil.amount}")
    return tr(f"spoil.{spoil.kind}", what=what, amount=spoil.amount, change=f"{spoil.amount:+}")


def haul_lines(tr: Translator, player: Player, haul: Earnings) -> list[str]:
    """The figures, then what grew, then in small text the finds and achievements. Empty lines are left out."""
    figures = [tr("spoil.xp", amount=haul.xp)] if haul.xp else []
    figures += [tr("spoil.gold", change=f"{haul.gold:+,}")] if haul.gold else []
    last = {spoil.kind: spoil for spoil in haul.spoils}
    growth, finds, feats = [], Counter[str](), []
    for spoil in sorted(haul.spoils, key=lambda spoil: spoil.kind not in ("level", "realm", "zone")):
        if spoil.kind == "achievement":
            feats.append(tr.name(f"achievements.{spoil.ref}"))
        elif spoil.kind in ("item", "sold", "capped"):
            finds[spoil_text(tr, player, spoil)] += 1
        elif spoil.kind not in ("level", "record") or last[spoil.kind] is spoil:
            growth.append(spoil_text(tr, player, spoil))
    extras = [text if count == 1 else f"{text} ×{count}" for text, count in finds.items()]
    extras += [tr("spoil.achievement", what=tr.listed(feats))] if feats else []
    return list(filter(None, [dotted(*figures), clip(dotted(*growth), 260), small(clip(dotted(*extras), 260))]))


def news_lines(tr: Translator, activity: Activity, run: Run) -> list[str]:
    """What the last step did. What befell several heroes alike is told once."""
    stories, grouped = [], dict[tuple[str, str, int], list[str]]()
    for news in run.news:
        if news.kind == "outcome":
            stories.append(f"*{tr.text(news.ref)}*")
        else:
            names = [tr.hero_name(activity.state.players[news.seat].name)] if news.seat >= 0 else []
            grouped.setdefault((news.kind, news.ref, news.amount), []).extend(names)
    parts = []
    for (kind, ref, amount), names in grouped.items():
        path = f"{'upgrades' if kind == 'upgrade' else 'statuses'}.{ref}"
        what, text = (tr.name(path), tr.text(path) if len(grouped) < 3 else "") if ref else ("", "")
        parts.append(tr(f"news.{kind}", who=tr.listed(names), what=what, text=text, share=write_rate(amount)).strip())
    return stories + ([dotted(*parts)] if parts else [])


def build_line(tr: Translator, picks: Sequence[str]) -> str:
    names = [tr.name(f"upgrades.{key}") + (f" ×{count}" if count > 1 else "") for key, count in Counter(picks).items()]
    return small(tr("details.build", picks=tr.listed(names))) if names else ""


def gifts(tr: Translator, kind: str, level: int) -> list[str]:
    """What a class does by itself at this level. The log names these, so players need somewhere to read them."""
    stones = enumerate(tr.pack.classes[kind].milestones)
    return [small("⭐ " + tr.text(f"classes.{kind}.milestones.{at}")) for at, stone in stones if stone.level <= level]


def private_buttons(tr: Translator, activity: Activity, seat: int | None) -> list[Button]:
    if seat is None or activity.state.is_over:
        return []
    return [
        tr.button("repost", "load"),
        tr.button("camp", "camp", activity.id, icon="⛺"),
        tr.button("leave", "leave", activity.id, style=Style.DANGER),
    ]


def log_page(tr: Translator, activity: Activity, rounds: Sequence[list[str]], page: int) -> Screen:
    shown, page, pages = page_of(list(enumerate(rounds, 1)), page, _ROUNDS_ON_A_PAGE)
    blocks = [[f"**{tr('board.round', round=number)}**", *lines] for number, lines in shown]
    row = [*pager(page, pages, "log", activity.id), tr.button("back", "details", activity.id, 1)]
    return Screen(blocks or [[tr("details.no_log")]], [row], Colour.BATTLE)
