"""A rest, at which each hero does one thing: heal, hone a skill, or lift a curse."""

from bot.catalog.schema.pack import Pack
from bot.engine.expedition.gains import change_health
from bot.engine.expedition.road_rules import lift_curse, road_change
from bot.engine.expedition.state import Member, News, Run

HEAL = "heal"
LIFT = "lift"
_HONE = "hone"


def hone_answer(slot: int) -> str:
    """The answer that hones the skill in a slot."""
    return f"{_HONE}{slot}"


def healing(pack: Pack, run: Run, member: Member) -> int:
    """The rate of its HP that a rest gives a member."""
    return max(0, pack.rules.expedition.rest + road_change(pack, run, member, "rest"))


def rest_answers(member: Member) -> list[str]:
    """What a member may do."""
    hero = member.hero
    answers = [HEAL, LIFT] if hero.curses else [HEAL]
    return answers + [hone_answer(slot) for slot, skill in enumerate(hero.skills) if skill not in hero.honed]


def take_rest(pack: Pack, run: Run) -> None:
    """Do what each member has chosen. One who gave no answer heals."""
    for seat in run.seats:
        member = run.members[seat]
        answer = member.answer or HEAL
        if answer == HEAL:
            rate = healing(pack, run, member)
            change_health(member, rate)
            run.news.append(News("healed", seat, amount=rate))
        elif answer == LIFT:
            lift_curse(run, seat)
        else:
            skill = member.hero.skills[int(answer.removeprefix(_HONE))]
            member.hero.honed.append(skill)
            run.news.append(News("honed", seat, skill))
