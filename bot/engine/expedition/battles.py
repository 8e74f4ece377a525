"""What a run puts into a battle, and what it takes out."""

from collections.abc import Iterable, Iterator, Mapping

from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.combat import battle
from bot.engine.dice import derive, stream
from bot.engine.expedition import recovery
from bot.engine.expedition.gains import give_item, record_gain
from bot.engine.expedition.road_rules import omen_reward, road_factor, totems_of
from bot.engine.expedition.state import BattleResult, Gain, Member, News, Progress, Run
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.events import Acted, Event
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Entrant, Opposition, Setup
from bot.engine.model.state import Battlefield, Outcome


def _entrant(pack: Pack, run: Run, member: Member) -> Entrant:
    hero = member.hero.copy()
    hero.totems = totems_of(pack, run, member)
    return hero


def setup_for(pack: Pack, run: Run, opposition: Opposition, step: int) -> Setup:
    """The setup of the run's next battle."""
    return Setup(
        seed=derive(run.seed, "battle", run.step),
        entrants=[_entrant(pack, run, member) for member in run.members],
        opposition=opposition,
        difficulty=run.difficulty,
        step=step,
        first_battle=run.first_battle,
        losses_in_a_row=run.losses_in_a_row,
        rounds=run.sortie_rounds,
        health=run.enemy_health,
        omens=[*pack.omen_order[: run.omen], *run.extra_rules],
    )


def _overrides(new: Input, old: Input) -> bool:
    if new.seat != old.seat:
        return False
    if new.verb in battle.ACTIONS or new.verb == "undo":
        return old.verb in battle.ACTIONS
    return new.verb == old.verb and new.verb in ("target", "hurry")


def record_input(run: Run, move: Input) -> None:
    """Keep an input for the replay, in place of any that it overrides in this round."""
    for index in range(run.round_began, len(run.inputs)):
        if _overrides(move, run.inputs[index]):
            del run.inputs[index]
            break
    run.inputs.append(move)


def potions_drunk(events: Iterable[Event]) -> Iterator[Gain]:
    """The loss of each potion that was drunk."""
    for event in events:
        if type(event) is Acted and event.verb == "item":
            yield Gain(event.who, item=event.ref, count=-1)


def count_unpaid(run: Run, field: Battlefield, round_before: int, dealt_before: Mapping[int, int]) -> None:
    """Rounds have just been played. Add them, and their damage, to each seat that does not earn."""
    played = field.round - round_before + (field.outcome is not None)
    for seat, dealt in dealt_before.items():
        run.members[seat].unpaid_rounds += played
        run.members[seat].unpaid_damage += field.heroes[seat].tally.dealt - dealt


def _paid_share(member: Member, field: Battlefield) -> float:
    return 1 - member.unpaid_rounds / field.round


def result_of(run: Run, field: Battlefield, setup: Setup, outcome: Outcome) -> BattleResult:
    """The record of a battle that has ended."""
    enemies = [enemy for enemy in field.enemies if not enemy.summoned]
    return BattleResult(
        setup,
        run.inputs,
        outcome,
        field.round,
        tallies=[hero.tally for hero in field.heroes],
        health=[hero.health for hero in field.heroes],
        enemy_health=sum(enemy.hp for enemy in enemies) / max(1, sum(enemy.stats.hp for enemy in enemies)),
        tuned=field.tendencies.tuned,
        paid_shares=[_paid_share(member, field) for member in run.members],
        unpaid_damage=[member.unpaid_damage for member in run.members],
    )


def carry_over(run: Run, context: BattleContext) -> None:
    """Members keep their wounds, belts and Hurry. After a win, the fallen stand up if there is further to go."""
    for seat in run.seats:
        hero = run.members[seat].hero
        fighter = context.field.heroes[seat]
        hero.belt = list(fighter.belt)
        hero.hurry = context.hand(fighter).hurry
        hero.health = fighter.health
        if context.field.outcome == "won" and fighter.out and not run.fixed:
            hero.health = context.rules.expedition.stand_up / FULL
            run.news.append(News("stood_up", seat))
    if context.field.outcome == "won" and run.step < run.steps:
        recovery.recover(run, context)


def pay_out(pack: Pack, run: Run, progress: Progress, field: Battlefield) -> None:
    """XP, gold and drops for a win, by each hero's share of rounds in which it earned. Summoned enemies give none."""
    beaten = [pack.enemies[enemy.kind] for enemy in field.enemies if not enemy.summoned]
    reward = pack.rules.difficulties[run.difficulty].reward * (1 + omen_reward(pack, run.omen) / FULL)
    for seat in run.seats:
        member = run.members[seat]
        share = _paid_share(member, field)
        if not share:
            continue
        xp = round(sum(enemy.xp for enemy in beaten) * reward * member.xp_rate * share)
        gold_rate = member.gold_rate * road_factor(pack, run, member, "gold")
        gold = round(sum(enemy.gold for enemy in beaten) * reward * gold_rate * share)
        record_gain(pack, run, progress, Gain(seat, xp, gold))
        dice = stream(run.seed, "loot", run.step, seat)
        for enemy in beaten:
            if enemy.drops and dice.chance(enemy.drop * share):
                give_item(pack, run, progress, seat, dice.weighted(enemy.drops), dice)
