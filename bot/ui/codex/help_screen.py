"""The help."""

from collections.abc import Mapping

from bot import __version__
from bot.engine.heroes import growth
from bot.ui.common import frame
from bot.ui.markup import dotted, heading, small
from bot.ui.screen import Screen, Style
from bot.ui.translator import Translator

TOPICS = ("start", "battle", "drum", "road", "party", "slow", "server", "growth", "more")


def rule_figures(tr: Translator) -> dict[str, object]:
    """What the help, and the codex's pages of rules, may quote."""
    rules = tr.pack.rules
    return {
        "guard": tr.percent(rules.combat.guard),
        "beats": rules.drum.beats,
        "steps": rules.expedition.steps,
        "regen": rules.cards.mp_regen,
        "crash": tr.percent(rules.drum.crash),
        "most": rules.drum.crash_beats,
        "hurry_from": rules.drum.hurry_from,
        "help_up": tr.percent(rules.party.help_up),
        "misses": rules.party.misses,
        "hours": tr.pack.rules.life.slow.hours,
        "slow_runs": tr.pack.rules.life.slow.at_once,
        "top": growth.top_level(tr.pack),
    }


def help_screen(tr: Translator, topic: str = "start", links: Mapping[str, str] | None = None) -> Screen:
    """One topic, with the way to the others. `links` are the host's own addresses, by the line `link.NAME`."""
    if topic not in TOPICS:
        topic = TOPICS[0]
    figures = rule_figures(tr)
    text = tr(f"help.{topic}", **figures)
    topics = [tr.button(f"help_{name}", "help", name, disabled=name == topic) for name in TOPICS]
    ways = [tr.button("tutorial", "tutorial", style=Style.GO), tr.button("codex", "codex"), frame.town_button(tr)]
    foot = [f"[{tr(f'link.{name}')}](<{address}>)" for name, address in (links or {}).items()]
    blocks = [
        [heading(tr(f"button.help_{topic}")), text],
        [small(tr("help.credit")), small(dotted(*foot, f"Wardrum {__version__}"))],
    ]
    if tr.has(f"help.{topic}_more"):
        blocks.insert(1, [tr(f"help.{topic}_more", **figures)])
    return Screen(blocks, [topics[:3], topics[3:6], topics[6:], ways])
