"""The policies, by the names that the simulator takes."""

from bot.engine.policies.base import Policy
from bot.engine.policies.simple import Masher, Novice
from bot.engine.policies.skilled import Skilled

POLICIES: dict[str, Policy] = {"skilled": Skilled(), "novice": Novice(), "masher": Masher(), "random": Policy()}
VARIANTS: dict[str, Policy] = {
    "no_guard": Skilled(barred="guard"),
    "no_skills": Skilled(barred="skill"),
    "no_hurry": Skilled(barred="hurry"),
    "random_picks": Skilled(drafts=False),
    "stubborn": Skilled(breaks_counters=False),
}
"""`skilled` with one thing taken away."""
