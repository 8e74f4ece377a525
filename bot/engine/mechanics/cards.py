"""Decks and hands."""

from collections.abc import Sequence

from bot.catalog.schema.enemies import Style
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.model.state import Hand, HeroFighter


def draw(hero: HeroFighter, hand: Hand, count: int, limit: int) -> int:
    """Draw up to `count` cards, and return how many came. Drawing at random stands in for a shuffle."""
    before = len(hand.cards)
    for _ in range(min(count, limit - before)):
        if not hand.deck:
            hand.deck, hand.spent = hand.spent, []
        if hand.deck:
            hand.cards.append(hand.deck.pop(hand.dice.below(len(hand.deck))))
    hero.hand_size = len(hand.cards)
    return hero.hand_size - before


def take(hero: HeroFighter, hand: Hand, card: str) -> None:
    hand.cards.remove(card)
    hero.hand_size -= 1


def style_of(pack: Pack, skills: Sequence[str]) -> Style | None:
    """How enemies read a deck. None is Balanced."""
    minds, deck = pack.rules.minds, [pack.skills[skill] for skill in skills]
    kinds = [skill.kind for skill in deck]
    if sum([skill.cost for skill in deck]) > minds.control_cost * len(deck):
        return "control"
    if kinds.count("attack") * FULL > minds.rush_share * len(deck):
        return "rush"
    return "turtle" if kinds.count("defence") * FULL > minds.turtle_share * len(deck) else None


def fits(pack: Pack, style: Style | None, skill: Skill | None) -> bool:
    """Whether a play is typical of a style. Anything but a skill is not."""
    if skill is None or style is None:
        return False
    if style == "control":
        return skill.cost > pack.rules.minds.control_cost
    return skill.kind == ("attack" if style == "rush" else "defence")
