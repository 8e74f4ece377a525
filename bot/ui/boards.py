"""Draws any activity: its lobby, its run, its recap or its trade."""

from bot.engine.expedition.state import Run
from bot.game.records import Offer, Player
from bot.game.scenes import Activity
from bot.ui import fighters, frame, goods
from bot.ui.battle import Board
from bot.ui.lineup import FighterNames
from bot.ui.log import log_lines
from bot.ui.screen import (
    Button,
    Colour,
    Menu,
    Option,
    Row,
    Screen,
    Style,
    bar,
    clip,
    countdown,
    dotted,
    press_id,
    small,
)
from bot.ui.trail import Trail
from bot.ui.translator import Translator


def _who(tr: Translator, player: Player) -> str:
    return f"{tr.pack.classes[player.kind].icon} **{tr.hero_name(player.name)}**"


def _seat_lines(tr: Translator, activity: Activity, side: int) -> list[str]:
    state = activity.state
    lines = [
        dotted(_who(tr, player), tr("town.level", level=player.level), "" if seat else tr("lobby.leader"))
        for seat, player in enumerate(state.players)
        if player.side == side
    ]
    awaited = [one for one, its in state.invited.items() if its == side and state.seat_of(one) is None]
    return lines + [tr("lobby.awaited", user=f"<@{one}>") for one in awaited]


def zone_lines(tr: Translator, zone: str, difficulty: str) -> list[str]:
    spec = tr.pack.zones[zone]
    kit = tr("zone.recommended", kit=goods.kit_text(tr, getattr(spec.recommend, difficulty)))
    gentler = (
        tr("zone.easy_attack", factor=f"{spec.easy_attack:g}") if difficulty == "easy" and spec.easy_attack != 1 else ""
    )
    return [tr.text(f"zones.{zone}"), small(dotted(kit, gentler))]


def _lobby(tr: Translator, activity: Activity) -> Screen:
    state, ends = activity.state, countdown(activity.deadline or 0)
    head = [frame.title(tr, activity, tr("lobby.title", count=len(state.players), size=state.size))]
    head += zone_lines(tr, state.zone, state.difficulty) if state.mode == "expedition" else []
    others = [Option(tr.plain_name(player.name), str(player.user_id)) for player in state.players[1:]]
    buttons = [
        tr.button("join", "join", activity.id, 0, style=Style.GO, off=len(state.players) >= state.size),
        tr.button("begin", "begin", activity.id, style=Style.MAIN),
        tr.button("leave", "leave", activity.id),
    ]
    seats = [*_seat_lines(tr, activity, 0), small(tr("lobby.note", time=ends))]
    return Screen([head, seats], [buttons, Menu(tr("lobby.kick"), press_id("kick", activity.id), others)], Colour.TRAIL)


def _challenge(tr: Translator, activity: Activity) -> Screen:
    state, rules = activity.state, tr.pack.rules.duel
    head = [
        frame.title(tr, activity, tr("duel.size", each=state.size // 2)),
        small(tr("duel.rules", level=rules.level, picks=rules.picks)),
    ]
    sides = [
        [f"**{tr(f'duel.side{side}')}**", *(_seat_lines(tr, activity, side) or [tr("duel.open")])] for side in (0, 1)
    ]
    sides[1].append(small(tr("lobby.lapses", time=countdown(activity.deadline or 0))))
    buttons = [tr.button("accept", "join", activity.id, 1, style=Style.GO)]
    if state.size > 2:
        buttons = [tr.button(f"side{side}", "join", activity.id, side, style=Style.GO) for side in (0, 1)]
    buttons += [tr.button("decline", "decline", activity.id)] if state.invited else []
    return Screen([head, *sides], [[*buttons, tr.button("cancel", "leave", activity.id)]], Colour.BATTLE)


def offer_lines(tr: Translator, offer: Offer | None) -> list[str]:
    offer, items = offer or Offer(), tr.pack.items
    lines = [f"💰 {offer.gold:,}"] if offer.gold else []
    lines += [f"{tr.titled(f'items.{key}')} ×{count}" for key, count in offer.items.items() if key in items]
    for piece in offer.gear:
        if piece.item in items:
            lines.append(dotted(f"{items[piece.item].icon} {goods.piece_name(tr, piece)}", goods.bonuses(tr, piece)))
    return lines or [small(tr("word.nothing"))]


def _trade(tr: Translator, activity: Activity) -> Screen:
    state, tr = activity.state, tr.on(tr.catalog.pack)
    blocks = [[f"**{tr('title.trade')}**" + (f" · {tr('closed.traded')}" if state.closed else "")]]
    for player in state.players:
        mark = frame.mark(player, bool(player.offer and player.offer.confirmed))
        blocks.append([f"{mark} {tr('trade.gives', name=tr.hero_name(player.name))}", *offer_lines(tr, player.offer)])
    if state.closed:
        return Screen(blocks, [[tr.button("town", "town", "square")]], Colour.WON)
    buttons = [tr.button("confirm", "confirm", activity.id, state.version, style=Style.GO)]
    if len(state.players) < 2:
        blocks.append([tr("lobby.awaited", user=f"<@{one}>") for one in state.invited])
        buttons = [
            tr.button("accept", "join", activity.id, 1, style=Style.GO),
            tr.button("decline", "decline", activity.id),
        ]
    blocks[-1].append(small(dotted(tr("trade.note"), tr("lobby.lapses", time=countdown(activity.deadline or 0)))))
    buttons += [
        tr.button("my_offer", "stall", activity.id, 0, style=Style.MAIN),
        tr.button("cancel", "leave", activity.id),
    ]
    return Screen(blocks, [buttons], Colour.TOWN)


def _verdict(tr: Translator, activity: Activity, run: Run) -> str:
    state = activity.state
    if state.mode == "duel" and run.outcome != "drawn":
        winners = [tr.hero_name(player.name) for player in state.players if player.side == (run.outcome == "lost")]
        return tr("recap.duel_won", who=tr.listed(winners))
    if state.mode == "raid" and state.raid_hp[1]:
        return tr("recap.sortie" if state.raid_hp[0] else "recap.raid_won")
    return tr("recap.cleared" if run.outcome == "won" and run.steps > 1 else f"recap.{run.outcome}")


def _last_stand(tr: Translator, activity: Activity, run: Run) -> list[str]:
    """How it ended: the last blows and, after a defeat, what was left standing and how to beat it."""
    if run.battle is None:
        return []
    field, state = run.battle.field, activity.state
    lineup = FighterNames(tr, field, {seat: player.name for seat, player in enumerate(state.players)})
    lines = log_lines(lineup, run.log, 4)
    if state.mode == "raid" and (pool := state.raid_hp[1]):
        boss, left = tr.titled(f"enemies.{field.enemies[0].kind}"), state.raid_hp[0]
        return [*lines, f"{boss} {bar(left / pool)} {left:,}"]
    if standing := [enemy for enemy in field.enemies if enemy.hp > 0]:
        chief = max(standing, key=lambda enemy: enemy.stats.hp)
        lines.append(
            tr(
                "recap.left",
                enemy=tr.titled(f"enemies.{chief.kind}"),
                health=fighters.health(chief),
                share=f"{chief.health:.0%}",
            )
        )
        lines.append(small(tr.text(f"enemies.{chief.kind}", "tip")))
        if state.mode == "expedition":
            lines.append(zone_lines(tr, run.zone, run.difficulty)[1])
    return lines


def _recap(tr: Translator, activity: Activity, run: Run) -> Screen:
    state, heroes = activity.state, []
    for seat, player in enumerate(state.players):
        if player.left and state.mode != "duel":
            continue
        heroes.append(dotted(_who(tr, player), tr("recap.best_drum", count=player.best_drum)))
        heroes += frame.haul_lines(tr, player, player.total)
        if len(state.players) < 3:
            heroes.append(clip(frame.build_line(tr, run.members[seat].hero.picks), 250))
    head = [frame.title(tr, activity, tr.rounds(run.rounds)), f"### {_verdict(tr, activity, run)}"]
    label = {"duel": "rematch", "tutorial": "explore"}.get(state.mode, "again")
    buttons = [tr.button(label, "again", activity.id, style=Style.MAIN), tr.button("town", "town", "square")]
    buttons += [tr.button("replay", "replay", state.replay, 0)] if state.replay else []
    colour = Colour.WON if run.outcome == "won" or state.mode in ("duel", "raid") else Colour.QUIET
    return Screen([head + _last_stand(tr, activity, run), heroes], [buttons], colour)


def draw(tr: Translator, activity: Activity) -> Screen:
    tr, state, run = tr.on(activity.pack), activity.state, activity.state.run
    if state.mode == "trade" and state.closed in ("", "traded"):
        return _trade(tr, activity)
    if state.closed:
        row: list[Button] = [tr.button("town", "town", "square")]
        return Screen([[frame.title(tr, activity), tr(f"closed.{state.closed}")]], [row], Colour.QUIET)
    if run is None:
        return _challenge(tr, activity) if state.mode == "duel" else _lobby(tr, activity)
    if run.stage == "done":
        return _recap(tr, activity, run)
    if run.stage == "battle":
        return Board(tr, activity, run).screen()
    trail = Trail(tr, activity, run)
    screen = {"pick": trail.pick, "path": trail.path, "event": trail.event, "merchant": trail.merchant}[run.stage]()
    if not run.step and len(run.seats) == 1 and not run.fixed:
        screen.blocks[0] += zone_lines(tr, run.zone, run.difficulty)
    return screen


def private_view(tr: Translator, activity: Activity, user_id: int, view: str, page: int = 0) -> Screen:
    """`view` is details, log, or the verb of a switch."""
    tr, run, seat = tr.on(activity.pack), activity.state.run, activity.state.seat_of(user_id)
    if run is None or activity.state.is_over:
        return notice(tr("refusal.over"))
    if run.stage != "battle":
        return Trail(tr, activity, run).details(seat)
    board = Board(tr, activity, run)
    if view == "log":
        return board.whole_log(page)
    if view == "details":
        return board.details(seat)
    return notice(tr("refusal.not_yours")) if seat is None else board.chooser(seat, view)


def notice(text: str, *rows: Row) -> Screen:
    return Screen([[text]], list(rows), Colour.QUIET)
