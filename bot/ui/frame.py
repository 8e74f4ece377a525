"""The parts that every board of a run shares."""

from collections import Counter
from collections.abc import Sequence

from bot.catalog.values import percent
from bot.engine.run import Run
from bot.game.records import Haul, Player, Spoil
from bot.game.scenes import Scene
from bot.ui.screen import Button, Colour, Screen, Style, clip, countdown, dotted, page_of, pager, small
from bot.ui.words import Words

_ROUNDS_ON_A_PAGE = 3


def title(words: Words, scene: Scene, detail: str = "") -> str:
    activity, run = scene.activity, scene.activity.run
    place = words(f"title.{activity.mode}")
    if activity.mode in ("expedition", "daily"):
        step = f" {run.step}/{run.steps}" if run and run.step else ""
        place = f"{words.titled(f'zones.{activity.zone}')}{step}"
    difficulty = words(f"choice.{activity.difficulty}") if activity.mode in ("expedition", "fight") else ""
    return dotted(f"**{place}**", words("title.daily") if activity.mode == "daily" else difficulty, detail)


def mark(player: Player, has_chosen: bool) -> str:
    return "🤖" if player.autopilot else "✅" if has_chosen else "⏳"


def clock(words: Words, scene: Scene) -> str:
    activity, present = scene.activity, scene.activity.present
    if activity.camped:
        return words("board.camped")
    asking = sum(player.wants_camp for player in present)
    camp = words("board.camp_vote", count=asking, of=sum(not player.autopilot for player in present)) if asking else ""
    away = words("board.autopilot") if any(player.autopilot for player in present) else ""
    return small(dotted(words("board.deadline", time=countdown(scene.deadline)) if scene.deadline else "", camp, away))


def spoil_text(words: Words, player: Player, spoil: Spoil) -> str:
    kinds = {"item": "items", "sold": "items", "zone": "zones"}
    what = words.titled(f"{kinds[spoil.kind]}.{spoil.ref}") if spoil.kind in kinds else spoil.ref
    if spoil.kind == "skill":
        what = words.name(f"skills.{spoil.ref}")
    elif spoil.kind == "milestone":
        what = words.text(f"classes.{player.kind}.milestones.{spoil.amount}")
    return words(f"spoil.{spoil.kind}", what=what, amount=spoil.amount, change=f"{spoil.amount:+}")


def haul_lines(words: Words, player: Player, haul: Haul) -> list[str]:
    """The figures, then what grew, then in small text the finds and achievements. Empty lines are left out."""
    figures = [words("spoil.xp", amount=haul.xp)] if haul.xp else []
    figures += [words("spoil.gold", change=f"{haul.gold:+,}")] if haul.gold else []
    last = {spoil.kind: spoil for spoil in haul.spoils}
    growth, finds, feats = [], Counter[str](), []
    for spoil in sorted(haul.spoils, key=lambda spoil: spoil.kind not in ("level", "realm", "zone")):
        if spoil.kind == "achievement":
            feats.append(words.name(f"achievements.{spoil.ref}"))
        elif spoil.kind in ("item", "sold", "capped"):
            finds[spoil_text(words, player, spoil)] += 1
        elif spoil.kind not in ("level", "record") or last[spoil.kind] is spoil:
            growth.append(spoil_text(words, player, spoil))
    extras = [text if count == 1 else f"{text} ×{count}" for text, count in finds.items()]
    extras += [words("spoil.achievement", what=words.listed(feats))] if feats else []
    return list(filter(None, [dotted(*figures), clip(dotted(*growth), 260), small(clip(dotted(*extras), 260))]))


def news_lines(words: Words, scene: Scene, run: Run) -> list[str]:
    """What the last step did. What befell several heroes alike is told once."""
    stories, grouped = [], dict[tuple[str, str, int], list[str]]()
    for news in run.news:
        if news.kind == "outcome":
            stories.append(f"*{words.text(news.ref)}*")
        else:
            names = [words.hero_name(scene.activity.players[news.seat].name)] if news.seat >= 0 else []
            grouped.setdefault((news.kind, news.ref, news.amount), []).extend(names)
    parts = []
    for (kind, ref, amount), names in grouped.items():
        path = f"{'upgrades' if kind == 'upgrade' else 'statuses'}.{ref}"
        what, text = (words.name(path), words.text(path) if len(grouped) < 3 else "") if ref else ("", "")
        parts.append(
            words(f"news.{kind}", who=words.listed(names), what=what, text=text, share=percent(amount)).strip()
        )
    return stories + ([dotted(*parts)] if parts else [])


def build_line(words: Words, picks: Sequence[str]) -> str:
    names = [
        words.name(f"upgrades.{key}") + (f" ×{count}" if count > 1 else "") for key, count in Counter(picks).items()
    ]
    return small(words("details.build", picks=words.listed(names))) if names else ""


def gifts(words: Words, kind: str, level: int) -> list[str]:
    """What a class does by itself at this level. The log names these, so players need somewhere to read them."""
    stones = enumerate(words.pack.classes[kind].milestones)
    return [
        small("⭐ " + words.text(f"classes.{kind}.milestones.{at}")) for at, stone in stones if stone.level <= level
    ]


def private_buttons(words: Words, scene: Scene, seat: int | None) -> list[Button]:
    if seat is None or scene.activity.is_over:
        return []
    return [
        words.button("repost", "load"),
        words.button("camp", "camp", scene.id, icon="⛺"),
        words.button("leave", "leave", scene.id, style=Style.DANGER),
    ]


def log_page(words: Words, scene: Scene, rounds: Sequence[list[str]], page: int) -> Screen:
    shown, page, pages = page_of(list(enumerate(rounds, 1)), page, _ROUNDS_ON_A_PAGE)
    blocks = [[f"**{words('board.round', round=number)}**", *lines] for number, lines in shown]
    row = [*pager(page, pages, "log", scene.id), words.button("back", "details", scene.id, 1)]
    return Screen(blocks or [[words("details.no_log")]], [row], Colour.BATTLE)
