"""A small stand-in for Discord's gateway and REST API, on loopback. For tests and the benchmark only."""

import asyncio
import itertools
import json
import os
import sys
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSMsgType, web

from bot.delivery.payload import walk

TOKEN = "stand.in.token"
APPLICATION = 900
GUILD = 901
BOT = {"id": str(APPLICATION), "username": "Wardrum", "discriminator": "0", "avatar": None, "bot": True}
ROOT = Path(__file__).parents[2]


def reply(body, status=200, **headers):
    # discord.py wants exactly this content type, with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


async def read_body(request):
    """A message with a file comes as a form."""
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.can_read_body else None


@dataclass
class Interaction:
    channel: int
    message: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    answered: asyncio.Future = field(default_factory=asyncio.Future)
    """Seconds until its first answer."""
    shown: asyncio.Future = field(default_factory=asyncio.Future)
    """The first message that it made or edited."""
    answers: list[int] = field(default_factory=list)


class StandIn:
    def __init__(self):
        self.ids = itertools.count(int(time.time() * 1000 - 1420070400000) << 22)
        self.interactions = {}
        self.messages = {}
        self.commands = []
        self.installs = {"0": {}}
        """Where the host has allowed the application: 0 is servers, and 1 users' accounts."""
        self.socket = None
        self.events = []
        self.sequence = 0
        self.logins = self.resumes = self.syncs = 0
        self.connected = asyncio.Event()
        self.failures = []
        self.delays = []
        """Statuses to answer the next answers and edits with, and seconds to hold them for."""
        self.on_edit = lambda message: None
        self.refusal = lambda method, path: None
        """The answer to give in place of the usual one, if any."""

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            packet = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 2:
                self.socket = socket
                self.events = []
                self.logins = self.logins + 1
                self.intents = packet["d"]["intents"]
                ready = {
                    "user": BOT,
                    "guilds": [],
                    "session_id": "s",
                    "shard": packet["d"].get("shard", [0, 1]),
                    "resume_gateway_url": self.gateway_url,
                }
                await self.dispatch("READY", ready | {"application": {"id": str(APPLICATION), "flags": 0}})
                self.connected.set()
            elif packet["op"] == 6:
                self.socket = socket
                self.resumes = self.resumes + 1
                for number, text in list(self.events):
                    if number > packet["d"]["seq"]:
                        await socket.send_str(text)
                await self.dispatch("RESUMED", {})
                self.connected.set()
        return socket

    async def dispatch(self, name, data):
        self.sequence += 1
        text = json.dumps({"op": 0, "t": name, "s": self.sequence, "d": data})
        self.events = [*self.events[-20:], (self.sequence, text)]
        if self.socket and not self.socket.closed:
            try:
                await self.socket.send_str(text)
            except ConnectionError:
                self.socket = None

    async def drop(self):
        self.connected.clear()
        socket = self.socket
        self.socket = None
        await socket.close(code=4000)

    def message(self, channel, body, message_id=None):
        message_id = message_id or next(self.ids)
        blank = {
            "content": "",
            "components": [],
            "flags": 0,
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
        }
        fixed = {
            "type": 0,
            "author": BOT,
            "pinned": False,
            "tts": False,
            "mention_everyone": False,
            "edited_timestamp": None,
        }
        message = self.messages.setdefault(
            message_id, blank | fixed | {"id": str(message_id), "channel_id": str(channel)}
        )
        message.update({key: body[key] for key in ("content", "components") if body.get(key) is not None})
        message["flags"] |= body.get("flags") or 0
        self.on_edit(message)
        return message

    def user(self, number):
        return {"id": str(number), "username": f"P{number}", "discriminator": "0", "avatar": None}

    async def interact(self, user, channel, kind, data, message=None):
        number = next(self.ids)
        self.interactions[number] = interaction = Interaction(channel, message)
        payload = {
            "id": str(number),
            "application_id": str(APPLICATION),
            "type": kind,
            "token": f"secret{number}",
            "version": 1,
            "guild_id": str(GUILD),
            "locale": "en-US",
            "app_permissions": "35840",
            "attachment_size_limit": 10 << 20,
            "channel": {"id": str(channel), "type": 0, "name": "c", "position": 0, "guild_id": str(GUILD)},
            "member": {"user": self.user(user), "roles": [], "flags": 0, "permissions": "3072"},
            "data": data,
        }
        await self.dispatch("INTERACTION_CREATE", payload | ({"message": message} if message else {}))
        return interaction

    def slash(self, user, name, channel=1, **options):
        kinds = {str: 3, int: 4, bool: 5, dict: 6}
        users = {value["id"]: value for value in options.values() if isinstance(value, dict)}
        values = [
            {"name": key, "type": kinds[type(value)], "value": value["id"] if isinstance(value, dict) else value}
            for key, value in options.items()
        ]
        name, _, subcommand = name.partition(" ")
        if subcommand:
            values = [{"name": subcommand, "type": 1, "options": values}]
        data = {"id": "1", "name": name, "type": 1, "options": values, "resolved": {"users": users}}
        return self.interact(user, channel, 2, data)

    def press(self, user, message, custom_id):
        return self.interact(
            user, int(message["channel_id"]), 3, {"custom_id": custom_id, "component_type": 2}, message
        )

    def _show(self, interaction, body, in_place):
        message = self.message(interaction.channel, body, int(interaction.message["id"]) if in_place else None)
        if not interaction.shown.done():
            interaction.shown.set_result(message)
        return message

    def _answer(self, number, body):
        interaction = self.interactions[number]
        kind = body["type"]
        interaction.answers.append(kind)
        if interaction.answered.done():
            return reply({"code": 40060, "message": "Interaction has already been acknowledged."}, 400)
        interaction.answered.set_result(time.perf_counter() - interaction.sent_at)
        if kind not in (4, 7):
            return reply({"interaction": {"id": str(number), "type": 3}, "resource": {"type": kind}})
        message = self._show(interaction, body["data"], in_place=kind == 7)
        summary = {"id": str(number), "type": 3, "response_message_id": message["id"]}
        return reply({"interaction": summary, "resource": {"type": kind, "message": message}})

    async def rest(self, request):
        path = request.match_info["path"].split("/")
        method = request.method
        try:
            body = await read_body(request)
        except ConnectionResetError:
            # A bot that is killed in the middle of an upload is not there to be answered.
            return web.Response(status=400)
        if (refusal := self.refusal(method, path)) is not None:
            return refusal
        if path[0] in ("interactions", "webhooks", "channels"):
            if self.delays:
                await asyncio.sleep(self.delays.pop(0))
            if self.failures:
                status = self.failures.pop(0)
                return reply(
                    {"message": "no", "code": 0, "retry_after": 0.05, "global": False}, status, Via="1.1 standin"
                )
        elif request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        match path:
            case ["interactions", number, _, "callback"]:
                return self._answer(int(number), body)
            case ["webhooks", _, token, *original] if method != "DELETE":
                interaction = self.interactions[int(token.removeprefix("secret"))]
                return reply(self._show(interaction, body, in_place=bool(original and interaction.message)))
            case ["channels", _, "messages", known] if method == "DELETE":
                del self.messages[int(known)]
            case ["channels", channel, "messages", *known]:
                return reply(self.message(int(channel), body, int(known[0]) if known else None))
            case ["users", "@me"]:
                return reply(BOT)
            case ["oauth2", "applications", "@me"]:
                flags = {"bot_public": False, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
                flags["integration_types_config"] = self.installs
                return reply(
                    {"id": str(APPLICATION), "name": "Wardrum", "description": "", "icon": None, "owner": BOT, **flags}
                )
            case ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return reply({"url": self.gateway_url, "shards": 1, "session_start_limit": limit})
            case ["applications", _, "commands"]:
                if method == "PUT":
                    if any(str(kind) not in self.installs for one in body for kind in one["integration_types"]):
                        return reply({"code": 50035, "message": "Invalid Form Body"}, 400)
                    self.syncs += 1
                    self.commands = [one | {"id": "1", "application_id": str(APPLICATION)} for one in body]
                return reply(self.commands)
        return web.Response(status=204)

    async def launch(self, data, *options, module="tests.sockets.launch", wait=True, **environment):
        """Start a bot as a process of its own. Its output goes to `data`.log."""
        self.connected.clear()
        settings = {"DISCORD_TOKEN": TOKEN, "WARDRUM_DATA": str(data), "PYTHONPATH": str(ROOT), **environment}
        with open(f"{data}.log", "ab") as log:
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                module,
                str(self.port),
                *options,
                env=os.environ | settings,
                stdout=log,
                stderr=log,
                cwd=data.parent,
            )
        self.processes.append(process)
        if wait:
            await asyncio.wait_for(self.connected.wait(), 90)
        return process


def buttons(message, verb):
    ids = (part.get("custom_id", "") for part in walk(message["components"]) if not part.get("disabled"))
    return [one for one in ids if one.startswith(f"{verb}:")]


def text(message):
    return "\n".join([message["content"], *(part.get("content", "") for part in walk(message["components"]))])


@asynccontextmanager
async def stand_in(beside=None):
    """One that is `beside` another is a second gateway to the same messages, for a second process."""
    discord = StandIn()
    if beside:
        discord.ids = beside.ids
        discord.messages = beside.messages
    app = web.Application(client_max_size=16 << 20)
    app.add_routes([web.get("/gateway{rest:/?}", discord.gateway), web.route("*", "/api/v10/{path:.*}", discord.rest)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    discord.port = runner.addresses[0][1]
    discord.processes = []
    discord.gateway_url = f"ws://127.0.0.1:{discord.port}/gateway"
    try:
        yield discord
    finally:
        for process in discord.processes:
            if process.returncode is None:
                process.kill()
                await process.wait()
        await runner.cleanup()
