"""What players type: heroes' names, and the names of things."""

import unicodedata
from collections.abc import Sequence

from bot.catalog.faults import nearest
from bot.game.messages import Refusal
from bot.game.records.activity import NO_NAME
from bot.game.transaction import Transaction

NAME_LENGTH = 20
_JOINER = "\u200d"
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def _is_hidden(letter: str) -> bool:
    """The joiner is allowed, for emoji."""
    return letter in _BLANKS or (unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter != _JOINER)


def tidy(text: str) -> str:
    """One line, without controls, direction marks or piles of accents."""
    kept: list[str] = []
    for letter in unicodedata.normalize("NFC", " ".join(text.split())):
        is_piled = len(kept) > 1 and all(map(unicodedata.combining, (*kept[-2:], letter)))
        if not (is_piled or _is_hidden(letter)):
            kept.append(letter)
    return "".join(kept).strip(" " + _JOINER)


def hero_name(typed: str | None, fallback: str = "") -> str:
    """The name that was typed, or a refusal. With none typed, as much of `fallback` as fits."""
    if typed is None:
        return tidy(fallback)[:NAME_LENGTH].strip() or NO_NAME
    name = tidy(typed)
    if not 1 <= len(name) <= NAME_LENGTH:
        raise Refusal("bad_name", most=NAME_LENGTH)
    return name


def _spellings(tx: Transaction, kind: str) -> dict[str, str]:
    found = {}
    if kind == "zones":
        found = {str(number): key for number, key in enumerate(tx.pack.zone_order, 1)}
    for key, entry in tx.pack.entries(kind).items():
        translated = (lines.get(f"{kind}.{key}.name", key) for lines in tx.registry.catalog.locales.values())
        found |= {name.casefold(): key for name in (key, f"{kind}/{key}", entry.name, *translated)}
    return found


def find_among(tx: Transaction, kinds: Sequence[str], typed: str) -> tuple[str, str]:
    """A kind and an id, from the id or its name in any language. Autocomplete only suggests, so anything may arrive."""
    spellings: dict[str, tuple[str, str]] = {}
    for kind in reversed(kinds):
        spellings |= {name: (kind, key) for name, key in _spellings(tx, kind).items()}
    word = unicodedata.normalize("NFKC", typed).strip().casefold()
    if word in spellings:
        return spellings[word]
    what = f"kind.{kinds[0]}" if len(kinds) == 1 else "kind.any"
    if guess := nearest(word, spellings):
        raise Refusal("unknown_guess", word=typed, what=what, entry=".".join(spellings[guess]))
    raise Refusal("unknown", word=typed, what=what)


def find(tx: Transaction, kind: str, typed: str) -> str:
    """The id of the entry of one kind that a player means."""
    if typed in tx.pack.entries(kind):
        return typed
    return find_among(tx, [kind], typed)[1]


def find_language(tx: Transaction, typed: str) -> str | None:
    """The translation that a player means. None, for `auto`, follows Discord."""
    if typed == "auto":
        return None
    if language := tx.registry.language(typed):
        return language
    raise Refusal("unknown_language", word=typed, known=", ".join(sorted(tx.registry.catalog.locales)))
