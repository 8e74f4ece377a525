"""Dev mode on standard input and output. A line is a slash command or a button's number."""

import asyncio
import sys
import threading
from contextlib import suppress
from typing import Any

import discord
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.dev.adapter import MOST_HOURS_SKIPPED, PLAYERS, World
from bot.dev.plain_text import WIDTH, Control, PlainMessage
from bot.dev.typed_commands import MISTAKES, Mistake, find_player, read_command
from bot.dev.watching import Watcher
from bot.ui.markup import mention

HELP = f"""Type a slash command, such as /explore or /start class:ranger name:Wren, or a button's number.
For a menu that takes several, type several numbers. Dev mode adds:
  /as NAME        play as {", ".join(PLAYERS)} ({PLAYERS[0]} is an admin)
  /back           leave a private screen, such as Details, for the one before
  /channel NAME   go to a channel or a thread, or make a channel
  /skip HOURS     move the clock on
  /restart        restart the bot
  /quit           stop
Games are saved, and /load brings a board back."""
_IDLE_SECONDS = 0.25
"""How soon a board that a deadline has changed is shown."""


def _read_input() -> asyncio.Queue[str]:
    """The lines of standard input as they come, and then `/quit`."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        # Unbuffered, and on a daemon thread, so that a read which never returns cannot hold up the exit.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source, suppress(RuntimeError):
            for raw in source:
                line = raw.decode(sys.stdin.encoding, "replace").strip(" \t\r\n\ufeff")
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, "/quit")

    threading.Thread(target=read, daemon=True).start()
    return lines


def _is_private(message: Any) -> bool:
    return bool(message.flags & discord.MessageFlags.ephemeral.flag)


class Terminal:
    """Prints each message when it is new or has changed, as one player sees it."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.player = world.players[0]
        self.console = Console(width=WIDTH, markup=False, highlight=False, emoji=False)
        self.watcher = Watcher(world, self.say)
        self.seen: dict[int, str] = {}
        self.controls: list[Control] = []

    def say(self, text: str) -> None:
        """Print a line of dev mode's own."""
        self.console.print(text, soft_wrap=True)

    async def run(self) -> None:
        """Play until the input ends."""
        lines = _read_input()
        self.say(HELP)
        while True:
            line = ""
            with suppress(TimeoutError):
                line = await asyncio.wait_for(lines.get(), _IDLE_SECONDS)
            if line == "/quit":
                return
            await self.watcher.check()
            if line:
                await self._take(line)
            await self.world.env.settle()
            for message in self._changed_messages():
                self._draw(message)

    async def _take(self, line: str) -> None:
        self.say(f"{self.player.name}> {line[:200]}")
        word, _, argument = line.partition(" ")
        try:
            if word == "/as":
                self._play_as(argument)
            elif word == "/back":
                self._go_back()
            elif word == "/channel":
                self.world.go_to(argument.removeprefix("name:"))
                self.say(self.world.channel_list())
            elif word == "/skip":
                self._skip(argument.removeprefix("hours:").strip())
            elif word == "/restart":
                await self.world.restart()
                self.say("Restarted the bot.")
            elif line.startswith("/"):
                command, options = read_command(self.world, line)
                await self.player.slash(self.world.channel, command, **options)
            else:
                await self._press(line.replace(",", " ").split() or [line])
        except MISTAKES as mistake:
            self.say(f"Not sent: {mistake}")

    def _skip(self, hours: str) -> None:
        if not (hours.isdecimal() and 1 <= int(hours[:9]) <= MOST_HOURS_SKIPPED):
            raise Mistake(f"/skip takes a number of hours, from 1 to {MOST_HOURS_SKIPPED}")
        self.say(self.world.skip(int(hours)))

    def _changed_messages(self) -> list[Any]:
        changed = []
        for message in self.world.messages(self.player):
            state = repr((message.content, message.components))
            if self.seen.get(message.id) != state:
                self.seen[message.id] = state
                changed.append(message)
        return changed

    def _draw(self, message: Any) -> None:
        drawn = PlainMessage(message, self.world.bot.game.clock())
        for attachment in message.attachments:
            path = self.world.settings.data / attachment["filename"]
            path.write_bytes(self.world.file_of(attachment))
            drawn.lines.append(f"Saved as {path}")
        # Terminals disagree on the width of an emoji with a variation selector.
        text = "\n".join(drawn.lines).replace("\ufe0f", "")
        for player in self.world.players:
            text = text.replace(mention(player.id), f"@{player.name}")
        for channel in self.world.channels():
            text = text.replace(f"<#{channel.id}>", f"#{channel.name}")
        self.console.print(
            Panel(Text(text), title=f"only {self.player.name}" if _is_private(message) else None, title_align="left")
        )
        self.controls = drawn.controls or self.controls

    def _pressable(self) -> list[Any]:
        """The messages with buttons that the player can see, the latest last."""
        now = self.world.bot.game.clock()
        return [message for message in self.world.messages(self.player) if PlainMessage(message, now).controls]

    def _play_as(self, name: str) -> None:
        """Of all that the player can see, only the last message with buttons is shown."""
        self.player = find_player(self.world, name)
        self.controls = []
        self.seen = {}
        self._changed_messages()
        if pressable := self._pressable():
            self._draw(pressable[-1])

    def _go_back(self) -> None:
        """On Discord a player would scroll up. A private screen gives way to the board, if there is one."""
        shown = self.controls[0].message.id if self.controls else 0
        others = [message for message in self._pressable() if message.id != shown]
        if not others:
            raise Mistake("there is nothing to go back to")
        self._draw(max(others, key=lambda message: (not _is_private(message), message.id)))

    async def _press(self, numbers: list[str]) -> None:
        if not self.controls:
            raise Mistake("type a slash command, such as /explore")
        if not all(number.isdecimal() and 1 <= int(number[:9]) <= len(self.controls) for number in numbers):
            raise Mistake(f"type a slash command, or a number from 1 to {len(self.controls)}")
        chosen = [self.controls[int(number) - 1] for number in numbers]
        message, component, _ = chosen[0]
        if len(chosen) > component.get("max_values", 1) or any(one.component is not component for one in chosen):
            raise Mistake("type one number, or several from one menu")
        # Shown again even if it does not change, so that its numbers are the current ones.
        self.seen.pop(message.id, None)
        await self.world.press(self.player, message, component["custom_id"], [one.value for one in chosen if one.value])
