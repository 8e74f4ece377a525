"""The content in use: the live catalog, and the older packs that activities began with."""

from sqlite3 import Connection

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.catalog.text.lines import ENGLISH
from bot.game.records.packs import read_pack
from bot.store import packs

_OLD_PACKS_KEPT = 4


class ContentRegistry:
    """Finds packs by digest, and translations by language."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._old: dict[str, Pack] = {}
        """The least recently used is first."""

    def keep(self, db: Connection, pack: Pack) -> None:
        """Store a pack, unless it is stored already."""
        if not packs.exists(db, pack.digest):
            packs.keep(db, pack.digest, pack.to_json())

    def pack(self, db: Connection, digest: str) -> Pack:
        """The live pack or a stored one. Raises Unreadable."""
        if digest == self.catalog.pack.digest:
            return self.catalog.pack
        pack = self._old.pop(digest, None) or read_pack(packs.read(db, digest))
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
        """`language`, or English where there is no translation."""
        return self.language(code) or ENGLISH
