"""Standing orders: `skilled`, with a leaning that its player has chosen."""

from bot.catalog.schema.life import Stance
from bot.engine.policies.base import Policy
from bot.engine.policies.skilled import Skilled
from bot.engine.policies.tactics import Habits

_LEANINGS: dict[Stance, Habits] = {
    "bold": Habits(caution=0.6),
    "careful": Habits(caution=1.5),
    "helpful": Habits(team_spirit=1.6),
}


def on_orders(stance: Stance, may_drink: bool) -> Policy:
    """The policy that plays a hero by its orders."""
    return Skilled(barred="" if may_drink else "item", habits=_LEANINGS[stance])
