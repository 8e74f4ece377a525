"""A run under way: presses, timeouts, the autopilot, camp and leaving."""

from bot.engine import expedition
from bot.engine.dice import stream
from bot.engine.policies import Skilled
from bot.engine.recording import Recording
from bot.engine.run import Progress, Run
from bot.engine.state import Illegal, Input
from bot.game import banking, dailies, raids, ratings, scenes
from bot.game.messages import Refusal, say
from bot.game.records import Haul, Player
from bot.game.scenes import Scene
from bot.game.session import Session
from bot.store import activities

AUTOPILOT = Skilled(barred="item")
"""It never drinks an absent player's potions."""


def run_of(scene: Scene) -> Run:
    if scene.activity.run is None:
        raise Refusal("not_begun")
    return scene.activity.run


def bank(session: Session, scene: Scene, run: Run, progress: Progress, bought: bool = False) -> None:
    activity = scene.activity
    for gain in progress.gains:
        banking.bank_gain(session, scene, gain, bought)
    for fought in progress.fought:
        activity.scored = activity.scored and not fought.tuned
        seats = [(one.user_id, seat, one.name) for seat, one in enumerate(activity.players) if one.user_id]
        saved = Recording.of(fought).model_dump_json(exclude_defaults=True)
        activity.replay = activities.add_replay(session.db, scene.digest, session.now, saved, seats)
        for seat in run.seats:
            banking.bank_battle(session, scene, run, fought, seat)
        if activity.mode == "raid":
            raids.settle(session, scene, fought)
    if run.outcome and activity.mode == "duel":
        ratings.settle(session, scene, run)
    elif run.outcome and activity.mode == "daily":
        dailies.settle(session, scene, run)
    elif run.outcome and activity.mode == "expedition":
        for player in activity.present:
            banking.finish_expedition(session, scene, run, player)


def play(session: Session, scene: Scene, run: Run, move: Input) -> None:
    activity, decision, was_battle = scene.activity, run.decision, run.stage == "battle"
    if not was_battle and activity.mode != "daily":
        # A purse can change outside the run, by an admin's grant or a raid's prize.
        for seat in run.seats:
            run.members[seat].gold = scenes.hero_of(session, activity.players[seat]).gold
    progress = expedition.play(scene.pack, run, move)
    if run.decision != decision:
        for player in activity.players:
            player.latest = Haul()
    bank(session, scene, run, progress, bought=move.verb == "buy")


def _default(run: Run, seat: int) -> Input:
    return {"battle": Input(seat, "guard"), "pick": Input(seat, "pick", "0")}.get(run.stage, Input(seat, "abstain"))


def _fly_autopilots(session: Session, scene: Scene, run: Run) -> None:
    players = scene.activity.players
    while seats := [seat for seat in expedition.waiting_for(scene.pack, run) if players[seat].autopilot]:
        moves = [_default(run, seats[0])]
        if run.stage in ("battle", "pick"):
            moves = AUTOPILOT.decide(scene.pack, run, seats[0], stream(run.seed, "autopilot", run.decision))
        for move in moves:
            play(session, scene, run, move)


def _wind_clock(session: Session, scene: Scene, run: Run) -> None:
    activity, rules = scene.activity, scene.pack.rules
    if activity.camped or len(activity.present) < 2:
        scene.deadline = None
    elif scene.deadline is None or activity.timed != run.decision:
        in_battle = run.stage == "battle"
        scenes.set_clock(
            session, scene, rules.difficulties[run.difficulty].seconds if in_battle else rules.party.decision_seconds
        )
    elif len(expedition.waiting_for(scene.pack, run)) == 1:
        scene.deadline = min(scene.deadline, session.now + rules.party.last_seconds)


def carry_on(session: Session, scene: Scene, run: Run) -> Scene:
    """After any change: make camp or let the autopilots play, set the clock, and save."""
    activity = scene.activity
    activity.camped = not run.outcome and all(player.autopilot or player.wants_camp for player in activity.present)
    if not activity.camped and any(player.autopilot for player in activity.players):
        _fly_autopilots(session, scene, run)
    _wind_clock(session, scene, run)
    return scenes.save(session, scene)


def wake(scene: Scene, run: Run, seat: int) -> bool:
    """Any press brings a player back. Returns whether they were away."""
    player = scene.activity.players[seat]
    was_away = player.autopilot or player.wants_camp or bool(player.misses)
    if scene.activity.camped:
        for other in scene.activity.players:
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
            raise Illegal("empty_slot")
        ref = skills[int(ref)]
    elif verb == "item" and not ref:
        raise Illegal("empty_belt")
    return Input(seat, verb, ref)


def press(session: Session, activity_id: int, decision: int, verb: str, ref: str = "") -> Scene:
    """One button of a run."""
    scene = scenes.pressed(session, activity_id)
    seat, run = scenes.seat_in(session, scene), run_of(scene)
    if scene.activity.is_over:
        scene.told = say("refusal.over")
        return scene
    came_back = wake(scene, run, seat)
    if decision != run.decision:
        scene.told = say("refusal.stale")
    else:
        try:
            play(session, scene, run, _resolve(run, seat, verb, ref))
        except Illegal as error:
            # The engine refuses before it changes anything, but a full bag is only found afterwards.
            if not came_back or verb == "buy":
                raise
            scene.told = say(f"refusal.{error.reason}", **error.facts)
    return carry_on(session, scene, run) if came_back or not scene.told else scene


def press_or_ask(session: Session, activity_id: int, decision: int, verb: str) -> tuple[Scene, bool]:
    """A party's Item, Target or Hurry. With one kind of potion, Item is a press. Otherwise the player is asked."""
    scene = scenes.load(session, activity_id)
    seat, run = scenes.seat_in(session, scene), run_of(scene)
    belt = run.battle.field.heroes[seat].belt if run.battle else []
    if decision != run.decision or (verb == "item" and len(set(belt)) < 2):
        return press(session, activity_id, decision, verb, "".join(belt[:1])), False
    return peek(session, activity_id), True


def peek(session: Session, activity_id: int) -> Scene:
    """A press that only opens a private view. Bystanders may look too."""
    scene = scenes.load(session, activity_id)
    seat, run = scene.activity.seat_of(session.user_id), run_of(scene)
    scene.changed = (
        seat is not None and not run.outcome and scene.activity.players[seat].autopilot and wake(scene, run, seat)
    )
    return carry_on(session, scene, run) if scene.changed else scene


def withdraw(session: Session, scene: Scene, run: Run, player: Player) -> None:
    seat = scene.activity.players.index(player)
    player.left = True
    activities.stand(session.db, player.user_id)
    play(session, scene, run, Input(seat, "leave"))
    if not scene.activity.present:
        scene.activity.closed = "abandoned"
    elif run.leader != seat:
        scene.activity.language = scene.activity.players[run.leader].language


def time_out(session: Session, scene: Scene, run: Run) -> Scene:
    """The late take the default. A duellist who keeps missing forfeits; anyone else goes on autopilot."""
    activity, decision = scene.activity, run.decision
    late = expedition.waiting_for(scene.pack, run)
    for seat in late:
        activity.players[seat].misses += 1
    gone = [seat for seat in late if activity.players[seat].misses >= scene.pack.rules.party.misses]
    if activity.mode == "duel" and len(gone) == len(activity.present):
        activity.closed = "abandoned"
        return scenes.save(session, scene)
    for seat in gone:
        if activity.mode != "duel":
            activity.players[seat].autopilot, run.members[seat].earns = True, False
            scenes.ping(session, scene, "autopilot", activity.players[seat])
        elif not run.outcome:
            withdraw(session, scene, run, activity.players[seat])
    if not all(player.autopilot for player in activity.present):
        for seat in late:
            if run.decision == decision and seat in run.seats:
                play(session, scene, run, _default(run, seat))
    return carry_on(session, scene, run)


def ask_for_camp(session: Session, scene: Scene, run: Run, seat: int) -> Scene:
    scene.activity.players[seat].wants_camp = True
    return carry_on(session, scene, run)
