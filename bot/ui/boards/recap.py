"""How a run ended, and what each player takes home."""

from collections.abc import Iterator

from bot.engine.model.state import Battlefield
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.ui.battle import shares
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.summary import Summary
from bot.ui.boards.defeat_lines import defeat_lines
from bot.ui.common import frame, goods
from bot.ui.common.builds import build_line, charm_names
from bot.ui.common.earnings import earnings_lines
from bot.ui.markup import bar, clip, dotted, heading, small
from bot.ui.screen import Colour, Screen, Style
from bot.ui.translator import Translator

_LONGEST_BUILD = 250


def _survivor_lines(tr: Translator, activity: Activity, field: Battlefield) -> list[str]:
    """What was left standing, and how to beat it."""
    left, pool = activity.state.raid_hp
    if pool:
        boss = f"{tr.titled(f'enemies.{field.enemies[0].kind}')} {bar(left / pool)} {tr.number(left)}"
        return [boss, "" if activity.state.slain_by is None else small(tr("recap.late_pay"))]
    standing = [enemy for enemy in field.enemies if not enemy.out]
    if not standing:
        return []
    chief = max(standing, key=lambda enemy: enemy.stats.hp)
    path = f"enemies.{chief.kind}"
    lines = [
        f"{tr.titled(path)} {shares.health(tr, chief)}",
        small(tr.text(path, "tip")),
    ]
    if mode_of(activity).shows_advice:
        lines.append(goods.zone_advice(tr, activity.run.zone, activity.run.difficulty))
    return lines


def _ending_lines(tr: Translator, activity: Activity) -> list[str]:
    run = activity.run
    verdict = tr.message(mode_of(activity).verdict(activity))
    lines = [frame.title(tr, activity, tr.rounds(run.rounds)), heading(verdict)]
    if run.battle:
        lines.append(
            Summary(FighterNames(tr, run.battle.field, activity.state.names), activity.state.log, None).last_blow()
        )
        lines += defeat_lines(tr, activity)
        lines += _survivor_lines(tr, activity, run.battle.field)
    return lines


def _player_lines(tr: Translator, activity: Activity, reader: int | None) -> Iterator[str]:
    """A large party's are brief. An own view has the reader's in full, and leaves the others' to the board."""
    players = activity.state.players
    is_brief = reader is None and len(players) > 2
    for seat in range(len(players)) if reader is None else [reader]:
        player = players[seat]
        hero = activity.run.members[seat].hero
        mark = tr("recap.has_left") if player.left else ""
        best_drum = tr("recap.best_drum", count=player.best_drum)
        yield dotted(frame.player_label(tr, activity.state, player), mark, best_drum)
        yield from earnings_lines(tr, player, player.total, is_brief)
        if not is_brief:
            yield clip(build_line(tr, hero.picks), _LONGEST_BUILD)
            yield clip(charm_names(tr, hero), _LONGEST_BUILD)


def recap_board(tr: Translator, activity: Activity, reader: int | None = None) -> Screen:
    """The board of a run that has ended, or one seat's own view of it."""
    mode = mode_of(activity)
    buttons = [tr.button(mode.again_label, "again", activity.id, style=Style.MAIN), frame.town_button(tr)]
    if activity.state.replay:
        buttons.append(tr.button("replay", "replay", activity.state.replay, 0))
    buttons.append(tr.button("share", "share", activity.id))
    is_defeat = mode.can_be_lost and activity.run.outcome != "won"
    blocks = [_ending_lines(tr, activity), list(_player_lines(tr, activity, reader))]
    return Screen(blocks, [buttons], Colour.QUIET if is_defeat else Colour.WON)
