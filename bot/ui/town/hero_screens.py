"""Making a hero, and choosing between heroes."""

from bot.engine.heroes.hero import Hero
from bot.game.account import Account
from bot.game.town.heroes import Roster
from bot.game.town.square import Town
from bot.ui.common import frame
from bot.ui.common.builds import milestone_lines
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import MAX_ID, Button, Menu, Option, Screen, Style, notice, press_id
from bot.ui.translator import Translator


def _class_button_id(kind: str, then: str, slot: int, name: str) -> str:
    wanted = press_id("class", kind, then) if then else press_id("create", kind, slot, name)
    return wanted if len(wanted) <= MAX_ID else press_id("create", kind, 1, "")


def class_picker(tr: Translator, then: str = "", slot: int = 0, name: str = "") -> Screen:
    """`then` is the button to carry on with. Without one, the buttons carry the slot and any name."""
    lines = []
    buttons = []
    for kind in tr.pack.class_order:
        path = f"classes.{kind}"
        lines += [f"**{tr.titled(path)}**", small(tr.text(path))]
        buttons.append(Button(tr.name(path), _class_button_id(kind, then, slot, name), Style.MAIN, tr.part(path).icon))
    intro = tr("start.another" if slot > 1 else "start.intro")
    return Screen([[heading(tr("start.title")), intro], lines], [buttons])


def greeting(tr: Translator, town: Town) -> Screen:
    """What takes the place of the class picker, when a newcomer goes straight on."""
    return notice(tr("start.welcome", name=tr.hero_name(town.hero.name), kind=tr.titled(f"classes.{town.hero.kind}")))


def welcome_screen(tr: Translator, town: Town) -> Screen:
    """A new hero, and what to do first."""
    path = f"classes.{town.hero.kind}"
    lines = [
        heading(tr("start.welcome", name=tr.hero_name(town.hero.name), kind=tr.titled(path))),
        tr.text(path),
        *milestone_lines(tr, town.hero.kind, level=1),
    ]
    buttons = [
        tr.button("tutorial", "tutorial", style=Style.GO),
        tr.button("explore", "explore", style=Style.MAIN),
        frame.town_button(tr),
    ]
    return Screen([lines, [tr("start.next")]], [buttons])


def _class_of(tr: Translator, hero: Hero) -> str:
    return tr.titled(f"classes.{hero.kind}") if hero.kind in tr.pack.classes else tr("heroes.missing")


def _slot_line(tr: Translator, account: Account, slot: int) -> str:
    hero = account.heroes.get(slot)
    if hero is None:
        return dotted(str(slot), tr("heroes.empty"))
    kind = _class_of(tr, hero)
    mark = "✅" if slot == account.profile.slot else ""
    return dotted(str(slot), f"**{tr.hero_name(hero.name)}**", kind, tr("town.level", level=hero.level), mark)


def _retire_question(tr: Translator, account: Account, slot: int) -> Screen:
    hero = account.heroes[slot]
    question = tr("heroes.retire", name=tr.hero_name(hero.name), level=hero.level)
    stakes = dotted(_slot_line(tr, account, slot), tr.gold(hero.gold), tr("heroes.pieces", count=len(hero.gear)))
    confirm = tr.button("retire", "retire", account.profile.token, slot, style=Style.DANGER)
    return Screen([[question, stakes]], [[confirm, tr.button("back", "heroes")]])


def roster_screen(tr: Translator, roster: Roster, retiring: int = 0) -> Screen:
    """Every slot, or with `retiring` the question about one."""
    account = roster.account
    if retiring in account.heroes:
        return _retire_question(tr, account, retiring)
    slots = range(1, roster.pack.rules.growth.hero_slots + 1)
    lines = [heading(tr("button.heroes")), tr.message(roster.said), *(_slot_line(tr, account, slot) for slot in slots)]
    buttons = []
    options = []
    for slot, hero in sorted(account.heroes.items()):
        name = dotted(str(slot), tr.plain_name(hero.name))
        is_barred = roster.is_busy or slot == account.profile.slot
        buttons.append(Button(name, press_id("slot", slot), Style.MAIN, disabled=is_barred))
        options.append(Option(name, str(slot), dotted(_class_of(tr, hero), tr("town.level", level=hero.level))))
    if len(account.heroes) < len(slots):
        buttons.append(tr.button("new_hero", "start", style=Style.GO, disabled=roster.is_busy))
    if roster.is_busy:
        lines.append(small(tr("heroes.busy")))
        options = []
    return Screen([lines], [buttons, Menu(tr("heroes.choose_retire"), "heroes", options), [frame.back_button(tr)]])
