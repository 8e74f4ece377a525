"""The codex and the help. Every figure on these pages comes from the content."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from bot import __version__
from bot.catalog.schema.effects import BLOWS, Effect
from bot.catalog.schema.enemies import Enemy, Move, Rule
from bot.catalog.schema.language import Trigger
from bot.catalog.schema.numbers import FULL, write_rate
from bot.catalog.schema.parts import worded_parts
from bot.engine.combat.encounters import home_of
from bot.engine.heroes import bag, growth
from bot.ui import goods
from bot.ui.boards import zone_lines
from bot.ui.fighters import KIND_ICONS
from bot.ui.screen import Menu, Option, Screen, Style, dotted, page_of, pager, press_id, small
from bot.ui.translator import Translator

Shelf = Literal["enemies", "skills", "upgrades", "statuses", "items", "classes", "counters", "zones"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)
TOPICS = ("start", "battle", "drum", "party", "growth", "more")


def _amount(tr: Translator, effect: Effect, enemy: Enemy) -> str:
    """In the enemy's base figures."""
    if effect.of == "attack":
        amount = f"{round(effect.flat + enemy.attack * effect.power / FULL, 1):g}"
    else:
        amount = tr(f"basis.{effect.of}", share=write_rate(effect.power))
    if effect.per:
        amount = tr("effect.per", amount=amount, gauge=goods.gauge_name(tr, *effect.per.split(".")))
    return f"{amount} ×{effect.hits}" if effect.hits > 1 else amount


def _effects(tr: Translator, effects: Iterable[Effect], enemy: Enemy) -> str:
    parts = []
    for effect in effects:
        what = tr.listed([tr.titled(f"statuses.{name}") for name in filter(None, (effect.status, *effect.among))])
        text = tr(
            "effect.damage" if effect.do in BLOWS and effect.do != "echo" else f"effect.{effect.do}",
            amount=_amount(tr, effect, enemy),
            whom=tr(f"whom.{effect.to}"),
            what=tr.name(f"enemies.{effect.enemy}") if effect.enemy else what,
            share=write_rate(effect.power),
            count=abs(effect.count),
        )
        notes = [tr.rounds(effect.rounds)] if effect.rounds else []
        notes += [goods.conditions(tr, effect.when)] if effect.when else []
        notes += [write_rate(effect.chance)] if effect.chance < FULL else []
        parts.append(tr("effect.noted", text=text, notes=tr.listed(notes)) if notes else text)
    return tr.listed(parts)


def _move_lines(tr: Translator, path: str, move: Move, enemy: Enemy) -> list[str]:
    notes = [tr("codex.warned", count=move.warn)] if move.warn else []
    notes += [tr("board.then", move=tr.name(f"{path.rpartition('.')[0]}.{move.then}"))] if move.then else []
    notes += [goods.conditions(tr, move.when)] if move.when else []
    return [
        f"{KIND_ICONS[move.kind]} **{tr.name(path)}**",
        small(dotted(_effects(tr, move.effects, enemy), tr.text(path), *notes)),
    ]


def _rule_line(tr: Translator, path: str, rule: Rule) -> str:
    what = tr.name(f"{path}.moves.{rule.move}") if rule.move else tr(f"skill.{rule.kind}")
    odds = write_rate(rule.chance) if rule.chance < FULL else tr("codex.once" if rule.once else "codex.always")
    return small(tr("codex.rule", when=goods.conditions(tr, rule.when) or tr("codex.otherwise"), what=what, odds=odds))


def _trigger_line(tr: Translator, path: str, trigger: Trigger, enemy: Enemy) -> str:
    when = tr.listed(list(filter(None, [tr(f"moment.{trigger.at}"), goods.conditions(tr, trigger.when)])))
    odds = (
        tr("codex.once")
        if trigger.once
        else write_rate(trigger.chance)
        if trigger.chance < FULL
        else tr("codex.always")
    )
    name = f"**{tr.name(path)}** " if trigger.name else ""
    return small(name + tr("codex.rule", when=when, what=_effects(tr, trigger.effects, enemy), odds=odds))


def _in_its_zone(tr: Translator, key: str) -> str:
    if (home := home_of(tr.pack, key)) is None or (encounter := tr.pack.encounters[home]).use == "raid":
        return ""
    hp, zone = round(tr.pack.enemies[key].hp * encounter.hp), tr.name(f"zones.{encounter.zone}")
    return tr("codex.in_zone", zone=zone, hp=hp, factor=f"{encounter.attack:.3g}")


def _enemy(tr: Translator, key: str) -> list[list[str]]:
    enemy, path = tr.pack.enemies[key], f"enemies.{key}"
    homes = dict.fromkeys(found.zone for found in tr.pack.encounters.values() if key in found.enemies)
    stats = dotted(*(f"{tr(f'stat.{stat}')} {getattr(enemy, stat):g}" for stat in ("hp", "attack", "defence", "speed")))
    about = [
        dotted(tr(f"rank.{enemy.rank}"), tr(f"type.{enemy.type}"), *(tr.name(f"zones.{zone}") for zone in homes)),
        _in_its_zone(tr, key),
        small(tr("codex.base", stats=stats)),
        tr("codex.tip", tip=tr.text(path, "tip")) if enemy.tip else "",
    ]
    moves = [
        line for name, move in enemy.moves.items() for line in _move_lines(tr, f"{path}.moves.{name}", move, enemy)
    ]
    habits = [_rule_line(tr, path, rule) for rule in enemy.script]
    if enemy.cycle:
        habits.append(
            small(tr("codex.cycle", moves=" → ".join(tr.name(f"{path}.moves.{name}") for name in enemy.cycle)))
        )
    habits += [_rule_line(tr, path, rule) for rule in enemy.rules]
    habits += [_trigger_line(tr, f"{path}.triggers.{at}", trigger, enemy) for at, trigger in enumerate(enemy.triggers)]
    for at, phase in enumerate(enemy.phases):
        its = f"{path}.phases.{at}"
        habits.append(tr("codex.phase", share=write_rate(phase.below), name=tr.name(its), text=tr.text(its)))
    drops = tr.listed([tr.name(f"items.{item}") for item in enemy.drops])
    loot = [small(tr("codex.drops", odds=write_rate(enemy.drop), items=drops))] if enemy.drop else []
    return [about, moves, habits + loot]


def _givers(tr: Translator, status: str) -> Iterator[str]:
    for kind in ("skills", "upgrades", "items", "enemies"):
        for key, entry in tr.pack.entries(kind).items():
            parts = [part for _, part, _ in worded_parts(entry)]
            parts += [trigger for part in parts for trigger in getattr(part, "triggers", ())]
            if any(
                status in (effect.status, *effect.among) for part in parts for effect in getattr(part, "effects", ())
            ):
                yield tr.name(f"{kind}.{key}")


def _facts(tr: Translator, kind: str, key: str) -> list[str]:
    pack, entry = tr.pack, tr.part(f"{kind}.{key}")
    if kind == "skills":
        cost = dotted(tr("board.mp", mp=entry.cost), tr(f"skill.{entry.kind}"), tr(f"school.{entry.school}"))
        learnt = dotted(tr.titled(f"classes.{entry.owner}"), tr("town.level", level=entry.level))
        return [cost, small(learnt), tr(f"codex.use_{entry.kind}")]
    if kind == "upgrades":
        owners = [tr.titled(f"classes.{name}") for name, pool in pack.pools.items() if key in pool]
        needs = [tr.name(f"upgrades.{name}") for name in entry.needs] + [tr("town.level", level=entry.level)] * (
            entry.level > 1
        )
        opens = [tr.name(f"upgrades.{name}") for name, other in pack.upgrades.items() if key in other.needs]
        lines = [dotted(*owners, tr("codex.repeatable") if entry.repeatable else "")]
        lines += [tr("codex.needs", what=tr.listed(needs))] if needs else []
        lines += [tr("codex.opens", what=tr.listed(opens))] if opens else []
        return lines + [small(f"**{tr(f'tag.{tag}')}** {tr(f'tag_note.{tag}')}") for tag in entry.tags]
    if kind == "statuses":
        givers = tr.listed(list(_givers(tr, key))[:12])
        return [
            tr("codex.harmful" if entry.harmful else "codex.helpful"),
            small(givers and tr("codex.from", what=givers)),
        ]
    if kind == "items":
        dropped = tr.listed(
            [tr.name(f"enemies.{name}") for name, enemy in pack.enemies.items() if key in enemy.drops][:8]
        )
        sold = tr("codex.in_shop", level=entry.level, gold=entry.price) if entry.shop else ""
        lines = [
            goods.about(tr, key) if entry.type == "gear" else "",
            dotted(sold, tr("codex.sells", gold=bag.sell_price(pack, key))),
        ]
        return [*lines, small(dropped and tr("codex.from", what=dropped)), tr(f"codex.use_{entry.type}")]
    if kind == "classes":
        stones = [
            dotted(tr("town.level", level=s.level), tr.text(f"classes.{key}.milestones.{at}"))
            for at, s in enumerate(entry.milestones)
        ]
        skills = tr.listed([tr.name(f"skills.{name}") for name in growth.class_skills(pack, key)])
        return [goods.stat_line(tr, growth.stats_of(pack, key, 1, 0)), skills, *map(small, stones)]
    if kind == "counters":
        return [tr(f"style.{entry.against}"), tr("codex.tip", tip=tr.text(f"counters.{key}", "tip"))]
    return [
        line
        for level in ("easy", "normal", "hard")
        for line in (f"**{tr(f'choice.{level}')}**", zone_lines(tr, key, level)[1])
    ]


def label(tr: Translator, kind: str, key: str) -> str:
    return f"{getattr(tr.part(f'{kind}.{key}'), 'icon', '')} {tr.name(f'{kind}.{key}')}".strip()


def entry_page(tr: Translator, kind: str, key: str) -> Screen:
    if key not in tr.pack.entries(kind):
        return shelf(tr, kind)
    head = [f"### {label(tr, kind, key)}", tr.text(f"{kind}.{key}")]
    blocks = _enemy(tr, key) if kind == "enemies" else [_facts(tr, kind, key)]
    return Screen([head + blocks[0], *blocks[1:]], [[tr.button("back", "codex", kind, 0)]])


def shelf(tr: Translator, kind: str = "enemies", page: int = 0) -> Screen:
    shown, page, pages = page_of(list(tr.pack.entries(kind)), page, 25)
    kinds = [Option(tr(f"shelf.{name}"), name, chosen=name == kind) for name in SHELVES]
    entries = [Option(label(tr, kind, key), key, tr.text(f"{kind}.{key}")) for key in shown]
    lines = [
        f"### {tr('button.codex')}",
        tr("codex.intro"),
        small(tr.listed([tr.name(f"{kind}.{key}") for key in shown])),
    ]
    rows = [Menu(tr("codex.shelf"), "codex", kinds), Menu(tr("codex.choose"), press_id("entry", kind), entries)]
    return Screen([lines], [*rows, [*pager(page, pages, "codex", kind), tr.button("back", "help", "start")]])


def help_page(tr: Translator, topic: str = "start") -> Screen:
    rules, topic = tr.pack.rules, topic if topic in TOPICS else TOPICS[0]
    figures = {"guard": write_rate(rules.combat.guard), "beats": rules.drum.beats, "steps": rules.expedition.steps}
    figures |= {"regen": rules.cards.mp_regen, "misses": rules.party.misses, "top": growth.top_level(tr.pack)}
    topics = [tr.button(f"help_{name}", "help", name, off=name == topic) for name in TOPICS]
    go = [
        tr.button("tutorial", "tutorial", style=Style.GO),
        tr.button("codex", "codex"),
        tr.button("town", "town", "square"),
    ]
    blocks = [
        [f"### {tr(f'button.help_{topic}')}", tr(f"help.{topic}", **figures)],
        [small(f"Wardrum {__version__}")],
    ]
    return Screen(blocks, [topics[:3], topics[3:], go])
