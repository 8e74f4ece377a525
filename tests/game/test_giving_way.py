"""Work that can wait lets presses go first."""

import asyncio

from bot.game.service import Game


async def turns(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_it_waits_for_a_press_to_be_saved_and_then_answered():
    game = Game(database=None, registry=None, clock=None)
    with game.urgently():
        waiting = asyncio.create_task(game.give_way(most_seconds=None))
        await turns(50)
    await turns(4)
    assert not waiting.done()
    await waiting
