"""Loads the built-in content with an author's folder laid over it: all of it, or every fault."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import content
from bot.catalog.checks.entries import check_entries, check_whole
from bot.catalog.checks.translations import ENGLISH, LineChecker, Lines, flatten
from bot.catalog.checks.validation import validate
from bot.catalog.faults import ContentError, Fault, unknown
from bot.catalog.files.reader import MAX_FAULTS, Document, KeyPath, read_document
from bot.catalog.schema.pack import KINDS, Pack, digest_of
from bot.catalog.schema.rules import Rules
from bot.catalog.schema.values import Id, Model
from bot.catalog.text.templates import key_of, worded_parts

BUILT_IN = Path(content.__file__).parent
FOLDERS = (*KINDS, "rules", "locales")
MAX_FILES = 1_000


@dataclass(frozen=True)
class Catalog:
    pack: Pack
    locales: dict[str, Lines]
    files: dict[tuple[str, str], Path]
    """The file that each entry came from, by kind and id."""

    @cached_property
    def digest(self) -> str:
        return digest_of([self.pack.digest, sorted((name, sorted(t.items())) for name, t in self.locales.items())])


@dataclass(frozen=True)
class Changes:
    added: list[str]
    changed: list[str]
    removed: list[str]


class _Key(Model):
    id: Id


def yaml_files(root: Path) -> list[Path]:
    found = (path for path in root.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir())
    return sorted(path for path in found if not any(p.startswith((".", "~$")) for p in path.relative_to(root).parts))


def _merge(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merge(base.get(key), value) for key, value in over.items()}
    return over


def _language_code(name: str) -> str:
    language, _, region = name.replace("_", "-").partition("-")
    return language.lower() + (f"-{region.upper()}" if region else "")


class _Loader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.sources: dict[str, dict[str, Document]] = {kind: {} for kind in KINDS}
        self.ids: dict[str, set[str]] = {kind: set() for kind in KINDS}
        self.replaced: dict[tuple[str, str], Document] = {}
        self.rule_files: list[Document] = []
        self.locale_files: list[tuple[str, Document, bool]] = []

    def read_folder(self, root: Path, built_in: bool) -> None:
        paths = yaml_files(root)
        if not root.is_dir() or len(paths) > MAX_FILES:
            raise ContentError([Fault(str(root), 1, f"expected a folder of at most {MAX_FILES:,} YAML files")])
        here: dict[tuple[str, str], Document] = {}
        for path in paths:
            parts = path.relative_to(root).with_suffix("").parts
            kind = parts[0].lower()
            document = read_document(path)
            self.faults += document.faults
            if kind in KINDS:
                self._add_entries(kind, document, here)
            elif kind == "rules":
                self.rule_files.append(document)
            elif kind == "locales" and len(parts) > 1:
                self.locale_files.append((_language_code(parts[1]), document, built_in))
            elif document.data:
                cause = f"{unknown('folder', kind, FOLDERS)} (files go in: {', '.join(FOLDERS)}/LANGUAGE)"
                self.faults.append(Fault(str(path), 1, cause))

    def _add_entries(self, kind: str, document: Document, here: dict[tuple[str, str], Document]) -> None:
        self.ids[kind].update(document.likely_ids())
        for key in document.data:
            if twin := here.get((kind, key)):
                self.faults.append(document.fault((key,), f"'{key}' is also in {twin.path.name}"))
            elif key in self.sources[kind]:
                self.replaced[kind, key] = self.sources[kind][key]
            here[kind, key] = self.sources[kind][key] = document

    def blame(self, here: KeyPath, trail: KeyPath, cause: str) -> Fault:
        kind, key, *rest = (*here, *trail)
        return self.sources[str(kind)][str(key)].fault((key, *rest), cause)

    def _blame_rules(self, trail: KeyPath, cause: str) -> Fault:
        def depth(document: Document) -> int:
            return sum(trail[: end + 1] in document.lines for end in range(len(trail)))

        return max(reversed(self.rule_files), key=depth).fault(trail, cause)

    def entries(self) -> dict[str, Any]:
        found: dict[str, Any] = {kind: {} for kind in KINDS}
        for kind, model in KINDS.items():
            for key, document in sorted(self.sources[kind].items()):
                if len(self.faults) > MAX_FAULTS:
                    raise ContentError([*self.faults, document.fault((key,), "too many faults; the check stops here")])
                blame = partial(self.blame, (kind, key))
                self.faults += validate(_Key, {"id": key}, self.ids, blame, key[:50])[1]
                entry, faults = validate(model, document.data[key], self.ids, blame, key[:50])
                self.faults += faults
                if entry is not None:
                    found[kind][key] = entry
        rules: Any = {}
        for document in self.rule_files:
            rules = _merge(rules, document.data)
        found["rules"], faults = validate(Rules, rules, self.ids, self._blame_rules, "rules")
        self.faults += faults
        return found

    def unread(self, pack: Pack) -> set[str]:
        return {f"{kind}.{key}" for kind in KINDS for key in self.ids[kind] - pack.entries(kind).keys()}

    def report(self, findings: Iterator[tuple[KeyPath, str]]) -> None:
        self.faults += [self.blame((), trail, f"{key_of(trail[1:])}: {cause}") for trail, cause in findings]

    def _reworded(self, pack: Pack) -> set[str]:
        """Lines whose English an author changed: their built-in translations no longer apply."""
        stale = set()
        for (kind, key), document in self.replaced.items():
            old = validate(KINDS[kind], document.data[key], self.ids, lambda *_: Fault("", 0, ""), key)[0]
            now = {trail: line for trail, _, line in worded_parts(pack.entries(kind).get(key), (kind, key))}
            stale |= {key_of(trail) for trail, _, line in worded_parts(old, (kind, key)) if now.get(trail) != line}
        return stale

    def locales(self, pack: Pack) -> dict[str, Lines]:
        english = [document for name, document, built_in in self.locale_files if built_in and name == ENGLISH]
        interface = {key_of(trail): str(line) for document in english for trail, line in flatten(document.data)}
        checker, stale = LineChecker(pack, interface, self.unread(pack)), self._reworded(pack)
        tables: dict[str, Lines] = defaultdict(dict)
        for name, document, built_in in self.locale_files:
            if built_in and self.replaced:
                kept = {key_of(trail): line for trail, line in flatten(document.data) if key_of(trail) not in stale}
                checker.read(Document(document.path, data=kept), tables[name])
            else:
                self.faults += checker.read(document, tables[name])
        return dict(tables)


def load_catalog(overlay: Path | None = None) -> Catalog:
    """Raises ContentError with every fault that was found."""
    loader = _Loader()
    loader.read_folder(BUILT_IN, built_in=True)
    if overlay is not None and overlay.resolve() != BUILT_IN.resolve():
        loader.read_folder(overlay, built_in=False)
    entries = loader.entries()
    all_read = not loader.faults
    pack = Pack.model_construct(**entries)
    loader.report(check_entries(pack, loader.unread(pack)))
    if all_read:
        loader.report(check_whole(pack))
    locales = loader.locales(pack)
    if loader.faults:
        raise ContentError(loader.faults)
    files = {(kind, key): document.path for kind in KINDS for key, document in loader.sources[kind].items()}
    return Catalog(pack, locales, files)


def compare(old: Catalog, new: Catalog) -> Changes:
    def parts(catalog: Catalog) -> dict[str, object]:
        entries = {f"{kind}/{key}": entry for kind in KINDS for key, entry in catalog.pack.entries(kind).items()}
        rules = {f"rules/{name}": getattr(catalog.pack.rules, name) for name in Rules.model_fields}
        return entries | rules | {f"locales/{name}": lines for name, lines in catalog.locales.items()}

    before, after = parts(old), parts(new)
    return Changes(
        added=[key for key in after if key not in before],
        changed=[key for key in after if key in before and before[key] != after[key]],
        removed=[key for key in before if key not in after],
    )
