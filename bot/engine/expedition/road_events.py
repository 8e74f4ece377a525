"""Events on the road: which can happen, and what a choice leads to."""

from collections.abc import Sequence

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Choice, Outcome
from bot.engine.dice import Dice, stream
from bot.engine.expedition import offers
from bot.engine.expedition.gains import change_health, give_item, gold_for, record_gain
from bot.engine.expedition.road_rules import give_any_curse, lift_curse
from bot.engine.expedition.state import Gain, News, Progress, Run
from bot.engine.heroes import draft


def party_holds(run: Run, conditions: Sequence[Condition]) -> bool:
    """HP, gold, level and potions are the least that a hero has, and curses the most. A class counts its heroes."""
    if not conditions:
        return True
    party = run.party
    gauges = {
        "size": len(party),
        "step": run.step,
        "hp": min(member.hero.health for member in party) * FULL,
        "gold": min(member.gold for member in party),
        "level": min(member.hero.level for member in party),
        "potions": min(len(member.hero.belt) for member in party),
        "curses": max(len(member.hero.curses) for member in party),
    }
    classes = [member.hero.kind for member in party]
    return all(
        condition.accepts(gauges.get(condition.gauge, classes.count(condition.gauge))) for condition in conditions
    )


def possible_events(pack: Pack, run: Run) -> dict[str, int]:
    """The events that the party could meet now, with their weights. None comes twice."""
    seen = {path.ref for path in run.taken if path.kind == "event"}
    return {
        key: event.weight
        for key, event in pack.events.items()
        if key not in seen and (not event.zones or run.zone in event.zones) and party_holds(run, event.when)
    }


def choices_of(pack: Pack, run: Run) -> dict[str, Choice]:
    """The choices of the event that the party is at."""
    return pack.events[run.taken[-1].ref].choices


def _payers(run: Run) -> list[int]:
    """Nobody spends the gold of a player who is away."""
    return [seat for seat in run.seats if run.members[seat].earns]


def is_open(pack: Pack, run: Run, choice: Choice) -> bool:
    """Whether the party meets a choice's conditions, and can all pay for it."""
    price = gold_for(pack, run, choice.cost)
    return party_holds(run, choice.when) and all(run.members[seat].gold >= price for seat in _payers(run))


def _change_hero(pack: Pack, run: Run, seat: int, outcome: Outcome, dice: Dice) -> None:
    member = run.members[seat]
    if rate := outcome.heal - outcome.hurt:
        change_health(member, rate)
        run.news.append(News("healed" if rate > 0 else "hurt", seat, amount=abs(rate)))
    if outcome.upgrade:
        terms = draft.Terms(settings=offers.settings_of(pack, run, member), odds=pack.rules.expedition.rarities)
        pick = draft.make_offer(pack, member.hero, dice, terms)[0]
        member.hero.picks.append(pick)
        run.news.append(News("upgrade", seat, pick))
    if outcome.boon:
        member.hero.boons.append(outcome.boon)
        run.news.append(News("boon", seat, outcome.boon))
    if outcome.lift:
        lift_curse(run, seat)
    if outcome.curse:
        give_any_curse(pack, run, seat, dice)


def _give_finds(pack: Pack, run: Run, progress: Progress, seat: int, outcome: Outcome, dice: Dice) -> None:
    if outcome.gold:
        gold = gold_for(pack, run, outcome.gold * run.members[seat].gold_rate)
        record_gain(pack, run, progress, Gain(seat, gold=gold))
    items = [outcome.item] if outcome.item else []
    if outcome.loot:
        items.append(dice.choice(pack.zones[run.zone].wares))
    for item in items:
        give_item(pack, run, progress, seat, item, dice)


def settle_event(pack: Pack, run: Run, progress: Progress, key: str) -> Outcome:
    """Pay for a choice, draw its outcome and apply it. A fight or a merchant is left to the caller."""
    dice = stream(run.seed, "event", run.step)
    choice = choices_of(pack, run)[key]
    index = dice.weighted({index: outcome.weight for index, outcome in enumerate(choice.outcomes)})
    outcome = choice.outcomes[index]
    run.news.append(News("outcome", ref=f"events.{run.taken[-1].ref}.choices.{key}.outcomes.{index}"))
    if choice.cost:
        for seat in _payers(run):
            price = min(run.members[seat].gold, gold_for(pack, run, choice.cost))
            record_gain(pack, run, progress, Gain(seat, gold=-price))
    run.totems_left += outcome.totem
    seats = run.seats if outcome.to == "all" else [dice.choice(run.seats)]
    for seat in seats:
        _change_hero(pack, run, seat, outcome, dice)
        if run.members[seat].earns:
            _give_finds(pack, run, progress, seat, outcome, dice)
    return outcome
