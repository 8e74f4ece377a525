"""A zone's scenery, from the sky to the ground."""

import io
from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageFilter, ImageOps

from bot.catalog.schema.scenery import Scenery
from bot.pictures import art
from bot.pictures.canvas import WHITE, Canvas, Colour, faded, mixed
from bot.pictures.skylines import SKYLINES

WIDTH = 840
HORIZON = 0.7
_MOTES = 46
_PROP_PLACES = (0.02, 0.97, 0.27, 0.88, 0.14, 0.4)


def colour_of(written: str) -> Colour:
    """A colour as content writes it."""
    red, green, blue = ImageColor.getrgb(written)[:3]
    return red, green, blue


def _sky(scenery: Scenery, height: int) -> Canvas:
    shades = Image.linear_gradient("L").resize((1, height))
    column = ImageOps.colorize(shades, scenery.sky, scenery.haze, whitepoint=round(255 * HORIZON))
    canvas = Canvas(column.resize((WIDTH, height), Image.Resampling.NEAREST))
    canvas.glow((WIDTH * 0.62, height * 0.6), WIDTH, height * 1.3, colour_of(scenery.light), 0.5)
    if scenery.landmark:
        place = WIDTH * 0.3, height * 0.3
        canvas.glow(place, height * 1.1, height * 1.1, colour_of(scenery.light), 0.6)
        canvas.put(art.glyph(scenery.landmark, round(height * 0.3)), place, 0.85)
    return canvas


def _add_land(canvas: Canvas, scenery: Scenery, dice: Random) -> None:
    """Three ranges, each nearer and darker than the last."""
    horizon = canvas.height * HORIZON
    for depth, rise in ((0.3, 0.5), (0.55, 0.34), (0.76, 0.2)):
        with canvas.shapes(mixed(colour_of(scenery.haze), colour_of(scenery.ground), depth)) as pen:
            SKYLINES[scenery.skyline](pen, dice, WIDTH, horizon, canvas.height * rise)
        canvas.glow((WIDTH / 2, horizon), WIDTH * 1.6, canvas.height * 0.3, colour_of(scenery.haze), 0.45)


def _add_props(canvas: Canvas, scenery: Scenery, dice: Random) -> None:
    for number, across in enumerate(_PROP_PLACES if scenery.props else ()):
        is_near = number < 2
        size = round(canvas.height * (0.42 if is_near else 0.2))
        prop = art.glyph(scenery.props[number % len(scenery.props)], size)
        place = WIDTH * across + dice.uniform(-8, 8), canvas.height * HORIZON - size * 0.42
        canvas.put(prop, place)
        canvas.stamp(prop.getchannel("A"), place, colour_of(scenery.ground), 0.62 if is_near else 0.5)


def _add_ground(canvas: Canvas, scenery: Scenery) -> None:
    horizon = round(canvas.height * HORIZON)
    depth = canvas.height - horizon
    cover = Image.linear_gradient("L").resize((WIDTH, depth))
    if scenery.reflects:
        above = canvas.image.crop((0, horizon - 2 * depth, WIDTH, horizon)).resize((WIDTH, depth))
        canvas.image.paste(ImageOps.flip(above).filter(ImageFilter.BoxBlur((4, 1))), (0, horizon))
        cover = faded(cover, 0.7)
    canvas.image.paste(colour_of(scenery.ground), (0, horizon), cover)


def _add_motes(canvas: Canvas, scenery: Scenery, dice: Random) -> None:
    light = colour_of(scenery.light)
    for _ in range(_MOTES):
        place = dice.uniform(0, WIDTH), dice.uniform(0, canvas.height * 0.9)
        size = dice.choice((2, 3, 3, 4, 6))
        canvas.glow(place, size * 6, size * 6, light, 0.45)
        canvas.stamp(art.disc(size), place, light, dice.uniform(0.5, 1))


@lru_cache(maxsize=32)
def _backdrop(scenery: Scenery, height: int) -> bytes:
    """It is kept as a file, in a tenth of the memory."""
    dice = Random(scenery.haze)
    canvas = _sky(scenery, height)
    _add_land(canvas, scenery, dice)
    _add_props(canvas, scenery, dice)
    _add_ground(canvas, scenery)
    _add_motes(canvas, scenery, dice)
    file = io.BytesIO()
    canvas.image.save(file, "JPEG", quality=96, subsampling=0)
    return file.getvalue()


def in_its_light(figure: Image.Image, scenery: Scenery) -> Image.Image:
    """A figure that is lit from above and sinks into the dark below, so that it belongs to the scene."""
    top = mixed(WHITE, colour_of(scenery.haze), 0.14)
    bottom = mixed(colour_of(scenery.ground), colour_of(scenery.haze), 0.55)
    shades = Image.linear_gradient("L").resize(figure.size)
    light = ImageOps.colorize(shades, top, bottom, blackpoint=70)
    return ImageChops.multiply(figure, light.convert("RGBA"))


def canvas_of(scenery: Scenery, height: int) -> Canvas:
    """A canvas with the scenery on it."""
    return Canvas(Image.open(io.BytesIO(_backdrop(scenery, height))).convert("RGB"))
