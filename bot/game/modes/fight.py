"""A fight: one battle, against a chosen enemy or any ordinary one."""

from dataclasses import replace

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty
from bot.engine.combat.encounters import home_of, opposition_for, opposition_of
from bot.engine.expedition import setups
from bot.engine.expedition.state import Run
from bot.engine.heroes import growth
from bot.engine.heroes.hero import Hero
from bot.engine.model.setup import Opposition
from bot.game import names
from bot.game.activity import Activity
from bot.game.messages import Message, Refusal, say
from bot.game.modes import parties
from bot.game.modes.base import Mode, Plan
from bot.game.records.activity_state import ActivityState, Player
from bot.game.transaction import Transaction


def can_fight(pack: Pack, hero: Hero, enemy: str) -> bool:
    """Whether an enemy lives in a zone that the hero has reached, or in none."""
    home = home_of(pack, enemy)
    if home is None:
        return True
    return pack.encounters[home].use in ("expedition", "first") and pack.encounters[home].zone in growth.open_zones(
        pack, hero
    )


def _zone_of(tx: Transaction, enemy: str) -> str:
    """An enemy that no encounter holds is scaled to the hero's own zone."""
    home = home_of(tx.live_pack, enemy)
    if home and (festival := tx.live_pack.festival_in.get(tx.live_pack.encounters[home].zone)):
        raise Refusal("enemy_at_festival", entry=f"enemies.{enemy}", other=f"festivals.{festival}")
    if not can_fight(tx.live_pack, tx.hero(), enemy):
        raise Refusal("enemy_locked", entry=f"enemies.{enemy}")
    return tx.live_pack.encounters[home].zone if home else growth.usual_zone(tx.live_pack, tx.hero())


def plan_fight(
    tx: Transaction,
    enemy: str | None = None,
    difficulty: Difficulty | None = None,
    party: bool = False,
    is_sure: bool = False,
) -> Plan:
    """What `/fight` opens. Options that are left out get what suits the hero."""
    kind = names.find(tx, "enemies", enemy) if enemy else ""
    zone = _zone_of(tx, kind)
    difficulty = difficulty or growth.usual_difficulty(tx.live_pack, tx.hero(), zone)
    unasked = () if is_sure else ("fight", party, kind, difficulty, True)
    return Plan("fight", parties.party_size(party), zone=zone, difficulty=difficulty, ref=kind, unasked=unasked)


def _opposition(pack: Pack, state: ActivityState, seed: int) -> Opposition:
    if state.ref:
        return opposition_for(pack, state.ref, state.zone, state.difficulty)
    ordinary = pack.encounters_of(state.zone, "normal")
    return opposition_of(pack, ordinary[seed % len(ordinary)], state.difficulty)


class FightMode(Mode):
    """It pays like any battle, and opens no zone."""

    name = "fight"
    takes_companions = True

    def subtitle(self, state: ActivityState) -> Message:
        return say(f"choice.{state.difficulty}")

    def lobby_notes(self, activity: Activity) -> list[Message]:
        state = activity.state
        foe = say("lobby.any_enemy", entry=f"zones.{state.zone}")
        if state.ref:
            foe = say("lobby.enemy", entry=f"enemies.{state.ref}")
        return [foe, *super().lobby_notes(activity)]

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        state = activity.state
        members = parties.members_of(tx, activity)
        foes = _opposition(activity.pinned_pack, state, seed)
        run = setups.single_fight(activity.pinned_pack, seed, state.zone, state.difficulty, members, foes)
        return parties.with_mercy(tx, activity, run)

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        enemy = names.find(tx, "enemies", past.ref) if past.ref else ""
        return replace(parties.same_again(tx, past, player), ref=enemy)
