"""From a subject to a file."""

import io

from bot.pictures.banner import draw_banner
from bot.pictures.route_map import draw_map
from bot.pictures.run_card import draw_card
from bot.pictures.subjects import Banner, RouteMap, Subject


def draw(subject: Subject) -> bytes:
    """The picture, as WebP."""
    if isinstance(subject, Banner):
        image = draw_banner(subject)
    elif isinstance(subject, RouteMap):
        image = draw_map(subject)
    else:
        image = draw_card(subject)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=84, method=1)
    return file.getvalue()
