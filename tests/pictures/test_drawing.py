import io
from dataclasses import replace

import pytest
from PIL import Image, ImageStat

from bot.catalog.schema.pack import KINDS
from bot.catalog.schema.scenery import Scenery
from bot.pictures import art
from bot.pictures.drawing import draw
from bot.pictures.skylines import SKYLINES
from bot.pictures.subjects import Banner, Counted, Foe, RouteMap, RunCard

pytestmark = pytest.mark.usefixtures("real_pictures")
PLAIN = Banner(Scenery(), ("🏹",), (Foe("🐺", "normal"),))


def drawn(subject):
    return Image.open(io.BytesIO(draw(subject)))


def test_every_icon_of_the_game_has_art(pack):
    icons = {getattr(entry, "icon", "") for kind in KINDS for entry in pack.entries(kind).values()}
    for zone in pack.zones.values():
        icons |= {*zone.scenery.props, zone.scenery.landmark}
    assert [icon for icon in icons if icon and not art.file_of(icon).is_file()] == []


def test_an_icon_with_no_art_gets_a_stand_in():
    unknown = draw(PLAIN._replace(foes=(Foe("\U0010ffff", "normal"),)))
    assert unknown not in (draw(PLAIN), draw(PLAIN._replace(foes=())))


def test_each_zone_has_colours_of_its_own(pack):
    means = [ImageStat.Stat(drawn(PLAIN._replace(scenery=zone.scenery))).mean for zone in pack.zones.values()]
    for place, one in enumerate(means):
        for other in means[:place]:
            assert sum(abs(left - right) for left, right in zip(one, other, strict=True)) > 12


def test_each_skyline_and_party_size_draws_differently():
    banners = [PLAIN._replace(scenery=replace(Scenery(), skyline=name)) for name in SKYLINES]
    banners += [PLAIN._replace(heroes=("🏹",) * size) for size in (2, 3, 4)]
    assert len(set(map(draw, banners))) == len(banners)


@pytest.mark.parametrize(("steps", "lanes"), [(1, 2), (7, 4), (40, 5)])
def test_a_map_of_any_size_is_drawn_at_its_start_and_its_end(steps, lanes):
    start = RouteMap(Scenery(), (("⚔️",) * lanes,) * steps, (1,), (0, 1), "🏹", "👹")
    end = start._replace(walked=(1,) * (steps + 1), choices=(0,))
    assert drawn(start).size == drawn(end).size
    assert draw(start) != draw(end)


def test_a_card_tells_the_outcomes_apart_however_much_it_holds():
    picks = tuple(Counted("🎯", count) for count in range(12, 0, -1))
    card = RunCard(Scenery(), ("🏹",) * 4, "👹", "won", 3, (Counted("🥁", 120),), ("⚔️",) * 30, 2, picks, ("🐺",) * 20)
    assert len({draw(card._replace(outcome=outcome)) for outcome in ("won", "lost", "drawn")}) == 3
