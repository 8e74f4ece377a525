"""What was won outlives its festival: titles and items are put back into content that has lost them."""

import json
import logging
import re
from dataclasses import replace
from typing import Any

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.catalog.schema.values import adapter_of
from bot.catalog.schema.world import Item
from bot.game.records.upgrades import Unreadable
from bot.game.transaction import Transaction
from bot.store import keepsakes
from bot.store.keepsakes import Keepsake

log = logging.getLogger(__name__)


def _entry_at(pack: Pack, path: str) -> Any:
    kind, _, key = path.partition(".")
    return pack.entries(kind).get(key)


def _winnable(catalog: Catalog) -> set[str]:
    """Every prize and keepsake, and each title that is in a festival's folder."""
    pack = catalog.pack
    paths = {f"items.{key}" for key, item in pack.items.items() if item.keepsake}
    folders = [catalog.files["festivals", key].parent for key in pack.festivals]
    for (kind, key), file in catalog.files.items():
        if kind == "titles" and any(map(file.is_relative_to, folders)):
            paths.add(f"titles.{key}")
    for festival in pack.festivals.values():
        for prize in festival.prizes.every:
            paths.update(f"items.{key}" for key in prize.items)
            paths.update([f"titles.{prize.title}"] if prize.title else [])
    return paths


def _with_its_statuses(pack: Pack, path: str) -> list[str]:
    """An entry, and each status that its effects, conditions or texts name, directly or through another."""
    paths = [path]
    for found in paths:
        entry = _entry_at(pack, found)
        words = set(re.findall(r"\w+", adapter_of(type(entry)).dump_json(entry).decode()))
        paths += [f"statuses.{key}" for key in pack.statuses if key in words and f"statuses.{key}" not in paths]
    return paths


def _lines_of(catalog: Catalog, path: str) -> str:
    beginnings = tuple(f"{one}." for one in _with_its_statuses(catalog.pack, path))
    by_language = {
        language: {key: line for key, line in lines.items() if key.startswith(beginnings)}
        for language, lines in catalog.locales.items()
    }
    return json.dumps(by_language, ensure_ascii=False)


def take_note(tx: Transaction) -> None:
    """Keep what can be won while a festival is open, and follow any change to what has been kept."""
    catalog = tx.registry.catalog
    pack = catalog.pack
    noted_in = {keepsake.path: keepsake.catalog for keepsake in keepsakes.read_all(tx.db)}
    paths = {*noted_in, *(_winnable(catalog) if pack.open_festivals(tx.calendar.day) else ())}
    for path in sorted(paths):
        if noted_in.get(path) != catalog.digest and _entry_at(pack, path):
            tx.registry.keep(tx.db, pack)
            keepsakes.write(tx.db, Keepsake(path, pack.digest, catalog.digest, _lines_of(catalog, path)))


def _put_back(catalog: Catalog, keepsake: Keepsake, old: Pack) -> Catalog:
    pack = catalog.pack
    missing = [path for path in _with_its_statuses(old, keepsake.path) if not _entry_at(pack, path)]
    for path in missing:
        kind, _, key = path.partition(".")
        entry = _entry_at(old, path)
        if isinstance(entry, Item):
            entry = replace(entry, shop=False)
        grown: dict[str, Any] = {kind: pack.entries(kind) | {key: entry}}
        pack = replace(pack, **grown)
    beginnings = tuple(f"{path}." for path in missing)
    stored = json.loads(keepsake.lines)
    locales = {
        language: {key: line for key, line in stored.get(language, {}).items() if key.startswith(beginnings)} | lines
        for language, lines in catalog.locales.items()
    }
    return replace(catalog, pack=pack, locales=locales, kept=catalog.kept | {keepsake.path})


def with_keepsakes(tx: Transaction, catalog: Catalog) -> Catalog:
    """Content that is about to go live, with those that it has lost."""
    for keepsake in keepsakes.read_all(tx.db):
        if not _entry_at(catalog.pack, keepsake.path):
            try:
                catalog = _put_back(catalog, keepsake, tx.registry.pack(tx.db, keepsake.digest))
            except Unreadable as error:
                log.warning(
                    "Could not bring back %s, which stays unseen in its owners' saves: %s", keepsake.path, error
                )
    return catalog
