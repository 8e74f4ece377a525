from pathlib import Path

import pytest

from bot.settings import SettingsError, load_settings

CLEAN = "DISCORD_TOKEN=abc.def\nWARDRUM_ADMINS=1,2\nWARDRUM_CONTENT=C:\\new\\内容\n"


def load(data):
    Path(".env").write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_settings()


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.replace("\n", "\r\n").encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        'export DISCORD_TOKEN = "abc.def"  \n# mine\n\nWARDRUM_ADMINS=1， 2,\nWARDRUM_CONTENT=C:\\new\\内容\nOTHER=1',
        "discord_token='abc.def'\nWARDRUM_ADMINS=１ 2 # us\nWARDRUM_CONTENT='C:\\new\\内容'\nWARDRUM_TEST_SERVER=",
        CLEAN + "TOKEN=other\nCONTENT=other\nADMINS=3\nLOG_LEVEL=loud",
    ],
    ids=range(6),
)
def test_env_files_as_people_save_them(data):
    settings = load(data)
    assert settings.token.get_secret_value() == "abc.def"
    assert settings.admins == {1, 2}
    assert str(settings.content) == "C:\\new\\内容"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n\nDISCORD_TOKEN: secret", ".env:3: expected NAME=value"),
        ("WARDRUM_ADMIN=1", "did you mean 'WARDRUM_ADMINS'"),
        ("DISCORD_TOKEN=secret\nDISCORD_TOKEN=secret", ".env:2: DISCORD_TOKEN is set twice"),
        ("WARDRUM_ADMINS=@someone", "not a user id"),
        ("WARDRUM_BACKUPS_KEPT=0", "WARDRUM_BACKUPS_KEPT"),
    ],
)
def test_a_mistake_is_named_without_showing_the_token(text, cause):
    with pytest.raises(SettingsError) as error:
        load(text)
    assert cause in str(error.value)
    assert "secret" not in str(error.value)


def test_the_environment_comes_before_the_file(monkeypatch):
    monkeypatch.setenv("WARDRUM_ADMINS", "7")
    monkeypatch.setenv("DISCORD_TOKEN", "mine")
    assert load(CLEAN).admins == {7}
    assert load(CLEAN).token.get_secret_value() == "mine"
