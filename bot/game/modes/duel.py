"""A duel: one against one or two against two, at equal strength, for a rating."""

from itertools import chain, product

from openskill.models import PlackettLuce

from bot.catalog.schema.numbers import FULL
from bot.engine.expedition import setups
from bot.engine.expedition.setups import Duellist
from bot.engine.expedition.state import BattleResult, Run
from bot.engine.heroes import growth
from bot.game.activity import Activity
from bot.game.calendar import DAY
from bot.game.messages import Message, say
from bot.game.modes.base import LeavingTerms, Mode, Plan, fellow_players
from bot.game.records.activity_state import NO_USER, ActivityState, Player, Reward
from bot.game.rewards import achievements, banking
from bot.game.seating import seats
from bot.game.seating.seats import Guest
from bot.game.transaction import Transaction
from bot.store import duels, scores
from bot.store.scores import Ranked

_MODEL = PlackettLuce()
_WINNING_SIDE: dict[str | None, int] = {"won": 0, "lost": 1}


def plan_duel(tx: Transaction, rival: Guest | None = None, teams: bool = False) -> Plan:
    """A challenge to one player, or to anyone."""
    invited = {}
    if rival:
        seats.check_guest(tx, rival)
        invited[rival.user_id] = 1
    return Plan("duel", size=4 if teams else 2, invited=invited)


def _rate(tx: Transaction, activity: Activity, sides: list[list[Player]], winner: int | None) -> None:
    """Each meeting of the same two players counts for less than the last, so that friends cannot farm."""
    rules = activity.pinned_pack.rules.duel
    pairs = [(first.user_id, second.user_id) for first, second in product(*sides)]
    meetings = max(duels.count_meetings(tx.db, *pair, tx.now - rules.memory_days * DAY) for pair in pairs)
    weight = (rules.repeat_weight / FULL) ** meetings
    teams = []
    for side in sides:
        team = [tx.account(player.user_id).profile for player in side]
        teams.append([_MODEL.rating(mu=profile.rating_mean, sigma=profile.rating_deviation) for profile in team])
    rated = _MODEL.rate(teams, ranks=[winner == 1, winner == 0])
    for player, new in zip(chain(*sides), chain(*rated), strict=True):
        profile = tx.account(player.user_id).profile
        before = profile.rating
        profile.rating_mean += (new.mu - profile.rating_mean) * weight
        profile.rating_deviation += (new.sigma - profile.rating_deviation) * weight
        scores.set_score(tx.db, "rating", Ranked(player.user_id, player.name, profile.rating), tx.now, keep_best=False)
        banking.tell(player, Reward("rating", str(profile.rating), profile.rating - before))
    for pair in pairs:
        duels.add_meeting(tx.db, *pair, tx.now)


def _can_be_rated(activity: Activity) -> bool:
    least_level = activity.pinned_pack.rules.duel.rated_from_level
    return activity.state.scored and all(player.level >= least_level for player in activity.state.players)


class DuelMode(Mode):
    """It pays nothing, and adds to no record but the rating."""

    name = "duel"
    board = "challenge"
    sides = 2
    invite_ping = "challenge"
    start_ping = "duel"
    has_autopilot = False
    finishes_battles = False
    again_label = "rematch"
    can_be_lost = False

    def lobby_notes(self, activity: Activity) -> list[Message]:
        level = activity.pinned_pack.rules.duel.rated_from_level
        return [say("duel.rated" if _can_be_rated(activity) else "spoil.unrated", amount=level)]

    def verdict(self, activity: Activity) -> Message:
        winner = _WINNING_SIDE.get(activity.run.outcome)
        if winner is None:
            return super().verdict(activity)
        return say("recap.duel_won", who=[player.name for player in activity.state.players if player.side == winner])

    def after_join(self, tx: Transaction, activity: Activity) -> bool:
        return len(activity.state.players) == activity.state.size

    def is_called_off(self, state: ActivityState, leaver: Player) -> bool:
        return leaver is state.players[0]

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        players = activity.state.players
        players.sort(key=lambda player: player.side)
        duellists = [
            Duellist(player.kind, growth.equipped_skills(activity.pinned_pack, tx.hero_of(player)), player.side)
            for player in players
        ]
        return setups.duel(activity.pinned_pack, seed, duellists)

    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        return Plan("duel", past.size, player.side, invited=fellow_players(past.players, player))

    def leaving_terms(self, activity: Activity) -> LeavingTerms:
        """An agreed camp has no clock, so a rival who never comes back must not hold a player for ever."""
        if activity.state.camped:
            return LeavingTerms("left_camped_duel", calls_off=True)
        if _can_be_rated(activity):
            return LeavingTerms("left_rated_duel", is_costly=True)
        return LeavingTerms("left_duel")

    def excuse(self, tx: Transaction, activity: Activity, player: Player) -> bool:
        return True

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        pass

    def after_run(self, tx: Transaction, activity: Activity) -> None:
        """Those who walked away are rated with their side."""
        state = activity.state
        winner = _WINNING_SIDE.get(activity.run.outcome)
        was_fought_out = len({player.side for player in state.present}) == 2
        if was_fought_out:
            for player in state.present:
                achievements.award(tx, activity, player, "duel", {"won": player.side == winner})
        players = [player for player in state.players if player.user_id != NO_USER]
        sides = [[player for player in players if player.side == side] for side in (0, 1)]
        if all(sides) and _can_be_rated(activity):
            _rate(tx, activity, sides, winner)
        else:
            banking.tell(state.players[0], Reward("unrated", amount=activity.pinned_pack.rules.duel.rated_from_level))
