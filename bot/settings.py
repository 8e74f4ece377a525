"""Settings, from the environment and then from a `.env` file in the working folder."""

import io
import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from dotenv.parser import parse_stream
from pydantic import AliasChoices, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.catalog.faults import ContentError, unknown
from bot.catalog.files.decoding import read_text

_CHECKOUT = Path(__file__).parent.parent


class SettingsError(Exception):
    """A setting that cannot be used. The message says which, and what to do."""


def _ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    words = re.split(r"[,;、\s]+", unicodedata.normalize("NFKC", value).strip("[] "))
    if wrong := [word for word in words if word and not (word.isascii() and word.isdigit() and len(word) < 20)]:
        raise ValueError(f"'{wrong[0][:30]}' is not a user id; list the numbers from Discord's 'Copy User ID'")
    return [int(word) for word in words if word]


def _default_data() -> Path:
    in_checkout = (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "data").is_dir()
    return _CHECKOUT / "data" if in_checkout else platformdirs.user_data_path("wardrum", appauthor=False)


Folder = Annotated[Path, BeforeValidator(os.path.expanduser)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WARDRUM_", env_ignore_empty=True, populate_by_name=True)

    token: SecretStr = Field(SecretStr(""), validation_alias=AliasChoices("DISCORD_TOKEN"))
    data: Folder = Field(default_factory=_default_data)
    content: Folder | None = None
    admins: Annotated[frozenset[int], NoDecode, BeforeValidator(_ids)] = frozenset()
    test_server: int | None = Field(None, gt=0, lt=2**63)
    backup_hours: float = Field(24, ge=0, le=24 * 365)
    backups_kept: int = Field(14, ge=1, le=10_000)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @property
    def database(self) -> Path:
        return self.data / "wardrum.db"

    @property
    def overlay(self) -> Path | None:
        """The folder laid over the built-in content: the one named, or `content` in the data folder if it exists."""
        return self.content or (self.data / "content" if (self.data / "content").is_dir() else None)


VARIABLES = {"DISCORD_TOKEN": "token"} | {f"WARDRUM_{n.upper()}": n for n in Settings.model_fields if n != "token"}


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        text = read_text(path)
    except ContentError as error:
        raise SettingsError(str(error)) from error
    # A Chinese keyboard types these in place of the plain signs, and Windows paths must keep their backslashes.
    text = re.sub(r"(?m)^([^=＝\n]*)＝", r"\1=", text.replace("\u3000", " "))
    text = re.sub(r"""(?m)=[ \t]*["“”‘]([^"“”‘’'\n]*)["“”’]""", r"='\1'", text).replace("\\", "\0")
    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(text)):
        blank_lines = binding.original.string[: -len(binding.original.string.lstrip()) or None].count("\n")
        where, name = f"{path}:{binding.original.line + blank_lines}", (binding.key or "").upper()
        if binding.error or (name and binding.value is None):
            raise SettingsError(f"{where}: expected NAME=value")
        if name in values:
            raise SettingsError(f"{where}: {name} is set twice")
        if name in VARIABLES:
            values[name] = (binding.value or "").replace("\0", "\\").strip()
        elif name.startswith(("WARDRUM", "DISCORD")):
            guess = unknown("setting", name, map(str.lower, VARIABLES))
            raise SettingsError(f"{where}: {re.sub(r'[a-z]+_[a-z_]+', lambda word: word[0].upper(), guess)}")
    return values


def load_settings(env_file: Path = Path(".env")) -> Settings:
    from_file = _read_env_file(env_file) if env_file.is_file() else {}
    unset = {VARIABLES[name]: value for name, value in from_file.items() if value and not os.environ.get(name)}
    try:
        return Settings(**unset)  # type: ignore[arg-type]
    except ValidationError as error:
        causes = (
            f"WARDRUM_{str(e['loc'][0]).upper()}: {e['msg'].removeprefix('Value error, ')}" for e in error.errors()
        )
        raise SettingsError("\n".join(causes)) from None
