"""Settings, from the environment and then from a `.env` file in the working folder."""

import math
import os
import re
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal, Self

import platformdirs
from pydantic import AliasChoices, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.catalog.faults import ContentError
from bot.catalog.files.decoding import read_text
from bot.env_file import find_mistake

_CHECKOUT = Path(__file__).parent.parent


class SettingsError(Exception):
    """A setting that cannot be used. The message says which, and what to do."""


class PortInUse(SettingsError):
    """Another process has a port that was asked for. It may be this one's predecessor, on its way out."""


def _user_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    words = re.findall(r"[^,;、\s]+", unicodedata.normalize("NFKC", value).strip("[] "))
    for word in words:
        if not re.fullmatch(r"[0-9]{1,19}", word):
            raise ValueError(f"'{word[:30]}' is not a user id; list the numbers from Discord's 'Copy User ID'")
    return [int(word) for word in words]


def _default_data() -> Path:
    if (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "data").is_dir():
        return _CHECKOUT / "data"
    return platformdirs.user_data_path("wardrum", appauthor=False)


Folder = Annotated[Path, BeforeValidator(os.path.expanduser)]


class Settings(BaseSettings):
    """What an operator can set. `docs/hosting.md` says what each means."""

    model_config = SettingsConfigDict(
        env_prefix="WARDRUM_", env_ignore_empty=True, populate_by_name=True, extra="ignore"
    )

    token: SecretStr = Field(SecretStr(""), validation_alias=AliasChoices("DISCORD_TOKEN"))
    data: Folder = Field(default_factory=_default_data)
    content: Folder | None = None
    admins: Annotated[frozenset[int], NoDecode, BeforeValidator(_user_ids)] = frozenset()
    test_server: int | None = Field(None, gt=0, lt=2**63)
    backup_hours: float = Field(24, ge=0, le=24 * 365)
    backups_kept: int = Field(14, ge=1, le=10_000)
    proxy: SecretStr | None = None
    """Its address may hold a password."""
    database_url: SecretStr | None = None
    metrics_port: int | None = Field(None, ge=1, le=65_535)
    metrics_host: str = "127.0.0.1"
    privacy_url: HttpUrl | None = None
    report_url: HttpUrl | None = None
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("proxy")
    @classmethod
    def _check_proxy(cls, proxy: SecretStr | None) -> SecretStr | None:
        if proxy and not re.fullmatch(r"https?://\S+", proxy.get_secret_value()):
            raise ValueError("write an address such as http://127.0.0.1:3128; SOCKS is not supported")
        return proxy

    @property
    def bot_token(self) -> str:
        """The token as Discord wants it, though it was pasted with spaces or with `Bot ` before it."""
        return self.token.get_secret_value().strip().removeprefix("Bot ")

    @property
    def proxy_address(self) -> str | None:
        """The proxy through which Discord is reached, if any."""
        return self.proxy.get_secret_value() if self.proxy else None

    @property
    def database(self) -> Path:
        """The SQLite file."""
        return self.data / "wardrum.db"

    @property
    def database_address(self) -> str:
        """PostgreSQL's, or nothing for SQLite."""
        return self.database_url.get_secret_value() if self.database_url else ""

    @property
    def backup_days(self) -> int:
        """How long a backup that the bot made by itself is kept. With no schedule, a day counts as its interval."""
        return math.ceil((self.backup_hours or 24) * self.backups_kept / 24)

    @property
    def overlay(self) -> Path | None:
        """The folder laid over the built-in content: the one named, or `content` in the data folder if it exists."""
        if self.content:
            return self.content
        usual = self.data / "content"
        return usual if usual.is_dir() else None

    def for_dev_mode(self, database_url: str = "") -> Self:
        """The same content, with a database of its own and nothing that would reach Discord."""
        own = {"data": self.data / "dev", "content": self.content or self.data / "content"}
        offline = {"test_server": None, "proxy": None, "backup_hours": 0, "metrics_port": None}
        return self.model_copy(update=own | offline | {"database_url": SecretStr(database_url)})


def metrics_problem() -> str | None:
    """Why metrics cannot be served."""
    if not find_spec("prometheus_client"):
        return 'WARDRUM_METRICS_PORT needs the metrics extra: pip install ".[metrics]"'
    return None


def _variable_of(setting: str) -> str:
    return "DISCORD_TOKEN" if setting == "token" else f"WARDRUM_{setting.upper()}"


VARIABLES = tuple(map(_variable_of, Settings.model_fields))


def _check_env_file(path: Path) -> str:
    """Raise SettingsError if the file has a mistake. Returns its encoding."""
    try:
        decoded = read_text(path)
    except ContentError as error:
        raise SettingsError(str(error)) from error
    if mistake := find_mistake(path, decoded.text, VARIABLES):
        raise SettingsError(mistake)
    return decoded.encoding


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Read the settings, or raise SettingsError."""
    encoding = _check_env_file(env_file) if env_file.is_file() else None
    try:
        return Settings(_env_file=env_file, _env_file_encoding=encoding)  # type: ignore[call-arg]
    except ValidationError as failure:
        causes = []
        for error in failure.errors():
            causes.append(f"{_variable_of(str(error['loc'][0]))}: {error['msg'].removeprefix('Value error, ')}")
        raise SettingsError("\n".join(causes)) from None
