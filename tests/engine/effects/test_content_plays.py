"""Everything in the built-in content does something."""

import itertools
from collections import Counter
from dataclasses import asdict, replace

import pytest

from bot.catalog.loader import load_catalog
from bot.catalog.schema.enemies import Rule
from bot.catalog.schema.totems import Road
from bot.catalog.schema.world import Kit
from bot.engine import expedition
from bot.engine.combat import battle
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import Dice
from bot.engine.expedition import setups
from bot.engine.expedition.state import Member, Path
from bot.engine.heroes import bag, growth, kits, shopping
from bot.engine.heroes.hero import Gear
from bot.engine.mechanics import cards, statuses
from bot.engine.model.events import Acted, DrumDropped, RoundOpened, Triggered, Warned
from bot.engine.model.inputs import Input
from bot.engine.model.setup import Setup
from bot.engine.policies.base import Policy
from bot.engine.policies.skilled import Skilled
from bot.lab.edits import edited
from tests.engine.rig import Fight, fell, hero, with_dummies

PACK = with_dummies(load_catalog().pack)
CLASSES = PACK.class_order
ENCOUNTERS = [key for rank in ("boss", "elite", "normal") for key in PACK.encounters_of("thornwood", rank)]


def own_effects(events, actor):
    """What happened between this fighter's action and the next."""
    start = next(place for place, event in enumerate(events) if isinstance(event, Acted) and event.who == actor)
    own = itertools.takewhile(lambda event: not isinstance(event, Acted | RoundOpened | Triggered), events[start + 1 :])
    return [event for event in own if not isinstance(event, DrumDropped | Warned)]


def in_trouble(fight):
    """Give every fighter something to heal, cleanse, break, spend or set off."""
    for fighter in fight.context.fighters:
        fighter.hp = fighter.stats.hp // 2
        fighter.armour = 20
        for status in ("burn", "poison", "bleed", "empowered"):
            statuses.give(fight.context, fighter, fighter, status, rounds=5, amount=1)
    for one in fight.heroes:
        one.drum = 6
    fell(fight.switch("hurry", 0).heroes[-1])
    fight.context.recount()
    return fight


def plays_action(verb, key, kind="ranger"):
    party = [replace(hero(belt=[key] * (verb == "item"), defence=20), kind=kind), hero(), hero()]
    fight = in_trouble(Fight(PACK, ["brute", "post"], party))
    fight.round(key) if verb == "skill" else fight.switch("item", key)
    return own_effects(fight.switch("guard", "", seat=1).events, 0)


def plays_move(key):
    kind, move = key.split(".")
    spec = PACK.enemies[kind].moves[move]
    pack = edited(
        PACK,
        {
            ("enemies", kind, "moves", move): replace(spec, when=(), warn=0),
            ("enemies", kind, "script"): (Rule(move=move),),
            ("enemies", kind, "hp"): 10**5,
            ("enemies", kind, "alternates"): False,
        },
    )
    fight = Fight(pack, [kind, "post"][: 5 - pack.enemies[kind].count], [hero(hp=10**6)] * 3)
    fight.round(*["flame_arrow"] * 3) if spec.mirror or key == "specimen_jar.uncork" else None
    if key == "iron_coffer.dividend":
        statuses.give(fight.context, *[fight.context.field.enemies[0]] * 2, "accrued_interest", rounds=5, amount=1)
    in_trouble(fight).round("flame_arrow", "flame_arrow")
    # A move that does nothing else is a tell or an opening, and has to say so or lead somewhere.
    return own_effects(fight.events, 3) or (not spec.effects and (spec.then or spec.text or spec.sets_up))


def plays_upgrade(key):
    kind = next(name for name, pool in PACK.pools.items() if key in pool)

    def needs(name):
        return [one for need in PACK.upgrades[name].needs for one in (*needs(need), need)]

    before = list(dict.fromkeys(needs(key)))
    return changes_a_battle(kind, PACK.upgrades[key].skills, {"picks": before}, {"picks": [*before, key]})


def story(kind, wanted, carried, seed):
    skills = list(dict.fromkeys([*wanted[:1], *growth.class_skills(PACK, kind)[seed % 2 * 4 :]]))[:5]
    party = [replace(kits.kit_entrant(PACK, kind, Kit(level=1), skills, ["herb_tonic"]), **carried)]
    party += [kits.kit_entrant(PACK, other, Kit(level=1)) for other in ("mage", "warden")][: seed % 3]
    foes = opposition_of(PACK, ENCOUNTERS[seed % len(ENCOUNTERS)], "easy")
    context = battle.start(PACK, Setup(seed, party, foes, "easy"))
    dice = Dice(seed)
    policy = Skilled() if seed % 4 > 1 else Policy()
    while seats := battle.waiting_for(context):
        fighter = context.field.heroes[seats[0]]
        for move in policy.fight(context, fighter, context.hand(fighter), dice, battle.ally_plans(context, fighter)):
            yield battle.play(context, move), [(one.hp, one.mp) for one in context.fighters]


def changes_a_battle(kind, skills, before, after):
    return any(list(story(kind, skills, before, seed)) != list(story(kind, skills, after, seed)) for seed in range(60))


def plays_charm(kind, key):
    entry = PACK.entries(kind)[key]
    cursed = {"curses": list(PACK.curses)[:1]} if kind == "totems" else {}
    return entry.road != Road() or changes_a_battle("ranger", (), cursed, cursed | {kind: [key]})


def wearing(owner, key):
    owner.gear, owner.worn = ([Gear(uid=1, item=key)], {PACK.items[key].slot: 1}) if key else ([], {})
    return setups.member_of(PACK, owner, "thornwood")


def plays_item(key):
    item = PACK.items[key]
    owner = growth.new_hero(PACK, "ranger", "")
    owner.level = 30
    owner.realm = 2
    owner.gold = 10**6
    if item.type == "potion":
        return plays_action("item", key)
    if item.rule:
        return changes_a_battle("ranger", (), {}, {"relics": wearing(owner, key).hero.relics})
    if item.type == "gear":
        return wearing(owner, key) != wearing(owner, None)
    if item.type == "treasure":
        return shopping.sell_price(PACK, key) > 0
    shopping.buy(PACK, owner, key)
    return bag.space(PACK, owner)[1] > PACK.rules.economy.bag_space


def plays_choice(key):
    event, choice = key.split(".")
    pack = edited(PACK, {("events", event, "choices", choice, "when"): ()})
    changed = False
    for seed in range(10):
        run = setups.expedition(pack, seed, "thornwood", "normal", [Member(replace(hero(), health=0.5), gold=999)])
        run.members[0].hero.curses = list(PACK.curses)[:1]
        run.stage = "event"
        run.step = 2
        run.taken = [Path("event", event)]
        before = asdict(run.members[0].hero)
        gains = expedition.play(pack, run, Input(0, "choice", choice)).gains
        changed |= (
            any(gain.gold > 0 or gain.item for gain in gains)
            or asdict(run.members[0].hero) != before
            or run.stage != "pick"
            or run.totems_left
        )
    return changed


PLAYS = {
    "skill": lambda key: plays_action("skill", key, PACK.skills[key].owner or "ranger"),
    "upgrade": plays_upgrade,
    "totem": lambda key: plays_charm("totems", key),
    "curse": lambda key: plays_charm("curses", key),
    "item": plays_item,
    "choice": plays_choice,
    "move": plays_move,
}
EVERYTHING = [
    *((kind, key) for kind in ("skill", "upgrade", "totem", "curse", "item") for key in PACK.entries(f"{kind}s")),
    *(("choice", f"{key}.{choice}") for key, event in PACK.events.items() for choice in event.choices),
    *(("move", f"{key}.{move}") for key, enemy in PACK.enemies.items() if key != "post" for move in enemy.moves),
]


@pytest.mark.parametrize(("kind", "key"), EVERYTHING)
def test_it_has_an_effect(kind, key):
    assert PLAYS[kind](key)


@pytest.mark.parametrize("kind", CLASSES)
def test_each_class_has_its_depth_and_a_balanced_start(kind):
    own = [upgrade for upgrade in PACK.upgrades.values() if upgrade.owner == kind]
    starting = growth.known_skills(PACK, kind, 1, 0)
    assert len(growth.class_skills(PACK, kind)) >= 8
    assert len(PACK.pools[kind]) >= 14
    assert len(own) < len(PACK.pools[kind])
    assert sum(count >= 4 for build, count in Counter(one.build for one in own).items() if build) >= 3
    assert {one.rarity for one in own} == {"common", "rare", "legendary"}
    assert sum(bool(one.triggers or one.boosts) for one in own) >= len(own) / 3
    assert any(one.repeatable for one in own)
    assert any(len(one.needs) > 1 for one in own)
    assert any(one.level > 1 for one in own)
    assert [PACK.skills[key].kind for key in starting] == ["attack", "attack", "defence", "support"]
    assert cards.style_of(PACK, starting) is None
    assert sum(bool(PACK.skills[key].cooldown or PACK.skills[key].uses) for key in starting) <= 1
    assert len({PACK.skills[key].school for key in starting[:2]}) == 2


def test_the_world_is_as_large_as_promised(catalog):
    pack = catalog.pack
    assert [pack.zones[zone].level for zone in pack.zone_order] == [1, 6, 11, 16, 21, 26]
    assert len(pack.enemies) >= 70
    assert len(pack.upgrades) >= 110
    assert len(pack.totems) >= 40
    assert len(pack.omens) >= 10
    assert all(item.rule for item in pack.items.values() if item.type == "gear" and not (item.set or item.keepsake))
    assert len(pack.events) >= 30
    assert len(pack.items) >= 60
    assert len(pack.achievements) >= 20
    assert all(enemy.tip for enemy in pack.enemies.values())
    for zone in pack.zones.values():
        easy = zone.recommend.easy
        normal = zone.recommend.normal
        stats = [kits.kit_entrant(pack, "ranger", kit).stats for kit in (easy, normal)]
        assert easy.level <= normal.level
        assert stats[0].attack <= stats[1].attack
        assert stats[0].hp <= stats[1].hp
    assert pack.zones["thornwood"].recommend.normal == Kit(level=1)


def test_no_two_classes_start_with_a_skill_of_one_shape():
    starting = [PACK.skills[key] for kind in CLASSES for key in growth.starting_skills(PACK, kind)]
    shapes = [tuple((effect.do, effect.to, effect.status) for effect in skill.effects) for skill in starting]
    assert len(set(shapes)) == len(shapes)


def test_every_skill_that_heals_has_a_number_of_uses_so_that_stalling_gains_nothing():
    assert all(skill.uses for skill in PACK.skills.values() if any(one.do == "heal" for one in skill.effects))
