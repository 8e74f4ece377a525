"""The week's raid and the day's daily, before a player sets out."""

from bot.game.modes.daily import DailyOverview
from bot.game.modes.raid import RaidOverview, raid_kit, tier_rules
from bot.ui.common import frame
from bot.ui.common.builds import described, totem_text
from bot.ui.markup import bar, countdown, dotted, heading, small
from bot.ui.screen import Colour, Screen, Style
from bot.ui.social.ranking_screen import place_lines
from bot.ui.translator import Translator


def raid_screen(tr: Translator, raid: RaidOverview) -> Screen:
    """`/raid`."""
    tr = tr.on(raid.pack)
    boss = raid.boss
    path = f"enemies.{raid.pack.encounters[boss.encounter].enemies[0]}"
    ends = countdown(raid.ends_at)
    head = [
        heading(tr.titled(path), tr("raid.tier", tier=raid.tier)),
        tr.text(path),
        f"{bar(boss.hp / boss.pool)} **{tr.number(boss.hp)}** / {tr.number(boss.pool)}",
    ]
    if boss.hp:
        rounds = raid.pack.rules.raid.rounds
        head.append(small(tr.text(path, "tip")))
        head += [described(tr, f"omens.{key}") for key in tier_rules(raid.pack, raid.tier)]
        head.append(tr("raid.rules", rounds=rounds, count=rounds, left=raid.sorties_left, time=ends))
        head.append(tr("lobby.one_level", level=raid_kit(raid.pack, boss.encounter).level))
    else:
        head.append(tr("raid.slain", time=ends))
    is_closed = not (boss.hp and raid.sorties_left)
    buttons = [
        tr.button("sortie", "sortie", False, style=Style.MAIN, disabled=is_closed),
        tr.button("sortie_party", "sortie", True, disabled=is_closed),
        frame.back_button(tr),
    ]
    shares = [f"{tr.hero_name(name)} {tr.formats.share(share)}" for name, share in raid.band_shares]
    leaders = [
        *place_lines(tr, "raid", raid.leaders),
        small(tr("raid.bands", shares=dotted(*shares)) if shares else ""),
    ]
    return Screen([head, leaders], [buttons], Colour.BATTLE)


def daily_screen(tr: Translator, daily: DailyOverview) -> Screen:
    """`/daily`."""
    tr = tr.on(daily.pack)
    streak = tr("spoil.streak", amount=daily.streak) if daily.streak else ""
    head = [
        heading(tr("title.daily"), tr.titled(f"zones.{daily.zone}")),
        tr("daily.rules", level=daily.pack.zones[daily.zone].recommend.normal.level),
        tr("daily.totem", what=tr.titled(f"totems.{daily.totem}"), text=totem_text(tr, daily.totem))
        if daily.totem
        else "",
        dotted(streak, tr("daily.next", time=countdown(daily.ends_at))),
    ]
    if daily.tried:
        head.append(tr("daily.tried"))
    play = tr.button("practice" if daily.tried else "daily_try", "daily", daily.day, daily.tried, style=Style.MAIN)
    buttons = [play, tr.button("past_daily", "top", "daily", True, True), frame.back_button(tr)]
    return Screen([head, place_lines(tr, "daily", daily.leaders)], [buttons], Colour.TRAIL)
