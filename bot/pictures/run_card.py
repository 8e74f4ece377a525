"""The card of a run: who went, how far, with what, and who was left standing."""

from PIL import Image, ImageEnhance

from bot.pictures import art
from bot.pictures.backdrops import canvas_of, in_its_light
from bot.pictures.canvas import BLUE, GOLD, RED, SEAT_COLOURS, WHITE, Canvas
from bot.pictures.subjects import RunCard

_HEIGHT = 360
_LEFT = 30
_RIGHT = 520
_FOE = (682, 184)
_FOE_SIZE = 250
_GREY = (140, 150, 168)
_MOST_KEPT = 8
_MOST_PICKS = 4
_HEROES_Y = 70
_FIGURES_Y = 160
_KEPT_Y = 236
_ROUTE_Y = 312


def _add_foe(canvas: Canvas, card: RunCard) -> None:
    """A beaten foe lies grey behind the trophy. Any other still looms."""
    foe = in_its_light(art.figure(card.foe, _FOE_SIZE), card.scenery)
    if card.outcome != "won":
        canvas.glow(_FOE, 620, 560, RED if card.outcome == "lost" else _GREY, 0.9)
        canvas.put(foe, _FOE)
        canvas.put(art.figure("💀" if card.outcome == "lost" else "🏳️", 96), (_FOE[0] + 92, _FOE[1] + 112))
        return
    canvas.rays(_FOE, GOLD, 0.16)
    canvas.glow(_FOE, 620, 560, GOLD, 0.85)
    beaten = ImageEnhance.Color(foe).enhance(0.45).rotate(-18, Image.Resampling.BILINEAR, expand=True)
    canvas.put(beaten, (_FOE[0] + 8, _FOE[1] - 12))
    canvas.put(art.figure("🏆", 136), (_FOE[0] - 66, _FOE[1] + 92))


def _add_heroes(canvas: Canvas, card: RunCard) -> None:
    size = 92
    for seat, (icon, rim) in enumerate(zip(card.heroes, SEAT_COLOURS, strict=False)):
        place = _LEFT + size / 2 + seat * (size + 4), _HEROES_Y
        canvas.glow(place, size * 2, size * 2, rim, 0.5)
        canvas.medal(icon, place, size, rim)
    for star in range(card.stars):
        canvas.put(art.figure("⭐", 30), (_RIGHT - 16 - 34 * star, _HEROES_Y))


def _add_figures(canvas: Canvas, card: RunCard) -> None:
    width = (_RIGHT - _LEFT + 10) / 3
    lefts = [_LEFT + place * width for place in range(len(card.figures))]
    with canvas.shapes(art.INK, 0.6) as pen:
        for left in lefts:
            pen.box(left, _FIGURES_Y - 30, left + width - 10, _FIGURES_Y + 30, 14)
    for left, (icon, figure) in zip(lefts, card.figures, strict=True):
        canvas.put(art.glyph(icon, 40), (left + 34, _FIGURES_Y))
        canvas.digits(figure, (left + 64, _FIGURES_Y), 42, anchor="lm")


def _add_kept(canvas: Canvas, card: RunCard) -> None:
    """The builds that were drafted, each with its number of picks, and then the totems."""
    size = 56
    spacing = (_RIGHT - _LEFT - size) / (_MOST_KEPT - 1)
    picks = card.picks[:_MOST_PICKS]
    places = [(_LEFT + size / 2 + place * spacing, _KEPT_Y) for place in range(_MOST_KEPT)]
    for icon, place in zip(card.totems, places[len(picks) :], strict=False):
        canvas.medal(icon, place, size, GOLD)
    for (icon, count), (x, y) in zip(picks, places, strict=False):
        canvas.medal(icon, (x, y), size, WHITE)
        canvas.badge(count, (x + 18, y + 19), 26, BLUE)


def _add_route(canvas: Canvas, card: RunCard) -> None:
    steps = len(card.route) + card.steps_left
    if steps < 2 or not card.route:
        return
    size = max(12, min(46, (_RIGHT - _LEFT) // steps))
    spacing = (_RIGHT - _LEFT - size) / (steps - 1)
    places = [(_LEFT + size / 2 + step * spacing, _ROUTE_Y) for step in range(steps)]
    reached = len(card.route) - 1
    with canvas.shapes(_GREY, 0.6) as pen:
        pen.line([places[0], places[-1]], 3)
    with canvas.shapes(GOLD) as pen:
        pen.line([places[0], places[reached]], 6)
    for step, place in enumerate(places):
        if step > reached:
            canvas.stamp(art.disc(14), place, _GREY)
        else:
            canvas.medal(card.route[step], place, size, RED if (step, card.outcome) == (reached, "lost") else GOLD)


def draw_card(card: RunCard) -> Image.Image:
    """Draw it."""
    canvas = canvas_of(card.scenery, _HEIGHT)
    canvas.wash(art.INK, 0.2 if card.outcome == "won" else 0.4)
    _add_foe(canvas, card)
    _add_heroes(canvas, card)
    _add_figures(canvas, card)
    _add_kept(canvas, card)
    _add_route(canvas, card)
    return canvas.image
