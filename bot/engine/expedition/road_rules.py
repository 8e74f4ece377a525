"""What totems, curses and omens change between battles."""

from typing import Literal

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice
from bot.engine.expedition.state import Member, News, Run

RoadRule = Literal["rest", "after_win", "prices", "gold", "rare_odds"]


def totems_of(pack: Pack, run: Run, member: Member) -> list[str]:
    """A member's own totems, then those of its allies that serve the whole party."""
    shared = [key for ally in run.party for key in ally.hero.totems if pack.totems[key].party]
    return list(dict.fromkeys(member.hero.totems + shared))


def road_change(pack: Pack, run: Run, member: Member, rule: RoadRule) -> int:
    """The rate by which one rule of the road is changed for a member."""
    roads = [
        *(pack.totems[key].road for key in totems_of(pack, run, member)),
        *(pack.curses[key].road for key in member.hero.curses),
        *(pack.omens[key].road for key in pack.omen_order[: run.omen]),
    ]
    return sum(getattr(road, rule) for road in roads)


def road_factor(pack: Pack, run: Run, member: Member, rule: RoadRule) -> float:
    """The same, as a factor."""
    return max(0, 1 + road_change(pack, run, member, rule) / FULL)


def omen_reward(pack: Pack, omen: int) -> int:
    """The rate that a step of the ladder adds to XP and gold."""
    return sum(pack.omens[key].reward for key in pack.omen_order[:omen])


def give_totem(pack: Pack, run: Run, seat: int, key: str) -> None:
    """Give a member a totem, and any curse that comes with it."""
    run.members[seat].hero.totems.append(key)
    if curse := pack.totems[key].curse:
        give_curse(run, seat, curse)


def give_curse(run: Run, seat: int, key: str) -> None:
    """Nobody has one curse twice."""
    curses = run.members[seat].hero.curses
    if key not in curses:
        curses.append(key)
        run.news.append(News("cursed", seat, key))


def give_any_curse(pack: Pack, run: Run, seat: int, dice: Dice) -> None:
    """Give a member a curse that it does not have yet."""
    if left := [key for key in pack.curses if key not in run.members[seat].hero.curses]:
        give_curse(run, seat, dice.choice(left))


def lift_curse(run: Run, seat: int) -> None:
    """End a member's oldest curse, if it has one."""
    if curses := run.members[seat].hero.curses:
        run.news.append(News("lifted", seat, curses.pop(0)))
