"""The skills that a simulated hero takes along."""

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.rules import MAX_SKILLS
from bot.engine.dice import Dice
from bot.engine.heroes import growth


def usual_loadout(pack: Pack, kind: str, level: int, dice: Dice) -> list[str]:
    """As players differ: the starting skills, with two of those learnt since, drawn at random.

    They fill the empty slots, and then take the place of a starting skill of their kind. Nobody gives up the heal.
    """
    loadout = growth.starting_skills(pack, kind)[:MAX_SKILLS]
    known = growth.known_skills(pack, kind, level, growth.realm_at(pack, level))
    replaceable = [key for key in loadout if pack.skills[key].kind != "support"]
    for new in dice.distinct({key: 1 for key in known if key not in loadout}, 2):
        alike = [key for key in replaceable if pack.skills[key].kind == pack.skills[new].kind]
        if len(loadout) < MAX_SKILLS:
            loadout.append(new)
        elif alike:
            loadout[loadout.index(dice.choice(alike))] = new
    return loadout
