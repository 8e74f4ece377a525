"""What the modes that go to a zone share: which zone, and how strong each hero is there."""

from bot.catalog.schema.world import MAX_PARTY, Kit
from bot.engine.expedition import setups
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import growth
from bot.game import companions, names
from bot.game.activity import Activity
from bot.game.festivals import seasons
from bot.game.messages import Refusal
from bot.game.modes.base import Plan, fellow_players
from bot.game.records.activity_state import ActivityState, Player
from bot.game.rewards import belts
from bot.game.transaction import Transaction


def party_size(wants_party: bool) -> int:
    """The seats of a lobby, or the one seat of a run that starts at once."""
    return MAX_PARTY if wants_party else 1


def _zone_in_season(tx: Transaction, typed: str) -> str:
    zone = names.find(tx, "zones", typed)
    if zone in tx.live_pack.festival_in:
        seasons.check_open(tx, tx.live_pack.festival_in[zone])
    return zone


def open_zone(tx: Transaction, typed: str | None) -> str:
    """The zone that the actor named, if they have reached it, or else the one that suits them."""
    pack = tx.live_pack
    if typed is None:
        return growth.usual_zone(pack, tx.hero())
    zone = _zone_in_season(tx, typed)
    hero = tx.hero()
    if zone in pack.zone_order and zone not in growth.open_zones(pack, hero):
        before = pack.zone_order[pack.zone_order.index(zone) - 1]
        raise Refusal("zone_locked", entry=f"zones.{zone}", other=f"zones.{before}")
    return zone


def members_of(tx: Transaction, activity: Activity, kit: Kit | None = None) -> list[Member]:
    """The heroes of an activity as they set out. With `kit`, all fight at that strength, and nobody is hired."""
    state = activity.state
    heroes = [tx.hero_of(player) for player in state.players]
    if kit is None:
        heroes += companions.seat_hired(tx, activity)
    in_party = activity.pinned_pack.zones[state.zone].kit_for(state.difficulty) if len(heroes) > 1 else None
    members = [setups.member_of(activity.pinned_pack, hero, state.zone, kit, in_party) for hero in heroes]
    for player, member in zip(state.players, members, strict=True):
        if player.hire:
            member.earns = False
            member.hero.belt = []
        elif state.is_slow:
            belts.pack_belt(tx, activity, player, member)
    return members


def with_mercy(tx: Transaction, activity: Activity, run: Run) -> Run:
    """Tell a run of any newcomer or losing streak in its party, which Easy goes gently on."""
    players = activity.state.present
    run.first_battle = any(not tx.account(player.user_id).profile.battles for player in players)
    run.losses_in_a_row = max(tx.hero_of(player).losses_in_a_row for player in players)
    return run


def same_again(tx: Transaction, past: ActivityState, player: Player) -> Plan:
    """The same zone and difficulty, with the same party. Alone, a player must have reached the zone."""
    companions.hire_again(tx, past)
    invited = fellow_players(past.present, player)
    if invited:
        return Plan(
            past.mode, past.size, zone=_zone_in_season(tx, past.zone), difficulty=past.difficulty, invited=invited
        )
    return Plan(past.mode, zone=open_zone(tx, past.zone), difficulty=past.difficulty)
