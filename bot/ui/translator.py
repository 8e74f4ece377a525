"""Looks up every word that a player reads, in one language."""

import re
from typing import Any

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.catalog.text.formats import formats_of
from bot.catalog.text.lines import ENGLISH
from bot.catalog.text.templates import PLACEHOLDER, figures_for
from bot.game.messages import Message
from bot.game.names import tidy
from bot.ui.screen import Button, Style, clip, press_id

_MARKUP = re.compile(r"([\\*_~`|>\[\]()#-])")
_LIVE_TEXT = re.compile(r"([@<:]|\.(?=\w))")


def escape(text: str) -> str:
    """A player's text as text: no markup, and a zero-width space wherever a ping, link or emoji code could start."""
    return _LIVE_TEXT.sub("\\1\u200b", _MARKUP.sub(r"\\\1", text))


class Translator:
    __slots__ = ("anonymous", "catalog", "english", "language", "lines", "pack")

    def __init__(self, catalog: Catalog, language: str, pack: Pack | None = None, anonymous: bool = False) -> None:
        self.catalog, self.language, self.anonymous = catalog, language, anonymous
        self.pack = pack or catalog.pack
        self.english = catalog.locales[ENGLISH]
        self.lines = catalog.locales.get(language, self.english)

    def on(self, pack: Pack) -> "Translator":
        """These words for the content that an activity began with."""
        return Translator(self.catalog, self.language, pack, self.anonymous)

    def __call__(self, key: str, /, **facts: object) -> str:
        line = self.lines.get(key) or self.english[key]
        if isinstance(count := facts.get("count"), int):
            language = self.language if key in self.lines else ENGLISH
            line = self.catalog.locales.get(language, self.english).get(
                f"{key}.{formats_of(language).plural_form(count)}", line
            )
        if not facts:
            return line
        return line.format_map({name: f"{fact:,}" if type(fact) is int else fact for name, fact in facts.items()})

    def part(self, path: str) -> Any:
        """The piece of content at a dotted path, such as `enemies.flame_lord.phases.0`."""
        found: Any = self.pack
        for step in path.split("."):
            if isinstance(found, dict):
                found = found[step]
            else:
                found = found[int(step)] if isinstance(found, tuple) else getattr(found, step)
        return found

    def name(self, path: str) -> str:
        key = path + ".name"
        return self.lines.get(key) or self.english.get(key) or self.pack.names[key]

    def titled(self, path: str) -> str:
        return f"{self.part(path).icon} {self.name(path)}"

    def text(self, path: str, field: str = "text") -> str:
        """A description with its figures filled in. A translation that quotes one it no longer has gives way."""
        part, key = self.part(path), f"{path}.{field}"
        own: str = getattr(part, field)
        template = own and (self.lines.get(key) or self.english.get(key) or own)
        if "{" not in template:
            return template
        figures = figures_for(template + own, part, self.pack.statuses)
        if not figures.keys() >= set(PLACEHOLDER.findall(template)):
            template = own
        return PLACEHOLDER.sub(lambda name: figures[name[1]].written(formats_of(self.language)), template)

    def plain_name(self, name: str) -> str:
        """A hero's name for a button or menu, where there is no markup."""
        return self("word.someone") if self.anonymous or name == "?" else name

    def hero_name(self, name: str) -> str:
        name = self.plain_name(name)
        return name if name.isalnum() else escape(name)

    def listed(self, items: list[str]) -> str:
        return formats_of(self.language).listed(items)

    def rounds(self, count: int) -> str:
        return self("word.rounds", count=count)

    def button(
        self, key: str, verb: str, *parts: object, style: Style = Style.PLAIN, icon: str = "", off: bool = False
    ) -> Button:
        return Button(self(f"button.{key}"), press_id(verb, *parts), style, icon, off)

    def _fact(self, name: str, fact: Any) -> object:
        """Some facts are ids or players' text, by the name that they go by."""
        match name:
            case "name":
                return self.hero_name(fact)
            case "word":
                return "…" if self.anonymous else escape(clip(tidy(fact), 80))
            case "what":
                return self(fact)
            case "permissions":
                return self.listed([self(f"permission.{one}") for one in fact])
            case "entry" | "other":
                return self.name(fact)
            case "skill":
                return self.name(f"skills.{fact}") if fact in self.pack.skills else escape(fact)
        return fact

    def message(self, message: Message | None) -> str:
        if message is None:
            return ""
        return self(message.key, **{name: self._fact(name, fact) for name, fact in message.facts.items()})
