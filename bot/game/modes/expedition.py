"""An expedition: picks and forks through a zone, up to its boss."""

from dataclasses import replace
from typing import ClassVar

from bot.catalog.schema.world import Difficulty
from bot.engine.expedition import forks, setups
from bot.engine.expedition.state import Run
from bot.engine.heroes import growth
from bot.game import names
from bot.game.activity import Activity
from bot.game.messages import Message, Refusal, say
from bot.game.modes import parties
from bot.game.modes.base import Mode, Plan
from bot.game.records.activity_state import ActivityState, ModeName, Player, Reward
from bot.game.rewards import achievements, banking, bulletins, counting, omens, turnout
from bot.game.rewards.counting import Goal, counts
from bot.game.rewards.quest_log import Facts
from bot.game.transaction import Transaction


def _mode_in(tx: Transaction, zone: str) -> ModeName:
    return "festival" if zone in tx.live_pack.festival_in else "expedition"


def plan_expedition(
    tx: Transaction,
    zone: str | None = None,
    difficulty: Difficulty | None = None,
    party: bool = False,
    omen: int = 0,
    is_slow: bool = False,
    is_sure: bool = False,
) -> Plan:
    """What `/explore` opens. Options that are left out get what suits the hero."""
    zone = parties.open_zone(tx, zone)
    if omen and zone in tx.live_pack.festival_in:
        raise Refusal("festival_omen")
    if omens.check_open(tx, omen):
        if difficulty not in (None, "hard"):
            raise Refusal("omen_is_hard")
        difficulty = "hard"
    difficulty = difficulty or growth.usual_difficulty(tx.live_pack, tx.hero(), zone)
    unasked = () if is_sure else ("explore", zone, difficulty, party, omen, is_slow, True)
    size = parties.party_size(party)
    return Plan(_mode_in(tx, zone), size, zone=zone, difficulty=difficulty, omen=omen, is_slow=is_slow, unasked=unasked)


def plan_event_trial(tx: Transaction, event: str) -> Plan:
    """For an author: an expedition whose first path is one event. It counts for no record."""
    key = names.find(tx, "events", event)
    zones = tx.live_pack.events[key].zones
    return Plan(
        "expedition", zone=zones[0] if zones else growth.usual_zone(tx.live_pack, tx.hero()), difficulty="easy", ref=key
    )


def _clear_zone(tx: Transaction, activity: Activity, player: Player) -> None:
    run = activity.run
    hero = tx.hero_of(player)
    open_before = growth.open_zones(activity.pinned_pack, hero)
    if run.difficulty not in hero.cleared.get(run.zone, ()) and activity.state.scored:
        bulletins.announce_feat(tx, activity, player, "clear", f"{run.zone}:{run.difficulty}")
    hero.cleared[run.zone] = sorted({*hero.cleared.get(run.zone, ()), run.difficulty})
    growth.keep_zones_open(activity.pinned_pack, hero)
    for zone in growth.open_zones(activity.pinned_pack, hero):
        if zone not in open_before:
            banking.tell(player, Reward("zone", zone))
    # Paying nothing still takes a breakthrough that has become due.
    banking.pay(tx, activity, player)


def _run_facts(activity: Activity, player: Player) -> Facts:
    run = activity.run
    party = activity.state.present
    hero = run.members[activity.state.players.index(player)].hero
    paths = [path.kind for path in run.taken]
    bosses = [
        enemy
        for path in run.taken
        if path.kind == "boss"
        for enemy in activity.pinned_pack.encounters[path.ref].enemies
    ]
    return {
        **achievements.place_facts(activity, bosses),
        "won": run.outcome == "won",
        "boss": bool(bosses),
        "hard": run.difficulty == "hard",
        "easy": run.difficulty == "easy",
        "party": len(party),
        "classes": len({member.kind for member in party}),
        "potions": player.potions,
        "falls": player.falls,
        "elites": paths.count("elite"),
        "rests": paths.count("rest"),
        "omen": run.omen,
        "totems": len(hero.totems),
        "curses": len(hero.curses),
        "honed": len(hero.honed),
        "legendaries": sum(activity.pinned_pack.upgrades[key].rarity == "legendary" for key in hero.picks),
    }


class ExpeditionMode(Mode):
    """Beating the boss opens the next zone."""

    name: ClassVar[ModeName] = "expedition"
    may_use_thread = True
    takes_companions = True
    titled_by_zone = True
    shows_advice = True

    def subtitle(self, state: ActivityState) -> Message:
        return say("omen.title", omen=state.omen) if state.omen else say(f"choice.{state.difficulty}")

    def joining_note(self, tx: Transaction, activity: Activity, player: Player) -> Message | None:
        return say("notice.guest") if counting.is_guest(tx, activity, player) else None

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        state = activity.state
        run = setups.expedition(
            activity.pinned_pack, seed, state.zone, state.difficulty, parties.members_of(tx, activity)
        )
        setups.put_under_omen(activity.pinned_pack, run, state.omen)
        have_cleared = all(tx.hero_of(player).cleared.get(state.zone) for player in state.present)
        run.boss = forks.draw_boss(activity.pinned_pack, run, with_second=have_cleared)
        run.first_event = state.ref
        state.scored = not state.ref
        if state.scored:
            turnout.count_run(tx, activity)
        return parties.with_mercy(tx, activity, run)

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        highest = omens.highest_open(tx.live_pack, tx.account().profile, tx.hero())
        plan = parties.same_again(tx, past, player)
        omen = 0 if plan.zone in tx.live_pack.festival_in else min(past.omen, highest)
        return replace(plan, mode=_mode_in(tx, plan.zone), omen=omen, is_slow=past.is_slow)

    def settle_win(self, tx: Transaction, activity: Activity, player: Player) -> None:
        """What beating the boss means for one player."""
        counting.tell_what_did_not_count(tx, activity, player)
        if counts(Goal.OMEN, tx, activity, player, whole_run=True):
            omens.record_win(tx, activity, player)
        if counts(Goal.NEXT_ZONE, tx, activity, player, whole_run=True):
            _clear_zone(tx, activity, player)

    def after_run(self, tx: Transaction, activity: Activity) -> None:
        if activity.run.outcome == "won":
            turnout.count_win(tx, activity)
        for player in activity.state.present:
            tx.hero_of(player).expeditions_finished += 1
            if activity.run.outcome == "won":
                self.settle_win(tx, activity, player)
            achievements.award(tx, activity, player, "run", _run_facts(activity, player))
