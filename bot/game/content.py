"""The content in use: the live catalog, and the older packs that activities began with."""

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.catalog.text.lines import ENGLISH
from bot.game.records.packs import read_pack, renewed, write_pack
from bot.store import packs
from bot.store.connection import Connection


class ContentRegistry:
    """Finds packs by digest, and translations by language."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._old: dict[str, Pack] = {}
        self._used: set[str] = set()
        self._renewals: dict[str, str] = {}
        self.command_ids: dict[str, int] = {}
        """By name, once Discord has given them, so that lines can link to commands."""

    def replace_catalog(self, catalog: Catalog) -> None:
        """Go live with new content. Activities under way still need the old pack."""
        self.remember(self.catalog.pack.digest, self.catalog.pack)
        self.catalog = catalog

    def remember(self, digest: str, pack: Pack) -> None:
        """Hold an old pack in memory, since reading one takes as long as many presses."""
        self._old[digest] = pack
        self._used.add(digest)

    def forget_idle_packs(self) -> None:
        """Let go of the old packs that nothing has asked for since the last call."""
        self._old = {digest: pack for digest, pack in self._old.copy().items() if digest in self._used}
        self._used = set()

    def keep(self, db: Connection, pack: Pack) -> None:
        """Store a pack, unless it is stored already."""
        if not packs.exists(db, pack.digest):
            packs.keep(db, pack.digest, write_pack(pack))

    def pack(self, db: Connection, digest: str) -> Pack:
        """The live pack or a stored one. Raises Unreadable."""
        if digest == self.catalog.pack.digest:
            return self.catalog.pack
        pack = self._old.get(digest) or read_pack(packs.read(db, digest), self.catalog.pack)
        self.remember(digest, pack)
        return pack

    def renewed(self, db: Connection, digest: str) -> Pack:
        """A stored pack under today's rules. Raises Unreadable."""
        pack = self._old.get(self._renewals.get(digest, "")) or renewed(self.pack(db, digest), self.catalog.pack)
        self._renewals[digest] = pack.digest
        self.remember(pack.digest, pack)
        self.keep(db, pack)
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
