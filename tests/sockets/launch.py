"""Runs `wardrum run` or `selftest` against the stand-in whose port is the first argument, and nowhere else."""

import os
import sys
from datetime import UTC, datetime

import discord
import yarl

from bot import client


def set_clock(moment):
    """The game's clock runs on from this moment."""
    shift = datetime.fromisoformat(moment) - datetime.now(UTC)
    client._now = lambda: (datetime.now(UTC) + shift).timestamp()


def point_at_stand_in():
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")

    def stay_on_loopback(event, arguments):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0] if event == "socket.connect" else None
        if host not in (None, "127.0.0.1"):
            raise RuntimeError(f"refused to reach {host}")

    sys.addaudithook(stay_on_loopback)


if __name__ == "__main__":
    point_at_stand_in()
    if moment := os.environ.get("STAND_IN_CLOCK"):
        set_clock(moment)
    from bot.cli import main

    if sys.argv[1:2] != ["selftest"]:
        sys.argv.insert(1, "run")
    main()
