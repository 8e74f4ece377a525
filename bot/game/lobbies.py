"""Opens an activity, gathers its players and launches its run."""

import secrets
from dataclasses import dataclass

from bot.catalog.schema.world import Kit
from bot.engine import expedition
from bot.engine.combat.encounters import opposition_for, opposition_of
from bot.engine.expedition import setups
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import growth
from bot.game import dailies, playing, raids, scenes
from bot.game.messages import Refusal
from bot.game.records import ActivityState, Mode, Player
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.store import activities


def new_seed() -> int:
    return secrets.randbits(48)


def _members(tx: Transaction, activity: Activity) -> list[Member]:
    state, pack, members = activity.state, activity.pack, []
    for player in state.players:
        hero = scenes.hero_of(tx, player)
        kit = setups.levelled_kit(pack, hero.level, state.zone, state.difficulty, len(state.players))
        if state.mode == "raid":
            kit = pack.zones[state.zone].recommend.normal
        member = setups.member_of(pack, hero, state.zone, Kit(level=1) if state.mode == "tutorial" else kit)
        if state.mode == "tutorial":
            member.hero.belt, member.earns = [], not hero.battles_won
        members.append(member)
    return members


def _new_run(tx: Transaction, activity: Activity) -> Run:
    state, pack, seed = activity.state, activity.pack, new_seed()
    zone, difficulty = state.zone, state.difficulty
    if state.mode == "daily":
        return dailies.launch(tx, activity)
    if state.mode == "duel":
        state.players.sort(key=lambda player: player.side)
        heroes = [(scenes.hero_of(tx, player), player.side) for player in state.players]
        return setups.duel(pack, seed, [(hero.kind, growth.equipped_skills(pack, hero), side) for hero, side in heroes])
    members = _members(tx, activity)
    if state.mode == "raid":
        return raids.launch(tx, activity, seed, members)
    if state.mode == "expedition":
        run = setups.expedition(pack, seed, zone, difficulty, members)
    elif state.ref:
        run = setups.single_fight(
            pack, seed, zone, difficulty, members, opposition_for(pack, state.ref, zone, difficulty)
        )
    else:
        ordinary = pack.encounters_of(zone, "normal")
        foes = opposition_of(pack, state.encounter or ordinary[seed % len(ordinary)], difficulty)
        run = setups.single_fight(pack, seed, zone, difficulty, members, foes)
    run.first_battle = any(not tx.account(player.user_id).profile.battles for player in state.players)
    run.losses_in_a_row = max(scenes.hero_of(tx, player).losses_in_a_row for player in state.players)
    return run


def launch(tx: Transaction, activity: Activity) -> Activity:
    state = activity.state
    run = state.run = _new_run(tx, activity)
    run.decision, activity.deadline = state.version, None
    for player in state.players if len(state.players) > 1 else ():
        if player.user_id != tx.user_id:
            scenes.ping(tx, activity, "duel" if state.mode == "duel" else "set_out", player)
    playing.bank(tx, activity, run, expedition.begin(activity.pack, run))
    return playing.carry_on(tx, activity, run)


def open_activity(tx: Transaction, mode: Mode, size: int = 1, side: int = 0, **details: object) -> Activity:
    """With a size of one it starts at once."""
    tx.hero()
    scenes.check_free(tx)
    scenes.check_place(tx)
    private = size == 1 and tx.server.private_solo
    if not private:
        scenes.check_permissions(tx)
    known = {"mode": mode, "language": tx.language, "guild_id": tx.actor.guild_id, "private": private}
    activity = scenes.create(tx, ActivityState.model_validate({**known, "size": size, **details}))
    activity.in_thread = mode == "expedition" and tx.server.threads and not (private or tx.actor.parent_id)
    scenes.take_seat(tx, activity, side)
    if size == 1:
        return launch(tx, activity)
    scenes.set_clock(tx, activity, tx.pack.rules.party.lobby_seconds)
    return scenes.save(tx, activity)


@dataclass(frozen=True)
class Guest:
    user_id: int
    is_bot: bool = False


def check_guest(tx: Transaction, guest: Guest) -> None:
    if guest.is_bot or guest.user_id == tx.user_id:
        raise Refusal("bad_guest")


def _lobby(tx: Transaction, activity_id: int) -> Activity:
    activity = scenes.pressed(tx, activity_id)
    if activity.state.is_over or activity.state.run:
        raise Refusal("over" if activity.state.is_over else "already_begun")
    return activity


def _room_on(state: ActivityState, user_id: int, side: int) -> bool:
    """Places that were promised to others are not free."""
    seated = {player.user_id for player in state.players}
    promised = [one for one, its_side in state.invited.items() if its_side == side and one not in (*seated, user_id)]
    places = state.size // 2 if state.mode in ("duel", "trade") else state.size
    return sum(player.side == side for player in state.players) + len(promised) < places


def admit(tx: Transaction, activity: Activity, side: int) -> Activity:
    state, user_id = activity.state, tx.user_id
    if state.seat_of(user_id) is not None:
        raise Refusal("already_joined")
    if user_id in state.kicked:
        raise Refusal("kicked")
    side = state.invited.get(user_id, min(side, 1) if state.mode in ("duel", "trade") else 0)
    if not _room_on(state, user_id, side):
        raise Refusal("not_invited" if state.invited else "full")
    if state.mode == "raid":
        tx.hero()
        raids.check_can_fly(tx)
    scenes.take_seat(tx, activity, side)
    everyone_is_back = state.invited and all(state.seat_of(one) is not None for one in state.invited)
    if state.mode == "trade":
        state.version += 1
        scenes.set_clock(tx, activity, activity.pack.rules.party.trade_seconds)
    elif len(state.players) == state.size if state.mode == "duel" else everyone_is_back:
        return launch(tx, activity)
    return scenes.save(tx, activity)


def join(tx: Transaction, activity_id: int, side: int = 0) -> Activity:
    return admit(tx, _lobby(tx, activity_id), side)


def _led(tx: Transaction, activity_id: int) -> Activity:
    activity = _lobby(tx, activity_id)
    if scenes.seat_in(tx, activity) != 0:
        raise Refusal("leader_only", name=activity.state.players[0].name)
    return activity


def begin(tx: Transaction, activity_id: int) -> Activity:
    activity = _led(tx, activity_id)
    if activity.state.mode in ("duel", "trade"):
        raise Refusal("unknown_choice")
    return launch(tx, activity)


def step_out(tx: Transaction, activity: Activity, player: Player) -> None:
    """The next in line leads. A trade, or a challenge without its challenger, is off."""
    state = activity.state
    if state.mode == "trade" or len(state.players) == 1 or (state.mode == "duel" and player is state.players[0]):
        state.closed = "cancelled"
        return
    state.players.remove(player)
    state.invited.pop(player.user_id, None)
    state.language = state.players[0].language
    activities.stand(tx.db, player.user_id)


def kick(tx: Transaction, activity_id: int, user_id: int) -> Activity:
    activity = _led(tx, activity_id)
    if not (seat := activity.state.seat_of(user_id)):
        raise Refusal("stale")
    step_out(tx, activity, activity.state.players[seat])
    activity.state.kicked.append(user_id)
    return scenes.save(tx, activity)


def decline(tx: Transaction, activity_id: int) -> Activity:
    activity = _lobby(tx, activity_id)
    if tx.user_id not in activity.state.invited:
        raise Refusal("not_invited")
    activity.state.closed = "declined"
    return scenes.save(tx, activity)


def expire(tx: Transaction, activity: Activity) -> Activity:
    """A party that has gathered sets out. Anything else lapses."""
    if activity.state.mode not in ("duel", "trade") and len(activity.state.players) > 1:
        try:
            return launch(tx, activity)
        except Refusal:
            pass
    activity.state.closed = "expired"
    return scenes.save(tx, activity)
