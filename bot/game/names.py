"""What players type: heroes' names, and the names of things."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from bot.catalog.faults import nearest
from bot.catalog.loader import Catalog
from bot.game.calendar import DAY
from bot.game.messages import Refusal
from bot.game.records.activity_state import NO_NAME
from bot.game.transaction import Transaction

NAME_LENGTH = 20
CORE_RULES = ("attack", "guard", "drum", "hurry", "crash", "break", "armour", "mp", "anthem", "help_up")
"""They are no entries of the content, but the codex has a page for each."""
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


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """A name without case, accents, spaces or punctuation, for finding what a player means. It can join two words."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(filter(str.isalnum, letters)) or letters.strip()


def is_barred(tx: Transaction, name: str) -> bool:
    """Whether a name holds a word that the host has listed."""
    return any(fold(word) in fold(name) for word in tx.live_pack.rules.life.barred_words)


def chosen_name(tx: Transaction, typed: str, locked_until: float) -> str:
    """The name that a player has typed for a hero or a band, or a refusal."""
    if tx.now < locked_until:
        raise Refusal("name_locked", count=math.ceil((locked_until - tx.now) / DAY))
    name = hero_name(typed)
    if is_barred(tx, name):
        raise Refusal("name_barred")
    return name


def identity(text: str) -> str:
    """What two names must share to be the same one. Case, width and spacing do not count, but every mark does."""
    return "".join(unicodedata.normalize("NFKC", tidy(text)).casefold().split())


def names_of(catalog: Catalog, kind: str, key: str) -> list[str]:
    """An entry's id, and its name in each language."""
    translated = (lines.get(f"{kind}.{key}.name") for lines in catalog.locales.values())
    return [key, catalog.pack.entries(kind)[key].name, *filter(None, translated)]


def _spellings(catalog: Catalog, kind: str, key: str) -> list[str]:
    """Its names, and the value and labels of its suggestion, since Discord may send either."""
    names = names_of(catalog, kind, key)
    kinds = [word for lines in catalog.locales.values() if (word := lines.get(f"kind.{kind}"))]
    found = [*names, f"{kind}/{key}", *(f"{name} · {word}" for name in names[1:] for word in kinds)]
    if kind == "zones" and key in catalog.pack.festival_in:
        found += names_of(catalog, "festivals", catalog.pack.festival_in[key])
    elif kind == "zones":
        found.append(str(catalog.pack.number_of(key)))
    return found


def _unknown(kinds: Sequence[str], typed: str, known: Mapping[str, list[tuple[str, str]]]) -> Refusal:
    what = f"kind.{kinds[0]}" if len(kinds) == 1 else "kind.any"
    word = fold(typed)
    guess = nearest(word, known) or next((name for name in known if word and word in name), None)
    if guess:
        return Refusal("unknown_guess", word=typed, what=what, entry=".".join(known[guess][0]))
    return Refusal("unknown", word=typed, what=what)


def find_among(tx: Transaction, kinds: Sequence[str], typed: str) -> tuple[str, str]:
    """A kind and an id, from anything that an entry may be called. Of two kinds, the earlier is meant."""
    catalog = tx.registry.catalog
    known: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for kind in kinds:
        for key in catalog.pack.entries(kind):
            for name in set(map(fold, _spellings(catalog, kind, key))):
                known[name].append((kind, key))
    matches = known.get(fold(typed))
    if not matches:
        raise _unknown(kinds, typed, known)
    matches = [entry for entry in matches if typed.strip() in _spellings(catalog, *entry)] or matches
    matches = [entry for entry in matches if identity(typed) in map(identity, _spellings(catalog, *entry))] or matches
    rivals = [key for kind, key in matches if kind == matches[0][0]]
    if len(rivals) > 1:
        raise Refusal("ambiguous", word=typed, known=", ".join(f"`{key}`" for key in rivals))
    return matches[0]


def find(tx: Transaction, kind: str, typed: str) -> str:
    """The id of the entry of one kind that a player means."""
    if typed in tx.live_pack.entries(kind):
        return typed
    return find_among(tx, [kind], typed)[1]


def rule_names(catalog: Catalog, key: str) -> list[str]:
    """What one of `CORE_RULES` is called, in each language and in its suggestion."""
    called = [(lines.get(f"rule.{key}"), lines.get("kind.rules")) for lines in catalog.locales.values()]
    names = [name for name, _ in called if name]
    return [key, f"rules/{key}", *names, *(f"{name} · {kind}" for name, kind in called if name)]


def find_page(tx: Transaction, kinds: Sequence[str], typed: str) -> tuple[str, str]:
    """The same as `find_among`, but a core rule is of the kind `rules`, and comes before any entry."""
    for key in CORE_RULES:
        if fold(typed) in map(fold, rule_names(tx.registry.catalog, key)):
            return "rules", key
    return find_among(tx, kinds, typed)


def find_language(tx: Transaction, typed: str) -> str | None:
    """The translation that a player means, by its code or its own name. None follows Discord."""
    locales = tx.registry.catalog.locales
    meanings: dict[str, str | None] = {"auto": None}
    for code, lines in locales.items():
        meanings[fold(lines.get("options.auto", "auto"))] = None
        meanings[fold(lines.get("word.language", code))] = code
        meanings[fold(code)] = code
    if fold(typed) in meanings:
        return meanings[fold(typed)]
    if language := tx.registry.language(typed.strip()):
        return language
    raise Refusal("unknown_language", word=typed, known=", ".join(sorted(locales)))
