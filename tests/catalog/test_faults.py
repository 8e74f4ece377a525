"""An author gets every fault of a file at once, by line, in the author's own terms."""

import pytest

from tests.catalog.test_loading import IMP, faults, load
from tests.engine.rig import STRIKE, Fight, with_dummies

FIVE_FAULTS = """\
imp:
  name: Imp
  icon: 👿
  hp: many
  attack: 3
  defense: 0
  defence: 0
  drops: {no_such_item: 1}
  moves:
    nip:
      name: Nip
      kind: attack
      effects: [{do: damag, power: 100%}]
    hex:
      name: Hex
      kind: support
      effects: [{do: status, status: no_such_status}]
"""


def test_faults_of_shape_and_of_reference_are_listed_together(tmp_path):
    found = faults(tmp_path, {"enemies/imp.yaml": FIVE_FAULTS})
    assert sorted(int(fault.partition(":")[0]) for fault in found) == [4, 6, 8, 13, 17], found
    assert not any("Tuple" in fault for fault in found)


def test_a_no_break_space_is_named_on_its_line(tmp_path):
    (fault,) = faults(tmp_path, {"enemies/imp.yaml": IMP.replace("  hp:", "\xa0\xa0hp:")})
    assert fault.startswith("4:")
    assert "no-break space" in fault


def test_a_no_break_space_after_a_colon_is_named_on_its_own_line(tmp_path):
    (fault,) = faults(tmp_path, {"enemies/imp.yaml": IMP.replace("hp: ", "hp:\xa0")})
    assert fault.startswith("4:")
    assert "U+00A0, no-break space" in fault


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("enemies/imp.yaml", IMP + "  text: Warning: it bites.\n", "put quotes around the text"),
        ("items/a.yaml", "a: {name: A, icon: 📌, type: treasure, price: 1, text: Coal, at speed.}", "put quotes"),
        ("enemies/imp.yaml", IMP + "  drops: [star]\n", "'item: weight'"),
        ("statuses/a.yaml", "a: {name: A, icon: 🧷, text: '{thorn}', mods: {thorns: 8%}}", "it has: thorns"),
        ("rules/a.yaml", "expedition: {lanes: 1}", "at least 2"),
    ],
)
def test_a_slip_of_yaml_is_named_with_its_remedy(tmp_path, name, text, words):
    (fault,) = faults(tmp_path, {name: text})
    assert words in fault


def test_more_skills_than_a_menu_holds_is_a_fault_that_names_the_limit(tmp_path):
    skill = "{name: A, owner: mage, school: storm, kind: attack, cost: 1, effects: [{do: damage, power: 100%}]}"
    found = faults(tmp_path, {"skills/a.yaml": "\n".join(f"spell_{number}: {skill}" for number in range(26))})
    assert all("fits 25 skills" in fault for fault in found), found


def test_icons_that_a_board_could_not_tell_apart_are_warned_of(tmp_path, catalog):
    icon = catalog.pack.statuses["singed"].icon
    (warning,) = load(tmp_path, {"statuses/a.yaml": f"a: {{name: A, icon: {icon}, text: A.}}"}).warnings
    assert "also the icon of statuses.singed" in str(warning)
    assert not catalog.warnings


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("enemies/imp.yaml.txt", IMP, "imp.yaml.txt"),
        ("enemies/imp.yaml", IMP.replace("  hp: 12\n", "  <<: {hp: 1}\n  <<: {speed: 2}\n"), "<<"),
    ],
)
def test_what_is_probably_a_slip_is_a_warning(tmp_path, name, text, words):
    assert any(words in str(warning) for warning in load(tmp_path, {name: text}).warnings)


def test_json_with_an_escaped_emoji_loads(tmp_path):
    text = '{"pea": {"name": "Pea", "icon": "\\ud83d\\udc7f", "type": "treasure", "price": 1}}'
    assert load(tmp_path, {"items/pea.yaml": text}).pack.items["pea"].icon == "👿"


@pytest.mark.parametrize(
    "files",
    [
        {"enemies/imp.yaml": IMP.replace("👿", "🏽")},
        {"locales/fr/commands.yaml": "command: {bag.name: sac, shop.name: sac}"},
    ],
)
def test_what_discord_would_refuse_is_a_fault(tmp_path, files):
    assert len(faults(tmp_path, files)) == 1


def test_an_enemy_can_summon_as_it_dies(pack):
    splits = [{"at": "death", "effects": [{"do": "summon", "enemy": "post", "count": 2}]}]
    fight = Fight(with_dummies(pack, ooze={"hp": 1, "moves": {"strike": STRIKE}, "triggers": splits}), ["ooze"]).round()
    assert [enemy.kind for enemy in fight.enemies if enemy.hp > 0] == ["post", "post"]
    assert fight.field.outcome is None


def test_armour_that_feeds_on_itself_is_capped(pack):
    grows = [{"at": "round_start", "effects": [{"do": "armour", "to": "self", "of": "armour", "power": 900_000}]}]
    fight = Fight(with_dummies(pack, wall={"moves": {"wait": {"kind": "support"}}, "triggers": grows}), ["wall"])
    fight.enemy.armour = 1000
    assert fight.rounds(40, "guard").enemy.armour < 10**18


def test_a_retired_figure_is_a_warning_that_names_it(tmp_path):
    (warning,) = load(tmp_path, {"rules/a.yaml": "party:\n  misses: 3\n  keeps_order: false"}).warnings
    assert "a.yaml:3: rules.party.keeps_order: this figure is retired" in str(warning)
