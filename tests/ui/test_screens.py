import re
from pathlib import Path

import pytest

from bot.catalog.schema.conditions import Condition
from bot.catalog.schema.world import Kit
from bot.catalog.text.templates import PLACEHOLDER
from bot.delivery.payload import payload_of
from bot.engine import expedition
from bot.engine.combat.encounters import opposition_of
from bot.engine.dice import Dice
from bot.engine.expedition import setups
from bot.engine.expedition.state import Member
from bot.engine.heroes import growth, kits
from bot.engine.mechanics import statuses
from bot.engine.model.decisions import Decision, Score
from bot.engine.policies.base import Policy
from bot.game.activity import Activity
from bot.game.admin.inspection import Inspection
from bot.game.names import NAME_LENGTH
from bot.game.records.activity_state import ActivityState, Earnings, Player, Reward
from bot.game.records.scenes import Scene
from bot.ui.admin.decision_log import decision_file
from bot.ui.boards.by_stage import details_screen, draw_board, own_view
from bot.ui.codex.help_screen import TOPICS, help_screen
from bot.ui.codex.shelves import SHELVES, entry_screen, pages_of, shelf_screen
from bot.ui.common.conditions import conditions_text
from bot.ui.translator import Translator
from tests.limits import broken_limits

ROOT = Path(__file__).parents[2]
LANGUAGES = pytest.mark.parametrize("language", ["en", "zh-CN"])


def checked(screen, lines=None):
    text = "\n".join(line for block in screen.blocks for line in block if line)
    assert not list(broken_limits(payload_of(screen))), text
    assert len(text) <= 4000, text
    assert not re.search(r"[{}?]\s*$|[{}]|\b[a-z]+_[a-z]+\b", re.sub(r"`.*?`|\?", "", text)), text
    assert lines is None or len(text.splitlines()) <= lines, text
    return text


def party_activity(pack, run, mode="expedition"):
    players = [
        Player(seat + 1, "*_" * (NAME_LENGTH // 2), 1, one.hero.kind, 30, "en") for seat, one in enumerate(run.members)
    ]
    return Activity(
        1, pack, "", ActivityState(mode=mode, language="en", zone=run.zone, players=players, run=run), deadline=1e9
    )


def strongest(pack, kinds):
    potions = [key for key, item in pack.items.items() if item.type == "potion"]
    return [
        Member(
            kits.kit_entrant(pack, kind, Kit(level=30), growth.class_skills(pack, kind)[-5:], potions[seat::4][:3]),
            gold=10**8,
        )
        for seat, kind in enumerate(kinds)
    ]


@LANGUAGES
@pytest.mark.parametrize("size", [1, 2, 4])
def test_every_encounter_and_step_draws_within_the_limits(catalog, pack, language, size):
    tr = Translator(catalog, language)
    dice = Dice(size)
    runs = [setups.expedition(pack, 1, zone, "easy", strongest(pack, pack.class_order[:size])) for zone in pack.zones]
    for place, (key, encounter) in enumerate(pack.encounters.items()):
        members = strongest(pack, (pack.class_order * 2)[place % 4 :][:size])
        runs.append(setups.single_fight(pack, place, encounter.zone, "hard", members, opposition_of(pack, key, "hard")))
    for run in runs:
        activity = party_activity(pack, run)
        expedition.begin(pack, run)
        while True:
            checked(draw_board(tr, activity), lines=25)
            if run.stage == "done":
                break
            if dice.chance(1500):
                checked(details_screen(tr, activity, 1))
                checked(own_view(tr, activity, 1))
            decision = run.decision
            while run.decision == decision:
                move = Policy().decide(pack, run, expedition.waiting_for(pack, run)[0], dice)[0]
                activity.state.log = expedition.play(pack, run, move).events


@LANGUAGES
def test_four_long_names_with_every_status_and_a_long_loot_list_fit_and_the_log_is_trimmed_first(
    catalog, pack, language
):
    crowd = opposition_of(pack, pack.encounters_of("silent_throne", "normal")[0], "hard")
    crowd.enemies = ["goblin_pack", "flame_lord"]
    crowd.hp = 10**5
    crowd.attack = 0.01
    run = setups.single_fight(pack, 1, "silent_throne", "hard", strongest(pack, pack.class_order), crowd)
    activity = party_activity(pack, run)
    tr = Translator(catalog, language)
    expedition.begin(pack, run)
    for seat in range(4):
        activity.state.log = expedition.play(pack, run, Policy().decide(pack, run, seat, Dice(seat))[0]).events
    context = expedition.context_of(pack, run)
    for fighter in context.fighters:
        for name, status in pack.statuses.items():
            if status.grants not in statuses.STUNS:
                statuses.give(context, fighter, fighter, name, stacks=99, rounds=9)
    text = checked(draw_board(tr, activity), lines=25)
    assert text.count("▰") >= len(run.members)
    assert "<t:" in text
    loot = [Reward("item", key) for key in pack.items] + [Reward("achievement", key) for key in pack.achievements]
    for player, member in zip(activity.state.players, run.members, strict=True):
        player.latest = player.total = Earnings(10**6, 10**6, loot)
        member.offer = list(pack.pools[player.kind][:3])
        member.hero.picks = list(pack.pools[player.kind])
    for run.stage, run.outcome in (("pick", None), ("done", "lost")):
        checked(draw_board(tr, activity), lines=25)


@LANGUAGES
def test_everything_has_a_codex_page(catalog, language):
    tr = Translator(catalog, language)
    for kind in SHELVES:
        checked(shelf_screen(tr, kind))
        for key in pages_of(catalog.pack, kind):
            assert len(checked(entry_screen(tr, kind, key)).splitlines()) >= 2 + (kind != "rules"), key
    for topic in TOPICS:
        checked(help_screen(tr, topic))


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        (Condition("party", "mage", ">=", 1), "Mage in the party"),
        (Condition("party", "potions", "==", 0), "a party with no potions"),
        (Condition("target", "slowed", ">", 0), "target has Slowed"),
        (Condition("target", "hand", ">", 5), "target's cards > 5"),
        (Condition("self", "hp", ">", 0), "its HP > 0%"),
    ],
)
def test_a_condition_on_presence_is_said_in_words(catalog, condition, said):
    assert conditions_text(Translator(catalog, "en"), [condition]) == said


def test_a_missing_line_falls_back_to_english(catalog):
    sparse = type(catalog)(catalog.pack, catalog.locales | {"de": {"button.attack": "Angriff"}}, {})
    tr = Translator(sparse, "de")
    assert tr("button.attack") == "Angriff"
    assert tr("button.guard") == "Guard"
    assert tr.name("enemies.flame_lord") == "Flame Lord"


def test_every_key_in_the_code_has_a_line(catalog):
    source = "".join(path.read_text(encoding="utf-8") for top in ("bot", "cogs") for path in (ROOT / top).rglob("*.py"))
    keys = set(re.findall(r'(?:tr|its|say)\(\s*"([a-z_]+\.[a-z_0-9.]+)"', source))
    keys |= {f"refusal.{key}" for key in re.findall(r'(?:Refusal|IllegalMove|UnreadableRecord)\(\s*"(\w+)"', source)}
    keys |= {f"button.{key}" for key in re.findall(r'tr\.button\(\s*"(\w+)"', source)}
    assert len(keys) > 250
    assert keys - catalog.locales["en"].keys() == set()
    assert all(name.isidentifier() for line in catalog.locales["en"].values() for name in PLACEHOLDER.findall(line))


def test_the_decision_log_flags_unusual_scores_and_keeps_formulas_as_text(catalog, pack):
    run = setups.single_fight(
        pack, 1, "thornwood", "easy", strongest(pack, ["mage"]), opposition_of(pack, "goblin_sentry", "easy")
    )
    expedition.begin(pack, run)
    scores = [50] * 20 + [99, 1]
    decisions = [Decision(1, 1, "slash", 0, "best", scores={"slash": Score(one, {"weight": one})}) for one in scores]
    rows = (
        decision_file(
            Translator(catalog, "en"), Inspection("r1", pack, Scene.of(run.battle.field), decisions, {0: "=1+1"}, False)
        )
        .data.decode()
        .splitlines()
    )
    assert [row.split(",")[6] for row in rows[-3:]] == ["", "unusually high", "unusually low"]
    assert ",'=1+1," in rows[1]
