"""A fighter's state in a few signs."""

from bot.engine.model.fighters import Fighter, HeroFighter
from bot.ui.markup import bar
from bot.ui.translator import Translator


def health(tr: Translator, fighter: Fighter) -> str:
    """Its HP as a bar and a figure, and any armour."""
    text = f"{bar(fighter.health)} {tr.number(fighter.hp)}"
    return f"{text} 🛡️{tr.number(fighter.armour)}" if fighter.armour else text


def status_icons(tr: Translator, fighter: Fighter) -> str:
    """After each icon: its stacks if it can stack, and otherwise the rounds left."""
    icons = []
    for name, active in fighter.statuses.items():
        status = tr.pack.statuses[name]
        figure = active.stacks if status.max_stacks > 1 else active.rounds
        icons.append(f"{status.icon}{figure or ''}")
    return " ".join(icons)


def drum_count(tr: Translator, hero: HeroFighter) -> str:
    """Its beats, and whether its next hit is doubled."""
    rules = tr.pack.rules.drum
    if hero.drum >= rules.beats - 1:
        return f"🥁{hero.drum} ×{rules.multiplier}"
    return f"🥁{hero.drum}/{rules.beats}"
