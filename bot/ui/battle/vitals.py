"""A fighter's state in a few signs."""

from bot.engine.model.fighters import Fighter, HeroFighter
from bot.game.records.scenes import Vitals
from bot.ui.markup import bar
from bot.ui.translator import Translator


def health(tr: Translator, fighter: Fighter | Vitals) -> str:
    """Its HP as a bar and a figure, and any armour."""
    full_hp = fighter.full_hp if isinstance(fighter, Vitals) else fighter.stats.hp
    text = f"{bar(fighter.hp / full_hp)} {tr.formats.short(fighter.hp)}"
    return f"{text} 🛡️{tr.formats.short(fighter.armour)}" if fighter.armour else text


def status_icons(tr: Translator, fighter: Fighter, most: int = 99) -> str:
    """After each icon: its stacks if it can stack, and otherwise the rounds left. Those past `most` are a count."""
    icons = []
    for name, active in fighter.statuses.items():
        status = tr.pack.statuses[name]
        figure = active.stacks if status.max_stacks > 1 else active.rounds
        icons.append(f"{status.icon}{figure or ''}")
    if len(icons) > most:
        icons[most - 1 :] = [f"+{len(icons) - most + 1}"]
    return " ".join(icons)


def drum_count(tr: Translator, hero: HeroFighter) -> str:
    """Its beats, and whether its next hit is doubled."""
    rules = tr.pack.rules.drum
    if hero.drum >= rules.beats - 1:
        return f"🥁{hero.drum} ×{rules.multiplier}"
    return f"🥁{hero.drum}/{rules.beats}"
