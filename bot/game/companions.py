"""Hired heroes: who can be hired, seating them, and what their owners earn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.catalog.schema.life import Stance
from bot.catalog.schema.world import MAX_PARTY
from bot.engine.expedition.state import BattleResult
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Hero
from bot.engine.heroes.side_income import hire_fee
from bot.game.activity import Activity
from bot.game.messages import NeedsServer, Question, StaleScreen, check_amount
from bot.game.records.activity_state import NO_USER, ActivityState, Hire, Player, Reward
from bot.game.records.profile import CompanionJob
from bot.game.rewards import banking
from bot.game.transaction import Transaction
from bot.store import activities, offers
from bot.store.offers import HeroOffer

_ON_A_PAGE = 20
_JOBS_KEPT = 5
_MOST_DIGITS = 18


class Candidate(NamedTuple):
    """One who can be hired. `ref` is a mercenary's id, or the number of an offer."""

    ref: str
    hero: Hero
    stance: Stance
    owner_id: int = NO_USER


@dataclass
class HireView:
    """What `/hire` shows."""

    candidates: list[Candidate]
    hired: list[str]
    offered: Hero | None
    in_server: bool
    jobs: list[CompanionJob]
    fee: int
    hero_stamp: str
    page: int
    pages: int


def _mercenary(tx: Transaction, key: str, level: int) -> Candidate:
    """It has its class's starting skills, at the level of whoever hires it."""
    mercenary = tx.live_pack.mercenaries[key]
    name = tx.registry.catalog.locales[tx.language].get(f"mercenaries.{key}.name", mercenary.name)
    hero = growth.new_hero(tx.live_pack, mercenary.kind, name)
    hero.level = level
    hero.realm = growth.realm_at(tx.live_pack, level)
    return Candidate(key, hero, mercenary.stance)


def _offered(tx: Transaction, offer: HeroOffer | None) -> Candidate | None:
    if offer is None:
        return None
    owner = tx.account(offer.user_id)
    hero = owner.heroes.get(offer.slot)
    if hero is None or hero.kind not in tx.live_pack.classes:
        return None
    return Candidate(str(offer.id), hero, owner.profile.stance, offer.user_id)


def _candidate(tx: Transaction, ref: str, guild_id: int | None, level: int) -> Candidate | None:
    if ref in tx.live_pack.mercenaries:
        return _mercenary(tx, ref, level)
    if guild_id and ref.isdecimal() and len(ref) <= _MOST_DIGITS:
        return _offered(tx, offers.read(tx.db, guild_id, int(ref)))
    return None


def hire_view(tx: Transaction, page: int = 0) -> HireView:
    """Look at a page of the list, which those who are hired lead. What the actor's own hero has done is told once."""
    hero = tx.hero()
    account = tx.account()
    profile = account.profile
    guild_id = tx.actor.guild_id or 0
    others = [str(offer.id) for offer in offers.latest(tx.db, guild_id) if offer.user_id != tx.user_id]
    listed = [*others, *tx.live_pack.mercenaries]
    pages = max(1, math.ceil(len(listed) / _ON_A_PAGE))
    page = min(page, pages - 1)
    refs = dict.fromkeys([*profile.hired, *listed[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]])
    found = [_candidate(tx, ref, guild_id, hero.level) for ref in refs]
    offered = account.heroes.get(offers.slot_offered(tx.db, tx.user_id, guild_id) or 0)
    jobs = profile.jobs
    profile.jobs = []
    return HireView(
        candidates=list(filter(None, found)),
        hired=profile.hired,
        offered=offered,
        in_server=bool(guild_id),
        jobs=jobs,
        fee=hire_fee(tx.live_pack, (offered or hero).level),
        hero_stamp=profile.hero_stamp,
        page=page,
        pages=pages,
    )


def hire(tx: Transaction, refs: Sequence[str]) -> HireView:
    """Choose the companions of the actor's next expedition or fight."""
    level = tx.hero().level
    check_amount(len(refs), MAX_PARTY - 1, least=0)
    for ref in refs:
        candidate = _candidate(tx, ref, tx.actor.guild_id, level)
        if candidate is None or candidate.owner_id == tx.user_id:
            raise StaleScreen("not_for_hire")
    tx.account().profile.hired = list(dict.fromkeys(refs))
    return hire_view(tx)


def offer_hero(tx: Transaction, is_offered: bool) -> HireView:
    """Put the actor's hero on this server's list, or take it off."""
    tx.hero()
    if tx.actor.guild_id is None:
        raise NeedsServer
    if is_offered:
        offers.add(tx.db, tx.user_id, tx.actor.guild_id, tx.account().profile.slot)
    else:
        offers.withdraw(tx.db, tx.user_id, tx.actor.guild_id)
    return hire_view(tx)


def _hired_for(tx: Transaction, activity: Activity) -> tuple[list[Candidate], int]:
    """Those of the leader's companions who will come, and how many no longer can. Players take seats before them."""
    state = activity.state
    leader = state.players[0]
    found = [_candidate(tx, ref, state.guild_id, leader.level) for ref in tx.account(leader.user_id).profile.hired]
    for_hire = [one for one in found if one and one.hero.kind in activity.pinned_pack.classes]
    coming = [one for one in for_hire if not one.owner_id or state.seat_of(one.owner_id) is None]
    return coming[: MAX_PARTY - len(state.players)], len(found) - len(for_hire)


def warn(tx: Transaction, activity: Activity, unasked: tuple[object, ...]) -> None:
    """Ask before a party sets out without a companion that was ticked, or with one that keeps an omen shut."""
    coming, gone = _hired_for(tx, activity)
    if coming and activity.state.omen:
        raise Question("omen_with_companions", label="begin_anyway", confirm=unasked)
    if gone:
        raise Question("companion_gone", label="begin_anyway", confirm=unasked, count=gone)


def seat_hired(tx: Transaction, activity: Activity) -> list[Hero]:
    """Fill empty seats with those whom the leader has hired, and return their heroes."""
    state = activity.state
    leader = state.players[0]
    coming, gone = _hired_for(tx, activity)
    if gone:
        banking.tell(leader, Reward("companion_gone"))
    for candidate in coming:
        hero = candidate.hero
        player = Player(NO_USER, hero.name, 0, hero.kind, hero.level, state.language)
        player.hire = Hire(candidate.ref, candidate.stance, candidate.owner_id, hero_id=hero.uid)
        state.players.append(player)
        if candidate.owner_id:
            activities.enrol(tx.db, candidate.owner_id, activity.id)
    tx.account(leader.user_id).profile.hired = []
    return [candidate.hero for candidate in coming]


def hire_again(tx: Transaction, past: ActivityState) -> None:
    """Again brings the same companions, unless the actor has chosen others since."""
    profile = tx.account().profile
    profile.hired = profile.hired or [player.hire.ref for player in past.players if player.hire]


def _pay_fee(tx: Transaction, hire: Hire) -> int:
    """Once for a run, and for only so many runs in a day."""
    owner = tx.account(hire.owner_id)
    hero = owner.earner(hire.hero_id)
    if (
        hire.is_paid
        or hero is None
        or not owner.profile.use("hires", tx.calendar.day, tx.live_pack.rules.life.paid_hires)
    ):
        return 0
    hire.is_paid = True
    return banking.credit(tx.live_pack, hero, 0, hire_fee(tx.live_pack, hero.level)).gold


def report_battle(tx: Transaction, activity: Activity, fought: BattleResult) -> None:
    """Leave each companion's owner word of a battle, and after a win its fee."""
    for player, tally in zip(activity.state.players, fought.tallies, strict=True):
        if not (player.hire and player.hire.owner_id):
            continue
        profile = tx.account(player.hire.owner_id).profile
        job = next((job for job in profile.jobs if job.activity == activity.id), None)
        if job is None:
            job = CompanionJob(activity=activity.id, zone=activity.state.zone)
            profile.jobs = [*profile.jobs, job][-_JOBS_KEPT:]
        job.damage += tally.dealt
        job.combos += tally.combos
        if fought.outcome == "won":
            job.wins += 1
            job.fee += _pay_fee(tx, player.hire)
