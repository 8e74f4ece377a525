"""Plays inputs on a run, banks what comes of them, and lets the autopilots and the clock follow."""

from bot.catalog.schema.pack import Pack
from bot.engine import expedition
from bot.engine.dice import stream
from bot.engine.expedition.state import BattleResult, Progress, Run
from bot.engine.heroes import equipment
from bot.engine.heroes.hero import Gear
from bot.engine.model.inputs import Input
from bot.engine.policies.skilled import Skilled
from bot.game.activities import banking, storage
from bot.game.activities.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.play.lessons import choose_lesson
from bot.game.records.activity import NO_USER, Earnings, Player, Reward
from bot.game.records.recording import RECORDING_CODEC, Recording
from bot.game.transaction import Transaction
from bot.store import replays
from bot.store.replays import ReplaySeat

AUTOPILOT = Skilled(barred="item")
"""It never drinks an absent player's potions."""


def _keep_replay(tx: Transaction, activity: Activity, fought: BattleResult) -> None:
    players = enumerate(activity.state.players)
    fighters = [ReplaySeat(player.user_id, seat, player.name) for seat, player in players if player.user_id != NO_USER]
    recording = RECORDING_CODEC.write(Recording.of(fought))
    activity.state.replay = replays.add(tx.db, activity.digest, tx.now, recording, fighters)


def _note_absence(player: Player, fought: BattleResult, seat: int) -> None:
    share = fought.paid_shares[seat]
    player.sat_out = share < 1 / 2
    if share < 1 and fought.outcome == "won" and not fought.setup.rounds:
        banking.tell(player, Reward("part_paid", amount=round(share * 100)))


def _bank_battle(tx: Transaction, activity: Activity, fought: BattleResult) -> None:
    """Walking away is no defeat, and practice or a run that an admin tuned counts for no record."""
    state = activity.state
    mode = mode_of(activity)
    if fought.tuned:
        state.scored = False
    _keep_replay(tx, activity, fought)
    for player, tally in zip(state.players, fought.tallies, strict=True):
        player.best_drum = max(player.best_drum, tally.drum)
        player.potions += tally.potions
    for seat in activity.run.seats:
        player = state.players[seat]
        if not tx.claim(player.user_id, f"battle:{activity.id}:{fought.setup.seed}"):
            raise RuntimeError(f"a battle of activity {activity.id} was about to be paid twice")
        player.falls += not fought.health[seat]
        if mode.has_autopilot and len(state.players) > 1:
            _note_absence(player, fought, seat)
        if state.scored and not player.sat_out:
            mode.count_battle(tx, activity, fought, seat)
    mode.after_battle(tx, activity, fought)


def _note_poor_wares(tx: Transaction, activity: Activity) -> None:
    """The run does not know what heroes wear, so this is worked out for the merchant's board."""
    pack = activity.pack
    gear = [ware for ware in activity.run.wares if ware in pack.items and pack.items[ware].slot]
    for player in activity.state.present:
        hero = tx.hero_of(player)
        player.poor_wares = [key for key in gear if equipment.improvement(pack, hero, Gear(uid=0, item=key)) <= 0]


def _bank(tx: Transaction, activity: Activity, progress: Progress, is_purchase: bool = False) -> None:
    mode = mode_of(activity)
    for gain in progress.gains:
        mode.bank_gain(tx, activity, gain, is_purchase)
    for fought in progress.battles:
        _bank_battle(tx, activity, fought)
    if activity.run.outcome:
        mode.after_run(tx, activity)


def begin(tx: Transaction, activity: Activity) -> None:
    """Open a new run's first decision."""
    progress = expedition.begin(activity.pack, activity.run)
    activity.state.log = progress.events
    choose_lesson(tx, activity)
    _bank(tx, activity, progress)


def play(tx: Transaction, activity: Activity, move: Input) -> None:
    """Apply one input, and bank all that it led to."""
    state = activity.state
    run = activity.run
    if run.stage != "battle" and mode_of(activity).uses_own_purse:
        # A purse can change outside the run, by an admin's grant or a raid's prize.
        for seat in run.seats:
            run.members[seat].gold = tx.hero_of(state.players[seat]).gold
    decision = run.decision
    progress = expedition.play(activity.pack, run, move)
    if run.decision != decision:
        state.log = progress.events
        choose_lesson(tx, activity)
        for player in state.players:
            player.latest = Earnings()
        if run.stage == "merchant" and mode_of(activity).uses_own_purse:
            _note_poor_wares(tx, activity)
    else:
        state.log += progress.events
    _bank(tx, activity, progress, is_purchase=move.verb == "buy")


def default_input(run: Run, seat: int) -> Input:
    """What a player who lets the time run out does."""
    if run.stage == "battle":
        return Input(seat, "guard")
    if run.stage == "pick":
        return Input(seat, "pick", "0")
    return Input(seat, "abstain")


def _autopilot_inputs(pack: Pack, run: Run, seat: int) -> list[Input]:
    """It fights and drafts, and leaves votes and purchases to those who are there."""
    if run.stage in ("battle", "pick"):
        return AUTOPILOT.decide(pack, run, seat, stream(run.seed, "autopilot", run.decision))
    return [default_input(run, seat)]


def _play_autopilots(tx: Transaction, activity: Activity) -> None:
    run = activity.run
    players = activity.state.players
    while due := [seat for seat in expedition.waiting_for(activity.pack, run) if players[seat].autopilot]:
        for move in _autopilot_inputs(activity.pack, run, due[0]):
            play(tx, activity, move)


def _one_keeps_others_waiting(activity: Activity) -> bool:
    awake = sum(not player.autopilot for player in activity.state.present)
    return awake > 1 and len(expedition.waiting_for(activity.pack, activity.run)) == 1


def _is_camped(activity: Activity) -> bool:
    state = activity.state
    asking = [player.autopilot or player.wants_camp for player in state.present]
    if activity.run.outcome:
        return False
    if state.camped and not mode_of(activity).has_autopilot:
        return any(asking)
    return all(asking)


def _wind_clock(tx: Transaction, activity: Activity) -> None:
    """Nobody is timed alone or in camp. The last to choose has only a short while."""
    state = activity.state
    run = activity.run
    rules = activity.pack.rules
    if state.camped or len(state.present) < 2:
        activity.deadline = None
    elif activity.deadline is None or state.timed != run.decision:
        seconds = rules.difficulties[run.difficulty].seconds if run.stage == "battle" else rules.party.decision_seconds
        activity.set_clock(tx.now, seconds)
    elif _one_keeps_others_waiting(activity):
        activity.deadline = min(activity.deadline, tx.now + rules.party.last_seconds)


def carry_on(tx: Transaction, activity: Activity) -> Activity:
    """After any change: make camp or let the autopilots play, set the clock, and save."""
    state = activity.state
    state.camped = _is_camped(activity)
    if not state.camped and any(player.autopilot for player in state.players):
        _play_autopilots(tx, activity)
    _wind_clock(tx, activity)
    return storage.save(tx, activity)
