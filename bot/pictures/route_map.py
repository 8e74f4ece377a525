"""The map at a fork: the way walked in gold, the choices by their numbers, and what can still be reached."""

from collections.abc import Iterator
from itertools import pairwise

from PIL import Image

from bot.pictures import art
from bot.pictures.backdrops import WIDTH, canvas_of
from bot.pictures.canvas import BLUE, GOLD, RED, WHITE, Canvas, Point
from bot.pictures.subjects import RouteMap

_HEIGHT = 360
_LEFT = 46
_LAST_STEP = WIDTH - 208
_BOSS = (WIDTH - 84, _HEIGHT / 2)
_BOSS_SIZE = 132
_LARGEST_STOP = 56
_OPEN = (170, 184, 200)
Stop = tuple[int, int]
"""A step, counted from 1, and a lane. Step 0 is the start."""


class _Chart:
    def __init__(self, subject: RouteMap) -> None:
        self.subject = subject
        self.last = len(subject.steps)
        self.lanes = len(subject.steps[0])
        self.walked: list[Stop] = list(enumerate(subject.walked))
        self.here = self.walked[-1]
        self.choices: list[Stop] = [(self.here[0] + 1, lane) for lane in subject.choices if self.here[0] < self.last]
        self.spacing = (_LAST_STEP - _LEFT) / self.last
        self.size = max(12, round(min(_LARGEST_STOP, 0.7 * self.spacing, 0.7 * _HEIGHT / self.lanes)))

    def place(self, stop: Stop) -> Point:
        step, lane = stop
        if step > self.last:
            return _BOSS
        return _LEFT + step * self.spacing, 10 + (_HEIGHT - 16) * (lane + 0.5) / self.lanes

    def icon(self, stop: Stop) -> str:
        step, lane = stop
        return self.subject.steps[step - 1][lane] if step else "🚩"

    def stops(self) -> Iterator[Stop]:
        return ((step, lane) for step in range(1, self.last + 1) for lane in range(self.lanes))

    def is_open(self, stop: Stop) -> bool:
        return any(abs(stop[1] - lane) <= stop[0] - step for step, lane in self.choices)

    def roads_ahead(self) -> Iterator[tuple[Stop, Stop]]:
        for step, lane in filter(self.is_open, self.stops()):
            for onward in range(max(0, lane - 1), min(self.lanes, lane + 2)):
                yield (step, lane), (step + 1, onward)


def _add_roads(canvas: Canvas, chart: _Chart) -> None:
    with canvas.shapes(_OPEN, 0.4) as pen:
        for road in chart.roads_ahead():
            pen.line([chart.place(stop) for stop in road], 2)
    with canvas.shapes(WHITE) as pen:
        for choice in chart.choices or [(chart.last + 1, 0)]:
            pen.line([chart.place(chart.here), chart.place(choice)], 5)
    with canvas.shapes(GOLD) as pen:
        for road in pairwise(chart.walked):
            pen.line([chart.place(stop) for stop in road], 7)


def _add_stops(canvas: Canvas, chart: _Chart) -> None:
    large = round(chart.size * 1.25)
    for stop in chart.stops():
        if chart.is_open(stop):
            canvas.medal(chart.icon(stop), chart.place(stop), chart.size, _OPEN)
        elif stop not in chart.walked:
            canvas.put(art.glyph(chart.icon(stop), chart.size // 2), chart.place(stop), 0.22)
    for stop in chart.walked[:-1]:
        canvas.medal(chart.icon(stop), chart.place(stop), chart.size, GOLD)
    canvas.glow(chart.place(chart.here), large * 2.6, large * 2.6, GOLD, 0.8)
    canvas.medal(chart.subject.party, chart.place(chart.here), large, GOLD)
    for number, stop in enumerate(chart.choices, 1):
        x, y = chart.place(stop)
        canvas.medal(chart.icon(stop), (x, y), large, WHITE)
        canvas.badge(number, (x + large * 0.42, y - large * 0.34), 34, BLUE)


def draw_map(subject: RouteMap) -> Image.Image:
    """Draw it."""
    canvas = canvas_of(subject.scenery, _HEIGHT)
    canvas.wash(art.INK, 0.45)
    chart = _Chart(subject)
    canvas.glow(_BOSS, 360, 420, RED, 0.8)
    _add_roads(canvas, chart)
    _add_stops(canvas, chart)
    canvas.put(art.figure(subject.boss, _BOSS_SIZE), _BOSS)
    return canvas.image
