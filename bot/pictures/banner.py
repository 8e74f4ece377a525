"""A battle's banner: the party on the left, and what it faces on the right."""

from collections.abc import Sequence

from PIL import Image

from bot.pictures import art
from bot.pictures.backdrops import WIDTH, canvas_of, colour_of, in_its_light
from bot.pictures.canvas import RED, SEAT_COLOURS, Canvas, Colour, Point
from bot.pictures.subjects import Banner, Foe, Stature

_HEIGHT = 280
_FEET = 254
_SIZES: dict[Stature, int] = {"follower": 96, "normal": 136, "elite": 184, "boss": 250}
_FOES_CENTRE = 562
_FOES_ROOM = 530
_GAP = 10
_FORMATIONS: dict[int, tuple[int, list[Point]]] = {
    1: (120, [(130, 190)]),
    2: (104, [(180, 198), (84, 164)]),
    3: (92, [(204, 204), (130, 138), (76, 210)]),
    4: (88, [(218, 208), (168, 128), (116, 210), (64, 130)]),
}
"""For each size of party, that of a medal, and the place of each."""


def _add_party(canvas: Canvas, heroes: Sequence[str], rims: Sequence[Colour], is_mirrored: bool = False) -> None:
    size, places = _FORMATIONS[len(heroes)]
    for icon, (x, y), rim in reversed(list(zip(heroes, places, rims, strict=False))):
        place = WIDTH - x if is_mirrored else x, y
        canvas.glow(place, size * 2.2, size * 2.2, rim, 0.55)
        canvas.medal(icon, place, size, rim)


def _in_line(foes: Sequence[Foe]) -> list[Foe]:
    """The largest in the middle."""
    by_size = sorted(foes, key=lambda foe: -_SIZES[foe.stature])
    return [*reversed(by_size[1::2]), *by_size[::2]]


def _add_aura(canvas: Canvas, banner: Banner, boss: Foe, centre: Point) -> None:
    """A boss darkens its surroundings and throws a vast shadow. Each phase makes that redder."""
    light = RED if banner.phase else colour_of(banner.scenery.light)
    canvas.wash((70, 0, 0) if banner.phase else art.INK, min(0.6, 0.25 + 0.12 * banner.phase))
    canvas.rays(centre, light, 0.1 + 0.03 * min(3, banner.phase))
    canvas.glow(centre, 640, 520, light, 0.9)
    shadow = art.figure(boss.icon, _SIZES["boss"]).getchannel("A").resize((430, 430), Image.Resampling.BILINEAR)
    canvas.stamp(shadow, (centre[0], centre[1] - 30), art.INK, 0.38)


def _add_foes(canvas: Canvas, banner: Banner) -> None:
    foes = _in_line(banner.foes)
    sizes = [_SIZES[foe.stature] for foe in foes]
    # In a crowd they overlap, so that a boss stays as large as ever.
    squeeze = min(1, _FOES_ROOM / (sum(sizes) + _GAP * len(sizes)))
    left = _FOES_CENTRE - squeeze * (sum(sizes) + _GAP * len(sizes)) / 2
    places = []
    for size in sizes:
        room = squeeze * (size + _GAP)
        places.append((left + room / 2, _FEET - size / 2 + (12 if size in (min(sizes), _SIZES["boss"]) else 0)))
        left += room
    for foe, size, place in sorted(zip(foes, sizes, places, strict=True), key=lambda one: -one[1]):
        if foe.stature == "boss":
            _add_aura(canvas, banner, foe, place)
        elif foe.stature == "elite":
            canvas.glow(place, size * 2.3, size * 2.1, colour_of(banner.scenery.light), 0.8)
        canvas.glow((place[0], place[1] + size / 2), size * 1.7, size * 0.36, art.INK, 1)
        canvas.put(in_its_light(art.figure(foe.icon, size), banner.scenery), place)


def draw_banner(banner: Banner) -> Image.Image:
    """Draw it."""
    canvas = canvas_of(banner.scenery, _HEIGHT)
    if banner.rivals:
        canvas.rays((WIDTH / 2, 150), colour_of(banner.scenery.light), 0.1)
        canvas.put(art.figure("⚔️", _SIZES["normal"]), (WIDTH / 2, 150))
        _add_party(canvas, banner.rivals, [RED] * len(banner.rivals), is_mirrored=True)
    elif banner.foes:
        _add_foes(canvas, banner)
    _add_party(canvas, banner.heroes, SEAT_COLOURS)
    return canvas.image
