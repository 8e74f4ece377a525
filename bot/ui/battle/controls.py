"""The buttons of the battle board, and the private choosers that a party's buttons open."""

from bot.engine.combat import battle, teamwork
from bot.engine.mechanics import drum
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import HeroFighter
from bot.game.activity import Activity
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.common.builds import action_text
from bot.ui.common.frame import run_button_id
from bot.ui.markup import dotted, small
from bot.ui.screen import Button, Colour, Row, Screen, Style
from bot.ui.translator import Translator

_IN_A_ROW = 5


def _potion_buttons(tr: Translator, activity: Activity, hero: HeroFighter) -> list[Button]:
    buttons = []
    for key in dict.fromkeys(hero.belt):
        label = f"{tr.name(f'items.{key}')} ×{hero.belt.count(key)}"
        buttons.append(Button(label, run_button_id(activity, "item", key), icon=tr.pack.items[key].icon))
    return buttons


def _free_actions(tr: Translator, activity: Activity, context: BattleContext) -> list[Button]:
    can_crash = any(drum.can_crash(context, hero) for hero in context.field.heroes)
    return [
        Button(tr("button.attack"), run_button_id(activity, "attack"), Style.DANGER),
        Button(tr("button.guard"), run_button_id(activity, "guard"), Style.GO),
        Button(tr("button.crash"), run_button_id(activity, "crash"), Style.DANGER, disabled=not can_crash),
    ]


def solo_rows(tr: Translator, activity: Activity, context: BattleContext, hero: HeroFighter) -> list[Row]:
    """Alone, every button can say what it does."""
    hand = context.hand(hero)
    skills = []
    for slot, key in enumerate(hero.skills):
        is_barred = battle.obstacle(context, hero, hand, key) is not None
        skills.append(
            Button(tr.name(f"skills.{key}"), run_button_id(activity, "skill", slot), Style.MAIN, disabled=is_barred)
        )
    foes = context.foes(hero)
    next_foe = next((foe for foe in foes if foe.index > hand.target), foes[0])
    switches = [
        Button(tr("button.target"), run_button_id(activity, "target", next_foe.index), disabled=len(foes) < 2),
        Button(
            tr("button.hurry_on" if hand.hurry else "button.hurry_off"),
            run_button_id(activity, "hurry", not hand.hurry),
        ),
        tr.button("details", "details", activity.id),
    ]
    actions = _free_actions(tr, activity, context) + _potion_buttons(tr, activity, hero)
    return [skills, actions[:_IN_A_ROW], switches, actions[_IN_A_ROW:]]


def party_rows(tr: Translator, activity: Activity, context: BattleContext) -> list[Row]:
    """A party shares its buttons, so a skill's is the number of its slot."""
    field = context.field
    slots = max(len(hero.skills) for hero in field.heroes if hero.out != "left")
    skills = [Button(str(slot + 1), run_button_id(activity, "skill", slot), Style.MAIN) for slot in range(slots)]
    actions = _free_actions(tr, activity, context)
    if field.enemies:
        actions.append(Button(tr("button.item"), run_button_id(activity, "item")))
    switches = [Button(tr(f"button.{verb}"), run_button_id(activity, verb)) for verb in ("target", "hurry")]
    return [skills, actions, [*switches, tr.button("details", "details", activity.id)]]


def only_now(tr: Translator, activity: Activity, context: BattleContext) -> list[Button]:
    """The last row, of buttons that do not always apply."""
    buttons = []
    if fallen := teamwork.next_to_help_up(context, context.field.heroes[0]):
        label = tr("button.help_up_who", who=tr.plain_name(activity.state.players[fallen.index].name))
        buttons.append(Button(label, run_button_id(activity, "help_up"), Style.GO))
    if activity.state.is_slow:
        buttons.append(tr.button("carry_on", "carry_on", activity.id, True, style=Style.GO, icon="📜"))
        buttons.append(tr.button("turn", "turn", activity.id))
    return buttons


def _setting(activity: Activity, label: str, verb: str, value: int, is_set: bool) -> Button:
    return Button(label, run_button_id(activity, verb, value), icon="✅" if is_set else "")


def chooser(tr: Translator, activity: Activity, context: BattleContext, seat: int, verb: str) -> Screen:
    """Shared buttons cannot say what each hero's potions and switches are, so these open privately."""
    hero = context.field.heroes[seat]
    hand = context.hand(hero)
    lines = [tr(f"chooser.{verb}", cost=drum.hurry_cost(context, hero))]
    if verb == "target":
        names = FighterNames(tr, context.field, activity.state.names).plain
        buttons = [
            _setting(activity, names[foe.index], verb, foe.index, foe.index == hand.target)
            for foe in context.foes(hero)
        ]
    elif verb == "hurry":
        buttons = [_setting(activity, tr.on_or_off(is_on), verb, is_on, is_on == hand.hurry) for is_on in (True, False)]
    else:
        lines += [
            small(dotted(tr.titled(f"items.{key}"), action_text(tr, f"items.{key}")))
            for key in dict.fromkeys(hero.belt)
        ]
        buttons = _potion_buttons(tr, activity, hero)
    if not buttons:
        lines = [tr("refusal.empty_belt")]
    return Screen([lines], [buttons], Colour.BATTLE)
