"""Plays inputs on a run, and banks what comes of them."""

from bot.engine import expedition
from bot.engine.combat.postmortem import greatest_costs
from bot.engine.expedition.state import BattleResult, Progress
from bot.engine.heroes import equipment
from bot.engine.heroes.hero import Gear
from bot.engine.model.events import Event, StatusGiven
from bot.engine.model.inputs import Input
from bot.game import companions
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.records.activity_state import NO_USER, ActivityState, Earnings, Player, Reward
from bot.game.records.recording import RECORDING_CODEC, Recording
from bot.game.records.scenes import Scene, read_scene, write_scene
from bot.game.rewards import banking
from bot.game.rewards.counting import Goal, counts
from bot.game.transaction import Transaction
from bot.store import replays, scenes
from bot.store.replays import ReplaySeat


def scenes_of(tx: Transaction, activity: Activity) -> list[Scene]:
    """All that has happened in the battle under way."""
    return [read_scene(saved) for saved in scenes.read(tx.db, activity.id)]


def _keep_scene(tx: Transaction, activity: Activity, happened: list[Event]) -> None:
    assert activity.run.battle is not None
    scenes.add(tx.db, activity.id, activity.state.scenes, write_scene(Scene.of(activity.run.battle.field, happened)))
    activity.state.scenes += 1


def _note_statuses(state: ActivityState, happened: list[Event]) -> None:
    given = dict.fromkeys(event.status for event in happened if type(event) is StatusGiven)
    new = [status for status in given if status not in state.statuses]
    state.statuses += new
    state.new_statuses += new


def _keep_replay(tx: Transaction, activity: Activity, fought: BattleResult) -> None:
    state = activity.state
    story = scenes_of(tx, activity)
    scenes.clear(tx.db, activity.id)
    state.scenes = 0
    state.statuses = []
    players = enumerate(state.players)
    fighters = [ReplaySeat(player.user_id, seat, player.name) for seat, player in players if player.user_id != NO_USER]
    recording = RECORDING_CODEC.write(Recording.of(fought, story))
    state.replay = replays.add(tx.db, activity.digest, tx.now, recording, fighters)
    # A sortie is paid by damage, so a fall in its last round costs nothing.
    is_full_sortie = fought.rounds == fought.setup.rounds
    if fought.outcome == "lost" and activity.run.battle and not is_full_sortie:
        happened = [event for scene in story for event in scene.events]
        state.costs = greatest_costs(fought.setup, activity.run.battle.field, happened)


def _note_absence(player: Player, fought: BattleResult, seat: int) -> None:
    share = fought.paid_shares[seat]
    player.sat_out = share < 1 / 2
    if share < 1 and fought.outcome == "won" and fought.setup.kind != "sortie":
        banking.tell(player, Reward("orders_unpaid" if player.order_rounds else "part_paid", amount=round(share * 100)))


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
    for seat in state.player_seats:
        player = state.players[seat]
        if not tx.claim(player.user_id, f"battle:{activity.id}:{fought.setup.seed}"):
            raise RuntimeError(f"a battle of activity {activity.id} was about to be paid twice")
        player.falls += not fought.health[seat]
        if mode.has_autopilot and (len(state.players) > 1 or state.is_slow):
            _note_absence(player, fought, seat)
        if counts(Goal.WINS_AND_LOSSES, tx, activity, player):
            mode.count_battle(tx, activity, fought, seat)
        player.order_rounds = 0
        player.carries_on = False
    companions.report_battle(tx, activity, fought)
    mode.after_battle(tx, activity, fought)


def _note_poor_wares(tx: Transaction, activity: Activity) -> None:
    """The run does not know what heroes wear, so this is worked out for the merchant's board."""
    pack = activity.pinned_pack
    gear = [ware for ware in activity.run.wares if ware in pack.items and pack.items[ware].slot]
    for player in activity.state.present:
        hero = tx.hero_of(player)
        player.poor_wares = [key for key in gear if equipment.improvement(pack, hero, Gear(uid=0, item=key)) <= 0]


def _bank(tx: Transaction, activity: Activity, progress: Progress, is_purchase: bool = False) -> None:
    mode = mode_of(activity)
    if progress.events:
        _keep_scene(tx, activity, progress.events)
        _note_statuses(activity.state, progress.events)
    for gain in progress.gains:
        mode.bank_gain(tx, activity, gain, is_purchase)
    for fought in progress.battles:
        _bank_battle(tx, activity, fought)
    if activity.run.outcome:
        mode.after_run(tx, activity)


def begin(tx: Transaction, activity: Activity) -> None:
    """Open a new run's first decision."""
    progress = expedition.begin(activity.pinned_pack, activity.run)
    activity.state.log = progress.events
    _bank(tx, activity, progress)


def _count_purses(tx: Transaction, activity: Activity) -> None:
    """A purse can change outside the run. A companion has none, and must not count as the poorest."""
    state = activity.state
    purses = {seat: tx.hero_of(state.players[seat]).gold for seat in state.player_seats}
    for seat in activity.run.seats:
        activity.run.members[seat].gold = purses.get(seat, max(purses.values(), default=0))


def play(tx: Transaction, activity: Activity, move: Input) -> None:
    """Apply one input, and bank all that it led to."""
    state = activity.state
    run = activity.run
    if run.stage != "battle" and mode_of(activity).uses_own_purse:
        _count_purses(tx, activity)
    decision = run.decision
    was_fighting = run.stage == "battle"
    progress = expedition.play(activity.pinned_pack, run, move)
    if run.decision != decision:
        if not (was_fighting and activity.has_unseen_rounds):
            state.log = []
            state.new_statuses = []
        activity.has_unseen_rounds = was_fighting
        state.late = []
        for player in state.players:
            player.latest = Earnings()
        if run.stage == "merchant" and mode_of(activity).uses_own_purse:
            _note_poor_wares(tx, activity)
    state.log += progress.events
    _bank(tx, activity, progress, is_purchase=move.verb == "buy")
