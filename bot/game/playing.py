"""A run under way: presses, timeouts, the autopilot, camp and leaving."""

from bot.engine import expedition
from bot.engine.dice import stream
from bot.engine.expedition.state import Progress, Run
from bot.engine.model.state import IllegalMove, Input
from bot.engine.policies.players import Skilled
from bot.engine.recording import Recording
from bot.game import banking, dailies, raids, ratings, scenes
from bot.game.messages import Refusal, say
from bot.game.records import Earnings, Player
from bot.game.scenes import Activity
from bot.game.transaction import Transaction
from bot.store import activities

AUTOPILOT = Skilled(barred="item")
"""It never drinks an absent player's potions."""


def run_of(activity: Activity) -> Run:
    if activity.state.run is None:
        raise Refusal("not_begun")
    return activity.state.run


def bank(tx: Transaction, activity: Activity, run: Run, progress: Progress, bought: bool = False) -> None:
    state = activity.state
    for gain in progress.gains:
        banking.bank_gain(tx, activity, gain, bought)
    for fought in progress.fought:
        state.scored = state.scored and not fought.tuned
        seats = [(one.user_id, seat, one.name) for seat, one in enumerate(state.players) if one.user_id]
        saved = Recording.of(fought).model_dump_json(exclude_defaults=True)
        state.replay = activities.add_replay(tx.db, activity.digest, tx.now, saved, seats)
        for seat in run.seats:
            banking.bank_battle(tx, activity, run, fought, seat)
        if state.mode == "raid":
            raids.settle(tx, activity, fought)
    if run.outcome and state.mode == "duel":
        ratings.settle(tx, activity, run)
    elif run.outcome and state.mode == "daily":
        dailies.settle(tx, activity, run)
    elif run.outcome and state.mode == "expedition":
        for player in state.present:
            banking.finish_expedition(tx, activity, run, player)


def play(tx: Transaction, activity: Activity, run: Run, move: Input) -> None:
    state, decision, was_battle = activity.state, run.decision, run.stage == "battle"
    if not was_battle and state.mode != "daily":
        # A purse can change outside the run, by an admin's grant or a raid's prize.
        for seat in run.seats:
            run.members[seat].gold = scenes.hero_of(tx, state.players[seat]).gold
    progress = expedition.play(activity.pack, run, move)
    if run.decision != decision:
        for player in state.players:
            player.latest = Earnings()
    bank(tx, activity, run, progress, bought=move.verb == "buy")


def _default(run: Run, seat: int) -> Input:
    return {"battle": Input(seat, "guard"), "pick": Input(seat, "pick", "0")}.get(run.stage, Input(seat, "abstain"))


def _fly_autopilots(tx: Transaction, activity: Activity, run: Run) -> None:
    players = activity.state.players
    while seats := [seat for seat in expedition.waiting_for(activity.pack, run) if players[seat].autopilot]:
        moves = [_default(run, seats[0])]
        if run.stage in ("battle", "pick"):
            moves = AUTOPILOT.decide(activity.pack, run, seats[0], stream(run.seed, "autopilot", run.decision))
        for move in moves:
            play(tx, activity, run, move)


def _wind_clock(tx: Transaction, activity: Activity, run: Run) -> None:
    state, rules = activity.state, activity.pack.rules
    if state.camped or len(state.present) < 2:
        activity.deadline = None
    elif activity.deadline is None or state.timed != run.decision:
        in_battle = run.stage == "battle"
        scenes.set_clock(
            tx, activity, rules.difficulties[run.difficulty].seconds if in_battle else rules.party.decision_seconds
        )
    elif len(expedition.waiting_for(activity.pack, run)) == 1:
        activity.deadline = min(activity.deadline, tx.now + rules.party.last_seconds)


def carry_on(tx: Transaction, activity: Activity, run: Run) -> Activity:
    """After any change: make camp or let the autopilots play, set the clock, and save."""
    state = activity.state
    state.camped = not run.outcome and all(player.autopilot or player.wants_camp for player in state.present)
    if not state.camped and any(player.autopilot for player in state.players):
        _fly_autopilots(tx, activity, run)
    _wind_clock(tx, activity, run)
    return scenes.save(tx, activity)


def wake(activity: Activity, run: Run, seat: int) -> bool:
    """Any press brings a player back. Returns whether they were away."""
    player = activity.state.players[seat]
    was_away = player.autopilot or player.wants_camp or bool(player.misses)
    if activity.state.camped:
        for other in activity.state.players:
            other.wants_camp = False
    if player.autopilot:
        run.members[seat].earns = True
    player.autopilot, player.wants_camp, player.misses = False, False, 0
    return was_away


def _resolve(run: Run, seat: int, verb: str, ref: str) -> Input:
    """A numbered button means the presser's own slot."""
    if verb == "skill":
        skills = run.members[seat].hero.skills
        if not (ref.isdecimal() and int(ref) < len(skills)):
            raise IllegalMove("empty_slot")
        ref = skills[int(ref)]
    elif verb == "item" and not ref:
        raise IllegalMove("empty_belt")
    return Input(seat, verb, ref)


def press(tx: Transaction, activity_id: int, decision: int, verb: str, ref: str = "") -> Activity:
    """One button of a run."""
    activity = scenes.pressed(tx, activity_id)
    seat, run = scenes.seat_in(tx, activity), run_of(activity)
    if activity.state.is_over:
        activity.told = say("refusal.over")
        return activity
    came_back = wake(activity, run, seat)
    if decision != run.decision:
        activity.told = say("refusal.stale")
    else:
        try:
            play(tx, activity, run, _resolve(run, seat, verb, ref))
        except IllegalMove as error:
            # The engine refuses before it changes anything, but a full bag is only found afterwards.
            if not came_back or verb == "buy":
                raise
            activity.told = say(f"refusal.{error.reason}", **error.facts)
    return carry_on(tx, activity, run) if came_back or not activity.told else activity


def press_or_ask(tx: Transaction, activity_id: int, decision: int, verb: str) -> tuple[Activity, bool]:
    """A party's Item, Target or Hurry. With one kind of potion, Item is a press. Otherwise the player is asked."""
    activity = scenes.load(tx, activity_id)
    seat, run = scenes.seat_in(tx, activity), run_of(activity)
    belt = run.battle.field.heroes[seat].belt if run.battle else []
    if decision != run.decision or (verb == "item" and len(set(belt)) < 2):
        return press(tx, activity_id, decision, verb, "".join(belt[:1])), False
    return peek(tx, activity_id), True


def peek(tx: Transaction, activity_id: int) -> Activity:
    """A press that only opens a private view. Bystanders may look too."""
    activity = scenes.load(tx, activity_id)
    seat, run = activity.state.seat_of(tx.user_id), run_of(activity)
    activity.changed = (
        seat is not None and not run.outcome and activity.state.players[seat].autopilot and wake(activity, run, seat)
    )
    return carry_on(tx, activity, run) if activity.changed else activity


def withdraw(tx: Transaction, activity: Activity, run: Run, player: Player) -> None:
    seat = activity.state.players.index(player)
    player.left = True
    activities.stand(tx.db, player.user_id)
    play(tx, activity, run, Input(seat, "leave"))
    if not activity.state.present:
        activity.state.closed = "abandoned"
    elif run.leader != seat:
        activity.state.language = activity.state.players[run.leader].language


def time_out(tx: Transaction, activity: Activity, run: Run) -> Activity:
    """The late take the default. A duellist who keeps missing forfeits; anyone else goes on autopilot."""
    state, decision = activity.state, run.decision
    late = expedition.waiting_for(activity.pack, run)
    for seat in late:
        state.players[seat].misses += 1
    gone = [seat for seat in late if state.players[seat].misses >= activity.pack.rules.party.misses]
    if state.mode == "duel" and len(gone) == len(state.present):
        state.closed = "abandoned"
        return scenes.save(tx, activity)
    for seat in gone:
        if state.mode != "duel":
            state.players[seat].autopilot, run.members[seat].earns = True, False
            scenes.ping(tx, activity, "autopilot", state.players[seat])
        elif not run.outcome:
            withdraw(tx, activity, run, state.players[seat])
    if not all(player.autopilot for player in state.present):
        for seat in late:
            if run.decision == decision and seat in run.seats:
                play(tx, activity, run, _default(run, seat))
    return carry_on(tx, activity, run)


def ask_for_camp(tx: Transaction, activity: Activity, run: Run, seat: int) -> Activity:
    activity.state.players[seat].wants_camp = True
    return carry_on(tx, activity, run)
