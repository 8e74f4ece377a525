"""What this process does when another one, or the database, comes or goes."""

from collections.abc import Callable

from bot.delivery.alarms import Alarms
from bot.delivery.clocks import Clocks

_DATABASE = "the database"


class Peers:
    """The database's watcher. `reload` starts reading the content again."""

    def __init__(self, clocks: Clocks, alarms: Alarms, reload: Callable[[], None]) -> None:
        self.clocks = clocks
        self.alarms = alarms
        self.reload = reload

    def database_lost(self) -> None:
        """Nobody can press, so nobody's time runs."""
        self.clocks.pause(_DATABASE)

    def database_back(self) -> None:
        """Each open decision has its whole time again."""
        self.clocks.resume(_DATABASE)

    def take_over(self, activity_ids: list[int]) -> None:
        """The process that has gone may have been waiting for an alarm too."""
        self.clocks.adopt(activity_ids)
        self.alarms.ring_now()

    def reload_asked(self) -> None:
        """Each process reads its own content folder."""
        self.reload()
