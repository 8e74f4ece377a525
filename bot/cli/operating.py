"""Commands for those who host the bot: backups, moving to PostgreSQL, and checking a replay."""

import codecs
import time
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from bot.catalog.loader import load_catalog
from bot.cli.common import current_catalog, fail, progress_bar, with_password
from bot.game.content import ContentRegistry
from bot.game.privacy.deletion import delete_again
from bot.game.records.recording import read_replay_file
from bot.game.records.upgrades import Unreadable
from bot.game.transaction import Actor, Transaction
from bot.settings import load_settings
from bot.store import backups, files
from bot.store.choosing import choose_database
from bot.store.connection import Connection

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="Left out, a new file in the backups folder.")] = None,
) -> None:
    """Copy the database, even while the bot runs."""
    settings = load_settings()
    if settings.for_dev_mode().database.exists():
        typer.echo(
            f"Dev mode has a database of its own. To back that up, set WARDRUM_DATA={settings.for_dev_mode().data}",
            err=True,
        )
    typer.echo(choose_database(settings.database, settings.database_address).back_up(to=file))


@app.command()
def restore(file: Path) -> None:
    """Check a backup and put it in place, without the players who have deleted their data since. Stop the bot first."""
    settings = load_settings()
    registry = cache(lambda: ContentRegistry(current_catalog()))

    def erase(db: Connection, user_id: int) -> None:
        delete_again(Transaction(db, registry(), Actor(user_id), time.time()))

    restored = choose_database(settings.database, settings.database_address).restore(file, erase)
    typer.echo(f"Restored {file}.")
    if restored.deleted_again is None:
        typer.echo(
            "No record of deletions could be read from the database that was here. "
            "Anyone who has deleted their data since this backup was made is back, and must delete it again."
        )
    else:
        typer.echo(f"Deletions made since the backup, and applied again: {restored.deleted_again}.")
    if restored.replaced:
        typer.echo(f"The database that it replaced is now {restored.replaced}, for {settings.backup_days} days.")


@app.command()
def migrate_to(
    url: Annotated[str, typer.Argument(help="postgresql://USER@HOST/NAME. It asks for the password.")],
) -> None:
    """Copy the SQLite database into an empty PostgreSQL one, and verify it. Stop the bot first."""
    url = with_password(url)
    from bot.store.postgres import moving
    from bot.store.postgres.address import Address

    address = Address(url)
    source = load_settings().database
    with moving.upgraded_copy(source) as db:
        counts = moving.count_rows(db)
        with progress_bar("Copying and verifying", 2 * sum(counts.values())) as advance:
            moving.copy_into(db, address, advance)
    typer.echo(f"Copied and verified {sum(counts.values()):,} rows, with {counts['profiles']:,} players, to {address}.")
    typer.echo(f"{source} is unchanged. Set WARDRUM_DATABASE_URL to the new address, and start the bot.")
    typer.echo("These still hold players' data, which no deletion will reach. Delete them once the bot runs:")
    for path in [*files.with_companions(source), *backups.list_backups(source, "manual")]:
        if path.exists():
            typer.echo(f"  {path}")


@app.command()
def replay(file: Path) -> None:
    """Play an exported battle again, and check that the result is the same."""
    try:
        recording, pack = read_replay_file(file.read_bytes().removeprefix(codecs.BOM_UTF8), load_catalog().pack)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}")
    except Unreadable as error:
        fail(f"{file} is not a replay that can be read: {error}")
    result = recording.result
    ending = f"{result.outcome} in {result.rounds} rounds, with {sum(result.dealt):,} damage dealt."
    if recording.rerun(pack) is None:
        fail(f"Different: played again, it does not end as it was stored, which is {ending}")
    typer.echo(f"Same result: {ending}")
