"""Dev mode on standard input and output. A line is a slash command or a button's number."""

import asyncio
import re
import sys
import threading
import time
from contextlib import suppress
from typing import Any

import simcord
from rich.cells import cell_len
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.catalog.faults import unknown
from bot.dev.adapter import PLAYERS, Member, World
from bot.dev.limits import walk
from bot.dev.watching import Watcher

HELP = f"""Type a slash command, such as /explore or /start class:ranger name:Wren, or a button's number.
For a menu that takes several, type several numbers. Dev mode adds:
  /as NAME   play as {", ".join(PLAYERS)} ({PLAYERS[0]} is an admin)
  /restart   restart the bot
  /quit      stop"""
_WIDTH = 64
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Mistake(Exception):
    """A line that cannot be sent."""


def plain(markdown: str) -> str:
    text = re.sub(r"<t:(\d+):\w>", lambda found: f"({int(found[1]) - time.time():+.0f} s)", markdown)
    text = re.sub(r"(?m)^### ", "", re.sub(r"(?m)^-# ", "  ", text))
    return re.sub(r"\\(.)|\*|~~|`|\u200b", lambda found: found[1] or "", text)


class Terminal:
    def __init__(self, world: World) -> None:
        self.world, self.player = world, world.players[0]
        self.console = Console(width=_WIDTH, markup=False, highlight=False, emoji=False)
        self.watcher = Watcher(world, self.say)
        self.seen: dict[tuple[int, int], str] = {}
        self.controls: list[tuple[Any, dict[str, Any], str | None]] = []

    def say(self, text: str) -> None:
        self.console.print(text, soft_wrap=True)

    def _with_names(self, text: str) -> str:
        for player in self.world.players:
            text = text.replace(f"<@{player.id}>", f"@{player.name}")
        return text

    def _draw(self, message: Any) -> None:
        lines, controls = [plain(self._with_names(message.content))] if message.content else [], self.controls[:0]
        for part in walk(message.components):
            if part["type"] in (10, 14):
                lines.append(plain(self._with_names(part.get("content", ""))))
            elif part["type"] == 1:
                lines.append("")
            for option in [part] if part["type"] == 2 else part.get("options", []):
                label = f"({option['label']})" if part.get("disabled") else f"[{len(controls) + 1}] {option['label']}"
                label += " ✓" if option.get("default") else ""
                controls += [] if part.get("disabled") else [(message, part, option.get("value"))]
                if cell_len(f"{lines[-1]}  {label}") > _WIDTH - 4:
                    lines.append("")
                lines[-1] = f"{lines[-1]}  {label}".strip()
        for attachment in message.attachments:
            path = self.world.settings.data / attachment["filename"]
            path.write_bytes(self.world.file_of(attachment))
            lines.append(f"Saved as {path}")
        private = f"only {self.player.name}" if message.flags & 64 else None
        # Terminals disagree on the width of an emoji with a variation selector.
        self.console.print(Panel(Text("\n".join(lines).replace("\ufe0f", "")), title=private, title_align="left"))
        self.controls = controls or self.controls

    def show_changes(self) -> None:
        for message in self.world.messages(self.player):
            key, state = (self.player.id, message.id), repr((message.content, message.components))
            if self.seen.get(key) != state:
                self.seen[key] = state
                self._draw(message)

    def _find_player(self, name: str) -> Member:
        players = {player.name.lower(): player for player in self.world.players}
        if (key := name.lstrip("@").lower()) not in players:
            raise Mistake(unknown("player", key, players))
        return players[key]

    def _value(self, option: dict[str, Any], text: str) -> object:
        if option["type"] == 4 and not re.fullmatch(r"-?[0-9]{1,15}", text):
            raise Mistake(f"{option['name']} takes a whole number of up to 15 digits")
        if option["type"] == 5 and text.lower() not in _TRUTH:
            raise Mistake(f"{option['name']} takes true or false")
        readers: dict[int, Any] = {
            4: int,
            5: lambda word: _TRUTH[word.lower()],
            6: self._find_player,
            7: lambda _: self.world.channel,
        }
        return readers.get(option["type"], str.lower if option.get("choices") else str)(text)

    def _by_name(self, specs: list[dict[str, Any]], word: str, what: str) -> dict[str, Any]:
        named = {
            name: spec for spec in specs for name in (spec["name"], *(spec.get("name_localizations") or {}).values())
        }
        if word.lower() not in named:
            raise Mistake(
                unknown(what, word, named) + f" (there is: {', '.join(spec['name'] for spec in specs) or 'none'})"
            )
        return named[word.lower()]

    async def _command(self, line: str) -> None:
        head, *pairs = re.split(r"\s+(\w+)[:：]\s*", line)
        first, *rest = head.split() or [""]
        spec = self._by_name(list(self.world.env.backend.commands[None].values()), first, "command")
        path = [spec["name"]]
        if any(option["type"] == 1 for option in spec.get("options") or []):
            spec = self._by_name(spec["options"], rest.pop(0) if rest else "", "subcommand")
            path.append(spec["name"])
        if rest:
            raise Mistake("write options as name:value")
        options = {}
        for name, text in zip(pairs[::2], pairs[1::2], strict=True):
            option = self._by_name(spec.get("options") or [], name, "option")
            options[option["name"]] = self._value(option, text.strip().strip('"'))
        await self.player.slash(self.world.channel, " ".join(path), **options)

    async def _press(self, numbers: list[str]) -> None:
        if not all(number.isdecimal() and 1 <= int(number[:9]) <= len(self.controls) for number in numbers):
            raise Mistake(
                f"type a slash command, or a number from 1 to {len(self.controls)}"
                if self.controls
                else "type a slash command, such as /explore"
            )
        chosen = [self.controls[int(number) - 1] for number in numbers]
        message, part, _ = chosen[0]
        if len(chosen) > part.get("max_values", 1) or any(other is not part for _, other, _ in chosen):
            raise Mistake("type one number, or several from one menu")
        # Shown again even if it does not change, so that its numbers are the current ones.
        self.seen.pop((self.player.id, message.id), None)
        await self.world.press(self.player, message, part["custom_id"], [value for _, _, value in chosen if value])

    async def handle(self, line: str) -> None:
        word, _, argument = line.partition(" ")
        if word == "/as":
            self.player, self.controls = self._find_player(argument.strip()), []
            pressable = [
                message
                for message in self.world.messages(self.player)
                if any("custom_id" in p for p in walk(message.components))
            ]
            for message in self.world.messages(self.player):
                self.seen[self.player.id, message.id] = repr((message.content, message.components))
            for message in pressable[-1:]:
                self._draw(message)
        elif word == "/restart":
            await self.world.restart()
            self.say("Restarted the bot.")
        elif line.startswith("/"):
            await self._command(line[1:])
        elif line:
            await self._press(line.replace(",", " ").split() or [line])

    async def run(self) -> None:
        loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

        def read() -> None:
            # Unbuffered, and on a daemon thread, so that a read which never returns cannot hold up the exit.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source, suppress(RuntimeError):
                for raw in source:
                    loop.call_soon_threadsafe(
                        lines.put_nowait, raw.decode(sys.stdin.encoding, "replace").strip(" \t\r\n\ufeff")
                    )
                loop.call_soon_threadsafe(lines.put_nowait, None)

        threading.Thread(target=read, daemon=True).start()
        self.say(HELP)
        while True:
            try:
                line = await asyncio.wait_for(lines.get(), 0.25)
            except TimeoutError:
                line = ""
            if line in (None, "/quit"):
                return
            self.watcher.check()
            if line:
                self.say(f"{self.player.name}> {line[:200]}")
            try:
                await self.handle(line or "")
            except (Mistake, simcord.SetupError, simcord.BackendError) as mistake:
                self.say(f"Not sent: {mistake}")
            await self.world.env.settle()
            self.show_changes()
