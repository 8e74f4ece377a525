"""Decks and hands."""

from collections.abc import Sequence

from bot.catalog.schema.enemies import Style
from bot.catalog.schema.heroes import Skill
from bot.catalog.schema.language import Action
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.luck import Purpose
from bot.engine.mechanics.context import BattleContext
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.state import Hand


def is_single_use(pack: Pack, skill: str) -> bool:
    """Whether a skill's cards leave the deck once played, so that dead ones do not fill a hand."""
    return pack.rules.cards.copies_follow_uses and 0 < pack.skills[skill].uses <= pack.rules.cards.copies


def deck_of(pack: Pack, skills: Sequence[str]) -> list[str]:
    """The cards that a battle begins with."""
    most = pack.rules.cards.copies
    copies = {key: pack.skills[key].uses if is_single_use(pack, key) else most for key in skills}
    return [key for copy in range(most) for key in skills if copy < copies[key]]


def draw(context: BattleContext, hero: HeroFighter, count: int) -> int:
    """Draw up to `count` cards, and return how many came. Drawing at random stands in for a shuffle."""
    hand = context.hand(hero)
    limit = context.rules.cards.hand_limit
    drawn = 0
    while drawn < count and len(hand.cards) < limit and (hand.deck or hand.spent):
        if not hand.deck:
            hand.deck = hand.spent
            hand.spent = []
        left = len(hand.deck)
        hand.cards.append(hand.deck.pop(context.dice(hero, Purpose.CARDS, left).below(left)))
        drawn += 1
    hero.hand_size = len(hand.cards)
    return drawn


def take(hero: HeroFighter, hand: Hand, card: str) -> None:
    """Take a card out of a hand."""
    hand.cards.remove(card)
    hero.hand_size -= 1


def take_any(context: BattleContext, hero: HeroFighter) -> str:
    """Take a card out of a hand at random, and return it."""
    hand = context.hand(hero)
    card = context.dice(hero, Purpose.CARDS, -len(hand.cards)).choice(hand.cards)
    take(hero, hand, card)
    return card


def style_of(pack: Pack, skills: Sequence[str]) -> Style | None:
    """How enemies read a deck. None is Balanced."""
    rules = pack.rules.minds
    deck = [pack.skills[skill] for skill in skills]
    kinds = [skill.kind for skill in deck]
    if sum([skill.cost for skill in deck]) > rules.control_cost * len(deck):
        return "control"
    if kinds.count("attack") * FULL > rules.rush_share * len(deck):
        return "rush"
    if kinds.count("defence") * FULL > rules.turtle_share * len(deck):
        return "turtle"
    return None


def fits(pack: Pack, style: Style | None, action: Action) -> bool:
    """Whether a play is typical of a style. Anything but a skill is not."""
    if type(action) is not Skill:
        return False
    if style == "control":
        return action.cost > pack.rules.minds.control_cost
    if style == "rush":
        return action.kind == "attack"
    return style == "turtle" and action.kind == "defence"
