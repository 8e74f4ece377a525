"""The help."""

from bot import __version__
from bot.engine.heroes import growth
from bot.ui.common import frame
from bot.ui.markup import heading, small
from bot.ui.screen import Screen, Style
from bot.ui.translator import Translator

TOPICS = ("start", "battle", "drum", "party", "growth", "more")


def help_screen(tr: Translator, topic: str = "start") -> Screen:
    """One topic, with the way to the others."""
    if topic not in TOPICS:
        topic = TOPICS[0]
    rules = tr.pack.rules
    text = tr(
        f"help.{topic}",
        guard=tr.percent(rules.combat.guard),
        beats=rules.drum.beats,
        steps=rules.expedition.steps,
        regen=rules.cards.mp_regen,
        misses=rules.party.misses,
        top=growth.top_level(tr.pack),
    )
    topics = [tr.button(f"help_{name}", "help", name, disabled=name == topic) for name in TOPICS]
    ways = [tr.button("tutorial", "tutorial", style=Style.GO), tr.button("codex", "codex"), frame.town_button(tr)]
    blocks = [[heading(tr(f"button.help_{topic}")), text], [small(f"Wardrum {__version__}")]]
    return Screen(blocks, [topics[:3], topics[3:], ways])
