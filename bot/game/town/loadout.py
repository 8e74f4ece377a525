"""What a hero takes along: its gear, belt and skills."""

from collections.abc import Sequence

from bot.catalog.schema.rules import MAX_SKILLS
from bot.engine.heroes import bag, equipment, growth
from bot.game.messages import Refusal, StaleScreen, say
from bot.game.town.square import Town, visit
from bot.game.transaction import Transaction


def wear(tx: Transaction, uid: int) -> Town:
    """Put on one piece."""
    piece = bag.find_piece(tx.live_pack, tx.hero(), uid)
    equipment.wear(tx.live_pack, tx.hero(), piece)
    return visit(tx, say("town.worn", entry=f"items.{piece.item}"))


def wear_best(tx: Transaction) -> Town:
    """Put on whatever is better than what is worn."""
    if changed := equipment.wear_best(tx.live_pack, tx.hero()):
        return visit(tx, say("town.best_worn", count=changed))
    raise StaleScreen("best_already")


def carry(tx: Transaction, item: str, wanted: bool) -> Town:
    """Ask for a potion to be on every belt, or stop asking. The oldest wish gives way."""
    hero = tx.hero()
    if item not in bag.stacks(tx.live_pack, hero) or tx.live_pack.items[item].type != "potion":
        raise Refusal("not_owned")
    belt = [key for key in hero.belt if key != item]
    if wanted:
        belt.append(item)
    hero.belt = belt[-tx.live_pack.rules.cards.belt :]
    return visit(tx, say("town.belt_set"))


def equip_skills(tx: Transaction, skills: Sequence[str]) -> Town:
    """Choose the deck of the next run."""
    hero = tx.hero()
    known = growth.known_skills(tx.live_pack, hero.kind, hero.level, hero.realm)
    least = tx.live_pack.rules.cards.min_skills
    if any(skill not in known for skill in skills):
        raise Refusal("skill_locked")
    if not least <= len(set(skills)) <= MAX_SKILLS:
        raise Refusal("skill_count", least=least, most=MAX_SKILLS)
    hero.skills = [skill for skill in known if skill in skills]
    return visit(tx, say("town.skills_set"))
