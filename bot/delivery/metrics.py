"""Figures for Prometheus, and a health check. They need the `metrics` extra, and name no user or server."""

from collections.abc import Callable
from contextlib import suppress

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from bot.delivery.health import Meter
from bot.game.service import Game
from bot.store import activities, meta
from bot.store.database import Unavailable

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
_LATE_SECONDS = 1


class Metrics(Meter):
    """Serves `/metrics` and `/health`. `is_connected` says whether this process's shards are up."""

    def __init__(self, game: Game, is_connected: Callable[[], bool]) -> None:
        self.game = game
        self.is_connected = is_connected
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._presses = Counter("wardrum_presses", "Buttons and commands.", ["kind"], registry=registry)
        self._answers = Histogram(
            "wardrum_answer_seconds", "From taking a press to having answered it.", buckets=_SECONDS, registry=registry
        )
        self._errors = Counter("wardrum_errors", "Errors that were logged with a reference.", registry=registry)
        self._live = Gauge("wardrum_live_activities", "Under way, in all processes.", ["pace"], registry=registry)
        self._backup_failing = Gauge("wardrum_backup_failing", "1 if the last scheduled one failed.", registry=registry)
        self._deadlines = Counter("wardrum_deadlines", "Live deadlines that came due.", registry=registry)
        self._late = Counter("wardrum_late_deadlines", "Those handled over a second late.", registry=registry)
        self._limited = Counter("wardrum_rate_limits", "Answers of 429 from Discord.", registry=registry)
        self._database = Histogram(
            "wardrum_database_seconds",
            "A transaction, with its wait and its rules.",
            buckets=_SECONDS,
            registry=registry,
        )
        app = web.Application()
        app.add_routes([web.get("/metrics", self._metrics), web.get("/health", self._health)])
        self._server = web.AppRunner(app, access_log=None)

    def answered(self, kind: str, seconds: float) -> None:
        self._presses.labels(kind).inc()
        self._answers.observe(seconds)

    def failed(self) -> None:
        self._errors.inc()

    def deadline_due(self, seconds_late: float) -> None:
        self._deadlines.inc()
        if seconds_late > _LATE_SECONDS:
            self._late.inc()

    def rate_limited(self) -> None:
        self._limited.inc()

    def transacted(self, seconds: float) -> None:
        self._database.observe(seconds)

    async def _metrics(self, request: web.Request) -> web.Response:
        # The other figures matter most while the database is away.
        with suppress(Unavailable):
            live, slow = await self.game.database.transact(activities.count_under_way)
            self._live.labels("live").set(live)
            self._live.labels("slow").set(slow)
            self._backup_failing.set(bool(await self.game.recall(meta.BACKUP_FAILURE)))
        return web.Response(body=generate_latest(self.registry), headers={"Content-Type": "text/plain; version=0.0.4"})

    async def _health(self, request: web.Request) -> web.Response:
        try:
            await self.game.database.transact(lambda db: db.execute("SELECT 1").fetchone())
        except Unavailable:
            return web.Response(status=503, text="The database is unavailable.\n")
        if not self.is_connected():
            return web.Response(status=503, text="Not connected to Discord.\n")
        return web.Response(text="ok\n")

    async def start(self, host: str, port: int) -> None:
        """Raises OSError if the port cannot be had."""
        await self._server.setup()
        await web.TCPSite(self._server, host, port).start()

    async def stop(self) -> None:
        """Close the port."""
        await self._server.cleanup()
