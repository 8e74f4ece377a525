"""What the board has no room for: exact figures, statuses, a hero's own skills, and the whole log."""

from itertools import product

from bot.engine.mechanics import drum
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.game.activity import Activity
from bot.game.records.scenes import Scene, rounds_of
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.log import log_lines
from bot.ui.common import frame
from bot.ui.common.builds import (
    action_text,
    build_line,
    charm_lines,
    described,
    fixed_stats_line,
    halves_text,
    milestone_lines,
    omen_lines,
    skill_cost,
)
from bot.ui.common.frame import run_button_id
from bot.ui.markup import dotted, heading, small, spaced, times
from bot.ui.paging import Page
from bot.ui.screen import MAX_TEXT, Button, Colour, Screen
from bot.ui.translator import Translator

_ROUNDS_ON_A_PAGE = 3
_COMBOS_DESCRIBED = 4
"""More would not fit in a message. They are only named, and the codex has the rest."""


def _enemy_lines(names: FighterNames, context: BattleContext, enemy: EnemyFighter) -> list[str]:
    """Its move and its warnings, by name."""
    tr = names.tr
    moves = [*([enemy.intent.move] if enemy.intent else []), *enemy.warnings]
    paths = [names.move_path(enemy.index, move) for move in moves]
    return [small(spaced(f"**{tr.name(path)}**", tr.text(path))) for path in paths]


def _fighter_line(names: FighterNames, fighter: Fighter) -> str:
    tr = names.tr
    statuses = [
        times(tr.name(f"statuses.{key}"), active.stacks) + (f" ({tr.rounds(active.rounds)})" if active.rounds else "")
        for key, active in fighter.statuses.items()
    ]
    life = tr("details.fighter", name=names[fighter.index], hp=fighter.hp, most=fighter.stats.hp)
    return dotted(life, tr("details.armour", amount=fighter.armour) if fighter.armour else "", tr.listed(statuses))


def _fighters(names: FighterNames, context: BattleContext) -> list[str]:
    tr = names.tr
    lines = [small(tr("details.order", order=" → ".join(names[index] for index in context.field.order)))]
    last_of_kind = {enemy.kind: enemy for enemy in context.field.enemies if not enemy.out}
    for fighter in context.standing[1] + context.standing[0]:
        lines.append(_fighter_line(names, fighter))
        if type(fighter) is EnemyFighter:
            lines += _enemy_lines(names, context, fighter)
        if last_of_kind.get(fighter.kind) is fighter:
            lines.append(small(tr.text(f"enemies.{fighter.kind}", "tip")))
    return lines


def _counters(tr: Translator, hero: HeroFighter) -> str:
    """How far each trigger has come that fires only every so many times."""
    hooks = [hook for hooks in hero.traits.hooks.values() for hook in hooks if hook.trigger.every > 1]
    counts = {
        hook.name: f"{hero.occasions.get(hook.key, 0) % hook.trigger.every}/{hook.trigger.every}" for hook in hooks
    }
    return small(dotted(*(f"{tr.name(name)} {count}" for name, count in counts.items())))


def _hurry_switch(tr: Translator, activity: Activity, context: BattleContext, seat: int) -> Button:
    is_on = context.battle.hands[seat].hurry
    return Button(tr("button.hurry_on" if is_on else "button.hurry_off"), run_button_id(activity, "hurry", not is_on))


def _combos_in_reach(context: BattleContext, hero: HeroFighter) -> list[str]:
    allies = [
        ally for ally in context.field.heroes if ally.side == hero.side and ally is not hero and ally.out != "left"
    ]
    theirs = [skill for ally in allies for skill in ally.skills]
    pairs = [pair for pair in product(hero.skills, theirs) if pair in context.pack.combo_of]
    return list(dict.fromkeys(context.pack.combo_of[pair] for pair in pairs))


def _own_lines(tr: Translator, context: BattleContext, hero: HeroFighter) -> list[str]:
    hand = context.hand(hero)
    lines = []
    for slot, key in enumerate(hero.skills, 1):
        skill = tr.pack.skills[key]
        cost = dotted(skill_cost(tr, skill), tr("details.cards", count=hand.cards.count(key)))
        lines.append(dotted(f"**{slot} {tr.name(f'skills.{key}')}**", cost, tr(f"school.{skill.school}")))
        lines.append(small(action_text(tr, f"skills.{key}")))
    for key in dict.fromkeys(hero.belt):
        lines.append(
            small(
                spaced(times(f"**{tr.name(f'items.{key}')}**", hero.belt.count(key)), action_text(tr, f"items.{key}"))
            )
        )
    combos = _combos_in_reach(context, hero)
    for key in combos:
        what_it_does = tr.text(f"combos.{key}") if len(combos) <= _COMBOS_DESCRIBED else ""
        lines.append(small(spaced(f"✨ **{tr.name(f'combos.{key}')}** {halves_text(tr, key)}.", what_it_does)))
    hurry = tr("details.hurry", beats=context.rules.drum.hurry_from, cost=drum.hurry_cost(context, hero))
    return [
        *lines,
        small(hurry),
        *milestone_lines(tr, hero.kind, hero.level),
        build_line(tr, hero.picks),
        _counters(tr, hero),
    ]


def battle_details(tr: Translator, activity: Activity, context: BattleContext, seat: int | None) -> Screen:
    """Details, for one player or for a bystander."""
    field = context.field
    about = [heading(tr("details.title")), *_fighters(FighterNames(tr, field, activity.state.names), context)]
    own = [] if seat is None else _own_lines(tr, context, field.heroes[seat])
    if seat is not None and activity.run.setup:
        own += [*charm_lines(tr, activity.run.setup.entrants[seat]), *omen_lines(tr, activity.run.omen)]
        own += [described(tr, f"omens.{key}") for key in activity.run.extra_rules]
    own.append(fixed_stats_line(tr, activity, seat))
    in_play = dict.fromkeys(f"statuses.{name}" for fighter in context.fighters for name in fighter.statuses)
    legend = [described(tr, path) for path in in_play]
    if len("\n".join([*about, *own, *legend])) > MAX_TEXT:
        legend = [small(tr.listed(map(tr.titled, in_play))), small(tr("details.see_codex"))]
    buttons = [tr.button("whole_log", "log", activity.id, field.round), *frame.own_buttons(tr, activity, seat)]
    if seat is not None:
        buttons.insert(0, _hurry_switch(tr, activity, context, seat))
    return Screen([about, own, legend], [buttons], Colour.BATTLE)


def whole_log(tr: Translator, activity: Activity, scenes: list[Scene], number: int) -> Screen:
    """A page of the rounds so far."""
    tr = tr.on(activity.pinned_pack)
    finished = [(place, story) for place, story in rounds_of(scenes).items() if place < scenes[-1].round]
    page = Page(finished, number, _ROUNDS_ON_A_PAGE)
    blocks = []
    for place, story in page.items:
        names = FighterNames(tr, story.after, activity.state.names)
        blocks.append([f"**{tr('board.round', round=place)}**", *log_lines(names, story.events)])
    buttons = [*page.buttons("log", activity.id), tr.button("back", "details", activity.id, True)]
    return Screen(blocks or [[tr("details.no_log")]], [buttons], Colour.BATTLE)
