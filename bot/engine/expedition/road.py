"""What lies along an expedition between battles: paths, events and the merchant."""

from collections.abc import Iterable

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.enemies import Rank
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Choice, Outcome
from bot.engine.dice import Dice, stream
from bot.engine.expedition.state import TONIC, Gain, Member, News, Path, Progress, Run
from bot.engine.heroes.bag import roll_affixes
from bot.engine.heroes.draft import make_offer
from bot.engine.model.state import IllegalMove

_LEAST_HEALTH = 0.01


def party_holds(run: Run, conditions: Iterable[Condition]) -> bool:
    """HP, gold, level and potions are those of the hero who has least. A class counts its heroes."""
    party = [run.members[seat] for seat in run.seats]
    gauges = {
        "size": len(party),
        "step": run.step,
        "hp": min(member.hero.health for member in party) * FULL,
        "gold": min(member.gold for member in party),
        "level": min(member.hero.level for member in party),
        "potions": min(len(member.hero.belt) for member in party),
    }
    kinds = [member.hero.kind for member in party]
    return all(one.accepts(gauges.get(one.gauge, kinds.count(one.gauge))) for one in conditions)


def draw_encounter(pack: Pack, run: Run, rank: Rank, dice: Dice, offered: Iterable[Path] = ()) -> str:
    """One that the party has not met or been offered, while there is such a one."""
    every = pack.encounters_of(run.zone, rank)
    fresh = [key for key in every if all(key != path.ref for path in offered)] or every
    return dice.choice([key for key in fresh if all(key != path.ref for path in run.taken)] or fresh)


def _events(pack: Pack, run: Run) -> dict[str, int]:
    seen = {path.ref for path in run.taken if path.kind == "event"}
    return {
        key: event.weight
        for key, event in pack.events.items()
        if key not in seen and (not event.zones or run.zone in event.zones) and party_holds(run, event.when)
    }


def draw_paths(pack: Pack, run: Run) -> list[Path]:
    rules, dice = pack.rules.expedition, stream(run.seed, "paths", run.step)
    if run.step == run.steps:
        return [Path("boss", draw_encounter(pack, run, "boss", dice))]
    count, events = 2 + dice.chance(rules.third_path), _events(pack, run)
    barred = {"elite": run.step < rules.first_elite, "event": not events}
    if run.step in rules.battle_steps:
        kinds = ["fight", "fight" if barred["elite"] else "elite", "fight"][:count]
    else:
        kinds = list(dice.distinct({kind: odds for kind, odds in rules.paths.items() if not barred.get(kind)}, count))
        if run.step == run.steps - 1 and "rest" not in kinds:
            kinds[-1] = "rest"
    paths: list[Path] = []
    for kind in kinds:
        path = Path(kind)  # type: ignore[arg-type]
        if kind in ("fight", "elite"):
            path.ref = draw_encounter(pack, run, "normal" if kind == "fight" else "elite", dice, paths)
        elif kind == "event":
            path.ref = dice.weighted(events)
        paths.append(path)
    return paths


def worth(pack: Pack, run: Run, fights: float) -> int:
    """Gold, from a number of ordinary fights' worth."""
    return round(fights * pack.zones[run.zone].reward)


def _payers(run: Run) -> list[int]:
    """Nobody spends the gold of a player who is away."""
    return [seat for seat in run.seats if run.members[seat].earns]


def is_open(pack: Pack, run: Run, choice: Choice) -> bool:
    price = worth(pack, run, choice.cost)
    return party_holds(run, choice.when) and all(run.members[seat].gold >= price for seat in _payers(run))


def gain(pack: Pack, run: Run, progress: Progress, change: Gain) -> None:
    """Record a gain. A potion also goes on the belt, if there is room."""
    member = run.members[change.seat]
    member.gold += change.gold
    is_potion = change.count > 0 and pack.items[change.item].type == "potion"
    if is_potion and len(member.hero.belt) < pack.rules.cards.belt:
        member.hero.belt.append(change.item)
    progress.gains.append(change)


def find(pack: Pack, run: Run, progress: Progress, seat: int, item: str, dice: Dice) -> None:
    gain(pack, run, progress, Gain(seat, item=item, count=1, affixes=roll_affixes(pack, item, dice)))


def change_health(member: Member, share: int) -> None:
    """Nobody dies on the road."""
    member.hero.health = min(1, max(min(_LEAST_HEALTH, member.hero.health), member.hero.health + share / FULL))


def _befall(pack: Pack, run: Run, progress: Progress, seat: int, outcome: Outcome, dice: Dice) -> None:
    member = run.members[seat]
    if share := outcome.heal - outcome.hurt:
        change_health(member, share)
        run.news.append(News("healed" if share > 0 else "hurt", seat, amount=abs(share)))
    if outcome.upgrade:
        member.hero.picks.append(pick := make_offer(pack, member.hero, dice)[0])
        run.news.append(News("upgrade", seat, pick))
    if outcome.boon:
        member.hero.boons.append(outcome.boon)
        run.news.append(News("boon", seat, outcome.boon))
    if member.earns:
        if outcome.gold:
            gain(pack, run, progress, Gain(seat, gold=worth(pack, run, outcome.gold * member.gold_rate)))
        for item in filter(None, [outcome.item, outcome.loot and dice.choice(pack.zones[run.zone].wares)]):
            find(pack, run, progress, seat, str(item), dice)


def settle_event(pack: Pack, run: Run, progress: Progress, key: str) -> Outcome:
    event, dice = run.taken[-1].ref, stream(run.seed, "event", run.step)
    choice = pack.events[event].choices[key]
    index = dice.weighted({index: outcome.weight for index, outcome in enumerate(choice.outcomes)})
    outcome = choice.outcomes[index]
    run.news.append(News("outcome", ref=f"events.{event}.choices.{key}.outcomes.{index}"))
    for seat in _payers(run) if choice.cost else ():
        gain(pack, run, progress, Gain(seat, gold=-min(run.members[seat].gold, worth(pack, run, choice.cost))))
    for seat in run.seats if outcome.to == "all" else [dice.choice(run.seats)]:
        _befall(pack, run, progress, seat, outcome, dice)
    return outcome


def draw_wares(pack: Pack, run: Run) -> list[str]:
    zone, dice = pack.zones[run.zone], stream(run.seed, "wares", run.step)
    others = {key: 1 for key in zone.wares if key != zone.potion and pack.items[key].type in ("potion", "gear")}
    return [TONIC, zone.potion, *dice.distinct(others, 2)]


def ware_price(pack: Pack, run: Run, ware: str) -> int:
    return worth(pack, run, pack.rules.expedition.tonic_price) if ware == TONIC else pack.items[ware].price


def buy_ware(pack: Pack, run: Run, progress: Progress, seat: int, ware: str) -> None:
    """Each hero may buy each ware once, so a doubled press cannot buy twice."""
    member = run.members[seat]
    if ware not in run.wares:
        raise IllegalMove("not_for_sale")
    if ware in member.bought:
        raise IllegalMove("already_bought")
    if ware == TONIC and member.hero.health >= 1:
        raise IllegalMove("unhurt")
    if (price := ware_price(pack, run, ware)) > member.gold:
        raise IllegalMove("too_poor", price=price, gold=member.gold)
    member.bought.append(ware)
    gain(pack, run, progress, Gain(seat, gold=-price))
    if ware == TONIC:
        change_health(member, pack.rules.expedition.tonic)
    else:
        find(pack, run, progress, seat, ware, stream(run.seed, "ware", run.step, seat))
