"""What options suggest while a player types: only what they can use, in their own language."""

from collections.abc import Callable, Coroutine, Iterable
from typing import Any, NamedTuple

from discord import Interaction, app_commands

from bot.client import Wardrum
from bot.delivery.replies import translator_for
from bot.delivery.responder import actor_of
from bot.game import names
from bot.game.names import fold
from bot.game.social import warbands
from bot.game.town import usable
from bot.game.transaction import Transaction
from bot.store.database import Unavailable
from bot.ui.codex.shelves import SHELVES, pages_of
from bot.ui.markup import clip, dotted
from bot.ui.screen import MAX_OPTIONS
from bot.ui.translator import Translator

Choices = list[app_commands.Choice[str]]
Suggest = Callable[[Interaction[Wardrum], str], Coroutine[Any, Any, Choices]]


class _Candidate(NamedTuple):
    label: str
    value: str
    spellings: list[str]


def _matching(typed: str, candidates: Iterable[_Candidate]) -> Choices:
    """Those whose label starts with what was typed come first."""
    word = fold(typed)
    found = [one for one in candidates if any(word in fold(name) for name in (one.label, *one.spellings))]
    found.sort(key=lambda one: not fold(one.label).startswith(word))
    return [app_commands.Choice(name=clip(one.label, 100), value=one.value) for one in found[:MAX_OPTIONS]]


def _suggester(keys: Callable[[Transaction], Iterable[str]], words: Callable[[Translator, str], _Candidate]) -> Suggest:
    async def suggest(interaction: Interaction[Wardrum], typed: str) -> Choices:
        game = interaction.client.game
        try:
            usable, language = await game.look(actor_of(interaction), lambda tx: list(keys(tx)))
        except Unavailable:
            return []
        tr = translator_for(game.registry, language)
        return _matching(typed, (words(tr, key) for key in usable))

    return suggest


def _entries(kind: str, keys: Callable[[Transaction], Iterable[str]] | None = None) -> Suggest:
    def words(tr: Translator, key: str) -> _Candidate:
        spellings = names.names_of(tr.catalog, kind, key)
        if kind == "zones" and (festival := tr.pack.festival_in.get(key)):
            return _Candidate(tr.name(f"festivals.{festival}"), key, spellings)
        return _Candidate(tr.name(f"{kind}.{key}"), key, spellings)

    return _suggester(keys or (lambda tx: tx.live_pack.entries(kind)), words)


def _codex_entry(tr: Translator, value: str) -> _Candidate:
    kind, _, key = value.partition("/")
    if kind == "rules":
        return _Candidate(dotted(tr(f"rule.{key}"), tr("kind.rules")), value, names.rule_names(tr.catalog, key))
    return _Candidate(
        dotted(tr.name(f"{kind}.{key}"), tr(f"kind.{kind}")), value, names.names_of(tr.catalog, kind, key)
    )


def _language(tr: Translator, code: str) -> _Candidate:
    return _Candidate(tr("options.auto") if code == "auto" else tr.language_name(code), code, [code])


suggest_classes = _entries("classes", lambda tx: tx.live_pack.class_order)
suggest_zones = _entries("zones", lambda tx: (*tx.live_pack.zone_order, *tx.live_pack.festival_in))
suggest_reached_zones = _entries("zones", usable.reached_zones)
suggest_enemies = _entries("enemies")
suggest_fightable = _entries("enemies", usable.fightable_enemies)
suggest_events = _entries("events")
suggest_titles = _entries("titles")
suggest_items = _entries("items")
suggest_for_sale = _entries("items", usable.items_for_sale)
suggest_stacked = _entries("items", usable.stacked_items)
suggest_owned = _entries("items", usable.owned_items)
suggest_bands = _suggester(warbands.band_names, lambda tr, name: _Candidate(name, name, []))
suggest_languages = _suggester(lambda tx: ["auto", *tx.registry.catalog.locales], _language)
suggest_entries = _suggester(
    lambda tx: [f"{kind}/{key}" for kind in SHELVES for key in pages_of(tx.live_pack, kind)], _codex_entry
)
