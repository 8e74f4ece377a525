"""Loads the built-in content with an author's folder laid over it: all of it, or every fault."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import content
from bot.catalog.checks.entries import check_entries, check_unread_texts
from bot.catalog.checks.translations import LineChecker, doubled_command_names
from bot.catalog.checks.validation import Finding, validate
from bot.catalog.checks.whole import check_whole, colliding_icons
from bot.catalog.faults import ContentError, Fault, KeyPath, key_of
from bot.catalog.files.reader import MAX_FAULTS
from bot.catalog.files.sources import Sources
from bot.catalog.schema.pack import KINDS, Pack, digest_of
from bot.catalog.schema.parts import worded_parts
from bot.catalog.schema.rules import Rules
from bot.catalog.schema.values import Id, Model
from bot.catalog.text.lines import ENGLISH, Lines, flatten

BUILT_IN = Path(content.__file__).parent
_RETIRED_RULES = (
    ("expedition", "third_path"),
    ("expedition", "fresh_offers"),
    ("party", "keeps_order"),
    ("party", "open_choices"),
)


@dataclass(frozen=True)
class Catalog:
    """A pack, with the translations that go with it."""

    pack: Pack
    locales: dict[str, Lines]
    files: dict[tuple[str, str], Path]
    """The file that each entry came from, by kind and id."""
    warnings: tuple[Fault, ...] = ()
    """What an author should mend, though the content can be played."""
    kept: frozenset[str] = frozenset()
    """The entries, as `kind.id`, that are in no file any more, and are here because players have won them."""

    @cached_property
    def digest(self) -> str:
        """A name for the parsed values, whatever the files looked like."""
        translations = sorted((language, sorted(lines.items())) for language, lines in self.locales.items())
        return digest_of([self.pack.digest, translations])


class _Key(Model):
    id: Id


class _Loader:
    """Turns files into a catalog, and collects the faults on the way."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        self.faults = list(sources.faults)
        self.warnings = list(sources.warnings)
        self.ids = sources.ids | {
            "owners": sources.ids["classes"] | self._written("classes", "role"),
            "gear_sets": self._written("items", "set"),
        }

    def _written(self, kind: str, name: str) -> set[str]:
        """The values of one field in all entries of a kind, even those with faults."""
        entries = [document.data[key] for key, document in self.sources.documents[kind].items()]
        return {str(entry[name]) for entry in entries if isinstance(entry, dict) and name in entry}

    def _validate(self, kind: str, written: object) -> tuple[Model | None, list[Finding]]:
        """All references are checked as an entry is read, so that its faults of shape do not hide them."""
        moves = written.get("moves") if isinstance(written, dict) else None
        return validate(KINDS[kind], written, self.ids | {"moves": set(moves) if isinstance(moves, dict) else set()})

    def _located(self, findings: Iterable[Finding], under: KeyPath = ()) -> Iterator[Fault]:
        for inside, cause in findings:
            path = (*under, *inside)
            label = path if path[0] == "rules" else (str(path[1])[:50], *path[2:])
            yield self.sources.fault_at(path, f"{key_of(label)}: {cause}")

    def _report(self, findings: Iterable[Finding], under: KeyPath = ()) -> None:
        self.faults += self._located(findings, under)

    def _read_entries(self, kind: str) -> dict[str, Model]:
        entries = {}
        for key, document in sorted(self.sources.documents[kind].items()):
            if len(self.faults) > MAX_FAULTS:
                raise ContentError([*self.faults, document.fault((key,), "too many faults; the check stops here")])
            _, id_findings = validate(_Key, {"id": key}, self.sources.ids)
            entry, findings = self._validate(kind, document.data[key])
            self._report(id_findings + findings, under=(kind, key))
            if entry is None:
                self._report(check_unread_texts(document.data[key]), under=(kind, key))
            else:
                entries[key] = entry
        return entries

    def _rules_in_use(self) -> Any:
        """A figure that the game no longer has is worth a warning, but must not stop the bot."""
        rules = self.sources.rules()
        for group, name in _RETIRED_RULES:
            if isinstance(rules.get(group), dict) and name in rules[group]:
                rules = rules | {group: {key: value for key, value in rules[group].items() if key != name}}
                self.warnings += self._located(
                    [((group, name), "this figure is retired and does nothing; remove it")], ("rules",)
                )
        return rules

    def _read_pack(self) -> Pack:
        """All that could be read. It is a sound pack only if there are no faults."""
        parts: dict[str, Any] = {kind: self._read_entries(kind) for kind in KINDS}
        parts["rules"], findings = validate(Rules, self._rules_in_use(), self.sources.ids)
        self._report(findings, under=("rules",))
        return Pack(**parts)

    def _reworded(self, pack: Pack) -> set[str]:
        """The keys of lines whose English an author has changed."""
        keys = set()
        for (kind, key), document in self.sources.replaced.items():
            built_in, _ = self._validate(kind, document.data[key])
            now = {line.path: line.english for line in worded_parts(pack.entries(kind).get(key), (kind, key))}
            for line in worded_parts(built_in, (kind, key)):
                if now.get(line.path) != line.english:
                    keys.add(key_of(line.path))
        return keys

    def _interface(self) -> Lines:
        """The built-in English of all that is not an entry."""
        files = [file for file in self.sources.locale_files if file.is_built_in and file.language == ENGLISH]
        return {key_of(path): str(line) for file in files for path, line in flatten(file.document.data)}

    def _report_doubled_names(self, language: str, keys: list[str]) -> None:
        """At the last line that gives one of them."""
        documents = [file.document for file in self.sources.locale_files if file.language == language]
        places = [(one, path) for one in documents for path, _ in flatten(one.data) if key_of(path) in keys]
        document, path = places[-1]
        self.faults.append(document.fault(path, f"{' and '.join(keys)} have the same name; Discord would refuse them"))

    def _read_locales(self, pack: Pack, unread: set[str]) -> dict[str, Lines]:
        checker = LineChecker(pack, self._interface(), unread)
        reworded = self._reworded(pack)
        locales: dict[str, Lines] = {ENGLISH: {}}
        for file in self.sources.locale_files:
            if file.is_built_in and self.sources.replaced:
                lines = checker.read_what_still_fits(file.document, reworded)
            else:
                lines = checker.read(file.document)
            locales.setdefault(file.language, {}).update(lines)
        for language, lines in locales.items():
            for keys in doubled_command_names(lines, checker.interface):
                self._report_doubled_names(language, keys)
        self.faults += checker.faults
        self.warnings += checker.warnings
        return locales

    def _is_built_in(self, kind: str, key: str) -> bool:
        return self.sources.documents[kind][key].path.is_relative_to(BUILT_IN)

    def load(self) -> Catalog:
        pack = self._read_pack()
        is_whole = not self.faults
        unread = {f"{kind}.{key}" for kind in KINDS for key in self.sources.ids[kind] - pack.entries(kind).keys()}
        self._report(check_entries(pack, unread))
        if is_whole:
            self._report(check_whole(pack))
            self.warnings += self._located(colliding_icons(pack, self._is_built_in))
        locales = self._read_locales(pack, unread)
        if self.faults:
            raise ContentError(self.faults)
        files = {(kind, key): self.sources.documents[kind][key].path for kind in KINDS for key in pack.entries(kind)}
        for document in self.sources.rule_files:
            files |= {("rules", str(path[0])): document.path for path in document.spans if path}
        # Worked out here, since a reload runs on a thread of its own and a press would otherwise wait for it.
        assert pack.digest
        return Catalog(pack, locales, files, tuple(sorted(self.warnings)))


def load_catalog(overlay: Path | None = None) -> Catalog:
    """The built-in content with `overlay` laid over it. Raises ContentError with every fault that was found."""
    sources = Sources()
    sources.read_folder(BUILT_IN, is_built_in=True)
    if overlay is not None and overlay.resolve() != BUILT_IN.resolve():
        sources.read_folder(overlay, is_built_in=False)
    return _Loader(sources).load()
