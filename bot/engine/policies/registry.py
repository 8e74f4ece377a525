"""The policies, by the names that the simulator takes."""

from bot.engine.policies.base import Policy
from bot.engine.policies.planner import Planner
from bot.engine.policies.simple import Masher, Novice
from bot.engine.policies.skilled import Skilled
from bot.engine.policies.tactics import Habits
from bot.engine.policies.thumb import Thumb

POLICIES: dict[str, Policy] = {
    "skilled": Skilled(),
    "novice": Novice(),
    "thumb": Thumb(),
    "planner": Planner(),
    "loner": Skilled(sees_allies=False),
    "greedy_picks": Skilled(drafts="greedily"),
    "masher": Masher(),
    "random": Policy(),
}
VARIANTS: dict[str, Policy] = {
    "no_guard": Skilled(barred="guard"),
    "no_skills": Skilled(barred="skill"),
    "no_hurry": Skilled(habits=Habits(hurries=False)),
    "no_crash": Skilled(barred="crash"),
    "no_breaking": Skilled(habits=Habits(breaks_moves=False)),
    "random_picks": Skilled(drafts="at_random"),
    "stubborn": Skilled(habits=Habits(breaks_counters=False)),
}
"""`skilled` with one thing taken away."""
