from dataclasses import is_dataclass
from typing import get_args, get_type_hints

from bot.engine.heroes.hero import Hero
from bot.game.records.activity_state import ActivityState
from bot.game.records.compiled import STORED_MODULES
from bot.game.records.profile import Profile
from bot.game.records.recording import Recording
from bot.game.records.scenes import Scene
from tests.engine.rig import needs_the_source


def add_types_within(kind, found):
    if isinstance(kind, type) and kind.__module__.startswith("bot.") and kind not in found:
        found.add(kind)
        hints = get_type_hints(kind)
        for name in getattr(kind, "__dataclass_fields__", hints):
            add_types_within(hints[name], found)
    for argument in get_args(kind):
        add_types_within(argument, found)


@needs_the_source
def test_a_compiled_engine_can_read_every_dataclass_that_is_stored():
    found = set()
    for record in (ActivityState, Hero, Profile, Recording, Scene):
        add_types_within(record, found)
    modules = {kind.__module__ for kind in found if is_dataclass(kind) and kind.__module__.startswith("bot.engine")}
    # A hero's own module is never compiled.
    assert modules - {Hero.__module__} == set(STORED_MODULES)
