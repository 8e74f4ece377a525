"""Moves a run from one decision to the next: picks, paths, battles, events and the merchant."""

from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import stream
from bot.engine.expedition import battles, forks, merchant, offers, rests, road_events, road_map, votes
from bot.engine.expedition.road_rules import give_any_curse
from bot.engine.expedition.state import News, Path, Progress, Run, Stage
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.inputs import IllegalMove, Input
from bot.engine.model.setup import Opposition
from bot.engine.model.state import Outcome


def begin(pack: Pack, run: Run) -> Progress:
    """Open a new run's first decision."""
    progress = Progress()
    if not run.fixed:
        road_map.draw_map(pack, run)
        run.boss = run.boss or forks.draw_boss(pack, run)
    for seat in run.seats:
        dice = stream(run.seed, "omen", seat)
        for _ in range(sum(pack.omens[key].curses for key in pack.omen_order[: run.omen])):
            give_any_curse(pack, run, seat, dice)
    _move_on(pack, run, progress)
    return progress


def context_of(pack: Pack, run: Run) -> BattleContext:
    """The run's battle, ready to be asked or played."""
    if run.battle is None:
        raise IllegalMove("no_battle")
    return BattleContext(pack, run.battle)


def waiting_for(pack: Pack, run: Run) -> list[int]:
    """The seats that have yet to answer the open decision."""
    if run.stage == "done":
        return []
    if run.stage == "battle":
        return battle.waiting_for(context_of(pack, run))
    return [seat for seat in run.seats if run.members[seat].answer is None]


def play(pack: Pack, run: Run, move: Input, context: BattleContext | None = None) -> Progress:
    """Apply one input. Raises IllegalMove, having changed nothing, if the rules do not allow it.

    A caller that already holds the battle's context may pass it, to save building another.
    """
    if run.stage == "done" or not 0 <= move.seat < len(run.members) or run.members[move.seat].hero.gone:
        raise IllegalMove("over")
    progress = Progress()
    if move.verb == "leave":
        _vacate(run, move.seat)
    if run.stage == "battle":
        _play_battle(pack, run, progress, move, context or context_of(pack, run))
    else:
        _play_on_the_road(pack, run, progress, move)
        if move.verb == "leave" and not run.outcome:
            run.news.append(News("left", move.seat))
    return progress


def _vacate(run: Run, seat: int) -> None:
    run.members[seat].hero.gone = True
    if run.leader == seat and run.seats:
        run.leader = run.seats[0]


def _walkover(run: Run) -> Outcome | None:
    """The result when a whole side has walked away."""
    sides_left = {member.hero.side for member in run.party}
    if 0 not in sides_left:
        return "lost"
    if sides_left != {member.hero.side for member in run.members}:
        return "won"
    return None


def _play_on_the_road(pack: Pack, run: Run, progress: Progress, move: Input) -> None:
    if move.verb == "buy" and run.stage == "merchant":
        merchant.buy_ware(pack, run, progress, move.seat, move.ref)
    elif move.verb != "leave":
        votes.record_answer(pack, run, move)
    if outcome := _walkover(run):
        _finish(run, outcome)
    elif not waiting_for(pack, run):
        _settle(pack, run, progress)


def _open(run: Run, stage: Stage) -> None:
    run.stage = stage
    run.decision += 1
    for member in run.members:
        member.answer = None
        member.bought = []


def _finish(run: Run, outcome: Outcome) -> None:
    _open(run, "done")
    run.outcome = outcome


def _move_on(pack: Pack, run: Run, progress: Progress) -> None:
    """Offer any picks that are due, and after them the next step."""
    if offers.make_offers(pack, run):
        _open(run, "pick")
        return
    run.step += 1
    if run.fixed:
        _start_battle(pack, run, progress, run.fixed, run.fixed_step)
    else:
        run.paths = forks.draw_paths(pack, run)
        _open(run, "path")


def _end_step(pack: Pack, run: Run, progress: Progress, extra_picks: int = 0) -> None:
    run.picks_left = 1 + extra_picks
    _move_on(pack, run, progress)


def _settle(pack: Pack, run: Run, progress: Progress) -> None:
    """Everyone has answered."""
    run.news = []
    run.battle = None
    run.setup = None
    run.inputs = []
    if run.stage == "pick":
        offers.take_picks(pack, run)
        _move_on(pack, run, progress)
    elif run.stage == "path":
        path = run.paths[int(votes.settle_vote(pack, run))]
        run.lanes.append(path.lane)
        _take_path(pack, run, progress, path)
    elif run.stage == "rest":
        rests.take_rest(pack, run)
        _end_step(pack, run, progress)
    elif run.stage == "event":
        _settle_event(pack, run, progress)
    else:
        _end_step(pack, run, progress)


def _settle_event(pack: Pack, run: Run, progress: Progress) -> None:
    outcome = road_events.settle_event(pack, run, progress, votes.settle_vote(pack, run))
    if outcome.fight:
        encounter = forks.draw_encounter(pack, run, outcome.fight, stream(run.seed, "ambush", run.step))
        _take_path(pack, run, progress, Path("elite" if outcome.fight == "elite" else "fight", encounter))
    elif outcome.merchant:
        _take_path(pack, run, progress, Path("merchant"))
    else:
        _end_step(pack, run, progress)


def _take_path(pack: Pack, run: Run, progress: Progress, path: Path) -> None:
    run.taken.append(path)
    run.paths = []
    if path.kind == "event":
        _open(run, "event")
    elif path.kind == "merchant":
        merchant.stock_up(pack, run)
        _open(run, "merchant")
    elif path.kind == "rest":
        _open(run, "rest")
    else:
        _start_battle(pack, run, progress, opposition_of(pack, path.ref, run.difficulty), run.step)


def _start_battle(pack: Pack, run: Run, progress: Progress, opposition: Opposition, step: int) -> None:
    run.setup = battles.setup_for(pack, run, opposition, step)
    for member in run.members:
        member.unpaid_rounds = 0
        member.unpaid_damage = 0
    run.first_battle = False
    run.losses_in_a_row = 0
    context = battle.start(pack, run.setup)
    run.battle = context.battle
    run.inputs = []
    run.round_began = 0
    progress.events += context.events
    _open(run, "battle")
    _end_battle_if_over(pack, run, progress, context)


def _play_battle(pack: Pack, run: Run, progress: Progress, move: Input, context: BattleContext) -> None:
    round_before = context.field.round
    dealt_before = {
        hero.index: hero.tally.dealt
        for hero in context.field.heroes
        if not (hero.out == "left" or run.members[hero.index].earns)
    }
    progress.events = battle.play(context, move)
    battles.record_input(run, move)
    if context.field.round == round_before and not context.field.outcome:
        return
    battles.count_unpaid(run, context.field, round_before, dealt_before)
    run.round_began = len(run.inputs)
    run.news = []
    run.decision += 1
    progress.gains += battles.potions_drunk(progress.events)
    _end_battle_if_over(pack, run, progress, context)


def _end_battle_if_over(pack: Pack, run: Run, progress: Progress, context: BattleContext) -> None:
    field = context.field
    if field.outcome is None or run.setup is None:
        return
    run.rounds += field.round
    progress.battles.append(battles.result_of(run, field, run.setup, field.outcome))
    battles.carry_over(run, context)
    if field.outcome == "won" and field.kind == "fight":
        battles.pay_out(pack, run, progress, field)
    rules = pack.rules.expedition
    if field.outcome != "won" or run.step >= run.steps:
        _finish(run, field.outcome)
    elif run.setup.opposition.rank == "elite":
        run.after_elite = True
        run.totems_left += rules.elite_totems
        if rules.elite_picks:
            run.news.append(News("elite"))
        _end_step(pack, run, progress, rules.elite_picks)
    else:
        _end_step(pack, run, progress)
