import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.catalog.faults import ContentError
from bot.catalog.loader import load_catalog
from bot.cli import app
from bot.settings import SettingsError, load_settings

ITEM = 'odd: {{name: {}, type: treasure, price: 5, icon: "\\U0001F48E"}}\r\n'
OLD_FILES = [
    ("Poção", "windows-1252"),
    ("藥水", "big5"),
    ("ポーション", "shift_jis"),
    ("草药水", "gbk"),
    ("草药水", "utf-16-le"),
    ("Tonic", "utf-16-be"),
    ("草药水", "utf-32"),
]


def convert(path, encoding):
    return CliRunner().invoke(app, ["convert", str(path), "--from", encoding])


@pytest.fixture
def items(tmp_path):
    (tmp_path / "mod" / "items").mkdir(parents=True)
    return tmp_path / "mod" / "items"


@pytest.mark.parametrize("name", ["Ёж", "Ω Blade", "Poção", "毛毛"])
def test_any_name_in_utf8_loads(items, name):
    (items / "a.yaml").write_bytes(ITEM.format(name).encode())
    assert load_catalog(items.parent).pack.items["odd"].name == name


@pytest.mark.parametrize(("name", "encoding"), OLD_FILES)
def test_a_file_in_an_old_encoding_is_refused_until_it_is_converted(items, name, encoding):
    original = ITEM.format(name).encode(encoding)
    (items / "a.yaml").write_bytes(original)
    (items / "b.yaml").write_bytes(ITEM.format("Ёж").replace("odd", "even").encode())
    with pytest.raises(ContentError, match=r"a\.yaml:1: .*UTF-8.*wardrum convert"):
        load_catalog(items.parent)
    assert convert(items.parent, encoding).exit_code == 0
    pack = load_catalog(items.parent).pack
    assert pack.items["odd"].name == name
    assert pack.items["even"].name == "Ёж"
    assert (items.parent / ".originals" / "items" / "a.yaml").read_bytes() == original
    assert "Nothing to convert" in convert(items.parent, encoding).output


def test_a_wrong_encoding_changes_no_file(items):
    files = {"a.yaml": "# 草药".encode("gbk"), "b.yaml": b"# \xff\xff"}
    for name, data in files.items():
        (items / name).write_bytes(data)
    assert "b.yaml is not gbk" in convert(items.parent, "gbk").output
    assert "unknown encoding" in convert(items.parent, "chinese-ish").output
    assert {path.name: path.read_bytes() for path in items.iterdir()} == files


def test_an_earlier_original_is_never_overwritten(items):
    for name in ("Poção", "Épée"):
        (items / "a.yaml").write_bytes(ITEM.format(name).encode("cp1252"))
        convert(items / "a.yaml", "cp1252")
    assert len({path.read_bytes() for path in (items / ".originals").iterdir()}) == 2


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("DISCORD_TOKEN=abc.def\nWARDRUM_CONTENT=C:\\new\\内容", "gb18030"),
        ("discord_token＝“abc.def”\nWARDRUM_CONTENT=C:\\new\\内容", "gbk"),
        ("DISCORD_TOKEN\u3000＝ ‘abc.def’\nWARDRUM_CONTENT=C:\\new\\内容", "utf-8"),
        ('DISCORD_TOKEN=abc.def\nWARDRUM_CONTENT="C:\\new\\内容"', "utf-8"),
    ],
)
def test_an_env_file_that_format_1_read_is_refused_until_it_is_converted(text, encoding):
    path = Path(".env")
    path.write_bytes(text.encode(encoding))
    path.chmod(0o600)
    with pytest.raises(SettingsError, match=r"wardrum convert \.env") as refusal:
        load_settings()
    assert "abc.def" not in str(refusal.value)
    assert convert(path, encoding).exit_code == 0
    assert load_settings().bot_token == "abc.def"
    assert str(load_settings().content) == "C:\\new\\内容"
    if os.name == "posix":
        assert path.stat().st_mode & 0o777 == 0o600
        assert Path(".originals/.env").stat().st_mode & 0o777 == 0o600
