"""Reloads content when a file is saved."""

from collections.abc import Callable

from bot.catalog.changes import compare
from bot.catalog.faults import ContentError
from bot.catalog.files.sources import yaml_files
from bot.catalog.loader import BUILT_IN, load_catalog
from bot.dev.adapter import World


class Watcher:
    def __init__(self, world: World, report: Callable[[str], None]) -> None:
        self.world, self.report = world, report
        self.seen = self._stamps()

    def _stamps(self) -> dict[object, tuple[int, int]]:
        stamps: dict[object, tuple[int, int]] = {}
        for root in filter(None, (BUILT_IN, self.world.settings.overlay)):
            for path in yaml_files(root):
                try:
                    stamps[path] = ((stat := path.stat()).st_mtime_ns, stat.st_size)
                except OSError:
                    continue  # An editor is replacing it.
        return stamps

    def check(self) -> None:
        if (stamps := self._stamps()) == self.seen:
            return
        self.seen, registry = stamps, self.world.bot.game.registry
        try:
            old, registry.catalog = registry.catalog, load_catalog(self.world.settings.overlay)
        except ContentError as error:
            self.report(f"Not reloaded; the old content stays live.\n{error}")
            return
        changes = vars(compare(old, registry.catalog))
        self.report(
            "Reloaded. " + " ".join(f"{how.title()}: {', '.join(what)}." for how, what in changes.items() if what)
        )
