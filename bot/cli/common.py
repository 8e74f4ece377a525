"""What the commands share."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, NoReturn
from urllib.parse import quote

import typer
from rich.console import Console
from rich.progress import Progress

from bot.catalog.faults import unknown
from bot.catalog.loader import Catalog, load_catalog
from bot.catalog.schema.pack import Pack
from bot.engine.heroes import growth
from bot.settings import load_settings
from bot.store.choosing import check_postgres_is_installed

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BAD_SETUP = 78
"""The exit code of a mistake that a restart cannot mend, so that a supervisor can stop trying."""
TRY_AGAIN = 75
"""The exit code of a trouble that may pass."""
console = Console(markup=False, highlight=False)


def fail(message: str, code: int = 1) -> NoReturn:
    """Say what is wrong, and exit."""
    typer.echo(message, err=True)
    raise typer.Exit(code)


def print_json(value: object) -> None:
    """Print a result for another program."""
    typer.echo(json.dumps(value, indent=2))


def current_catalog() -> Catalog:
    """The content that the bot would play."""
    return load_catalog(load_settings().overlay)


def one_of(what: str, word: str, known: Collection[str]) -> str:
    """A word from a list, or an exit that names the nearest. A short list is given in full."""
    if word not in known:
        options = f" (one of: {', '.join(known)})" if len(known) <= 12 else ""
        fail(unknown(what, word, known) + options)
    return word


def id_list(what: str, words: str, known: Collection[str]) -> tuple[str, ...]:
    """Comma-separated words, each from a list."""
    return tuple(one_of(what, word.strip(), known) for word in words.split(",") if word.strip())


def zone_id(pack: Pack, word: str) -> str:
    """A zone, from its number, its id or that of its festival."""
    if not word.isdecimal():
        key = one_of("zone", word, [*pack.zone_order, *pack.festival_in, *pack.festivals])
        return key if key in pack.zones else pack.festivals[key].zone
    if not 1 <= int(word[:9]) <= len(pack.numbered_zones):
        fail(f"unknown zone {word}; zones run from 1 to {len(pack.numbered_zones)}")
    return pack.numbered_zones[int(word) - 1]


def check_level(pack: Pack, level: int) -> None:
    """Exit if no hero can have this level."""
    if level > growth.top_level(pack):
        fail(f"levels run from 1 to {growth.top_level(pack)}")


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal."""
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        yield partial(progress.advance, progress.add_task(label, total=total))


def with_password(url: str) -> str:
    """A PostgreSQL address, after asking for its password if the server wants one. Nobody need put it in a command."""
    check_postgres_is_installed()
    from bot.store.postgres.address import Address

    address = Address(url)
    if not address.lacks_password():
        return url
    password = typer.prompt(f"Password for {address}", hide_input=True, err=True)
    return f"{url.strip()}{'&' if '?' in url else '?'}password={quote(password, safe='')}"
