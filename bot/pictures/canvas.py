"""The few strokes that every picture is made of. A thing is placed by its centre."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.pictures import art

Point = tuple[float, float]
Colour = tuple[int, int, int]

GOLD = (255, 203, 92)
RED = (235, 72, 66)
WHITE = (255, 250, 238)
BLUE = (88, 101, 242)
"""That of Discord's main buttons."""
SLATE = (30, 31, 44)
SEAT_COLOURS = ((110, 214, 120), (96, 176, 255), (200, 138, 255), (255, 160, 84))
FINE = 2
"""Pillow's lines have hard edges, so shapes are drawn this many times too large, and then reduced."""
_FADING = Image.radial_gradient("L").point(lambda distance: round(255 * max(0, 1 - distance / 180) ** 2))


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """A colour that is this share of the way from one to the other."""
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(first, second, strict=True))
    return red, green, blue


def faded(mask: Image.Image, strength: float) -> Image.Image:
    """A mask that lets less through."""
    return mask if strength == 1 else mask.point(lambda value: round(value * strength))


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class Pen:
    """Draws shapes that will be filled with one colour."""

    def __init__(self, mask: Image.Image) -> None:
        self._draw = ImageDraw.Draw(mask)

    def polygon(self, points: Sequence[Point]) -> None:
        """A filled shape."""
        self._draw.polygon([(FINE * x, FINE * y) for x, y in points], fill=255)

    def line(self, points: Sequence[Point], width: int) -> None:
        """A line through these points."""
        self._draw.line([(FINE * x, FINE * y) for x, y in points], fill=255, width=FINE * width, joint="curve")

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0, cuts: bool = False) -> None:
        """A rectangle with round corners. If it `cuts`, it is taken out of what has been drawn."""
        corners = [FINE * side for side in (left, top, right, bottom)]
        self._draw.rounded_rectangle(corners, FINE * radius, fill=0 if cuts else 255)


class Canvas:
    """A picture that is being drawn."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.width, self.height = image.size

    def stamp(self, mask: Image.Image, at: Point, paint: Colour | Image.Image, strength: float = 1) -> None:
        """Paint through a mask."""
        corner = round(at[0] - mask.width / 2), round(at[1] - mask.height / 2)
        self.image.paste(paint, corner, faded(mask, strength))

    def put(self, sprite: Image.Image, at: Point, strength: float = 1) -> None:
        """Lay an image over what is there."""
        mask = sprite if strength == 1 else sprite.getchannel("A")
        self.stamp(mask, at, sprite, strength)

    def wash(self, colour: Colour, strength: float) -> None:
        """Tint the whole picture."""
        self.image = Image.blend(self.image, Image.new("RGB", self.image.size, colour), strength)

    def glow(self, at: Point, width: float, height: float, colour: Colour, strength: float) -> None:
        """A soft oval of light or shade."""
        mask = faded(_FADING, strength).resize((round(width), round(height)), Image.Resampling.BILINEAR)
        self.stamp(mask, at, colour)

    @contextmanager
    def shapes(self, colour: Colour, strength: float = 1) -> Iterator[Pen]:
        """Fill all that the block draws."""
        mask = Image.new("L", (FINE * self.width, FINE * self.height))
        yield Pen(mask)
        self.image.paste(colour, (0, 0), faded(mask.reduce(FINE), strength))

    def rays(self, at: Point, colour: Colour, strength: float) -> None:
        """Beams of light, from a point to beyond the edges."""
        beams = 14
        with self.shapes(colour, strength) as pen:
            for beam in range(beams):
                angles = [math.tau * (beam + part) / beams for part in (0.1, 0.55)]
                ends = [(at[0] + self.width * math.cos(one), at[1] + self.width * math.sin(one)) for one in angles]
                pen.polygon([at, *ends])

    def medal(self, icon: str, at: Point, size: int, rim: Colour) -> None:
        """An icon on a dark disc with a coloured rim."""
        self.put(_medal(icon, size, rim), at)

    def digits(self, figure: int, at: Point, size: int, colour: Colour = WHITE, anchor: str = "mm") -> None:
        """A number, in Pillow's own font."""
        ImageDraw.Draw(self.image).text(at, str(figure), colour, _font(size), anchor, stroke_width=size / 36)

    def badge(self, figure: int, at: Point, size: int, colour: Colour) -> None:
        """A number on a small disc."""
        self.stamp(art.disc(size + 4), at, art.INK)
        self.stamp(art.disc(size), at, colour)
        self.digits(figure, at, round(size * 0.72))


@lru_cache(maxsize=96)
def _medal(icon: str, size: int, rim: Colour) -> Image.Image:
    """Kept whole, since after each of Pillow's strokes the painter waits its turn behind the presses."""
    canvas = Canvas(Image.new("RGB", (size, size), rim))
    centre = size / 2, size / 2
    canvas.stamp(art.disc(size - 2 * max(2, size // 20)), centre, mixed(SLATE, rim, 0.16))
    canvas.put(art.glyph(icon, 2 * round(size * 0.31)), centre)
    canvas.image.putalpha(art.disc(size))
    return canvas.image
