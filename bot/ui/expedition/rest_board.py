"""A rest, at which each hero makes a choice of its own."""

from bot.engine.expedition import rests
from bot.ui.common.builds import described
from bot.ui.expedition.trail import Trail
from bot.ui.markup import dotted, small
from bot.ui.screen import Button, Screen


def _chosen(trail: Trail, seat: int) -> str:
    member = trail.run.members[seat]
    for slot, skill in enumerate(member.hero.skills):
        if member.answer == rests.hone_answer(slot):
            return trail.tr("button.hone", skill=trail.tr.name(f"skills.{skill}"))
    return trail.tr(f"button.{member.answer}") if member.answer else ""


def _hero_lines(trail: Trail, seat: int) -> list[str]:
    tr = trail.tr
    hero = trail.run.members[seat].hero
    lines = [dotted(trail.hero_line(seat), _chosen(trail, seat))]
    if trail.reader is None and seat in trail.players:
        skills = [
            f"**{slot}** {tr.name(f'skills.{key}')}" for slot, key in enumerate(hero.skills, 1) if key not in hero.honed
        ]
        lines.append(small(dotted(*skills)))
    return lines + [described(tr, f"curses.{key}") for key in hero.curses[:1]]


def _heal_line(trail: Trail) -> str:
    tr = trail.tr
    if trail.reader is None:
        return tr("rest.heal", share=tr.percent(tr.pack.rules.expedition.rest))
    member = trail.run.members[trail.reader]
    if member.hero.health >= 1:
        return tr("rest.unhurt")
    return tr("rest.heal", share=tr.percent(rests.healing(tr.pack, trail.run, member)))


def _hone_buttons(trail: Trail) -> list[Button]:
    """A party shares them, so they go by the number of a slot."""
    tr = trail.tr
    heroes = [trail.run.members[seat].hero for seat in trail.players if trail.reader in (None, seat)]
    buttons = []
    for slot in range(max(len(hero.skills) for hero in heroes)):
        key = "" if trail.reader is None else heroes[0].skills[slot]
        label = tr("button.hone", skill=tr.name(f"skills.{key}") if key else str(slot + 1))
        buttons.append(trail.button(label, "choice", rests.hone_answer(slot), disabled=key in heroes[0].honed))
    return buttons


def rest_board(trail: Trail) -> Screen:
    """Heal, hone a skill, or lift a curse."""
    tr = trail.tr
    run = trail.run
    rules = tr.pack.rules.expedition
    lines = [_heal_line(trail), tr("rest.hone", share=tr.percent(rules.hone))]
    if rules.hone_mp:
        lines.append(tr("rest.hone_mp", mp=rules.hone_mp))
    buttons = [trail.button(tr("button.heal"), "choice", rests.HEAL, icon="💚")]
    if any(member.hero.curses for member in run.party):
        lines.append(tr("rest.lift"))
        buttons.append(trail.button(tr("button.lift"), "choice", rests.LIFT, icon="🕊️"))
    party = [line for seat in run.seats for line in _hero_lines(trail, seat)]
    screen = trail.screen(tr("rest.title"), [lines, party], buttons)
    screen.rows.insert(1, _hone_buttons(trail))
    return screen
