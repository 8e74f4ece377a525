"""The town's square, and the screens about heroes: making and choosing them, skills, zones and achievements."""

from typing import get_args

from bot import __version__
from bot.catalog.schema.rules import MAX_SKILLS
from bot.catalog.schema.world import Difficulty, Slot
from bot.engine.heroes import bag, growth
from bot.engine.mechanics import cards
from bot.game import outings, ratings
from bot.game.heroes import Roster
from bot.game.preferences import Options
from bot.game.saves import Camp
from bot.game.town import Town
from bot.ui import frame, goods
from bot.ui.boards import zone_lines
from bot.ui.screen import Button, Menu, Option, Row, Screen, Style, bar, dotted, page_of, pager, press_id, small
from bot.ui.translator import Translator


def back(tr: Translator, to: str = "square", *parts: object) -> Button:
    return tr.button("back", "town", to, *parts)


def heading(tr: Translator, town: Town, key: str) -> list[str]:
    return [f"### {tr(key)} · 💰{town.hero.gold:,}", tr.message(town.said)]


def classes(tr: Translator, then: str, slot: int = 0, name: str = "") -> Screen:
    """`then` is the button to carry on with. Without one, the buttons carry the slot and any name."""
    lines, buttons = [], []
    for kind in tr.pack.class_order:
        lines += [f"**{tr.titled(f'classes.{kind}')}**", small(tr.text(f"classes.{kind}"))]
        verb = press_id("class", kind, then) if then else press_id("create", kind, slot, name)
        verb = verb if len(verb) <= 100 else press_id("create", kind, 1, "")
        buttons.append(Button(tr.name(f"classes.{kind}"), verb, Style.MAIN, tr.pack.classes[kind].icon))
    return Screen([[f"### {tr('start.title')}", tr("start.intro")], lines], [buttons])


def welcome(tr: Translator, town: Town) -> Screen:
    kind = f"classes.{town.hero.kind}"
    lines = [
        f"### {tr('start.welcome', name=tr.hero_name(town.hero.name), kind=tr.titled(kind))}",
        tr.text(kind),
    ]
    buttons = [
        tr.button("tutorial", "tutorial", style=Style.GO),
        tr.button("explore", "explore", style=Style.MAIN),
        tr.button("town", "town", "square"),
    ]
    return Screen([lines + frame.gifts(tr, town.hero.kind, 1), [tr("start.next")]], [buttons])


def _progress(tr: Translator, town: Town) -> str:
    pack, hero = town.pack, town.hero
    if hero.level >= growth.top_level(pack):
        return tr("town.top_level")
    if hero.level >= growth.level_cap(pack, hero.realm):
        return tr("town.gate", zone=tr.name(f"zones.{pack.rules.growth.realms[hero.realm].zone}"))
    into, needed = max(0, hero.xp - growth.xp_for(pack, hero.level)), pack.rules.growth.xp[hero.level - 1]
    return tr("town.xp", bar=bar(into / needed), xp=into, needed=needed)


def square(tr: Translator, town: Town) -> Screen:
    pack, hero, profile = town.pack, town.hero, town.profile
    rank = dotted(
        tr.name(f"classes.{hero.kind}"),
        tr("town.level", level=hero.level),
        tr("town.realm", realm=hero.realm + 1),
    )
    head = [
        f"### {pack.classes[hero.kind].icon} {tr.hero_name(hero.name)}",
        rank,
        _progress(tr, town),
        tr.message(town.said),
    ]
    worn = {pack.items[piece.item].slot: piece for piece in bag.worn(pack, hero)}
    gear = tr.listed([goods.piece_name(tr, worn[slot]) for slot in get_args(Slot) if slot in worn])
    belt = tr.listed([tr.name(f"items.{key}") for key in bag.packed_belt(pack, hero)])
    state = [
        goods.stat_line(tr, bag.stats_with(pack, hero)),
        tr("town.gold", gold=hero.gold),
        small(tr("town.gear", gear=gear or tr("word.nothing"))),
        small(tr("town.belt", belt=belt or tr("word.nothing"))),
    ]
    if any(
        bag.can_use(pack, hero, piece.item) and bag.improvement(pack, hero, piece) > 0
        for piece in bag.pieces(pack, hero)
    ):
        state.append(tr("town.better_gear"))
    record = tr(
        "town.record",
        won=hero.battles_won,
        lost=hero.battles_lost,
        drum=profile.best_drum,
        rating=ratings.rating(profile),
    )
    foot = [
        tr("town.away", what=tr(f"mode.{town.away}")) if town.away else "",
        small(record),
        small(f"Wardrum {__version__}"),
    ]
    go = [tr.button("explore", "town", "zones", style=Style.MAIN), tr.button("fight", "fight")]
    go += [tr.button("daily", "daily_board"), tr.button("raid", "raid_board")]
    rows: list[Row] = [
        [tr.button("resume", "load", style=Style.MAIN), tr.button("leave", "leave", style=Style.DANGER)]
        if town.away
        else go,
        [tr.button(place, "town", place) for place in ("bag", "shop", "forge", "skills")],
        [
            tr.button("heroes", "heroes"),
            tr.button("feats", "town", "feats"),
            tr.button("top", "top", "level", 1),
        ],
        [tr.button("drum", "yard"), tr.button("options", "options"), tr.button("help", "help", "start")],
    ]
    return Screen([head, state, foot], rows)


def zones(tr: Translator, town: Town, chosen: str = "") -> Screen:
    pack, reached = town.pack, growth.open_zones(town.pack, town.hero)
    zone = chosen if chosen in reached else outings.usual_zone(pack, town.hero)
    lines, cleared = (
        [f"### {tr.titled(f'zones.{zone}')}", tr.text(f"zones.{zone}")],
        town.hero.cleared.get(zone, []),
    )
    usual, levels = outings.usual_difficulty(pack, town.hero, zone), get_args(Difficulty)
    for level in levels:
        lines += [
            f"**{tr(f'choice.{level}')}**" + (" ✅" if level in cleared else ""),
            zone_lines(tr, zone, level)[1],
        ]
    locked = [
        tr("zone.next", zone=tr.name(f"zones.{key}"), last=tr.name(f"zones.{reached[-1]}"))
        for key in pack.zone_order[len(reached) :][:1]
    ]
    options = [Option(tr.name(f"zones.{key}"), key, icon=pack.zones[key].icon, chosen=key == zone) for key in reached]
    alone = [
        Button(
            tr(f"choice.{level}"), press_id("explore", zone, level, 0), Style.MAIN if level == usual else Style.PLAIN
        )
        for level in levels
    ]
    party = [
        Button(tr("button.with_party", difficulty=tr(f"choice.{level}")), press_id("explore", zone, level, 1))
        for level in levels
    ]
    menu = Menu(tr("zone.choose"), press_id("town", "zones"), options if len(options) > 1 else [])
    return Screen(
        [lines, [tr("zone.you", level=town.hero.level), *map(small, locked)]],
        [menu, alone, party, [back(tr)]],
    )


def skills(tr: Translator, town: Town) -> Screen:
    pack, hero, lines, options = town.pack, town.hero, [], []
    known, equipped = growth.known_skills(pack, hero.kind, hero.level, hero.realm), growth.equipped_skills(pack, hero)
    for key in growth.class_skills(pack, hero.kind):
        skill, name = pack.skills[key], tr.name(f"skills.{key}")
        about = dotted(tr("board.mp", mp=skill.cost), tr(f"skill.{skill.kind}"), tr(f"school.{skill.school}"))
        if key not in known:
            needs = tr("town.realm", realm=skill.realm + 1) if skill.realm else tr("town.level", level=skill.level)
            lines.append(small(dotted(f"🔒 {name}", needs)))
            continue
        lines += [dotted(f"{'✅' if key in equipped else '▫️'} **{name}**", about), small(tr.text(f"skills.{key}"))]
        options.append(Option(name, key, about, chosen=key in equipped))
    style = cards.style_of(pack, equipped)
    note = [
        tr(f"style.{style or 'balanced'}"),
        small(tr("skill.note", least=pack.rules.cards.min_skills, most=MAX_SKILLS)),
    ]
    menu = Menu(tr("skill.choose"), "skills", options, pack.rules.cards.min_skills, MAX_SKILLS)
    return Screen(
        [
            [f"### {tr('button.skills')}", tr.message(town.said)],
            note,
            lines,
            frame.gifts(tr, hero.kind, hero.level),
        ],
        [menu, [back(tr)]],
    )


def feats(tr: Translator, town: Town, page: int = 0) -> Screen:
    every, won = town.pack.achievements, town.profile.achievements
    shown, page, pages = page_of(sorted(every, key=lambda key: (key not in won, every[key].gold)), page, 10)
    lines = []
    for key in shown:
        path = f"achievements.{key}"
        lines += [
            f"✅ **{tr.titled(path)}**" if key in won else f"{tr.titled(path)} · 💰{every[key].gold:,}",
            small(
                dotted(
                    tr.text(path),
                    tr("town.not_easy") if any(one.gauge == "easy" for one in every[key].when) else "",
                )
            ),
        ]
    head = [f"### {tr('button.feats')} · {sum(key in won for key in every)}/{len(every)}"]
    return Screen([head, lines], [[*pager(page, pages, "town", "feats"), back(tr)]])


def heroes(tr: Translator, roster: Roster, retiring: int = 0) -> Screen:
    account, lines, buttons = roster.account, [], []
    if hero := account.heroes.get(retiring):
        confirm = tr.button("retire", "retire", account.profile.till, retiring, style=Style.DANGER)
        return Screen(
            [[tr("heroes.retire", name=tr.hero_name(hero.name), level=hero.level)]],
            [[confirm, tr.button("back", "heroes")]],
        )
    for slot in range(1, roster.pack.rules.growth.hero_slots + 1):
        if (hero := account.heroes.get(slot)) is None:
            lines.append(f"{slot} · {tr('heroes.empty')}")
            continue
        kind = tr.titled(f"classes.{hero.kind}") if hero.kind in roster.pack.classes else tr("heroes.missing")
        is_active = slot == account.profile.slot
        lines.append(
            dotted(
                f"{slot} · **{tr.hero_name(hero.name)}**",
                kind,
                tr("town.level", level=hero.level),
                "✅" * is_active,
            )
        )
        buttons.append(Button(tr.plain_name(hero.name), press_id("slot", slot), Style.MAIN, disabled=is_active))
    if len(account.heroes) < roster.pack.rules.growth.hero_slots:
        buttons.append(tr.button("new_hero", "start", style=Style.GO))
    options = [Option(tr.plain_name(one.name), str(slot)) for slot, one in account.heroes.items()]
    rows: list[Row] = [buttons, Menu(tr("heroes.choose_retire"), "heroes", options), [back(tr)]]
    return Screen([[f"### {tr('button.heroes')}", tr.message(roster.said), *lines]], rows)


def options(tr: Translator, state: Options) -> Screen:
    names = {code: tr.catalog.locales[code].get("word.language", code) for code in state.languages}
    choices = [Option(tr("options.auto"), "auto", chosen=state.language not in names)]
    choices += [Option(name, code, chosen=code == state.language) for code, name in names.items()]
    lines = [
        f"### {tr('button.options')}",
        tr("options.pings_on" if state.pings else "options.pings_off"),
        small(tr("options.note")),
    ]
    pings = tr.button("pings_off" if state.pings else "pings_on", "pings", int(not state.pings))
    return Screen([lines], [Menu(tr("options.language"), "language", choices), [pings, back(tr)]])


def camp(tr: Translator, saved: Camp) -> Screen:
    hero, activity = saved.hero, saved.activity
    lines = [
        f"### {tr('save.title')}",
        tr("save.hero", name=tr.hero_name(hero.name), slot=saved.slot, level=hero.level, xp=hero.xp, gold=hero.gold),
    ]
    if activity is None or (run := activity.state.run) is None:
        return Screen([[*lines, small(tr("save.note"))]], [[tr.button("town", "town", "square")]])
    its = tr.on(activity.pack)
    lines.append(
        frame.title(
            its,
            activity,
            its("board.round", round=run.battle.field.round) if run.stage == "battle" and run.battle else "",
        )
    )
    lines.append(tr("save.camped" if activity.state.camped else "save.waiting"))
    return Screen([[*lines, small(tr("save.note"))]], [[tr.button("resume", "load", style=Style.MAIN)]])
