"""Reloads content when a file is saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from bot.catalog.faults import ContentError
from bot.catalog.files.sources import yaml_files
from bot.catalog.loader import BUILT_IN
from bot.dev.adapter import World


class Watcher:
    """Looks at the content's files each time that it is asked."""

    def __init__(self, world: World, report: Callable[[str], None]) -> None:
        self.world = world
        self.report = report
        self.seen = self._stamps()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for root in filter(None, (BUILT_IN, self.world.settings.overlay)):
            for path in yaml_files(root):
                # An editor may be replacing it.
                with suppress(OSError):
                    stat = path.stat()
                    stamps[path] = (stat.st_mtime_ns, stat.st_size)
        return stamps

    async def check(self) -> None:
        """Reload if any file has changed, and report what came of it."""
        stamps = self._stamps()
        if stamps == self.seen:
            return
        self.seen = stamps
        try:
            changes = asdict(await self.world.reload())
        except ContentError as error:
            self.report(f"Not reloaded; the old content stays live.\n{error}")
            return
        self.report(
            "Reloaded. " + " ".join(f"{how.title()}: {', '.join(what)}." for how, what in changes.items() if what)
        )
        for warning in self.world.bot.game.registry.catalog.warnings:
            self.report(f"Warning: {warning}")
