"""Each hero: its bar, and what it has chosen or could choose."""

from itertools import combinations, product

from bot.engine.combat import battle, teamwork
from bot.engine.mechanics.actions import action_of
from bot.engine.model.fighters import HeroFighter
from bot.ui.battle import shares
from bot.ui.battle.round_view import RoundView
from bot.ui.common import frame
from bot.ui.markup import dotted, small, spaced


def _drum(hero: HeroFighter) -> str:
    return f"🥁{hero.drum}" if hero.drum else ""


def _bar(view: RoundView, hero: HeroFighter) -> str:
    name = f"**{view.names[hero.index]}**"
    if hero.out:
        return spaced(name, view.tr("board.fallen"))
    return spaced(name, shares.health(view.tr, hero), view.status_icons(hero))


def _stun(view: RoundView, hero: HeroFighter) -> str:
    """How long a hero cannot act, and who can end that."""
    name = hero.traits.stun
    stun = hero.statuses[name]
    can_be_freed = "held" in hero.traits.grants and len(view.context.allies(hero)) > 1
    key = "board.held_by" if can_be_freed else "board.stunned"
    return view.tr(
        key, what=view.tr.name(f"statuses.{name}"), count=max(1, stun.rounds), who=view.short_name(stun.source)
    )


def _choice(view: RoundView, hero: HeroFighter) -> str:
    """What a hero has chosen. In a duel only its own player is told."""
    tr = view.tr
    hand = view.context.hand(hero)
    if hero.traits.stun:
        return _stun(view, hero)
    if hand.choice is None or (view.field.kind == "duel" and hero.index != view.seat):
        return ""
    if hero.out:
        return tr(f"board.cheers_{hand.choice.verb}")
    what = view.names.choice(hand.choice)
    # A party's board marks each target on the enemy, and an ally is taken to share the reader's.
    is_news = view.seat is not None and (hero is view.reader or hand.target != view.target.index)
    has_aim = is_news and action_of(view.context.pack, hand.choice).hurts and len(view.context.foes(hero)) > 1
    return tr("board.on", what=what, who=view.names[hand.target]) if has_aim else what


def _mark(view: RoundView, hero: HeroFighter) -> str:
    if hero.out:
        return ""
    has_chosen = view.context.hand(hero).choice is not None or not battle.can_act(hero)
    return frame.readiness(view.activity.state.players[hero.index], has_chosen, in_battle=True)


def reader_lines(view: RoundView) -> list[str]:
    """The reader's own hero, and the choice that it has made."""
    tr = view.tr
    hero = view.reader
    head = _bar(view, hero)
    choice = _choice(view, hero)
    if not hero.out:
        head = dotted(head, _drum(hero), tr("board.mp", mp=hero.mp))
    return [head, tr("board.you_chose", what=choice) if view.context.hand(hero).choice else choice]


def ally_state(view: RoundView, hero: HeroFighter) -> str:
    """Whether an ally has chosen, and its HP."""
    life = view.tr("board.fallen") if hero.out else shares.life(view.tr, hero)
    return spaced(_mark(view, hero), f"**{view.names[hero.index]}**", life)


def ally_line(view: RoundView, hero: HeroFighter) -> str:
    """One of the reader's allies, and whether the options' lines count on its choice."""
    tr = view.tr
    choice = _choice(view, hero)
    if dealt := choice and view.dealt_by([hero.index])[view.target.index]:
        choice = tr("board.ally_deals", share=view.share(dealt, view.target.index))
    if hero.index in view.announced.undecided:
        choice = tr("board.not_counted")
    elif hero.index in view.announced.other_gamblers:
        choice = tr("board.if_it_hits", what=choice)
    return small(dotted(ally_state(view, hero), choice))


def _combo_mark(view: RoundView, hero: HeroFighter, skill: str) -> str:
    for plan in battle.ally_plans(view.context, hero):
        if plan.choice and (plan.choice.ref, skill) in view.context.pack.combo_of and not view.announced.result.combos:
            is_on_target = plan.target == view.context.hand(hero).target
            key = "board.combo_with" if is_on_target else "board.combo_elsewhere"
            return view.tr(key, who=view.names[plan.hero.index], enemy=view.names[plan.target])
    return ""


def _playable(view: RoundView, hero: HeroFighter) -> str:
    """A shared button is the number of a slot."""
    tr = view.tr
    playable = battle.playable_skills(view.context, hero, view.context.hand(hero))
    parts = [
        spaced(f"**{slot}**", tr.name(f"skills.{key}"), _combo_mark(view, hero, key))
        for slot, key in enumerate(hero.skills, 1)
        if key in playable
    ]
    return dotted(*parts)


def public_lines(view: RoundView, hero: HeroFighter) -> list[str]:
    """A hero on a party's board."""
    head = dotted(spaced(_mark(view, hero), _bar(view, hero)), _drum(hero))
    is_played = not view.activity.state.players[hero.index].hire
    if choice := _choice(view, hero):
        return [dotted(spaced(_mark(view, hero), _bar(view, hero)), choice)]
    if teamwork.can_cheer(view.context, hero) and is_played:
        is_told = any(other.out for other in view.heroes if other.index < hero.index and other.side == hero.side)
        return [head, "" if is_told else small(view.tr("board.cheer"))]
    return [head, small(_playable(view, hero)) if battle.can_act(hero) and is_played else ""]


def together_line(view: RoundView) -> str:
    """What the party could still do together in this round."""
    context = view.context
    if view.field.kind == "duel":
        return ""
    standing = [hero for hero in view.heroes if battle.can_act(hero)]
    choices = [context.hand(hero).choice for hero in standing]
    if teamwork.is_anthem_in_reach(context, 0) and all(not one or one.verb == "crash" for one in choices):
        return view.tr("board.anthem_open")
    if view.seat is not None or any(choices) or view.is_crammed:
        return ""
    hands = [battle.playable_skills(context, hero, context.hand(hero)) for hero in standing]
    pairs = (pair for one, other in combinations(hands, 2) for pair in product(one, other))
    halves = next((pair for pair in pairs if pair in context.pack.combo_of), None)
    return (
        small(view.tr("board.combo_open", what=" + ".join(view.tr.name(f"skills.{key}") for key in halves)))
        if halves
        else ""
    )
