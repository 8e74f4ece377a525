"""The codex and the help. Every figure on these pages comes from the content."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from bot import __version__
from bot.catalog.enemies import Enemy, Move, Rule
from bot.catalog.language import BLOWS, Effect, Trigger
from bot.catalog.templates import worded_parts
from bot.catalog.values import FULL, percent
from bot.engine import bag, growth
from bot.engine.encounters import home_of
from bot.ui import goods
from bot.ui.boards import zone_lines
from bot.ui.fighters import KIND_ICONS
from bot.ui.screen import Menu, Option, Screen, Style, dotted, page_of, pager, press_id, small
from bot.ui.words import Words

Shelf = Literal["enemies", "skills", "upgrades", "statuses", "items", "classes", "counters", "zones"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)
TOPICS = ("start", "battle", "drum", "party", "growth", "more")


def _amount(words: Words, effect: Effect, enemy: Enemy) -> str:
    """In the enemy's base figures."""
    if effect.of == "attack":
        amount = f"{round(effect.flat + enemy.attack * effect.power / FULL, 1):g}"
    else:
        amount = words(f"basis.{effect.of}", share=percent(effect.power))
    if effect.per:
        amount = words("effect.per", amount=amount, gauge=goods.gauge_name(words, *effect.per.split(".")))
    return f"{amount} ×{effect.hits}" if effect.hits > 1 else amount


def _effects(words: Words, effects: Iterable[Effect], enemy: Enemy) -> str:
    parts = []
    for effect in effects:
        what = words.listed([words.titled(f"statuses.{name}") for name in filter(None, (effect.status, *effect.among))])
        text = words(
            "effect.damage" if effect.do in BLOWS and effect.do != "echo" else f"effect.{effect.do}",
            amount=_amount(words, effect, enemy),
            whom=words(f"whom.{effect.to}"),
            what=words.name(f"enemies.{effect.enemy}") if effect.enemy else what,
            share=percent(effect.power),
            count=abs(effect.count),
        )
        notes = [words.rounds(effect.rounds)] if effect.rounds else []
        notes += [goods.conditions(words, effect.when)] if effect.when else []
        notes += [percent(effect.chance)] if effect.chance < FULL else []
        parts.append(words("effect.noted", text=text, notes=words.listed(notes)) if notes else text)
    return words.listed(parts)


def _move_lines(words: Words, path: str, move: Move, enemy: Enemy) -> list[str]:
    notes = [words("codex.warned", count=move.warn)] if move.warn else []
    notes += [words("board.then", move=words.name(f"{path.rpartition('.')[0]}.{move.then}"))] if move.then else []
    notes += [goods.conditions(words, move.when)] if move.when else []
    return [
        f"{KIND_ICONS[move.kind]} **{words.name(path)}**",
        small(dotted(_effects(words, move.effects, enemy), words.text(path), *notes)),
    ]


def _rule_line(words: Words, path: str, rule: Rule) -> str:
    what = words.name(f"{path}.moves.{rule.move}") if rule.move else words(f"skill.{rule.kind}")
    odds = percent(rule.chance) if rule.chance < FULL else words("codex.once" if rule.once else "codex.always")
    return small(
        words("codex.rule", when=goods.conditions(words, rule.when) or words("codex.otherwise"), what=what, odds=odds)
    )


def _trigger_line(words: Words, path: str, trigger: Trigger, enemy: Enemy) -> str:
    when = words.listed(list(filter(None, [words(f"moment.{trigger.at}"), goods.conditions(words, trigger.when)])))
    odds = (
        words("codex.once")
        if trigger.once
        else percent(trigger.chance)
        if trigger.chance < FULL
        else words("codex.always")
    )
    name = f"**{words.name(path)}** " if trigger.name else ""
    return small(name + words("codex.rule", when=when, what=_effects(words, trigger.effects, enemy), odds=odds))


def _in_its_zone(words: Words, key: str) -> str:
    if (home := home_of(words.pack, key)) is None or (encounter := words.pack.encounters[home]).use == "raid":
        return ""
    hp, zone = round(words.pack.enemies[key].hp * encounter.hp), words.name(f"zones.{encounter.zone}")
    return words("codex.in_zone", zone=zone, hp=hp, factor=f"{encounter.attack:.3g}")


def _enemy(words: Words, key: str) -> list[list[str]]:
    enemy, path = words.pack.enemies[key], f"enemies.{key}"
    homes = dict.fromkeys(found.zone for found in words.pack.encounters.values() if key in found.enemies)
    stats = dotted(
        *(f"{words(f'stat.{stat}')} {getattr(enemy, stat):g}" for stat in ("hp", "attack", "defence", "speed"))
    )
    about = [
        dotted(
            words(f"rank.{enemy.rank}"), words(f"type.{enemy.type}"), *(words.name(f"zones.{zone}") for zone in homes)
        ),
        _in_its_zone(words, key),
        small(words("codex.base", stats=stats)),
        words("codex.tip", tip=words.text(path, "tip")) if enemy.tip else "",
    ]
    moves = [
        line for name, move in enemy.moves.items() for line in _move_lines(words, f"{path}.moves.{name}", move, enemy)
    ]
    habits = [_rule_line(words, path, rule) for rule in enemy.script]
    if enemy.cycle:
        habits.append(
            small(words("codex.cycle", moves=" → ".join(words.name(f"{path}.moves.{name}") for name in enemy.cycle)))
        )
    habits += [_rule_line(words, path, rule) for rule in enemy.rules]
    habits += [
        _trigger_line(words, f"{path}.triggers.{at}", trigger, enemy) for at, trigger in enumerate(enemy.triggers)
    ]
    for at, phase in enumerate(enemy.phases):
        its = f"{path}.phases.{at}"
        habits.append(words("codex.phase", share=percent(phase.below), name=words.name(its), text=words.text(its)))
    drops = words.listed([words.name(f"items.{item}") for item in enemy.drops])
    loot = [small(words("codex.drops", odds=percent(enemy.drop), items=drops))] if enemy.drop else []
    return [about, moves, habits + loot]


def _givers(words: Words, status: str) -> Iterator[str]:
    for kind in ("skills", "upgrades", "items", "enemies"):
        for key, entry in words.pack.entries(kind).items():
            parts = [part for _, part, _ in worded_parts(entry)]
            parts += [trigger for part in parts for trigger in getattr(part, "triggers", ())]
            if any(
                status in (effect.status, *effect.among) for part in parts for effect in getattr(part, "effects", ())
            ):
                yield words.name(f"{kind}.{key}")


def _facts(words: Words, kind: str, key: str) -> list[str]:
    pack, entry = words.pack, words.part(f"{kind}.{key}")
    if kind == "skills":
        cost = dotted(words("board.mp", mp=entry.cost), words(f"skill.{entry.kind}"), words(f"school.{entry.school}"))
        learnt = dotted(words.titled(f"classes.{entry.owner}"), words("town.level", level=entry.level))
        return [cost, small(learnt), words(f"codex.use_{entry.kind}")]
    if kind == "upgrades":
        owners = [words.titled(f"classes.{name}") for name, pool in pack.pools.items() if key in pool]
        needs = [words.name(f"upgrades.{name}") for name in entry.needs] + [words("town.level", level=entry.level)] * (
            entry.level > 1
        )
        opens = [words.name(f"upgrades.{name}") for name, other in pack.upgrades.items() if key in other.needs]
        lines = [dotted(*owners, words("codex.repeatable") if entry.repeatable else "")]
        lines += [words("codex.needs", what=words.listed(needs))] if needs else []
        lines += [words("codex.opens", what=words.listed(opens))] if opens else []
        return lines + [small(f"**{words(f'tag.{tag}')}** {words(f'tag_note.{tag}')}") for tag in entry.tags]
    if kind == "statuses":
        givers = words.listed(list(_givers(words, key))[:12])
        return [
            words("codex.harmful" if entry.harmful else "codex.helpful"),
            small(givers and words("codex.from", what=givers)),
        ]
    if kind == "items":
        dropped = words.listed(
            [words.name(f"enemies.{name}") for name, enemy in pack.enemies.items() if key in enemy.drops][:8]
        )
        sold = words("codex.in_shop", level=entry.level, gold=entry.price) if entry.shop else ""
        lines = [
            goods.about(words, key) if entry.type == "gear" else "",
            dotted(sold, words("codex.sells", gold=bag.sell_price(pack, key))),
        ]
        return [*lines, small(dropped and words("codex.from", what=dropped)), words(f"codex.use_{entry.type}")]
    if kind == "classes":
        stones = [
            dotted(words("town.level", level=s.level), words.text(f"classes.{key}.milestones.{at}"))
            for at, s in enumerate(entry.milestones)
        ]
        skills = words.listed([words.name(f"skills.{name}") for name in growth.class_skills(pack, key)])
        return [goods.stat_line(words, growth.stats_of(pack, key, 1, 0)), skills, *map(small, stones)]
    if kind == "counters":
        return [words(f"style.{entry.against}"), words("codex.tip", tip=words.text(f"counters.{key}", "tip"))]
    return [
        line
        for level in ("easy", "normal", "hard")
        for line in (f"**{words(f'choice.{level}')}**", zone_lines(words, key, level)[1])
    ]


def label(words: Words, kind: str, key: str) -> str:
    return f"{getattr(words.part(f'{kind}.{key}'), 'icon', '')} {words.name(f'{kind}.{key}')}".strip()


def entry_page(words: Words, kind: str, key: str) -> Screen:
    if key not in words.pack.entries(kind):
        return shelf(words, kind)
    head = [f"### {label(words, kind, key)}", words.text(f"{kind}.{key}")]
    blocks = _enemy(words, key) if kind == "enemies" else [_facts(words, kind, key)]
    return Screen([head + blocks[0], *blocks[1:]], [[words.button("back", "codex", kind, 0)]])


def shelf(words: Words, kind: str = "enemies", page: int = 0) -> Screen:
    shown, page, pages = page_of(list(words.pack.entries(kind)), page, 25)
    kinds = [Option(words(f"shelf.{name}"), name, chosen=name == kind) for name in SHELVES]
    entries = [Option(label(words, kind, key), key, words.text(f"{kind}.{key}")) for key in shown]
    lines = [
        f"### {words('button.codex')}",
        words("codex.intro"),
        small(words.listed([words.name(f"{kind}.{key}") for key in shown])),
    ]
    rows = [Menu(words("codex.shelf"), "codex", kinds), Menu(words("codex.choose"), press_id("entry", kind), entries)]
    return Screen([lines], [*rows, [*pager(page, pages, "codex", kind), words.button("back", "help", "start")]])


def help_page(words: Words, topic: str = "start") -> Screen:
    rules, topic = words.pack.rules, topic if topic in TOPICS else TOPICS[0]
    figures = {"guard": percent(rules.combat.guard), "beats": rules.drum.beats, "steps": rules.expedition.steps}
    figures |= {"regen": rules.cards.mp_regen, "misses": rules.party.misses, "top": growth.top_level(words.pack)}
    topics = [words.button(f"help_{name}", "help", name, off=name == topic) for name in TOPICS]
    go = [
        words.button("tutorial", "tutorial", style=Style.GO),
        words.button("codex", "codex"),
        words.button("town", "town", "square"),
    ]
    blocks = [
        [f"### {words(f'button.help_{topic}')}", words(f"help.{topic}", **figures)],
        [small(f"Wardrum {__version__}")],
    ]
    return Screen(blocks, [topics[:3], topics[3:], go])
