"""What a reload changed."""

from dataclasses import dataclass

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import KINDS
from bot.catalog.schema.rules import Rules


@dataclass(frozen=True)
class Changes:
    """Entries, groups of rules and languages, each named as `kind/id`."""

    added: list[str]
    changed: list[str]
    removed: list[str]
    outliving: list[str]
    """Gone from the files, but kept for the players who won them."""


def _parts(catalog: Catalog) -> dict[str, object]:
    parts: dict[str, object] = {}
    for kind in KINDS:
        for key, entry in catalog.pack.entries(kind).items():
            parts[f"{kind}/{key}"] = entry
    for name in Rules.__dataclass_fields__:
        parts[f"rules/{name}"] = getattr(catalog.pack.rules, name)
    for language, lines in catalog.locales.items():
        parts[f"locales/{language}"] = lines
    return parts


def compare(old: Catalog, new: Catalog) -> Changes:
    """How `new` differs from `old`."""
    before = _parts(old)
    after = _parts(new)
    return Changes(
        added=[key for key in after if key not in before],
        changed=[key for key in after if key in before and before[key] != after[key]],
        removed=[key for key in before if key not in after],
        outliving=sorted(path.replace(".", "/") for path in new.kept - old.kept),
    )
