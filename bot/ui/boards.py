"""Draws any activity: its lobby, its run, its recap or its trade."""

from bot.engine.run import Run
from bot.game.records import Offer, Player
from bot.game.scenes import Scene
from bot.ui import fighters, frame, goods
from bot.ui.battle import Board
from bot.ui.lineup import Lineup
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
from bot.ui.words import Words


def _who(words: Words, player: Player) -> str:
    return f"{words.pack.classes[player.kind].icon} **{words.hero_name(player.name)}**"


def _seat_lines(words: Words, scene: Scene, side: int) -> list[str]:
    activity = scene.activity
    lines = [
        dotted(_who(words, player), words("town.level", level=player.level), "" if seat else words("lobby.leader"))
        for seat, player in enumerate(activity.players)
        if player.side == side
    ]
    awaited = [one for one, its in activity.invited.items() if its == side and activity.seat_of(one) is None]
    return lines + [words("lobby.awaited", user=f"<@{one}>") for one in awaited]


def zone_lines(words: Words, zone: str, difficulty: str) -> list[str]:
    spec = words.pack.zones[zone]
    kit = words("zone.recommended", kit=goods.kit_text(words, getattr(spec.recommend, difficulty)))
    gentler = (
        words("zone.easy_attack", factor=f"{spec.easy_attack:g}")
        if difficulty == "easy" and spec.easy_attack != 1
        else ""
    )
    return [words.text(f"zones.{zone}"), small(dotted(kit, gentler))]


def _lobby(words: Words, scene: Scene) -> Screen:
    activity, ends = scene.activity, countdown(scene.deadline or 0)
    head = [frame.title(words, scene, words("lobby.title", count=len(activity.players), size=activity.size))]
    head += zone_lines(words, activity.zone, activity.difficulty) if activity.mode == "expedition" else []
    others = [Option(words.plain_name(player.name), str(player.user_id)) for player in activity.players[1:]]
    buttons = [
        words.button("join", "join", scene.id, 0, style=Style.GO, off=len(activity.players) >= activity.size),
        words.button("begin", "begin", scene.id, style=Style.MAIN),
        words.button("leave", "leave", scene.id),
    ]
    seats = [*_seat_lines(words, scene, 0), small(words("lobby.note", time=ends))]
    return Screen([head, seats], [buttons, Menu(words("lobby.kick"), press_id("kick", scene.id), others)], Colour.TRAIL)


def _challenge(words: Words, scene: Scene) -> Screen:
    activity, rules = scene.activity, words.pack.rules.duel
    head = [
        frame.title(words, scene, words("duel.size", each=activity.size // 2)),
        small(words("duel.rules", level=rules.level, picks=rules.picks)),
    ]
    sides = [
        [f"**{words(f'duel.side{side}')}**", *(_seat_lines(words, scene, side) or [words("duel.open")])]
        for side in (0, 1)
    ]
    sides[1].append(small(words("lobby.lapses", time=countdown(scene.deadline or 0))))
    buttons = [words.button("accept", "join", scene.id, 1, style=Style.GO)]
    if activity.size > 2:
        buttons = [words.button(f"side{side}", "join", scene.id, side, style=Style.GO) for side in (0, 1)]
    buttons += [words.button("decline", "decline", scene.id)] if activity.invited else []
    return Screen([head, *sides], [[*buttons, words.button("cancel", "leave", scene.id)]], Colour.BATTLE)


def offer_lines(words: Words, offer: Offer | None) -> list[str]:
    offer, items = offer or Offer(), words.pack.items
    lines = [f"💰 {offer.gold:,}"] if offer.gold else []
    lines += [f"{words.titled(f'items.{key}')} ×{count}" for key, count in offer.items.items() if key in items]
    for piece in offer.gear:
        if piece.item in items:
            lines.append(
                dotted(f"{items[piece.item].icon} {goods.piece_name(words, piece)}", goods.bonuses(words, piece))
            )
    return lines or [small(words("word.nothing"))]


def _trade(words: Words, scene: Scene) -> Screen:
    activity, words = scene.activity, words.on(words.catalog.pack)
    blocks = [[f"**{words('title.trade')}**" + (f" · {words('closed.traded')}" if activity.closed else "")]]
    for player in activity.players:
        mark = frame.mark(player, bool(player.offer and player.offer.confirmed))
        blocks.append(
            [f"{mark} {words('trade.gives', name=words.hero_name(player.name))}", *offer_lines(words, player.offer)]
        )
    if activity.closed:
        return Screen(blocks, [[words.button("town", "town", "square")]], Colour.WON)
    buttons = [words.button("confirm", "confirm", scene.id, activity.version, style=Style.GO)]
    if len(activity.players) < 2:
        blocks.append([words("lobby.awaited", user=f"<@{one}>") for one in activity.invited])
        buttons = [
            words.button("accept", "join", scene.id, 1, style=Style.GO),
            words.button("decline", "decline", scene.id),
        ]
    blocks[-1].append(small(dotted(words("trade.note"), words("lobby.lapses", time=countdown(scene.deadline or 0)))))
    buttons += [
        words.button("my_offer", "stall", scene.id, 0, style=Style.MAIN),
        words.button("cancel", "leave", scene.id),
    ]
    return Screen(blocks, [buttons], Colour.TOWN)


def _verdict(words: Words, scene: Scene, run: Run) -> str:
    activity = scene.activity
    if activity.mode == "duel" and run.outcome != "drawn":
        winners = [
            words.hero_name(player.name) for player in activity.players if player.side == (run.outcome == "lost")
        ]
        return words("recap.duel_won", who=words.listed(winners))
    if activity.mode == "raid" and activity.raid_hp[1]:
        return words("recap.sortie" if activity.raid_hp[0] else "recap.raid_won")
    return words("recap.cleared" if run.outcome == "won" and run.steps > 1 else f"recap.{run.outcome}")


def _last_stand(words: Words, scene: Scene, run: Run) -> list[str]:
    """How it ended: the last blows and, after a defeat, what was left standing and how to beat it."""
    if run.battle is None:
        return []
    field, activity = run.battle.field, scene.activity
    lineup = Lineup(words, field, {seat: player.name for seat, player in enumerate(activity.players)})
    lines = log_lines(lineup, run.log, 4)
    if activity.mode == "raid" and (pool := activity.raid_hp[1]):
        boss, left = words.titled(f"enemies.{field.enemies[0].kind}"), activity.raid_hp[0]
        return [*lines, f"{boss} {bar(left / pool)} {left:,}"]
    if standing := [enemy for enemy in field.enemies if enemy.hp > 0]:
        chief = max(standing, key=lambda enemy: enemy.stats.hp)
        lines.append(
            words(
                "recap.left",
                enemy=words.titled(f"enemies.{chief.kind}"),
                health=fighters.health(chief),
                share=f"{chief.health:.0%}",
            )
        )
        lines.append(small(words.text(f"enemies.{chief.kind}", "tip")))
        if activity.mode == "expedition":
            lines.append(zone_lines(words, run.zone, run.difficulty)[1])
    return lines


def _recap(words: Words, scene: Scene, run: Run) -> Screen:
    activity, heroes = scene.activity, []
    for seat, player in enumerate(activity.players):
        if player.left and activity.mode != "duel":
            continue
        heroes.append(dotted(_who(words, player), words("recap.best_drum", count=player.best_drum)))
        heroes += frame.haul_lines(words, player, player.total)
        if len(activity.players) < 3:
            heroes.append(clip(frame.build_line(words, run.members[seat].hero.picks), 250))
    head = [frame.title(words, scene, words.rounds(run.rounds)), f"### {_verdict(words, scene, run)}"]
    label = {"duel": "rematch", "tutorial": "explore"}.get(activity.mode, "again")
    buttons = [words.button(label, "again", scene.id, style=Style.MAIN), words.button("town", "town", "square")]
    buttons += [words.button("replay", "replay", activity.replay, 0)] if activity.replay else []
    colour = Colour.WON if run.outcome == "won" or activity.mode in ("duel", "raid") else Colour.QUIET
    return Screen([head + _last_stand(words, scene, run), heroes], [buttons], colour)


def draw(words: Words, scene: Scene) -> Screen:
    words, activity, run = words.on(scene.pack), scene.activity, scene.activity.run
    if activity.mode == "trade" and activity.closed in ("", "traded"):
        return _trade(words, scene)
    if activity.closed:
        row: list[Button] = [words.button("town", "town", "square")]
        return Screen([[frame.title(words, scene), words(f"closed.{activity.closed}")]], [row], Colour.QUIET)
    if run is None:
        return _challenge(words, scene) if activity.mode == "duel" else _lobby(words, scene)
    if run.stage == "done":
        return _recap(words, scene, run)
    if run.stage == "battle":
        return Board(words, scene, run).screen()
    trail = Trail(words, scene, run)
    screen = {"pick": trail.pick, "path": trail.path, "event": trail.event, "merchant": trail.merchant}[run.stage]()
    if not run.step and len(run.seats) == 1 and not run.fixed:
        screen.blocks[0] += zone_lines(words, run.zone, run.difficulty)
    return screen


def private_view(words: Words, scene: Scene, user_id: int, view: str, page: int = 0) -> Screen:
    """`view` is details, log, or the verb of a switch."""
    words, run, seat = words.on(scene.pack), scene.activity.run, scene.activity.seat_of(user_id)
    if run is None or scene.activity.is_over:
        return notice(words("refusal.over"))
    if run.stage != "battle":
        return Trail(words, scene, run).details(seat)
    board = Board(words, scene, run)
    if view == "log":
        return board.whole_log(page)
    if view == "details":
        return board.details(seat)
    return notice(words("refusal.not_yours")) if seat is None else board.chooser(seat, view)


def notice(text: str, *rows: Row) -> Screen:
    return Screen([[text]], list(rows), Colour.QUIET)
