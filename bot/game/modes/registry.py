"""Every mode, by the name that an activity is saved with."""

from bot.game.activity import Activity
from bot.game.modes.base import Mode
from bot.game.modes.daily import DailyMode
from bot.game.modes.duel import DuelMode
from bot.game.modes.expedition import ExpeditionMode
from bot.game.modes.festival import FestivalMode
from bot.game.modes.fight import FightMode
from bot.game.modes.raid import RaidMode
from bot.game.modes.trade import TradeMode
from bot.game.modes.tutorial import TutorialMode
from bot.game.records.activity_state import ModeName

_ALL = (ExpeditionMode(), FightMode(), TutorialMode(), DailyMode(), RaidMode(), DuelMode(), TradeMode(), FestivalMode())
MODES: dict[ModeName, Mode] = {mode.name: mode for mode in _ALL}


def mode_of(activity: Activity) -> Mode:
    """The mode of an activity."""
    return MODES[activity.state.mode]
