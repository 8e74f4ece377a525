"""The offers of a run: upgrades and skills after each step, and totems."""

from collections.abc import Collection

from bot.catalog.schema.heroes import Rarity, Setting
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_SKILLS, OFFER_SIZE
from bot.engine.dice import stream
from bot.engine.expedition.road_rules import give_totem, road_factor, totems_of
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import draft

_SKILL = "skills."


def settings_of(pack: Pack, run: Run, member: Member) -> set[Setting]:
    """What is true of this run that could make a pick useless."""
    allies = [other for other in run.party if other.hero.side == member.hero.side]
    settings: set[Setting] = set()
    if len(allies) == 1:
        settings.add("solo")
    if run.fixed is None:
        return settings
    settings.add("one_battle")
    if not run.fixed.enemies:
        settings.add("duel")
    foes = sum(pack.enemies[kind].count for kind in run.fixed.enemies) + len(run.party) - len(allies)
    if foes == 1:
        settings.add("one_foe")
    return settings


def _odds(pack: Pack, run: Run, member: Member) -> dict[Rarity, float]:
    rules = pack.rules.expedition
    odds = dict(rules.elite_rarities if run.after_elite else rules.rarities)
    luck = road_factor(pack, run, member, "rare_odds")
    return {rarity: weight if rarity == "common" else weight * luck for rarity, weight in odds.items()}


def offer_upgrades(pack: Pack, run: Run, seat: int) -> list[str]:
    """The three upgrades that a seat picks from."""
    member = run.members[seat]
    terms = draft.Terms(run.barred_tags, settings_of(pack, run, member), _odds(pack, run, member), member.passed)
    return draft.make_offer(pack, member.hero, stream(run.seed, "offer", seat, run.step, run.picks_left), terms)


def _offer_a_skill(pack: Pack, run: Run, seat: int) -> None:
    """Now and then, the last of three common options is a skill. A run has none before its first step."""
    member = run.members[seat]
    hero = member.hero
    dice = stream(run.seed, "skill", seat, run.step, run.picks_left)
    unknown = [key for key in pack.skill_pools[hero.kind] if key not in hero.skills]
    unknown = [key for key in unknown if f"{_SKILL}{key}" not in member.passed]
    is_common = all(pack.upgrades[key].rarity == "common" for key in member.offer)
    if not (run.step and is_common and unknown and dice.chance(pack.rules.expedition.skill_offers)):
        return
    member.offer[-1] = f"{_SKILL}{dice.choice(unknown)}"
    if len(hero.skills) >= MAX_SKILLS:
        kept = {*hero.honed, *(skill for pick in hero.picks for skill in pack.upgrades[pick].skills)}
        spare = [key for key in hero.skills if key not in kept and not pack.skills[key].uses]
        member.gives_up = dice.choice(spare or hero.skills)


def paths_on_offer(run: Run, member: Member) -> list[str]:
    """Where in the content each option is, such as `upgrades.ID`."""
    kind = "totems" if run.totems_left else "upgrades"
    return [key if key.startswith(_SKILL) else f"{kind}.{key}" for key in member.offer]


def _learn(member: Member, key: str) -> None:
    """It comes honed, or it would be worth far less than the upgrade that was passed over for it."""
    hero = member.hero
    if member.gives_up:
        hero.skills[hero.skills.index(member.gives_up)] = key
        hero.honed = [honed for honed in hero.honed if honed != member.gives_up]
    else:
        hero.skills.append(key)
    hero.honed.append(key)


def possible_totems(pack: Pack, run: Run, member: Member) -> dict[str, float]:
    """The totems that would do something for a member, with their weights."""
    held = totems_of(pack, run, member)
    settings = settings_of(pack, run, member)
    odds = _odds(pack, run, member)
    here = {key: totem for key, totem in pack.totems.items() if not totem.zones or run.zone in totem.zones}
    return {
        key: totem.weight * odds.get(totem.rarity, 1)
        for key, totem in here.items()
        if key not in held and totem.curse not in member.hero.curses and draft.is_useful(totem, member.hero, settings)
    }


def offer_totems(pack: Pack, run: Run, seat: int, taken: Collection[str] = ()) -> list[str]:
    """The totems that a seat picks from. The first has no curse, so that nobody is forced into one.

    `taken` are those that allies are offered, since one that serves the whole party is no use twice.
    """
    weights = possible_totems(pack, run, run.members[seat])
    weights = {key: weight for key, weight in weights.items() if key not in taken or not pack.totems[key].party}
    dice = stream(run.seed, "totems", seat, run.step, run.totems_left)
    first = dice.distinct({key: weight for key, weight in weights.items() if not pack.totems[key].curse}, 1)
    return first + dice.distinct({key: weight for key, weight in weights.items() if key not in first}, OFFER_SIZE - 1)


def make_offers(pack: Pack, run: Run) -> bool:
    """Give every seat the offer that is due, totems first. Returns whether one was."""
    if run.totems_left:
        offers: dict[int, list[str]] = {}
        for seat in run.seats:
            offers[seat] = offer_totems(pack, run, seat, [key for offer in offers.values() for key in offer])
        if all(len(offer) == OFFER_SIZE for offer in offers.values()):
            for seat, offer in offers.items():
                run.members[seat].offer = offer
            return True
        run.totems_left = 0
    for seat in run.seats if run.picks_left else ():
        run.members[seat].offer = offer_upgrades(pack, run, seat)
        _offer_a_skill(pack, run, seat)
    return run.picks_left > 0


def take_picks(pack: Pack, run: Run) -> None:
    """Everyone has answered an offer."""
    for seat in run.seats:
        member = run.members[seat]
        taken = member.offer.pop(int(member.answer or 0))
        if run.totems_left:
            give_totem(pack, run, seat, taken)
        elif taken.startswith(_SKILL):
            _learn(member, taken.removeprefix(_SKILL))
        else:
            member.hero.picks.append(taken)
        if not run.totems_left:
            member.passed = member.offer
        member.offer = []
        member.gives_up = ""
    if run.totems_left:
        run.totems_left -= 1
    else:
        run.picks_left -= 1
        run.after_elite = False
