"""An expedition at a festival: open to all, at one strength, and ranked."""

from bot.engine.expedition import forks, setups
from bot.engine.expedition.scoring import score_of
from bot.engine.expedition.state import Gain, Member, Run
from bot.game.activity import Activity
from bot.game.festivals import prizes, seasons
from bot.game.messages import Message, Refusal
from bot.game.modes import parties
from bot.game.modes.expedition import ExpeditionMode
from bot.game.records.activity_state import Player, Reward
from bot.game.rewards import banking, turnout
from bot.game.rewards.counting import Goal, counts
from bot.game.transaction import Transaction
from bot.store import holdings, scores
from bot.store.scores import Ranked


def _member_for(tx: Transaction, activity: Activity, player: Player) -> Member:
    """Its potions are lent like its strength, or a veteran's would each be a full heal."""
    state = activity.state
    zone = activity.pinned_pack.zones[state.zone]
    member = setups.member_of(activity.pinned_pack, tx.hero_of(player), state.zone, zone.kit_for(state.difficulty))
    player.lent = [zone.potion] * activity.pinned_pack.rules.cards.belt
    member.hero.belt = list(player.lent)
    return member


def _rank(tx: Transaction, activity: Activity, player: Player) -> None:
    run = activity.run
    board = activity.state.ref
    holding = holdings.read(tx.db, board)
    score = score_of(activity.pinned_pack, run) * activity.pinned_pack.rules.life.festivals.scores[run.difficulty]
    banking.tell(player, Reward("score", amount=score))
    if not counts(Goal.FEATS, tx, activity, player, whole_run=True):
        banking.tell(player, Reward("unranked"))
    elif holding is None or holding.stage == "settled":
        banking.tell(player, Reward("too_late"))
    elif score > scores.score_of(tx.db, player.user_id, board, scores.EVERYWHERE):
        scores.set_score(tx.db, board, Ranked(player.user_id, player.name, score), tx.now)
        prizes.record_of(tx, player.user_id, board).hero_id = player.hero_id


class FestivalMode(ExpeditionMode):
    """It opens no zone and no omen."""

    name = "festival"
    takes_companions = False

    def lobby_notes(self, activity: Activity) -> list[Message]:
        return []

    def joining_note(self, tx: Transaction, activity: Activity, player: Player) -> Message | None:
        return None

    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        """A lobby that is still waiting at the close is too late."""
        state = activity.state
        if state.zone not in tx.live_pack.festival_in:
            raise Refusal("festival_gone")
        state.ref = seasons.hold(tx, tx.live_pack.festival_in[state.zone]).board
        members = [_member_for(tx, activity, player) for player in state.players]
        run = setups.expedition(activity.pinned_pack, seed, state.zone, state.difficulty, members)
        run.boss = forks.draw_boss(activity.pinned_pack, run)
        turnout.count_run(tx, activity, state.ref)
        return parties.with_mercy(tx, activity, run)

    def bank_gain(self, tx: Transaction, activity: Activity, gain: Gain, is_purchase: bool) -> None:
        lent = activity.state.players[gain.seat].lent
        if gain.count < 0 and gain.item in lent:
            lent.remove(gain.item)
        else:
            super().bank_gain(tx, activity, gain, is_purchase)

    def settle_win(self, tx: Transaction, activity: Activity, player: Player) -> None:
        pack = activity.pinned_pack
        prize = pack.festivals[pack.festival_in[activity.state.zone]].prizes.first_win
        is_earned = counts(Goal.WINS_AND_LOSSES, tx, activity, player, whole_run=True)
        if (
            prize
            and is_earned
            and prizes.award(tx, player.user_id, activity.state.ref, "first win", prize, player.hero_id)
        ):
            banking.tell(player, Reward("prize"))

    def after_run(self, tx: Transaction, activity: Activity) -> None:
        for player in activity.state.present:
            _rank(tx, activity, player)
        super().after_run(tx, activity)
        # The results may have been waiting for this run.
        tx.set_alarm(tx.now)
