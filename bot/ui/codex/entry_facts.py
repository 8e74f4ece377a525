"""What the codex says of each kind of entry but enemies."""

from collections.abc import Callable, Iterator

from bot.catalog.schema.effects import GRAMMAR, Effect
from bot.catalog.schema.heroes import Draftable
from bot.catalog.schema.language import Entry
from bot.catalog.schema.parts import worded_parts
from bot.catalog.schema.world import DIFFICULTIES
from bot.engine.expedition.road_rules import omen_reward
from bot.engine.heroes import growth, shopping, strength
from bot.ui.common import goods
from bot.ui.common.builds import halves_text, limits_of, skill_summary
from bot.ui.markup import dotted, small, spaced
from bot.ui.translator import Translator

_SOURCES_NAMED = 12
_DROPPERS_NAMED = 8


def _skill(tr: Translator, key: str) -> Iterator[str]:
    skill = tr.pack.skills[key]
    yield dotted(skill_summary(tr, skill), *limits_of(tr, skill, unless_in=skill.text))
    if skill.owner:
        yield small(dotted(tr.titled(f"classes.{skill.owner}"), tr.needs(skill.level, skill.realm)))
    else:
        yield small(tr("codex.drafted_only"))
    if combos := [name for name, combo in tr.pack.combos.items() if key in combo.first + combo.second]:
        yield tr("codex.half_of", what=tr.names("combos", combos))
    yield tr(f"codex.use_{skill.kind}")


def _combo(tr: Translator, key: str) -> Iterator[str]:
    yield halves_text(tr, key)
    yield tr("codex.use_combo")


def _standing(tr: Translator, pick: Draftable) -> str:
    return dotted(tr(f"rarity.{pick.rarity}"), tr.titled(f"builds.{pick.build}") if pick.build else "")


def _build(tr: Translator, key: str) -> Iterator[str]:
    for kind in ("upgrades", "totems"):
        for name, pick in tr.pack.entries(kind).items():
            if pick.build == key:
                path = f"{kind}.{name}"
                yield small(dotted(f"**{tr.name(path)}**", tr(f"rarity.{pick.rarity}"), tr.text(path, "brief")))


def _totem(tr: Translator, key: str) -> Iterator[str]:
    totem = tr.pack.totems[key]
    yield dotted(_standing(tr, totem), tr("draft.for_all") if totem.party else "")
    if totem.curse:
        path = f"curses.{totem.curse}"
        yield tr("draft.cursed", what=tr.titled(path), text=tr.text(path))
    yield tr("codex.use_totem")


def _curse(tr: Translator, key: str) -> Iterator[str]:
    if totems := [name for name, totem in tr.pack.totems.items() if totem.curse == key]:
        yield small(tr("codex.from", what=tr.names("totems", totems)))
    yield tr("codex.use_curse")


def _omen(tr: Translator, key: str) -> Iterator[str]:
    omen = tr.pack.omen_order.index(key) + 1
    yield tr("omen.title", omen=omen)
    yield small(tr("omen.terms", share=tr.percent(omen_reward(tr.pack, omen))))
    yield tr("codex.use_omen")


def _upgrade(tr: Translator, key: str) -> Iterator[str]:
    upgrade = tr.pack.upgrades[key]
    owners = [tr.titled(f"classes.{kind}") for kind, pool in tr.pack.pools.items() if key in pool]
    yield dotted(*owners, _standing(tr, upgrade), tr("codex.repeatable") if upgrade.repeatable else "")
    needs = [tr.name(f"upgrades.{need}") for need in upgrade.needs]
    if upgrade.level > 1:
        needs.append(tr("town.level", level=upgrade.level))
    if needs:
        yield tr("codex.needs", what=tr.listed(needs))
    if opens := [other for other, later in tr.pack.upgrades.items() if key in later.needs]:
        yield tr("codex.opens", what=tr.names("upgrades", opens))
    for tag in upgrade.tags:
        yield small(f"**{tr(f'tag.{tag}')}** {tr(f'tag_note.{tag}')}")


def _effects_in(entry: Entry) -> Iterator[Effect]:
    for line in worded_parts(entry):
        for holder in (line.holder, *getattr(line.holder, "triggers", ())):
            yield from getattr(holder, "effects", ())


def _status(tr: Translator, key: str) -> Iterator[str]:
    yield tr("codex.harmful" if tr.pack.statuses[key].harmful else "codex.helpful")
    sources = []
    for kind in ("skills", "combos", "upgrades", "totems", "curses", "items", "enemies"):
        for source, entry in tr.pack.entries(kind).items():
            giving = [effect for effect in _effects_in(entry) if GRAMMAR[effect.do].gives_status]
            if any(key in (effect.status, *effect.among) for effect in giving):
                sources.append(tr.name(f"{kind}.{source}"))
    if sources:
        yield small(tr("codex.from", what=tr.some_of(sources, _SOURCES_NAMED)))


def _item(tr: Translator, key: str) -> Iterator[str]:
    item = tr.pack.items[key]
    yield spaced(*limits_of(tr, item, unless_in=item.text))
    if item.type == "gear":
        yield goods.item_summary(tr, key)
    if item.type == "gear" or item.shop:
        yield tr("codex.needs", what=goods.needs_text(tr, key))
    in_shop = tr("codex.shop_price", gold=item.price) if item.shop else ""
    sale = tr("bag.keepsake") if item.keepsake else tr("codex.sells", gold=shopping.sell_price(tr.pack, key))
    yield dotted(in_shop, sale)
    if droppers := [kind for kind, enemy in tr.pack.enemies.items() if key in enemy.drops]:
        yield small(
            tr("codex.from", what=tr.some_of([tr.name(f"enemies.{kind}") for kind in droppers], _DROPPERS_NAMED))
        )
    yield tr(f"codex.use_{item.type}")


def _class(tr: Translator, key: str) -> Iterator[str]:
    yield goods.stat_line(tr, strength.stats_of(tr.pack, key, level=1, realm=0))
    yield tr.names("skills", growth.class_skills(tr.pack, key))
    for index, milestone in enumerate(tr.pack.classes[key].milestones):
        yield small(dotted(tr("town.level", level=milestone.level), tr.text(f"classes.{key}.milestones.{index}")))


def _counter(tr: Translator, key: str) -> Iterator[str]:
    yield tr(f"style.{tr.pack.counters[key].against}")
    yield tr("codex.tip", tip=tr.text(f"counters.{key}", "tip"))


def _zone(tr: Translator, key: str) -> Iterator[str]:
    for difficulty in DIFFICULTIES:
        yield f"**{tr(f'choice.{difficulty}')}**"
        yield goods.zone_terms(tr, key, difficulty)


FACTS: dict[str, Callable[[Translator, str], Iterator[str]]] = {
    "skills": _skill,
    "combos": _combo,
    "upgrades": _upgrade,
    "builds": _build,
    "totems": _totem,
    "curses": _curse,
    "omens": _omen,
    "statuses": _status,
    "items": _item,
    "classes": _class,
    "counters": _counter,
    "zones": _zone,
}
