"""Each enemy: its bar, what it will do in this round, and what it has warned of."""

from collections import Counter
from itertools import takewhile

from bot.engine.mechanics import breaking, order
from bot.engine.mechanics.actions import ATTACK
from bot.engine.mechanics.fleeing import leaders_among
from bot.engine.model import events
from bot.engine.model.events import Event
from bot.engine.model.fighters import EnemyFighter, Fighter, Intent
from bot.ui import phone
from bot.ui.battle import shares
from bot.ui.battle.effect_words import effect_words
from bot.ui.battle.round_view import RoundView, losses
from bot.ui.markup import capitalised, dotted, small, spaced

TARGET = "🎯"
_LEADER = "👑"
_BLOW = "⚔️"
_WARNING = "⚠️"
_EFFECTS_SHOWN = 2
_MINOR = 0.1
"""Of a hero's bar."""


def _own_turn(view: RoundView, enemy: EnemyFighter) -> list[Event]:
    """Without what the heroes' triggers do in answer."""

    def is_own(event: Event) -> bool:
        return not (type(event) is events.Triggered and view.names.is_hero(event.who))

    return list(takewhile(is_own, view.announced.result.turn_of(enemy.index)))


def blows_of(view: RoundView, enemy: EnemyFighter) -> Counter[int]:
    """What each hero would take from an enemy's move. One who would have fallen by then still sees what is coming."""
    if enemy.index not in view.blows:
        view.blows[enemy.index] = _count_blows(view, enemy)
    return view.blows[enemy.index]


def _count_blows(view: RoundView, enemy: EnemyFighter) -> Counter[int]:
    turn = _own_turn(view, enemy)
    taken = Counter({who: amount for who, amount in losses(turn).items() if view.names.is_hero(who)})
    is_stopped = any(type(one) is events.Prevented and one.echoing < 0 and one.cause != "no_target" for one in turn)
    unlanded = (
        [blow for blow in enemy.intent.blows if blow.target not in taken] if enemy.intent and not is_stopped else []
    )
    for blow in unlanded:
        if blow.target in view.announced.result.fallen:
            taken[blow.target] += round(blow.rolled)
    return +taken


def _blow_words(view: RoundView, blows: Counter[int]) -> str:
    tr = view.tr
    spared = [hero.index for hero in view.heroes if not hero.out and hero.index not in blows]
    if view.seat is not None and view.seat in blows:
        key = "hits_you" if len(blows) == 1 else "hits_some_and_you" if spared else "hits_all_and_you"
        return tr(f"intent.{key}", share=view.share(blows[view.seat], view.seat))
    worst = max(blows, key=lambda who: blows[who] / view.context.fighters[who].stats.hp)
    named = list(blows)
    if len(blows) == 1:
        key = "hits"
    elif not spared:
        key = "hits_all"
    elif view.seat is not None:
        key = "hits_others"
    elif len(blows) > 2:
        key = "hits_all_but"
        named = spared
    else:
        key = "hits_some"
    return tr(f"intent.{key}", who=tr.both(view.names[who] for who in named), share=view.share(blows[worst], worst))


def _lethal(view: RoundView, blows: Counter[int]) -> str:
    result = view.announced.result
    slain = [
        who for who, amount in blows.items() if view.falls(result, who) and amount >= _life(view.context.fighters[who])
    ]
    if not slain:
        return ""
    is_plain = len(blows) == 1 or view.seat in slain
    return view.tr("intent.lethal" if is_plain else "intent.lethal_to", who=view.names.listed(slain))


def _why_stopped(view: RoundView, turn: list[Event]) -> str:
    for event in turn:
        if type(event) is events.Prevented and event.echoing < 0 and event.cause != "no_target":
            if event.cause in ("dead", "broken"):
                return view.tr(f"intent.stopped_{event.cause}")
            return view.tr("intent.stunned", what=view.tr.name(f"statuses.{event.cause}"))
    return ""


def _harmless(view: RoundView, turn: list[Event]) -> str:
    """Why a blow does nothing."""
    kinds = {type(event) for event in turn}
    if events.Missed in kinds:
        return view.tr("intent.misses")
    return view.tr("intent.harmless") if kinds & {events.Immune, events.TargetGone} else ""


def _is_swift(view: RoundView, enemy: EnemyFighter) -> bool:
    heroes = view.context.foes(enemy) if view.seat is None else [view.reader]
    standing = [hero for hero in heroes if hero.index in view.field.order]
    return any(not order.acts_before(view.context, hero, ATTACK, enemy) for hero in standing)


def _intent_words(view: RoundView, enemy: EnemyFighter, intent: Intent) -> tuple[str, str]:
    """The mark of a blow, if it is one, and the words."""
    tr = view.tr
    turn = _own_turn(view, enemy)
    if stopped := _why_stopped(view, turn):
        return "", stopped
    blows = blows_of(view, enemy)
    effects = effect_words(view, enemy.index, turn)[: 1 if view.is_crammed else _EFFECTS_SHOWN]
    parts = [_blow_words(view, blows), _lethal(view, blows)] if blows else []
    action = view.context.intended(enemy, intent)
    if blows and any(effect.shared for effect in action.effects):
        parts.append(tr("board.shared"))
    parts += effects
    if enemy.follow_up and not view.is_crammed:
        parts.append(
            tr("board.then" if parts else "intent.prepares", move=view.names.move(enemy.index, enemy.follow_up))
        )
    words = tr.listed(parts) or _harmless(view, turn) or tr("intent.idle")
    if view.context.moves(enemy)[intent.move].warn and not view.is_tight:
        words = tr("intent.named", move=view.names.move(enemy.index, intent.move), what=words)
    if (blows or intent.move in enemy.breaking) and _is_swift(view, enemy):
        words = tr("intent.swift", what=words)
    is_warned = view.context.moves(enemy)[intent.move].warn > 0
    return _BLOW * bool(blows) + _WARNING * is_warned, words


def _life(fighter: Fighter) -> int:
    return fighter.hp + fighter.armour


def _how_to_break(view: RoundView, enemy: EnemyFighter, move: str) -> str:
    """Each way that breaks a move, and how far off it is."""
    if move not in enemy.breaking or enemy.index in view.announced.result.broken:
        return ""
    tr = view.tr
    context = view.context
    ways = breaking.ways_to_break(context, enemy, move)
    parts = []
    if breaking.damage_to_break(context, enemy, move):
        left = min(view.left_to_break(enemy, move), _life(enemy))
        parts.append(tr("intent.more_damage", share=view.share(max(1, left), enemy.index)))
    if ways.school:
        parts.append(tr("board.school_hit", what=tr(f"school.{ways.school}")))
    if 0 < ways.heroes <= len(context.foes(enemy)):
        parts.append(tr("board.heroes_at_once", count=ways.heroes))
    if not parts:
        parts.append(tr("intent.a_crash"))
    return tr("intent.breaks_it", ways=tr.either(parts))


def _warning_lines(view: RoundView, enemy: EnemyFighter) -> list[str]:
    tr = view.tr
    lines = []
    for move, due in enemy.warnings.items():
        rounds = due - view.field.round
        key = "intent.next_round" if rounds <= 1 else "intent.in_rounds"
        # On a tight board, how to break a distant move waits until its enemy is the target, or it is near.
        is_far = view.is_tight and rounds > 1
        is_distant = (
            (view.is_crammed and is_far)
            if view.seat is None
            else enemy is not view.target and (view.is_crammed or is_far)
        )
        is_immune = view.context.moves(enemy)[move].breaks and move not in enemy.breaking
        when = tr(key, move=view.names.move(enemy.index, move), count=rounds)
        lines.append(dotted(spaced(_WARNING, when), tr("intent.unbreakable") if is_immune else ""))
        is_taught = view.activity.state.lesson == "breaking"
        lines.append("" if is_distant and not is_taught else small(_how_to_break(view, enemy, move)))
    if enemy.counter:
        lines.append(
            small(tr("intent.counter", who=view.names[enemy.watches], tip=tr.text(f"counters.{enemy.counter}", "tip")))
        )
    return lines


def _aimed_at(view: RoundView, foe: Fighter) -> str:
    if len(view.context.allies(foe)) < 2:
        return ""
    if view.seat is not None:
        return TARGET if foe is view.target else ""
    players = [seat for seat in view.activity.state.player_seats if not view.field.heroes[seat].out]
    aiming = [seat for seat in players if view.context.battle.hands[seat].target == foe.index]
    if not aiming:
        return ""
    return TARGET if aiming == players else f"{TARGET} {view.names.listed(aiming)}"


def opening_on(view: RoundView, foe: Fighter) -> str:
    """What the reader could do to a foe by making it the target. The options' own lines say it of the target."""
    if view.seat is None or foe is view.target or foe.index in view.announced.result.fallen:
        return ""
    results = [seen.result for seen in view.strikes_at(foe)]
    if any(result.ending == "won" and foe.index in result.fallen for result in results):
        return view.tr("option.wins")
    if any(foe.index in result.fallen for result in results):
        return view.tr("intent.killable")
    is_new = foe.index not in view.announced.result.broken
    return view.tr("intent.breakable") if is_new and any(foe.index in result.broken for result in results) else ""


def _is_sole_leader(view: RoundView, foe: Fighter) -> bool:
    """Whether its fall would send the others running. That goes without saying of an elite or a boss."""
    side = view.context.allies(foe)
    is_ordinary = type(foe) is EnemyFighter and view.tr.pack.enemies[foe.kind].rank == "normal"
    return is_ordinary and len(side) > 1 and [one.index for one in leaders_among(view.context, side)] == [foe.index]


def _fate(view: RoundView, foe: Fighter) -> str:
    """What befalls the target whatever the reader does. The options' lines leave that out."""
    if view.seat is None or foe is not view.target:
        return ""
    if view.falls(view.announced.result, foe.index):
        return view.tr("intent.doomed")
    return view.tr("intent.loses_anyway", share=view.share(view.due_anyway, foe.index)) if view.due_anyway else ""


def foe_line(view: RoundView, foe: Fighter, has_bar: bool = True) -> str:
    """An enemy, or a duellist's rival."""
    tr = view.tr
    icon = (tr.pack.enemies if type(foe) is EnemyFighter else tr.pack.classes)[foe.kind].icon
    life = shares.health(tr, foe) if has_bar else shares.life(tr, foe)
    name = view.names[foe.index] if has_bar else view.short_name(foe.index)
    crown = _LEADER if _is_sole_leader(view, foe) else ""
    life = spaced(life, _fate(view, foe))
    return spaced(icon, f"**{name}**", crown, life, view.status_icons(foe), _aimed_at(view, foe))


def _is_minor(view: RoundView, enemy: EnemyFighter) -> bool:
    blows = blows_of(view, enemy)
    if any(who in view.announced.result.fallen for who in blows):
        return False
    limit = 2 * _MINOR if view.is_crammed else _MINOR
    return all(amount < limit * view.context.fighters[who].stats.hp for who, amount in blows.items())


def _briefly(view: RoundView, enemy: EnemyFighter, words: str) -> str:
    """A plain blow at one hero, or at the reader among others, needs only its mark."""
    blows = blows_of(view, enemy)
    who = view.seat if view.seat in blows else next(iter(blows), None)
    if who is None or (len(blows) > 1 and who != view.seat) or words != _blow_words(view, blows):
        return words
    return spaced(_BLOW, view.tr("whom.you") if who == view.seat else view.names[who], view.share(blows[who], who))


def _two_lines_or_one(view: RoundView, enemy: EnemyFighter, intent: Intent) -> list[str]:
    """On a tight board, an enemy that threatens little has one small line."""
    mark, words = _intent_words(view, enemy, intent)
    if view.is_tight and _is_minor(view, enemy) and not (view.seat is not None and enemy is view.target):
        one_line = small(dotted(foe_line(view, enemy, has_bar=False), _briefly(view, enemy, words)))
        if phone.lines_of(one_line) == 1:
            return [one_line]
    return [foe_line(view, enemy), spaced(mark, capitalised(words))]


def _waiting_line(view: RoundView, enemy: EnemyFighter) -> str:
    """One that holds back needs no more than a small line."""
    return small(dotted(foe_line(view, enemy, has_bar=False), "" if enemy.warnings else view.tr("intent.waits")))


def _lines_of(view: RoundView, enemy: EnemyFighter) -> list[str]:
    warnings = _warning_lines(view, enemy)
    if enemy.intent:
        is_aside = view.is_crammed and (enemy.is_follower if view.seat is None else enemy is not view.target)
        how = "" if is_aside else small(_how_to_break(view, enemy, enemy.intent.move))
        return [*_two_lines_or_one(view, enemy, enemy.intent), how, *warnings]
    if view.is_tight and enemy.warnings:
        merged = small(spaced(foe_line(view, enemy, has_bar=False), warnings[0]))
        if phone.lines_of(merged) == 1:
            return [merged, *warnings[1:]]
    return [_waiting_line(view, enemy), *warnings]


def enemy_lines(view: RoundView) -> list[str]:
    """All that stand."""
    return [line for enemy in view.field.enemies if not enemy.out for line in _lines_of(view, enemy)]


def _own_danger(view: RoundView, blows: list[int]) -> str:
    """The reader's net loss, unless one blow on the board already says it."""
    tr = view.tr
    seat = view.reader.index
    result = view.announced.result
    if view.falls(result, seat):
        return tr("danger.you_fall", share=view.share(max(sum(blows), view.announced_losses[seat]), seat))
    lost = view.net_loss(result, seat)
    worst = max(blows, default=0)
    # Else a Guard could seem to cost more than the blow that it blunts.
    dwarfs_the_blow = lost > 1.5 * worst > 0
    if not (view.is_notable(lost - worst, seat) or dwarfs_the_blow):
        return ""
    if lost <= 0:
        return tr("danger.you_end_at", share=shares.life_after(tr, view.reader, lost))
    ticks = [one.cause for one in result.events if type(one) is events.Hurt and one.who == seat and one.status]
    key = "danger.your_sum_with" if ticks else "danger.your_sum"
    return tr(key, share=view.share(lost, seat), what=tr.name(ticks[0]) if ticks else "")


def danger_lines(view: RoundView) -> list[str]:
    """The sum for each hero whom more than one thing would hurt, and who would fall."""
    tr = view.tr
    blows = [blows_of(view, enemy) for enemy in view.field.enemies if not enemy.out]
    others = [
        hero.index for hero in view.heroes if hero.index != view.seat and view.falls(view.announced.result, hero.index)
    ]
    falling = tr("danger.would_fall", who=view.names.listed(others)) if others else ""
    if view.seat is not None:
        return [_own_danger(view, [one[view.seat] for one in blows]), falling]
    sums = []
    for hero in view.heroes:
        each = [one[hero.index] for one in blows]
        total = max(sum(each), view.announced_losses[hero.index])
        if view.is_notable(total - max(each, default=0), hero.index):
            sums.append(f"{view.names[hero.index]} {view.share(total, hero.index)}")
    return [tr("danger.sums", what=tr.listed(sums)) if sums else "", falling]
