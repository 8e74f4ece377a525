import codecs
import json
import re
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from bot.catalog.changes import compare
from bot.catalog.checks.validation import validate
from bot.catalog.faults import ContentError
from bot.catalog.files.reader import read_document
from bot.catalog.loader import BUILT_IN, load_catalog
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import KINDS, Pack
from bot.catalog.schema.values import adapter_of
from bot.catalog.schema.world import Item
from bot.catalog.text.lines import content_lines, without_plural_form
from bot.catalog.text.templates import PLACEHOLDER

IMP = """\
imp:
  name: 小鬼
  icon: 👿
  hp: 12
  attack: 3
  defence: 0
  crit: 5%
  moves:
    nip: {name: No, kind: attack, effects: [{do: damage, power: 100%}]}
"""


def load(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_catalog(folder)


def faults(folder, files):
    with pytest.raises(ContentError) as error:
        load(folder, files)
    return [f"{fault.line}: {fault.cause}" for fault in error.value.faults]


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return load(tmp_path_factory.mktemp("clean"), {"enemies/imp.yaml": IMP})


@pytest.mark.parametrize(
    "files",
    [
        {"enemies/imp.yaml": codecs.BOM_UTF8 + IMP.replace("\n", "\r\n").encode()},
        {"enemies/imp.yaml": codecs.BOM_UTF16_LE + IMP.encode("utf-16-le")},
        {"enemies/imp.yaml": codecs.BOM_UTF16_BE + IMP.encode("utf-16-be")},
        {
            "enemies/imp.yml": IMP.replace("\n", " \t \n"),
            "enemies/empty.yaml": "",
            "items/notes.yaml": "# nothing yet\n",
        },
        {"Enemies/sub/IMP.YAML": "---\n# 注释\n" + IMP, "enemies/._imp.yaml": b"\0\5", "enemies/readme.txt": "hello"},
        {"enemies.yaml": IMP.replace("12", '"12"').replace("5%", "500").replace("100%", "'１００ ％'")},
        {"enemies/imp.yaml": IMP.replace("  hp: 12\n  attack: 3\n", "  <<: {attack: 3, hp: 1}\n  hp: 12.0\n")},
    ],
    ids=range(7),
)
def test_files_as_people_save_them_load_the_same(tmp_path, clean, files):
    assert load(tmp_path, files).digest == clean.digest
    assert clean.pack.enemies["imp"].moves["nip"].name == "No"
    assert clean.pack.enemies["imp"].crit == 500


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("hp: 12", "hp: 010", 4, "leading zero"),
        ("hp: 12", "hp: 1:30", 4, "looks like a time"),
        ("hp: 12", "hp: 1,200", 4, "no separators"),
        ("hp: 12", "hp: .nan", 4, "not a number"),
        ("hp: 12", "hp: -1", 4, "must be above 0"),
        ("hp: 12", "hp:", 4, "has no value"),
        ("hp: 12", "hp：12", 4, "full-width colon"),
        ("hp: 12", "hp: !!python/name:os.system", 4, "tags are not supported"),
        ("hp: 12", "hp: \x07", 4, "does not allow"),
        ("  hp", "\thp", 4, "a tab"),
        ("  hp", "\u3000hp", 4, "full-width space"),
        ("5%", "5", 7, "ambiguous"),
        ("5%", "0.05", 7, "ambiguous"),
        ("5%", "105%", 7, "at most 10,000 (100%)"),
        ("attack: 3", "atack: 3", 5, "did you mean 'attack'"),
        ("attack: 3", "hp: 3", 5, "doubled; see line 4"),
        ("👿", "':imp:'", 3, "did you mean 👿"),
        ("小鬼", "x" * 33, 2, "too long for Discord"),
        ("kind: attack,", "kind: attack，", 9, "full-width comma"),
        ("do: damage", "do: damge", 9, "did you mean 'damage'"),
        ("do: damage", "do: status, status: brun", 9, "did you mean 'burn'"),
        ("do: damage", "when: self.hp < 30, do: damage", 9, "percentage"),
        ("do: damage", "when: self.armor < 3, do: damage", 9, "did you mean 'armour'"),
        ("name: No", "name: No, text: '{powr}'", 9, "did you mean 'power'"),
        ("name: No", "name: No, then: nap", 9, "did you mean 'nip'"),
        ("name: No", "name: No, cooldown: 2", 8, "always possible"),
        ("imp:", "Imp!:", 1, "not an id"),
    ],
)
def test_a_fault_is_named_by_line(tmp_path, old, new, line, cause):
    found = faults(tmp_path, {"enemies/imp.yaml": IMP.replace(old, new)})
    assert any(fault.startswith(f"{line}: ") and cause in fault for fault in found), found


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("items/a.yaml", "a: {name: A, icon: 🫛, type: treasure, price: 5, sell: 6}", "above its price"),
        ("upgrades/a.yaml", "a: {name: A, owner: mage, needs: [volley]}", "unreachable"),
        ("upgrades/a.yaml", "a: {name: A, owner: mage, level: 31}", "unreachable"),
        ("upgrades/a.yaml", "a: {name: A, owner: mage, mods: {bonsu: 5%}}", "did you mean 'bonus'"),
        ("enemy/a.yaml", "a: {}", "did you mean 'enemies'"),
        ("rules/a.yaml", "combat: {gaurd: 5%}", "did you mean 'guard'"),
        ("locales/de/a.yaml", "board.round: 'Runde {rund}'", "did you mean 'round'"),
        ("locales/de/a.yaml", "board.round: '{round.__class__}'", "unknown placeholder"),
        ("locales/de/a.yaml", "skills.power_shot.text: '{kraft}'", "unknown placeholder"),
        ("locales/de/a.yaml", "command.fight.name: Der Kampf", "lower-case"),
        ("items/a.yaml", "#" * (1 << 20) + "\n", "larger than 1 MiB"),
        ("items/a.yaml", "a: " + "[" * 100_000, "nested more than 32"),
        (
            "items/a.yaml",
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
            "aliases are expanded",
        ),
        ("items/a.yaml", "a: [" + "x," * 501 + "]", "more than 500"),
        ("items/a.yaml", "a: &a [*a]", "no finished anchor"),
    ],
    ids=range(15),
)
def test_other_faults(tmp_path, name, text, cause):
    assert cause in "\n".join(faults(tmp_path, {name: text}))


def test_a_broken_file_does_not_fault_all_that_refers_to_it(tmp_path):
    uses = "den: {zone: thornwood, enemies: [imp], hp: 1, attack: 1, defence: 1}"
    assert len(faults(tmp_path, {"enemies/imp.yaml": IMP + "  [", "encounters/den.yaml": uses})) == 1


def test_a_known_id_replaces_a_new_one_adds_and_a_reworded_line_drops_its_translation(tmp_path, catalog):
    coin = "bent_coin: {name: Old Penny, icon: 🪙, type: treasure, price: 1}"
    mine = load(tmp_path, {"items/a.yaml": coin, "enemies/a.yaml": IMP, "locales/de.yaml": "button: {attack: Angriff}"})
    changes = compare(catalog, mine)
    assert changes.added == ["enemies/imp", "locales/de"]
    assert "items/bent_coin" in changes.changed
    assert "items.bent_coin.name" in catalog.locales["zh-CN"].keys() - mine.locales["zh-CN"].keys()


def test_a_stored_pack_reads_back_equal(pack):
    again = adapter_of(Pack).validate_json(pack.to_json())
    assert again.digest == pack.digest
    assert all(again.entries(kind) == pack.entries(kind) for kind in KINDS)


FIGURES = st.decimals(-(10**12) + 1, 10**12 - 1, places=12) | st.integers(-(10**11), 10**11).map(Decimal)


@given(FIGURES, st.decimals(0, 10**6, places=12), st.integers(0, 100 * FULL), st.text(min_size=1, max_size=30))
def test_any_entry_that_loads_reads_back_equal(figure, flat, rate, name):
    when = [f"self.armour >= {figure:f}", f"self.hp < {figure:f}%"]
    effect = {"do": "heal", "flat": f"{flat + 1:f}", "power": f"{rate / 100}%", "when": when}
    written = {"name": f"x{name}", "type": "potion", "icon": "🧪", "price": "1", "effects": [effect]}
    item, _ = validate(Item, written, {"statuses": ()})
    assume(item)
    assert adapter_of(Item).validate_json(adapter_of(Item).dump_json(item, exclude_none=True)) == item


def test_a_stored_pack_is_not_held_to_the_checks_for_authors():
    stored = {"name": "Odd", "type": "potion", "icon": "no emoji", "price": 1}
    assert validate(Item, stored, {})[0] is None
    assert adapter_of(Item).validate_python(stored).effects == ()


def test_a_translation_of_an_unknown_or_dropped_line_is_a_warning(tmp_path):
    lines = "buton.attack: Angriff\nword.list: '{first}; {second}'\nword.rounds.one: eine Runde"
    mine = load(tmp_path, {"locales/de.yaml": lines})
    assert [warning.line for warning in mine.warnings] == [1, 2]
    assert "did you mean 'button.attack'" in mine.warnings[0].cause
    assert mine.locales["de"] == {"word.rounds.one": "eine Runde"}


def test_no_built_in_line_is_missing_from_chinese(catalog):
    english = {key: line for key, line in catalog.locales["en"].items() if without_plural_form(key) == key}
    english |= {key: line.english for key, line in content_lines(catalog.pack).items()}
    chinese = catalog.locales["zh-CN"]
    assert not catalog.warnings
    assert english.keys() == chinese.keys()
    for key, line in english.items():
        assert set(PLACEHOLDER.findall(line)) == set(PLACEHOLDER.findall(chinese[key])), key


def test_no_description_spells_out_a_figure(pack):
    assert [line.path for line in pack.lines() if re.search(r"\d", PLACEHOLDER.sub("", line.english))] == []


def test_no_content_id_appears_in_python(pack):
    source = "".join(
        path.read_text(encoding="utf-8") for top in ("bot", "cogs") for path in (BUILT_IN.parent / top).rglob("*.py")
    )
    ids = {
        key
        for kind in ("classes", "skills", "upgrades", "enemies", "zones", "events", "encounters")
        for key in pack.entries(kind)
    }
    words_of_the_language = {"thorns", "cover", "taunt", "ambush"}
    assert [key for key in ids - words_of_the_language if f'"{key}"' in source] == []


PIECES = st.sampled_from(
    [
        *IMP.splitlines(),
        *[
            ":",
            "-",
            "[",
            "]",
            "{",
            "}",
            "&a",
            "*a",
            "<<",
            "?",
            "|",
            ">",
            "!",
            "%",
            "'",
            '"',
            "#",
            ",",
            "---",
            "010",
            "：",
            "\x00",
        ],
        "\n  ",
    ]
)
FUZZ = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@settings(FUZZ, max_examples=500)
@given(st.binary(max_size=200) | st.lists(PIECES, max_size=30).map(lambda parts: "".join(parts).encode()))
def test_the_reader_gives_data_or_faults_for_any_bytes(tmp_path, data):
    (path := tmp_path / "any.yaml").write_bytes(data)
    document = read_document(path)
    assert isinstance(document.data, dict)
    assert bool(document.faults) >= document.broken
    assert all(fault.line >= 1 and fault.cause for fault in document.faults)


JUNK = st.recursive(
    st.sampled_from([None, "", "0", "-1", "5%", "x", "burn", "{", "1e999"]),
    lambda more: st.lists(more, max_size=2) | st.dictionaries(st.sampled_from(["do", "name", "x"]), more, max_size=2),
    max_leaves=4,
)


@settings(FUZZ, max_examples=25)
@given(st.data())
def test_the_loader_gives_content_or_faults_for_any_damage(tmp_path, catalog, data):
    files = {}
    for kind in KINDS:
        key = data.draw(st.sampled_from(list(catalog.pack.entries(kind))))
        holder = entry = {key: read_document(catalog.files[kind, key]).data[key]}
        place = key
        while isinstance(holder[place], dict | list) and holder[place] and data.draw(st.integers(0, 4)):
            holder = holder[place]
            place = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        holder[place] = data.draw(JUNK)
        files[f"{kind}/any.yaml"] = json.dumps(entry, ensure_ascii=False)
    try:
        assert load(tmp_path, files).digest
    except ContentError as error:
        assert any(fault.file.startswith(str(tmp_path)) for fault in error.faults), error


def test_bold_that_ends_in_chinese_punctuation_is_followed_by_a_space(catalog):
    """Or CommonMark does not close it, and the stars show."""
    for key, line in catalog.locales["zh-CN"].items():
        for bold, after in re.findall(r"\*\*([^*\n]+)\*\*(?=(.?))", line):
            assert bold[-1] not in "。！？：，；”）" or not (after.isalnum() or after == "{"), key


def test_a_power_that_seems_to_have_lost_its_sign_is_a_fault(tmp_path):
    status = "spiky:\n  name: Spiky\n  icon: 🌵\n  text: Sharp.\n"
    status += "  triggers: [{at: struck, effects: [{do: damage, power: 280}]}]"
    (fault,) = faults(tmp_path, {"statuses/a.yaml": status})
    assert fault.startswith("5:")
    assert "280%" in fault
