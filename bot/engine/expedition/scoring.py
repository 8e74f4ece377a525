"""What a run scores, in the daily and at a festival."""

from bot.catalog.schema.pack import Pack
from bot.engine.expedition.state import Run


def steps_done(run: Run) -> int:
    """Of a run that has ended."""
    return run.steps if run.outcome == "won" else max(0, run.step - 1)


def score_of(pack: Pack, run: Run) -> int:
    """For each step, and for a win the more the healthier and the quicker it was."""
    rules = pack.rules.daily
    score = rules.step_score * steps_done(run)
    if run.outcome == "won":
        health = sum([member.hero.health for member in run.party]) / len(run.party)
        score += max(0, rules.win_score + round(rules.hp_score * health) - rules.round_cost * run.rounds)
    return score
