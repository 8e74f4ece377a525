"""The buttons of a battle's boards."""

from bot.engine.combat import battle, teamwork
from bot.engine.mechanics import drum
from bot.engine.model.fighters import EnemyFighter, Fighter, HeroFighter
from bot.ui.battle.enemy_lines import TARGET, opening_on
from bot.ui.battle.round_view import RoundView
from bot.ui.common.frame import run_button_id, view_button
from bot.ui.markup import dotted
from bot.ui.screen import Button, Row, Style


def _action(view: RoundView, verb: str, style: Style) -> Button:
    is_stunned = view.seat is not None and not view.reader.out and not battle.can_act(view.reader)
    return Button(view.tr(f"button.{verb}"), run_button_id(view.activity, verb), style, disabled=is_stunned)


def _free_actions(view: RoundView, heroes: list[HeroFighter]) -> list[Button]:
    """Crash and helping up are there only while one of these heroes can."""
    buttons = [_action(view, "attack", Style.DANGER), _action(view, "guard", Style.GO)]
    if any(drum.can_crash(view.context, hero) for hero in heroes):
        buttons.append(_action(view, "crash", Style.DANGER))
    fallen = teamwork.next_to_help_up(view.context, heroes[0])
    if fallen and any(map(battle.can_act, heroes)):
        label = view.tr("button.help_up_who", who=view.names.plain[fallen.index])
        buttons.append(Button(label, run_button_id(view.activity, "help_up"), Style.GO))
    return buttons


def _targets(view: RoundView, foes: list[Fighter]) -> list[Button]:
    if len(foes) < 2:
        return []
    buttons = []
    for foe in foes:
        name = view.short_names.get(foe.index) or view.names.plain[foe.index]
        icon = (view.tr.pack.enemies if type(foe) is EnemyFighter else view.tr.pack.classes)[foe.kind].icon
        if view.seat is not None and foe is view.target:
            icon = TARGET
        buttons.append(
            Button(
                dotted(name, opening_on(view, foe)),
                run_button_id(view.activity, "target", foe.index),
                icon=icon,
            )
        )
    return buttons


def _skill(view: RoundView, slot: int, key: str) -> Button:
    """One that cannot be played keeps its place, and says what it lacks."""
    tr = view.tr
    hero = view.reader
    lack = ""
    if reason := battle.obstacle(view.context, hero, view.context.hand(hero), key):
        lack = tr(f"board.{reason}")
    label = dotted(tr.name(f"skills.{key}"), lack)
    is_barred = bool(lack) or not battle.can_act(hero)
    return Button(label, run_button_id(view.activity, "skill", slot), Style.MAIN, disabled=is_barred)


def _potions(view: RoundView) -> list[Button]:
    belt = view.reader.belt if battle.can_act(view.reader) else []
    return [
        Button(view.tr.name(f"items.{key}"), run_button_id(view.activity, "item", key)) for key in dict.fromkeys(belt)
    ]


def own_rows(view: RoundView) -> list[Row]:
    """With one reader, every button can say what it does."""
    hero = view.reader
    skills = [_skill(view, slot, key) for slot, key in enumerate(hero.skills)]
    details = view.tr.button("details", "details", view.activity.id)
    return [skills, _free_actions(view, [hero]) + _potions(view), [*_targets(view, view.context.foes(hero)), details]]


def shared_rows(view: RoundView) -> list[Row]:
    """A party shares its buttons, so a skill's is the number of its slot. A duellist aims in secret, from its view."""
    tr = view.tr
    activity = view.activity
    slots = max(len(hero.skills) for hero in view.heroes)
    skills = [Button(str(slot + 1), run_button_id(activity, "skill", slot), Style.MAIN) for slot in range(slots)]
    actions = _free_actions(view, view.heroes)
    if any(hero.belt for hero in view.heroes):
        actions.append(_action(view, "item", Style.PLAIN))
    targets = _targets(view, [] if view.field.kind == "duel" else view.context.standing[1])
    return [skills, actions, targets, [view_button(tr, activity), tr.button("details", "details", activity.id)]]
