"""Makes the sample database of the current format: `python -m tests.samples.make`. Never remake a released one."""

import asyncio
import tempfile
from pathlib import Path

from bot.catalog.loader import load_catalog
from bot.store.files import format_version
from tests.harness import in_round, open_server, softened


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with open_server(Path(folder), softened(load_catalog())) as server:
            ash, birch, cedar, _ = server.players
            await ash.made("mage", "Wren")
            await ash.slash("admin grant", player=ash, gold=500)
            await ash.slash("shop", buy="thornwood_weapon")
            await ash.slash("forge")
            await ash.tap("forge")
            await ash.slash("settings", language="zh-CN")
            await ash.slash("raid")
            await ash.tap("sortie", 0)
            await server.play(ash)
            await ash.slash("fight")
            await server.play(ash)
            await ash.slash("warband", found="Night Owls")
            await ash.slash("hire")
            await ash.tap("lend")
            await ash.slash("errand")
            await ash.tap("errand_go")
            await ash.tap("errand_ping")
            await ash.made("ranger", "鼓手")
            await server.party(await birch.made("warden"), await cedar.made("drummer"))
            await server.play(birch, in_round(2))
            await birch.act()
            server.sql("VACUUM INTO ?", str(Path(__file__).parent / f"format-{format_version()}.db"))


if __name__ == "__main__":
    asyncio.run(main())
