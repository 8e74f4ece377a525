"""What a player has gained, in words."""

from collections import Counter

from bot.game.records.activity_state import Earnings, Player, Reward
from bot.ui.markup import clip, dotted, small, times
from bot.ui.translator import Translator

_HEADLINES = ("level", "realm", "zone")
_FINDS = ("item", "sold", "capped")
_SUPERSEDED = ("level", "record", "part_paid", "orders_unpaid")
"""Only the last of each of these is told."""
_CAVEATS = ("uncounted", "companion_gone", "prize", "unranked", "too_late")
"""Each has a line of its own, so that it is never cut."""
_ASIDES = ("milestone", "record", "quest", "achievement")
"""Left out where a whole party's earnings share a screen."""
_LONGEST_LINE = 260


def _subject(tr: Translator, player: Player, reward: Reward) -> str:
    match reward.kind:
        case "item" | "sold":
            return tr.titled(f"items.{reward.ref}")
        case "zone":
            return tr.titled(f"zones.{reward.ref}")
        case "skill":
            return tr.name(f"skills.{reward.ref}")
        case "milestone":
            return tr.text(f"classes.{player.kind}.milestones.{reward.amount}")
        case "rating":
            return tr.number(int(reward.ref))
        case "part_paid" | "orders_unpaid":
            return tr.formats.share(reward.amount / 100)
    return reward.ref


def _reward_text(tr: Translator, player: Player, reward: Reward) -> str:
    if reward.kind == "uncounted":
        return tr(f"spoil.uncounted_{reward.ref}")
    change = tr.formats.signed(reward.amount)
    return tr(f"spoil.{reward.kind}", what=_subject(tr, player, reward), amount=reward.amount, change=change)


def _figures(tr: Translator, earnings: Earnings) -> str:
    parts = []
    if earnings.xp:
        parts.append(tr("spoil.xp", amount=earnings.xp))
    if earnings.gold:
        parts.append(tr("spoil.gold", change=tr.formats.signed(earnings.gold)))
    return dotted(*parts)


def _progress(tr: Translator, player: Player, rewards: list[Reward]) -> str:
    last = {reward.kind: reward for reward in rewards}
    parts = []
    for reward in sorted(rewards, key=lambda reward: reward.kind not in _HEADLINES):
        is_superseded = reward.kind in _SUPERSEDED and last[reward.kind] is not reward
        if not is_superseded and reward.kind not in (*_FINDS, *_CAVEATS, "achievement", "quest"):
            parts.append(_reward_text(tr, player, reward))
    return clip(dotted(*parts), _LONGEST_LINE)


def _quests(tr: Translator, rewards: list[Reward]) -> list[str]:
    """How far each quest has come, with those that are done as one. Quests are always of the live content."""
    latest = {
        reward.ref: reward.amount for reward in rewards if reward.kind == "quest" and reward.ref in tr.pack.quests
    }
    finished = [key for key, done in latest.items() if done >= tr.pack.quests[key].goal]
    parts = [tr("spoil.quest_done", what=tr.names("quests", finished))] if finished else []
    for key, done in latest.items():
        if key not in finished:
            parts.append(tr("spoil.quest", what=tr.name(f"quests.{key}"), amount=done, goal=tr.pack.quests[key].goal))
    return parts


def _finds(tr: Translator, player: Player, rewards: list[Reward]) -> str:
    counts = Counter(_reward_text(tr, player, reward) for reward in rewards if reward.kind in _FINDS)
    parts = [times(text, count) for text, count in counts.items()]
    if feats := [reward.ref for reward in rewards if reward.kind == "achievement"]:
        parts.append(tr("spoil.achievement", what=tr.names("achievements", feats)))
    return small(clip(dotted(*_quests(tr.on(tr.catalog.pack), rewards), *parts), _LONGEST_LINE))


def earnings_lines(tr: Translator, player: Player, earnings: Earnings, is_brief: bool = False) -> list[str]:
    """The figures, then what grew, then in small text the finds and achievements."""
    spoils = [reward for reward in earnings.spoils if not (is_brief and reward.kind in _ASIDES)]
    lines = [_figures(tr, earnings), _progress(tr, player, spoils), _finds(tr, player, spoils)]
    lines += [_reward_text(tr, player, reward) for reward in spoils if reward.kind in _CAVEATS]
    return [line for line in lines if line]
