"""Moves a run from one decision to the next: picks, paths, battles, events and the merchant."""

from collections import Counter
from dataclasses import replace

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import derive, stream
from bot.engine.expedition import road
from bot.engine.expedition.state import BattleResult, Gain, News, Path, Progress, Run, Stage
from bot.engine.heroes.draft import make_offer
from bot.engine.mechanics.view import BattleContext
from bot.engine.model.events import Note
from bot.engine.model.state import IllegalMove, Input, Opposition, Outcome, Setup

_VERBS: dict[Stage, str] = {"pick": "pick", "path": "path", "event": "choice", "merchant": "next"}


def begin(pack: Pack, run: Run) -> Progress:
    """Open a new run's first decision."""
    progress = Progress()
    _move_on(pack, run, progress)
    return progress


def context_of(pack: Pack, run: Run) -> BattleContext:
    if run.battle is None:
        raise IllegalMove("no_battle")
    return BattleContext(pack, run.battle)


def waiting_for(pack: Pack, run: Run) -> list[int]:
    if run.stage == "battle":
        return battle.waiting_for(context_of(pack, run))
    return [] if run.stage == "done" else [seat for seat in run.seats if run.members[seat].answer is None]


def answers(pack: Pack, run: Run, seat: int) -> list[str]:
    """What a seat may answer outside a battle."""
    if run.stage == "event":
        choices = pack.events[run.taken[-1].ref].choices
        return [key for key, choice in choices.items() if road.is_open(pack, run, choice)]
    if run.stage == "merchant":
        return [""]
    return [str(index) for index in range(len(run.members[seat].offer if run.stage == "pick" else run.paths))]


def play(pack: Pack, run: Run, move: Input, context: BattleContext | None = None) -> Progress:
    """Apply one input. Raises Illegal, having changed nothing, if the rules do not allow it.

    A caller that already holds the battle's arena may pass it, to save building another.
    """
    if run.stage == "done" or not 0 <= move.seat < len(run.members) or run.members[move.seat].hero.gone:
        raise IllegalMove("over")
    progress, member = Progress(), run.members[move.seat]
    if move.verb == "leave":
        member.hero.gone = True
        if run.leader == move.seat and run.seats:
            run.leader = run.seats[0]
    if run.stage == "battle":
        _play_battle(pack, run, progress, move, context or context_of(pack, run))
        return progress
    if move.verb == "buy" and run.stage == "merchant":
        road.buy_ware(pack, run, progress, move.seat, move.ref)
    elif move.verb == "abstain" and run.stage != "pick":
        member.answer = ""
    elif move.verb != "leave":
        if move.verb != _VERBS[run.stage] or move.ref not in answers(pack, run, move.seat):
            raise IllegalMove("closed_choice" if move.verb == "choice" else "unknown_choice")
        member.answer = move.ref
    if sides := _last_side(run):
        _finish(run, sides)
    elif not waiting_for(pack, run):
        _settle(pack, run, progress)
    return progress


def _last_side(run: Run) -> Outcome | None:
    """The result when a whole side has walked away."""
    left = {run.members[seat].hero.side for seat in run.seats}
    if 0 not in left:
        return "lost"
    return "won" if left != {member.hero.side for member in run.members} else None


def _open(run: Run, stage: Stage) -> None:
    run.stage, run.decision = stage, run.decision + 1
    for member in run.members:
        member.answer, member.bought = None, []


def _finish(run: Run, outcome: Outcome) -> None:
    _open(run, "done")
    run.outcome = outcome


def _move_on(pack: Pack, run: Run, progress: Progress) -> None:
    if run.picks_left:
        for seat in run.seats:
            hero = run.members[seat].hero
            run.members[seat].offer = make_offer(pack, hero, stream(run.seed, "offer", seat, len(hero.picks)))
        _open(run, "pick")
        return
    run.step += 1
    if run.fixed:
        _start_battle(pack, run, progress, run.fixed, run.fixed_step)
    else:
        run.paths = road.draw_paths(pack, run)
        _open(run, "path")


def _end_step(pack: Pack, run: Run, progress: Progress, extra_picks: int = 0) -> None:
    run.picks_left = 1 + extra_picks
    _move_on(pack, run, progress)


def _vote(pack: Pack, run: Run) -> str:
    """The most votes win, and the leader breaks ties. With no votes, the party takes the first free way."""
    allowed = answers(pack, run, run.leader)
    votes = Counter(vote for seat in run.seats if (vote := run.members[seat].answer) in allowed)
    if not votes and run.stage == "event":
        return [key for key in allowed if not pack.events[run.taken[-1].ref].choices[key].cost][-1]
    return max(allowed, key=lambda option: (votes[option], option == run.members[run.leader].answer))


def _settle(pack: Pack, run: Run, progress: Progress) -> None:
    run.news, run.log, run.battle, run.setup, run.inputs = [], [], None, None, []
    if run.stage == "pick":
        for seat in run.seats:
            member = run.members[seat]
            member.hero.picks.append(member.offer[int(member.answer or 0)])
            member.offer = []
        run.picks_left -= 1
        _move_on(pack, run, progress)
    elif run.stage == "path":
        _take(pack, run, progress, run.paths[int(_vote(pack, run))])
    elif run.stage == "merchant":
        _end_step(pack, run, progress)
    elif (outcome := road.settle_event(pack, run, progress, _vote(pack, run))).fight:
        key = road.draw_encounter(pack, run, outcome.fight, stream(run.seed, "ambush", run.step))
        _take(pack, run, progress, Path("fight" if outcome.fight == "normal" else "elite", key))
    elif outcome.merchant:
        _take(pack, run, progress, Path("merchant"))
    else:
        _end_step(pack, run, progress)


def _take(pack: Pack, run: Run, progress: Progress, path: Path) -> None:
    run.taken.append(path)
    run.paths = []
    if path.kind == "event":
        _open(run, "event")
    elif path.kind == "merchant":
        run.wares = road.draw_wares(pack, run)
        _open(run, "merchant")
    elif path.kind == "rest":
        for seat in run.seats:
            road.change_health(run.members[seat], pack.rules.expedition.rest)
        run.news.append(News("rested", amount=pack.rules.expedition.rest))
        _end_step(pack, run, progress)
    else:
        _start_battle(pack, run, progress, opposition_of(pack, path.ref, run.difficulty), run.step)


def _start_battle(pack: Pack, run: Run, progress: Progress, opposition: Opposition, step: int) -> None:
    heroes = [member.hero for member in run.members]
    run.setup = Setup(
        seed=derive(run.seed, "battle", run.step),
        entrants=[replace(hero, picks=hero.picks[:], belt=hero.belt[:], boons=hero.boons[:]) for hero in heroes],
        opposition=opposition,
        difficulty=run.difficulty,
        step=step,
        first_battle=run.first_battle,
        losses_in_a_row=run.losses_in_a_row,
        rounds=run.sortie_rounds,
        health=run.enemy_health,
    )
    run.first_battle, run.losses_in_a_row = False, 0
    context = battle.start(pack, run.setup)
    run.battle, run.inputs, run.round_began, run.log = context.battle, [], 0, context.events
    progress.events += context.events
    _open(run, "battle")
    if context.field.outcome:
        _end_battle(pack, run, progress, context, run.setup, context.field.outcome)


def _record(run: Run, move: Input) -> None:
    """Keep an input for the replay, in place of any that it overrides in this round."""
    overridden = battle.ACTIONS if move.verb in battle.ACTIONS else ("target", "hurry")
    for index in range(run.round_began, len(run.inputs)):
        old = run.inputs[index]
        if old.seat == move.seat and old.verb in overridden and (old.verb == move.verb or move.verb in battle.ACTIONS):
            del run.inputs[index]
            break
    run.inputs.append(move)


def _play_battle(pack: Pack, run: Run, progress: Progress, move: Input, context: BattleContext) -> None:
    before = context.field.round
    progress.events = battle.play(context, move)
    _record(run, move)
    if context.field.round == before and not context.field.outcome:
        return
    run.log, run.round_began, run.news = progress.events, len(run.inputs), []
    run.decision += 1
    for event in progress.events:
        if type(event) is Note and event.kind == "acted" and event.ref.startswith("item:"):
            progress.gains.append(Gain(event.who, item=event.ref.removeprefix("item:"), count=-1))
    if context.field.outcome and run.setup:
        _end_battle(pack, run, progress, context, run.setup, context.field.outcome)


def _pay_out(pack: Pack, run: Run, progress: Progress, context: BattleContext) -> None:
    beaten = [pack.enemies[enemy.kind] for enemy in context.field.enemies if not enemy.summoned]
    reward = pack.rules.difficulties[run.difficulty].reward
    for seat in run.seats:
        member, dice = run.members[seat], stream(run.seed, "loot", run.step, seat)
        if member.earns:
            xp = round(sum(enemy.xp for enemy in beaten) * reward * member.xp_rate)
            gold = round(sum(enemy.gold for enemy in beaten) * reward * member.gold_rate)
            road.gain(pack, run, progress, Gain(seat, xp, gold))
            for enemy in beaten:
                if enemy.drops and dice.chance(enemy.drop):
                    road.find(pack, run, progress, seat, dice.weighted(enemy.drops), dice)


def _end_battle(
    pack: Pack, run: Run, progress: Progress, context: BattleContext, setup: Setup, outcome: Outcome
) -> None:
    field, rules = context.field, pack.rules.expedition
    run.rounds += field.round
    first = [enemy for enemy in field.enemies if not enemy.summoned]
    enemy_health = sum(enemy.hp for enemy in first) / max(1, sum(enemy.stats.hp for enemy in first))
    tallies, health = [hero.tally for hero in field.heroes], [hero.health for hero in field.heroes]
    fought = BattleResult(
        setup, run.inputs, outcome, field.round, tallies, health, enemy_health, field.tendencies.tuned
    )
    progress.fought.append(fought)
    for seat in run.seats:
        hero, fighter = run.members[seat].hero, field.heroes[seat]
        hero.belt, hero.hurry, hero.health = list(fighter.belt), context.battle.hands[seat].hurry, fighter.health
        if outcome == "won" and not fighter.hp and not run.fixed:
            hero.health = rules.stand_up / FULL
            run.news.append(News("stood_up", seat))
    if outcome == "won" and field.enemies and not run.sortie_rounds:
        _pay_out(pack, run, progress, context)
    if outcome != "won" or run.step >= run.steps:
        _finish(run, outcome)
    elif setup.opposition.rank == "elite" and rules.elite_picks:
        run.news.append(News("elite"))
        _end_step(pack, run, progress, rules.elite_picks)
    else:
        _end_step(pack, run, progress)
