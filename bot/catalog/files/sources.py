"""Reads folders of content, and knows which file each entry came from."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bot.catalog.faults import ContentError, Fault, KeyPath, unknown
from bot.catalog.files.document import Document
from bot.catalog.files.reader import read_document
from bot.catalog.schema.pack import KINDS

FOLDERS = (*KINDS, "rules", "locales")
MAX_FILES = 1_000


class LocaleFile(NamedTuple):
    """A file of translated lines."""

    language: str
    document: Document
    is_built_in: bool


def _visible_files(root: Path) -> Iterator[Path]:
    for path in root.rglob("*"):
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(root).parts)
        if not is_hidden and not path.is_dir():
            yield path


def yaml_files(root: Path) -> list[Path]:
    """The YAML files under a folder, without hidden ones and editors' lock files."""
    return sorted(path for path in _visible_files(root) if path.suffix.lower() in (".yaml", ".yml"))


def _misnamed_files(root: Path) -> Iterator[Fault]:
    """Files that look meant as content, such as the `.yaml.txt` that Notepad makes."""
    for path in _visible_files(root):
        in_content_folder = path.relative_to(root).parts[0].lower() in FOLDERS
        if in_content_folder and path.suffix.lower() in (".txt", ".json", ""):
            yield Fault(str(path), 1, "not read: a content file's name must end in .yaml")


def _language_code(name: str) -> str:
    """A folder's name as Discord writes the code: `zh_cn` is `zh-CN`."""
    language, _, region = name.replace("_", "-").partition("-")
    if not region:
        return language.lower()
    return f"{language.lower()}-{region.upper()}"


def _place_of(path: Path, root: Path) -> tuple[str, ...]:
    """The folders that say what a file holds, and its name. `festivals/NAME/` is a content folder of its own."""
    parts = path.relative_to(root).with_suffix("").parts
    is_in_a_festival = len(parts) > 2 and parts[0].lower() == "festivals" and parts[2].lower() in FOLDERS
    return parts[2:] if is_in_a_festival else parts


def _merge(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merge(base.get(key), value) for key, value in over.items()}
    return over


class Sources:
    """The files of one or more folders. An id in a later folder replaces the same id in an earlier one."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.documents: dict[str, dict[str, Document]] = {kind: {} for kind in KINDS}
        """By kind and id, the file that holds each entry."""
        self.ids: dict[str, set[str]] = {kind: set() for kind in KINDS}
        """By kind. It includes the ids in files that could not be parsed."""
        self.replaced: dict[tuple[str, str], Document] = {}
        """By kind and id, the earlier file of each entry that was replaced."""
        self.rule_files: list[Document] = []
        self.locale_files: list[LocaleFile] = []

    def read_folder(self, root: Path, is_built_in: bool) -> None:
        """Lay a folder over those that were read before."""
        paths = yaml_files(root)
        if not root.is_dir() or len(paths) > MAX_FILES:
            raise ContentError([Fault(str(root), 1, f"expected a folder of at most {MAX_FILES:,} YAML files")])
        self.warnings += _misnamed_files(root)
        in_this_folder: dict[tuple[str, str], Document] = {}
        for path in paths:
            parts = _place_of(path, root)
            kind = parts[0].lower()
            document = read_document(path)
            self.faults += document.faults
            self.warnings += document.warnings
            if kind in KINDS:
                self._add_entries(kind, document, in_this_folder)
            elif kind == "rules":
                self.rule_files.append(document)
            elif kind == "locales" and len(parts) > 1:
                self.locale_files.append(LocaleFile(_language_code(parts[1]), document, is_built_in))
            elif document.data:
                cause = f"{unknown('folder', kind, FOLDERS)} (files go in: {', '.join(FOLDERS)}/LANGUAGE)"
                self.faults.append(Fault(str(path), 1, cause))

    def _add_entries(self, kind: str, document: Document, in_this_folder: dict[tuple[str, str], Document]) -> None:
        self.ids[kind].update(document.likely_ids())
        for key in document.data:
            if twin := in_this_folder.get((kind, key)):
                other = twin.path if twin.path.name == document.path.name else twin.path.name
                self.faults.append(document.fault((key,), f"'{key}' is also in {other}"))
            elif key in self.documents[kind]:
                self.replaced[kind, key] = self.documents[kind][key]
            in_this_folder[kind, key] = document
            self.documents[kind][key] = document

    def rules(self) -> Any:
        """All the rule files as one mapping, where a later figure replaces an earlier one."""
        merged: Any = {}
        for document in self.rule_files:
            merged = _merge(merged, document.data)
        return merged

    def fault_at(self, path: KeyPath, cause: str) -> Fault:
        """A fault at `path`, which starts with a kind and an id, or with `rules`."""
        kind = str(path[0])
        inside = path[1:]
        if kind != "rules":
            return self.documents[kind][str(inside[0])].fault(inside, cause)

        def depth_reached(document: Document) -> int:
            return sum(inside[: end + 1] in document.lines for end in range(len(inside)))

        return max(reversed(self.rule_files), key=depth_reached).fault(inside, cause)
