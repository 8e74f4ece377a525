"""The parts that every board shares: its title, news and clock."""

from bot.engine.expedition.state import News
from bot.game.activity import Activity
from bot.game.messages import Question
from bot.game.modes.registry import mode_of
from bot.game.records.activity_state import ActivityState, Player
from bot.ui.markup import countdown, dotted, small
from bot.ui.screen import Button, Screen, Style, notice, press_id
from bot.ui.translator import Translator

_NEWS_SUBJECTS = {
    "upgrade": "upgrades",
    "boon": "statuses",
    "cursed": "curses",
    "lifted": "curses",
    "honed": "skills",
    "party_totem": "totems",
}


def title(tr: Translator, activity: Activity, detail: str = "", is_brief: bool = False) -> str:
    """A board's first line. In battle it is brief."""
    state = activity.state
    mode = mode_of(activity)
    place = tr(f"title.{state.mode}")
    if mode.titled_by_zone:
        place = (tr.name if is_brief else tr.titled)(f"zones.{state.zone}")
        if state.run and state.run.step:
            place += f" {state.run.step}/{state.run.steps}"
    if is_brief:
        return dotted(f"**{place}**", detail)
    return dotted(f"**{place}**", tr.message(mode.subtitle(state)), tr("slow.mark") if state.is_slow else "", detail)


def player_label(tr: Translator, state: ActivityState, player: Player) -> str:
    """A hero's class icon and name, and in a duel under way its side."""
    seat = next(seat for seat, other in enumerate(state.players) if other is player)
    has_sides = state.run is not None and any(other.side for other in state.players)
    label = f"{tr.pack.classes[player.kind].icon} **{tr.hero_name(state.names[seat])}**"
    return dotted(label, tr(f"duel.side{player.side}") if has_sides else "")


def title_name(tr: Translator, key: str) -> str:
    """The title that a player wears. It is always of the live content."""
    live = tr.on(tr.catalog.pack)
    return f"*{live.name(f'titles.{key}')}*" if key in live.pack.titles else ""


def readiness(player: Player, has_chosen: bool, in_battle: bool = False) -> str:
    """The mark that tells a party whom it is waiting for."""
    if player.autopilot:
        return "🤖"
    if player.hire:
        return "🤝"
    if player.carries_on and not has_chosen and in_battle:
        return "📜"
    return "✅" if has_chosen else "⏳"


def clock(tr: Translator, activity: Activity) -> str:
    """The deadline, and who is away or wants to camp."""
    if activity.state.camped:
        return tr("board.camped" if mode_of(activity).has_autopilot else "board.camped_for_all")
    present = activity.state.present
    awake = sum(not player.autopilot for player in present)
    parts = []
    if activity.deadline:
        parts.append(tr("board.deadline", time=countdown(activity.deadline)))
    if asking := sum(player.wants_camp for player in present):
        parts.append(tr("board.camp_vote", count=asking, of=awake))
    if awake < len(present):
        parts.append(tr("board.autopilot"))
    return small(dotted(*parts))


def _news_text(tr: Translator, news: News, heroes: list[str], has_room: bool) -> str:
    what = ""
    text = ""
    if news.ref:
        path = f"{_NEWS_SUBJECTS[news.kind]}.{news.ref}"
        what = tr.name(path)
        text = tr.text(path) if has_room else ""
    return tr(f"news.{news.kind}", who=tr.listed(heroes), what=what, text=text, share=tr.percent(news.amount)).strip()


def news_lines(tr: Translator, activity: Activity) -> list[str]:
    """What the last step did, and what was decided for whom. What befell several heroes alike is told once."""
    lines = []
    alike: dict[tuple[str, str, int], list[News]] = {}
    for news in activity.run.news:
        if news.kind == "outcome":
            lines.append(f"*{tr.text(news.ref)}*")
        else:
            alike.setdefault((news.kind, news.ref, news.amount), []).append(news)
    parts = []
    for group in alike.values():
        heroes = [tr.hero_name(activity.state.names[news.seat]) for news in group if news.seat >= 0]
        parts.append(_news_text(tr, group[0], heroes, has_room=len(alike) < 3))
    if parts:
        lines.append(dotted(*parts))
    state = activity.state
    if late := tr.listed(tr.hero_name(state.names[seat]) for seat in state.late):
        lines.append(tr(f"late.{state.late_for if state.late_for in ('battle', 'pick', 'rest') else 'vote'}", who=late))
    return lines


def run_button_id(activity: Activity, verb: str, *parts: object) -> str:
    """The id of a button that answers the open decision, and no later one."""
    return press_id(verb, activity.id, activity.state.decision, *parts)


def own_buttons(tr: Translator, activity: Activity, seat: int | None) -> list[Button]:
    """What a player, but not a bystander, can do from Details."""
    if seat is None or activity.state.is_over:
        return []
    return [
        tr.button("repost", "load", activity.id),
        tr.button("camp", "camp", activity.id, icon="⛺"),
        tr.button("leave", "leave", activity.id, style=Style.DANGER),
    ]


def view_button(tr: Translator, activity: Activity) -> Button:
    """Opens the presser's own view."""
    return tr.button("turn" if activity.state.is_slow else "view", "view", activity.id, style=Style.GO)


def town_button(tr: Translator) -> Button:
    """The way to the town square."""
    return tr.button("town", "town", "square")


def back_button(tr: Translator, place: str = "square") -> Button:
    """The way back to a screen of the town."""
    return tr.button("back", "town", place)


def question_screen(tr: Translator, question: Question) -> Screen:
    """What something would cost, with a button to do it and one to leave it."""
    verb, *parts = question.confirm
    confirm = tr.button(question.label, str(verb), *parts, style=Style.DANGER)
    return notice(tr.message(question.message), [confirm, tr.button("cancel", "never_mind")])
