"""The content in use: the live catalog, and the older packs that activities began with."""

from sqlite3 import Connection

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.catalog.text.lines import ENGLISH
from bot.store import activities

_OLD_PACKS_KEPT = 4


class ContentRegistry:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._old: dict[str, Pack] = {}

    def keep(self, db: Connection, pack: Pack) -> None:
        if not activities.has_pack(db, pack.digest):
            activities.keep_pack(db, pack.digest, pack.to_json())

    def pack(self, db: Connection, digest: str) -> Pack:
        """Raises ValidationError if this release cannot read it."""
        if digest == (live := self.catalog.pack).digest:
            return live
        pack = self._old.pop(digest, None) or Pack.model_validate_json(activities.read_pack(db, digest))
        self._old[digest] = pack
        if len(self._old) > _OLD_PACKS_KEPT:
            del self._old[next(iter(self._old))]
        return pack

    def language(self, code: str | None) -> str | None:
        """The translation that suits a Discord language code best, such as `zh-CN` for `zh-TW`."""
        if code in self.catalog.locales or not code:
            return code
        family = code.partition("-")[0]
        return next((name for name in self.catalog.locales if name.partition("-")[0] == family), None)

    def language_or_english(self, code: str | None) -> str:
        return self.language(code) or ENGLISH
