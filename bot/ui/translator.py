"""Looks up every word that a player reads, in one language."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import Any

from bot.catalog.loader import Catalog
from bot.catalog.schema.pack import Pack
from bot.catalog.text.formats import formats_of
from bot.catalog.text.lines import ENGLISH
from bot.catalog.text.templates import PLACEHOLDER, figures_for
from bot.game.messages import Message
from bot.game.names import tidy
from bot.game.records.activity_state import NO_NAME
from bot.ui.command_links import link_commands
from bot.ui.markup import clip, date_and_time, escape, mention
from bot.ui.screen import Button, Style, press_id


class Translator:
    """Call it with a line's key and its facts. Content is named by a dotted path, such as `enemies.imp.moves.bite`."""

    __slots__ = ("anonymous", "catalog", "command_ids", "english", "formats", "language", "lines", "pack")

    def __init__(self, catalog: Catalog, language: str, command_ids: Mapping[str, int] | None = None) -> None:
        self.catalog = catalog
        self.language = language
        self.command_ids = command_ids or {}
        self.pack = catalog.pack
        self.anonymous = False
        """Whether to leave out all that players have typed."""
        self.english = catalog.locales[ENGLISH]
        self.lines = catalog.locales.get(language, self.english)
        self.formats = formats_of(language)

    def speaking(self, language: str) -> "Translator":
        """A copy in another language."""
        twin = Translator(self.catalog, language, self.command_ids)
        twin.pack = self.pack
        twin.anonymous = self.anonymous
        return twin

    def on(self, pack: Pack) -> "Translator":
        """A copy for the content that an activity began with."""
        twin = self.speaking(self.language)
        twin.pack = pack
        return twin

    def without_names(self) -> "Translator":
        """A copy that leaves out all that players have typed."""
        twin = self.speaking(self.language)
        twin.anonymous = True
        return twin

    def __call__(self, key: str, /, **facts: object) -> str:
        """A line, in English if it has no translation. The fact `count` chooses among its plural forms."""
        is_translated = bool(self.lines.get(key))
        lines = self.lines if is_translated else self.english
        line = lines[key]
        if isinstance(count := facts.get("count"), int):
            formats = self.formats if is_translated else formats_of(ENGLISH)
            line = lines.get(f"{key}.{formats.plural_form(count)}", line)
        if "`/" in line:
            line = link_commands(line, self.lines, self.command_ids)
        if not facts:
            return line
        for name, fact in facts.items():
            if isinstance(fact, int | float):
                facts[name] = self.formats.number(fact)
        return line.format_map(facts)

    def has(self, key: str) -> bool:
        """Whether there is such a line."""
        return key in self.english

    def part(self, path: str) -> Any:
        """The piece of content at a path."""
        found: Any = self.pack
        for step in path.split("."):
            if isinstance(found, dict):
                found = found[step]
            elif isinstance(found, tuple):
                found = found[int(step)]
            else:
                found = getattr(found, step)
        return found

    def name(self, path: str) -> str:
        """The name of a piece of content."""
        key = path + ".name"
        return self.lines.get(key) or self.english.get(key) or self.pack.names[key]

    def names(self, kind: str, keys: Iterable[str]) -> str:
        """The names of some entries of one kind, as a list."""
        return self.listed([self.name(f"{kind}.{key}") for key in keys])

    def titled(self, path: str) -> str:
        """Its icon and its name."""
        return f"{self.part(path).icon} {self.name(path)}"

    def text(self, path: str, field: str = "text") -> str:
        """A description with its figures filled in. A translation that quotes one it no longer has gives way."""
        part = self.part(path)
        key = f"{path}.{field}"
        own: str = getattr(part, field)
        template = own and (self.lines.get(key) or self.english.get(key) or own)
        if "{" not in template:
            return template
        figures = figures_for(template + own, part, self.pack.statuses)
        if not figures.keys() >= set(PLACEHOLDER.findall(template)):
            template = own
        return PLACEHOLDER.sub(lambda name: figures[name[1]].written(self.formats), template)

    def plain_name(self, name: str) -> str:
        """A hero's name for a button or menu, where there is no markup."""
        return self("word.someone") if self.anonymous or name == NO_NAME else name

    def hero_name(self, name: str) -> str:
        """A hero's name, safe to put in a line."""
        name = self.plain_name(name)
        return name if name.isalnum() else escape(name)

    def language_name(self, code: str) -> str:
        """What a language calls itself."""
        return self.catalog.locales.get(code, {}).get("word.language", code)

    def either(self, options: Iterable[str]) -> str:
        """Some options, of which any one will do."""
        return reduce(lambda first, second: self("board.either", first=first, second=second), options)

    def both(self, names: Iterable[str]) -> str:
        """Some names inside a list of phrases, where a comma would be taken for the next phrase."""
        joined = list(names)
        return reduce(lambda first, second: self("board.both", first=first, second=second), joined) if joined else ""

    def number(self, value: float) -> str:
        """A number with this language's separators."""
        return self.formats.number(value)

    def percent(self, rate: float) -> str:
        """A rate, in ten-thousandths, as a percentage."""
        return self.formats.percent(rate)

    def gold(self, amount: int) -> str:
        """A price or a purse."""
        return f"💰{self.formats.number(amount)}"

    def listed(self, items: Iterable[str]) -> str:
        """The items that are not empty, with this language's comma between them."""
        return self.formats.listed([item for item in items if item])

    def rounds(self, count: int) -> str:
        """A number of rounds."""
        return self("word.rounds", count=count)

    def needs(self, level: int, realm: int) -> str:
        """What opens a piece of gear or a skill. Every screen words it so."""
        realms = self.pack.rules.growth.realms
        if not 0 < realm <= len(realms):
            return self("town.level", level=level)
        return self("town.needs_realm", level=level, realm=realm + 1, zone=self.name(f"zones.{realms[realm - 1].zone}"))

    def some_of(self, items: Sequence[str], most: int) -> str:
        """A list that says so when it is cut."""
        more = self("word.more", count=len(items) - most) if len(items) > most else ""
        return self.listed([*items[:most], more])

    def on_or_off(self, is_on: bool) -> str:
        """The state of a switch."""
        return self("button.on" if is_on else "button.off")

    def button(
        self, key: str, verb: str, *parts: object, style: Style = Style.PLAIN, icon: str = "", disabled: bool = False
    ) -> Button:
        """A button whose label is the line `button.KEY`."""
        return Button(self(f"button.{key}"), press_id(verb, *parts), style, icon, disabled)

    def message(self, message: Message | None) -> str:
        """What the game has said, in words."""
        if message is None:
            return ""
        return self(message.key, **{name: self._fact(name, fact) for name, fact in message.facts.items()})

    def _fact(self, name: str, fact: Any) -> object:
        """Some of a message's facts are ids or players' text. Their names say which."""
        match name:
            case "name":
                return self.hero_name(fact)
            case "who":
                return self.listed(map(self.hero_name, fact))
            case "user":
                return mention(fact) or self("word.someone")
            case "word":
                return "…" if self.anonymous else escape(clip(tidy(fact), 80))
            case "moment":
                return date_and_time(fact)
            case "needs":
                return self.needs(*fact)
            case "what":
                return self(fact)
            case "permissions":
                return self.listed(self(f"permission.{permission}") for permission in fact)
            case "entries":
                return self.listed(map(self.name, fact))
            case "entry" | "other":
                return self.name(fact)
            case "skill":
                return self.name(f"skills.{fact}") if fact in self.pack.skills else escape(fact)
        return fact
