"""Items and stats, in words."""

from bot.catalog.schema.world import Difficulty, Kit
from bot.engine.heroes import bag, equipment, growth, kits, strength
from bot.engine.heroes.hero import Gear, Hero
from bot.engine.model.setup import Stats
from bot.ui.markup import dotted, small
from bot.ui.translator import Translator

POINT_STATS = ("hp", "attack", "defence", "speed")
_RATE_STATS = ("crit", "hit", "dodge")


def piece_name(tr: Translator, piece: Gear) -> str:
    """A piece of gear, with its forge level."""
    name = tr.name(f"items.{piece.item}")
    return f"{name} +{piece.forge}" if piece.forge else name


def needs_text(tr: Translator, key: str) -> str:
    """The level and realm that an item asks for."""
    return tr.needs(tr.pack.items[key].level, equipment.realm_for(tr.pack, key))


def lock_text(tr: Translator, hero: Hero, key: str) -> str:
    """The same if this hero lacks them, and otherwise nothing."""
    return "" if equipment.can_use(tr.pack, hero, key) else f"🔒 {needs_text(tr, key)}"


def xp_text(tr: Translator, level: int, xp: int) -> str:
    """A hero's XP, as every screen shows it: what it has toward the next level."""
    earned = max(0, xp - growth.xp_for(tr.pack, level))
    if level >= growth.top_level(tr.pack):
        return tr("top.xp", xp=earned)
    return tr("town.xp_of", xp=earned, needed=tr.pack.rules.growth.xp[level - 1])


def bonuses(tr: Translator, piece: Gear) -> str:
    """What a piece adds."""
    bonus = strength.gear_bonus(tr.pack, [piece])
    parts = [f"{tr.formats.signed(value)} {tr(f'stat.{stat}')}" for stat, value in bonus.points.items() if value]
    parts += [f"+{tr.percent(round(rate, -1))} {tr(f'stat.{perk}')}" for perk, rate in bonus.perks.items() if rate]
    has_rule = tr.pack.items[piece.item].rule is not None
    return dotted(tr.listed(parts), rule_text(tr, piece.item) if has_rule else "")


def rule_text(tr: Translator, key: str) -> str:
    """What a relic does in battle."""
    return "✦ " + tr.text(f"items.{key}.rule")


def item_summary(tr: Translator, key: str) -> str:
    """What an item does, or for gear what it is and adds."""
    item = tr.pack.items[key]
    if item.type != "gear":
        return tr.text(f"items.{key}")
    return dotted(tr(f"slot.{item.slot}"), tr(f"quality.{item.quality}"), bonuses(tr, Gear(uid=0, item=key)))


def stat_line(tr: Translator, stats: Stats) -> str:
    """A hero's chief stats."""
    points = [f"{tr(f'stat.{stat}')} {tr.number(round(getattr(stats, stat)))}" for stat in POINT_STATS]
    return dotted(*points, f"{tr('stat.crit')} {tr.percent(stats.crit)}")


def stat_changes(tr: Translator, before: Stats, after: Stats) -> str:
    """Each stat that goes up or down."""
    parts = []
    for stat in POINT_STATS + _RATE_STATS:
        if change := getattr(after, stat) - getattr(before, stat):
            arrow = "▲" if change > 0 else "▼"
            amount = tr.percent(abs(change)) if stat in _RATE_STATS else tr.number(abs(round(change)))
            parts.append(f"{arrow}{amount} {tr(f'stat.{stat}')}")
    return tr.listed(parts) or tr("town.no_change")


def _kit_text(tr: Translator, kit: Kit) -> str:
    """No shop lists a set, so it goes by one of its pieces and the level of the rest."""
    pieces = kits.kit_gear(tr.pack, kit)
    if not pieces:
        return tr("town.level", level=kit.level)
    weapon = next((piece for piece in pieces if bag.slot_of(tr.pack, piece) == "weapon"), pieces[0])
    key = "zone.kit_forged" if kit.forge else "zone.kit"
    name = tr.name(f"items.{weapon.item}")
    return tr(key, level=kit.level, piece=name, gear_level=tr.pack.items[weapon.item].level, forge=kit.forge)


def zone_advice(tr: Translator, key: str, difficulty: Difficulty) -> str:
    """The strength that a zone recommends, or that a festival lends."""
    zone = tr.pack.zones[key]
    if key in tr.pack.festival_in:
        return small(tr("festival.lent", level=zone.kit_for(difficulty).level))
    return small(tr("zone.recommended", kit=_kit_text(tr, zone.kit_for(difficulty))))


def zone_terms(tr: Translator, key: str, difficulty: Difficulty) -> str:
    """The same with Easy's own factor, for one who is comparing zones."""
    factor = tr.pack.zones[key].easy_attack
    softer = tr("zone.easy_attack", factor=factor) if difficulty == "easy" and factor != 1 else ""
    return dotted(zone_advice(tr, key, difficulty), softer)


def zone_lines(tr: Translator, key: str, difficulty: Difficulty, with_advice: bool = True) -> list[str]:
    """A zone's description and its advice."""
    return [tr.text(f"zones.{key}"), zone_advice(tr, key, difficulty) if with_advice else ""]
