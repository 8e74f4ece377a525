"""What a slow expedition adds to a player's own view: what they have missed, Carry on, and their orders."""

from collections import Counter

from bot.catalog.schema.life import STANCES
from bot.engine.expedition.state import Path
from bot.game.activity import Activity
from bot.game.play import plans
from bot.game.records.activity_state import Earnings
from bot.game.records.profile import Profile
from bot.ui.common.earnings import earnings_lines
from bot.ui.expedition.map_lines import PATH_ICONS, boss_path
from bot.ui.markup import countdown, heading, small, spaced
from bot.ui.screen import Button, Colour, Screen, press_id
from bot.ui.translator import Translator

_STEPS_TOLD = 4


def _step_text(tr: Translator, path: Path) -> str:
    what = tr(f"path.{path.kind}")
    if path.ref:
        what = tr.name(f"events.{path.ref}" if path.kind == "event" else boss_path(tr, path.ref))
    return f"{PATH_ICONS[path.kind]} {what}"


def missed_lines(tr: Translator, activity: Activity, seat: int) -> list[str]:
    """What has happened since a player's last press."""
    if activity.missed is None:
        return []
    last, now = activity.missed
    hero = activity.run.members[seat].hero
    steps = [_step_text(tr, path) for path in activity.run.taken[last.steps : now.steps][-_STEPS_TOLD:]]
    own = Counter(last.chosen)
    picks = [tr.name(f"upgrades.{key}") for key in Counter(hero.picks[last.picks : now.picks]) - own]
    picks += [tr.titled(f"totems.{key}") for key in Counter(hero.totems[last.totems : now.totems]) - own]
    player = activity.state.players[seat]
    earned = Earnings(now.xp - last.xp, now.gold - last.gold, player.total.spoils[last.spoils : now.spoils])
    lines = [
        tr("slow.passed", what=" → ".join(steps)) if steps else "",
        tr("slow.fought", count=now.rounds - last.rounds) if now.rounds > last.rounds else "",
        *earnings_lines(tr, player, earned),
        tr("slow.picked", what=tr.listed(picks)) if picks else "",
    ]
    return [tr("slow.since", time=countdown(last.at)), *lines] if any(lines) else []


def has_more_for(activity: Activity, user_id: int) -> bool:
    """Whether a player who has just pressed has something to be told, or to answer ahead."""
    seat = activity.state.seat_of(user_id)
    if not (activity.state.is_slow and activity.state.run) or seat is None:
        return False
    run = plans.next_decision(activity, seat)
    return activity.missed is not None or (run is not None and run.decision != activity.run.decision)


def slow_controls(tr: Translator, activity: Activity, seat: int) -> tuple[str, list[Button]]:
    """The switch for Carry on with a line about it, and the way to the player's orders."""
    carries_on = activity.state.players[seat].carries_on
    switch = tr.button("by_hand" if carries_on else "carry_on", "carry_on", activity.id, not carries_on, icon="📜")
    note = small(tr("slow.carrying_on" if carries_on else "slow.carry_on_note"))
    is_news = carries_on or activity.run.stage in ("battle", "path")
    return note if is_news else "", [switch, tr.button("orders", "orders", activity.id)]


def orders_screen(tr: Translator, profile: Profile, activity_id: int) -> Screen:
    """A player's standing orders. Back leads to a slow expedition, or without one to `/hire`."""
    lines = [heading(tr("button.orders")), tr("orders.intro")]
    stances = []
    for stance in STANCES:
        is_set = stance == profile.stance
        lines.append(small(spaced("✅" * is_set, f"**{tr(f'stance.{stance}')}**", tr(f"orders.{stance}"))))
        stances.append(Button(tr(f"stance.{stance}"), press_id("orders", activity_id, stance), icon="✅" * is_set))
    lines.append(small(tr("orders.pay", count=tr.pack.rules.life.slow.paid_rounds)))
    lines.append(small(tr("orders.absence", misses=tr.pack.rules.party.misses)))
    label = "may_drink" if profile.orders_drink else "may_not_drink"
    back = tr.button("back", "turn", activity_id) if activity_id else tr.button("back", "hire")
    potions = tr.button(label, "orders", activity_id, profile.stance, not profile.orders_drink)
    return Screen([lines], [stances, [potions, back]], Colour.TRAIL)
