import threading
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from bot.delivery import painter
from bot.pictures import drawing


class SlowArtist:
    def __init__(self):
        self.may_finish = threading.Event()
        self.drawn = []

    def __call__(self, subject):
        self.may_finish.wait(30)
        self.drawn.append(subject)
        return subject.encode()


@pytest.fixture
def artist(monkeypatch):
    monkeypatch.setattr(drawing, "draw", SlowArtist())
    return drawing.draw


@pytest.fixture
def paint():
    async def wants_them(actor, work):
        return True, "en"

    one = painter.Painter(SimpleNamespace(look=wants_them, urgently=nullcontext), report=pytest.fail)
    return lambda subject: one.paint(lambda: subject, None, [1])


async def test_a_press_goes_without_a_late_picture_and_the_next_has_it(artist, paint, monkeypatch):
    monkeypatch.setattr(painter, "PATIENCE", 0)
    assert await paint("map") is None
    artist.may_finish.set()
    monkeypatch.setattr(painter, "PATIENCE", 60)
    assert await paint("map") == b"map"
    assert artist.drawn == ["map"]


async def test_pictures_do_not_pile_up_behind_a_slow_one(artist, paint, monkeypatch):
    monkeypatch.setattr(painter, "PATIENCE", 0)
    for subject in "abcdef":
        await paint(subject)
    artist.may_finish.set()
    monkeypatch.setattr(painter, "PATIENCE", 60)
    await paint("c")
    assert artist.drawn == ["a", "b", "c"]


async def test_the_picture_that_was_shown_longest_ago_is_forgotten(artist, paint, monkeypatch):
    monkeypatch.setattr(painter, "_MOST_KEPT", 2)
    artist.may_finish.set()
    for subject in "abacab":
        await paint(subject)
    assert artist.drawn == ["a", "b", "c", "b"]
