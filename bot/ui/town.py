"""The town's square, and the screens about heroes: making and choosing them, skills, zones and achievements."""

from typing import get_args

from bot import __version__
from bot.catalog.rules import MAX_SKILLS
from bot.catalog.world import Difficulty, Slot
from bot.engine import bag, cards, growth
from bot.game import outings, ratings
from bot.game.heroes import Roster
from bot.game.preferences import Options
from bot.game.saves import Camp
from bot.game.town import Town
from bot.ui import frame, goods
from bot.ui.boards import zone_lines
from bot.ui.screen import Button, Menu, Option, Row, Screen, Style, bar, dotted, page_of, pager, press_id, small
from bot.ui.words import Words


def back(words: Words, to: str = "square", *parts: object) -> Button:
    return words.button("back", "town", to, *parts)


def heading(words: Words, town: Town, key: str) -> list[str]:
    return [f"### {words(key)} · 💰{town.hero.gold:,}", words.message(town.said)]


def classes(words: Words, then: str, slot: int = 0, name: str = "") -> Screen:
    """`then` is the button to carry on with. Without one, the buttons carry the slot and any name."""
    lines, buttons = [], []
    for kind in words.pack.class_order:
        lines += [f"**{words.titled(f'classes.{kind}')}**", small(words.text(f"classes.{kind}"))]
        verb = press_id("class", kind, then) if then else press_id("create", kind, slot, name)
        verb = verb if len(verb) <= 100 else press_id("create", kind, 1, "")
        buttons.append(Button(words.name(f"classes.{kind}"), verb, Style.MAIN, words.pack.classes[kind].icon))
    return Screen([[f"### {words('start.title')}", words("start.intro")], lines], [buttons])


def welcome(words: Words, town: Town) -> Screen:
    kind = f"classes.{town.hero.kind}"
    lines = [
        f"### {words('start.welcome', name=words.hero_name(town.hero.name), kind=words.titled(kind))}",
        words.text(kind),
    ]
    buttons = [
        words.button("tutorial", "tutorial", style=Style.GO),
        words.button("explore", "explore", style=Style.MAIN),
        words.button("town", "town", "square"),
    ]
    return Screen([lines + frame.gifts(words, town.hero.kind, 1), [words("start.next")]], [buttons])


def _progress(words: Words, town: Town) -> str:
    pack, hero = town.pack, town.hero
    if hero.level >= growth.top_level(pack):
        return words("town.top_level")
    if hero.level >= growth.level_cap(pack, hero.realm):
        return words("town.gate", zone=words.name(f"zones.{pack.rules.growth.realms[hero.realm].zone}"))
    into, needed = max(0, hero.xp - growth.xp_for(pack, hero.level)), pack.rules.growth.xp[hero.level - 1]
    return words("town.xp", bar=bar(into / needed), xp=into, needed=needed)


def square(words: Words, town: Town) -> Screen:
    pack, hero, profile = town.pack, town.hero, town.profile
    rank = dotted(
        words.name(f"classes.{hero.kind}"),
        words("town.level", level=hero.level),
        words("town.realm", realm=hero.realm + 1),
    )
    head = [
        f"### {pack.classes[hero.kind].icon} {words.hero_name(hero.name)}",
        rank,
        _progress(words, town),
        words.message(town.said),
    ]
    worn = {pack.items[piece.item].slot: piece for piece in bag.worn(pack, hero)}
    gear = words.listed([goods.piece_name(words, worn[slot]) for slot in get_args(Slot) if slot in worn])
    belt = words.listed([words.name(f"items.{key}") for key in bag.packed_belt(pack, hero)])
    state = [
        goods.stat_line(words, bag.stats_with(pack, hero)),
        words("town.gold", gold=hero.gold),
        small(words("town.gear", gear=gear or words("word.nothing"))),
        small(words("town.belt", belt=belt or words("word.nothing"))),
    ]
    if any(
        bag.can_use(pack, hero, piece.item) and bag.improvement(pack, hero, piece) > 0
        for piece in bag.pieces(pack, hero)
    ):
        state.append(words("town.better_gear"))
    record = words(
        "town.record",
        won=hero.battles_won,
        lost=hero.battles_lost,
        drum=profile.best_drum,
        rating=ratings.rating(profile),
    )
    foot = [
        words("town.away", what=words(f"mode.{town.away}")) if town.away else "",
        small(record),
        small(f"Wardrum {__version__}"),
    ]
    go = [words.button("explore", "town", "zones", style=Style.MAIN), words.button("fight", "fight")]
    go += [words.button("daily", "daily_board"), words.button("raid", "raid_board")]
    rows: list[Row] = [
        [words.button("resume", "load", style=Style.MAIN), words.button("leave", "leave", style=Style.DANGER)]
        if town.away
        else go,
        [words.button(place, "town", place) for place in ("bag", "shop", "forge", "skills")],
        [
            words.button("heroes", "heroes"),
            words.button("feats", "town", "feats"),
            words.button("top", "top", "level", 1),
        ],
        [words.button("drum", "yard"), words.button("options", "options"), words.button("help", "help", "start")],
    ]
    return Screen([head, state, foot], rows)


def zones(words: Words, town: Town, chosen: str = "") -> Screen:
    pack, reached = town.pack, growth.open_zones(town.pack, town.hero)
    zone = chosen if chosen in reached else outings.usual_zone(pack, town.hero)
    lines, cleared = (
        [f"### {words.titled(f'zones.{zone}')}", words.text(f"zones.{zone}")],
        town.hero.cleared.get(zone, []),
    )
    usual, levels = outings.usual_difficulty(pack, town.hero, zone), get_args(Difficulty)
    for level in levels:
        lines += [
            f"**{words(f'choice.{level}')}**" + (" ✅" if level in cleared else ""),
            zone_lines(words, zone, level)[1],
        ]
    locked = [
        words("zone.next", zone=words.name(f"zones.{key}"), last=words.name(f"zones.{reached[-1]}"))
        for key in pack.zone_order[len(reached) :][:1]
    ]
    options = [
        Option(words.name(f"zones.{key}"), key, icon=pack.zones[key].icon, chosen=key == zone) for key in reached
    ]
    alone = [
        Button(
            words(f"choice.{level}"), press_id("explore", zone, level, 0), Style.MAIN if level == usual else Style.PLAIN
        )
        for level in levels
    ]
    party = [
        Button(words("button.with_party", difficulty=words(f"choice.{level}")), press_id("explore", zone, level, 1))
        for level in levels
    ]
    menu = Menu(words("zone.choose"), press_id("town", "zones"), options if len(options) > 1 else [])
    return Screen(
        [lines, [words("zone.you", level=town.hero.level), *map(small, locked)]],
        [menu, alone, party, [back(words)]],
    )


def skills(words: Words, town: Town) -> Screen:
    pack, hero, lines, options = town.pack, town.hero, [], []
    known, equipped = growth.known_skills(pack, hero.kind, hero.level, hero.realm), growth.equipped_skills(pack, hero)
    for key in growth.class_skills(pack, hero.kind):
        skill, name = pack.skills[key], words.name(f"skills.{key}")
        about = dotted(words("board.mp", mp=skill.cost), words(f"skill.{skill.kind}"), words(f"school.{skill.school}"))
        if key not in known:
            needs = (
                words("town.realm", realm=skill.realm + 1) if skill.realm else words("town.level", level=skill.level)
            )
            lines.append(small(dotted(f"🔒 {name}", needs)))
            continue
        lines += [dotted(f"{'✅' if key in equipped else '▫️'} **{name}**", about), small(words.text(f"skills.{key}"))]
        options.append(Option(name, key, about, chosen=key in equipped))
    style = cards.style_of(pack, equipped)
    note = [
        words(f"style.{style or 'balanced'}"),
        small(words("skill.note", least=pack.rules.cards.min_skills, most=MAX_SKILLS)),
    ]
    menu = Menu(words("skill.choose"), "skills", options, pack.rules.cards.min_skills, MAX_SKILLS)
    return Screen(
        [
            [f"### {words('button.skills')}", words.message(town.said)],
            note,
            lines,
            frame.gifts(words, hero.kind, hero.level),
        ],
        [menu, [back(words)]],
    )


def feats(words: Words, town: Town, page: int = 0) -> Screen:
    every, won = town.pack.achievements, town.profile.achievements
    shown, page, pages = page_of(sorted(every, key=lambda key: (key not in won, every[key].gold)), page, 10)
    lines = []
    for key in shown:
        path = f"achievements.{key}"
        lines += [
            f"✅ **{words.titled(path)}**" if key in won else f"{words.titled(path)} · 💰{every[key].gold:,}",
            small(
                dotted(
                    words.text(path),
                    words("town.not_easy") if any(one.gauge == "easy" for one in every[key].when) else "",
                )
            ),
        ]
    head = [f"### {words('button.feats')} · {sum(key in won for key in every)}/{len(every)}"]
    return Screen([head, lines], [[*pager(page, pages, "town", "feats"), back(words)]])


def heroes(words: Words, roster: Roster, retiring: int = 0) -> Screen:
    account, lines, buttons = roster.account, [], []
    if hero := account.heroes.get(retiring):
        confirm = words.button("retire", "retire", account.profile.till, retiring, style=Style.DANGER)
        return Screen(
            [[words("heroes.retire", name=words.hero_name(hero.name), level=hero.level)]],
            [[confirm, words.button("back", "heroes")]],
        )
    for slot in range(1, roster.pack.rules.growth.hero_slots + 1):
        if (hero := account.heroes.get(slot)) is None:
            lines.append(f"{slot} · {words('heroes.empty')}")
            continue
        kind = words.titled(f"classes.{hero.kind}") if hero.kind in roster.pack.classes else words("heroes.missing")
        is_active = slot == account.profile.slot
        lines.append(
            dotted(
                f"{slot} · **{words.hero_name(hero.name)}**",
                kind,
                words("town.level", level=hero.level),
                "✅" * is_active,
            )
        )
        buttons.append(Button(words.plain_name(hero.name), press_id("slot", slot), Style.MAIN, disabled=is_active))
    if len(account.heroes) < roster.pack.rules.growth.hero_slots:
        buttons.append(words.button("new_hero", "start", style=Style.GO))
    options = [Option(words.plain_name(one.name), str(slot)) for slot, one in account.heroes.items()]
    rows: list[Row] = [buttons, Menu(words("heroes.choose_retire"), "heroes", options), [back(words)]]
    return Screen([[f"### {words('button.heroes')}", words.message(roster.said), *lines]], rows)


def options(words: Words, state: Options) -> Screen:
    names = {code: words.catalog.locales[code].get("word.language", code) for code in state.languages}
    choices = [Option(words("options.auto"), "auto", chosen=state.language not in names)]
    choices += [Option(name, code, chosen=code == state.language) for code, name in names.items()]
    lines = [
        f"### {words('button.options')}",
        words("options.pings_on" if state.pings else "options.pings_off"),
        small(words("options.note")),
    ]
    pings = words.button("pings_off" if state.pings else "pings_on", "pings", int(not state.pings))
    return Screen([lines], [Menu(words("options.language"), "language", choices), [pings, back(words)]])


def camp(words: Words, saved: Camp) -> Screen:
    hero, scene = saved.hero, saved.scene
    lines = [
        f"### {words('save.title')}",
        words(
            "save.hero", name=words.hero_name(hero.name), slot=saved.slot, level=hero.level, xp=hero.xp, gold=hero.gold
        ),
    ]
    if scene is None or (run := scene.activity.run) is None:
        return Screen([[*lines, small(words("save.note"))]], [[words.button("town", "town", "square")]])
    its = words.on(scene.pack)
    lines.append(
        frame.title(
            its, scene, its("board.round", round=run.battle.field.round) if run.stage == "battle" and run.battle else ""
        )
    )
    lines.append(words("save.camped" if scene.activity.camped else "save.waiting"))
    return Screen([[*lines, small(words("save.note"))]], [[words.button("resume", "load", style=Style.MAIN)]])
