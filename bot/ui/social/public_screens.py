"""What others see: a profile, the card of a run, the open lobbies and a server's announcements."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.heroes import equipment, growth
from bot.game.activity import Activity
from bot.game.festivals import seasons
from bot.game.modes.registry import mode_of
from bot.game.social.being_seen import PublicProfile
from bot.game.social.posts import Bulletin, FestivalNews
from bot.store.announcements import Announcement
from bot.ui.boards.pictures import picture_of
from bot.ui.common import festivals, frame, goods
from bot.ui.common.builds import build_line, charm_names
from bot.ui.expedition.map_lines import PATH_ICONS, boss_path
from bot.ui.markup import clip, countdown, date_and_time, dotted, heading, small
from bot.ui.paging import Page
from bot.ui.screen import Button, Colour, Screen, Style, press_id
from bot.ui.social.ranking_screen import place_lines
from bot.ui.translator import Translator

_NEWS_TOLD = 15
_LOBBIES_ON_A_PAGE = 10
_LONGEST_BUILD = 400


def public_profile_screen(tr: Translator, seen: PublicProfile) -> Screen:
    """`/profile player:`."""
    hero = seen.hero
    profile = seen.profile
    omen = max((omen for zones in profile.omens.values() for omen in zones.values()), default=0)
    cleared = [tr.pack.zones[zone].icon for zone in tr.pack.zone_order if hero.cleared.get(zone)]
    head = [
        heading(f"{tr.pack.classes[hero.kind].icon} {tr.hero_name(hero.name)}", frame.title_name(tr, seen.title)),
        dotted(tr.name(f"classes.{hero.kind}"), tr("town.level", level=hero.level)),
        tr("seen.band", name=tr.hero_name(seen.band)) if seen.band else "",
        small(goods.stat_line(tr, equipment.stats_with(tr.pack, hero))),
        small(tr.names("skills", growth.equipped_skills(tr.pack, hero))),
    ]
    records = [
        tr("town.record", won=hero.battles_won, lost=hero.battles_lost, drum=profile.best_drum, rating=profile.rating),
        tr("seen.cleared", zones=" ".join(cleared)) if cleared else "",
        dotted(tr("omen.title", omen=omen) if omen else "", tr("seen.feats", count=len(profile.achievements))),
    ]
    return Screen([head, records], [[frame.back_button(tr)]])


def run_card(tr: Translator, activity: Activity, seat: int, picture: bytes | None = None) -> Screen:
    """What Share posts."""
    tr = tr.on(activity.pinned_pack)
    run = activity.run
    player = activity.state.players[seat]
    hero = run.members[seat].hero
    others = [tr.hero_name(other.name) for other in activity.state.players if other is not player]
    route = "".join(PATH_ICONS[path.kind] for path in run.taken)
    lines = [
        frame.title(tr, activity, tr.rounds(run.rounds)),
        dotted(
            tr.message(mode_of(activity).verdict(activity)),
            tr.titled(boss_path(tr, run.boss)) if not run.fixed and run.step == run.steps else "",
        ),
        dotted(
            frame.player_label(tr, activity.state, player),
            frame.title_name(tr, player.title),
            tr("recap.best_drum", count=player.best_drum),
        ),
        small(tr("seen.with", who=tr.listed(others)) if others else ""),
        route,
        clip(build_line(tr, hero.picks), _LONGEST_BUILD),
        charm_names(tr, hero),
    ]
    screen = Screen([lines], colour=Colour.WON if run.outcome == "won" else Colour.QUIET)
    if picture:
        screen.picture = replace(picture_of(tr, activity, picture), stands_for=[route])
    return screen


def lobbies_screen(tr: Translator, lobbies: Sequence[Activity], user_id: int, page_number: int = 0) -> Screen:
    """`/lobbies`."""
    lines = []
    buttons = []
    page = Page(list(enumerate(lobbies, 1)), page_number, _LOBBIES_ON_A_PAGE)
    for number, lobby in page.items:
        state = lobby.state
        title = frame.title(tr.on(lobby.pinned_pack), lobby, f"{len(state.players)}/{state.size}")
        leader = tr.hero_name(state.players[0].name)
        lines += [
            f"**{number}** {title}",
            small(dotted(leader, f"<#{lobby.channel_id}>", countdown(lobby.deadline or 0))),
        ]
        is_in = state.seat_of(user_id) is not None
        buttons.append(Button(f"{tr('button.join')} {number}", press_id("join", lobby.id, 1), Style.GO, disabled=is_in))
    ways = [*page.buttons("lobbies"), tr.button("refresh", "lobbies"), frame.back_button(tr)]
    return Screen([[heading(tr("button.lobbies"))], lines or [tr("seen.no_lobbies")]], [buttons, ways], Colour.TRAIL)


def _news_line(tr: Translator, news: Announcement) -> str:
    """`ref` is a zone, and for a first clear its difficulty after a colon."""
    zone, _, difficulty = news.ref.partition(":")
    return tr(
        f"bulletin.{news.kind}",
        name=tr.hero_name(news.name),
        zone=tr.titled(f"zones.{zone}") if zone in tr.pack.zones else "?",
        difficulty=tr(f"choice.{difficulty}") if difficulty else "",
        amount=news.amount,
    )


def _festival_lines(tr: Translator, news: FestivalNews) -> list[str]:
    path = f"festivals.{news.festival}"
    head = heading(tr(f"bulletin.{news.kind}", what=tr.titled(path)))
    leaders = place_lines(tr, "festival", news.leaders) if news.leaders else []
    if news.kind == seasons.RESULTS:
        has_prizes = bool(leaders and tr.pack.festivals[news.festival].prizes.top)
        returns = tr("festival.returns", time=date_and_time(news.moment)) if news.moment else ""
        return [
            head,
            *(leaders or [tr("festival.nobody")]),
            tr("festival.collect") if has_prizes else "",
            small(returns),
        ]
    ends = tr("festival.ends", time=countdown(news.moment or 0))
    if news.kind == seasons.LAST_DAY:
        return [head, *leaders, ends]
    return [head, tr.text(path), *festivals.prize_lines(tr, news.festival), ends]


def bulletin_screen(tr: Translator, bulletin: Bulletin) -> Screen:
    """One post of a server's news."""
    lines = [_news_line(tr, news) for news in bulletin.news[:_NEWS_TOLD]]
    if len(bulletin.news) > _NEWS_TOLD:
        lines.append(small(tr("bulletin.more", count=len(bulletin.news) - _NEWS_TOLD)))
    results = []
    if week := bulletin.week:
        results = [heading(tr("bulletin.week"))]
        if week.raiders:
            results += [tr("bulletin.tiers", count=week.tiers_slain), *place_lines(tr, "raid", week.raiders)]
        if week.bands:
            results.append(tr("bulletin.bands", who=tr.some_of(list(map(tr.hero_name, week.bands)), _NEWS_TOLD)))
    at_festivals = [_festival_lines(tr, news) for news in bulletin.festivals]
    still_open = dict.fromkeys(news.festival for news in bulletin.festivals if news.kind != seasons.RESULTS)
    buttons = [festivals.festival_button(tr, key) for key in still_open]
    return Screen([*at_festivals, lines, results], [buttons], Colour.WON)
