"""What members gain and lose along the way."""

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.dice import Dice
from bot.engine.expedition.state import Gain, Member, Progress, Run
from bot.engine.heroes import bag

_LEAST_HEALTH = 0.01


def gold_for(pack: Pack, run: Run, fights: float) -> int:
    """Gold, from a number of ordinary fights' worth."""
    return round(fights * pack.zones[run.zone].reward)


def record_gain(pack: Pack, run: Run, progress: Progress, gain: Gain) -> None:
    """Report a gain, for the caller to bank. A potion also goes on the belt, if there is room."""
    member = run.members[gain.seat]
    member.gold += gain.gold
    is_potion = gain.count > 0 and pack.items[gain.item].type == "potion"
    if is_potion and len(member.hero.belt) < pack.rules.cards.belt:
        member.hero.belt.append(gain.item)
    progress.gains.append(gain)


def give_item(pack: Pack, run: Run, progress: Progress, seat: int, item: str, dice: Dice) -> None:
    """Give a member one item, with its affixes rolled."""
    record_gain(pack, run, progress, Gain(seat, item=item, count=1, affixes=bag.roll_affixes(pack, item, dice)))


def change_health(member: Member, rate: int) -> None:
    """Heal or hurt by a rate of full HP. Nobody dies on the road."""
    least = min(_LEAST_HEALTH, member.hero.health)
    member.hero.health = min(1, max(least, member.hero.health + rate / FULL))
