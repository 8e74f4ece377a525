import pytest

from tests.festivals import NO_FESTIVAL
from tests.sockets.standin import stand_in


@pytest.fixture
async def discord():
    async with stand_in() as running:
        yield running


@pytest.fixture
def data(tmp_path):
    """A data folder whose content has one fight: a harmless post that falls in a few hits and always drops a coin.

    It ranks as a boss, so that it neither flees nor is finished off for the party.
    """
    for name, content in {
        "enemies/post.yaml": "post: {name: Post, icon: 🎯, rank: boss, hp: 1, attack: 0, defence: 0, xp: 1, gold: 10, "
        "drop: 100%, drops: {bent_coin: 1}, moves: {wait: {name: Wait, kind: support}}}",
        "encounters/post.yaml": "yard: {zone: thornwood, enemies: [post], hp: 900, attack: 1, defence: 1}",
        "rules/plain.yaml": "difficulties: {easy: {reward: 1}}",
        "rules/any_date.yaml": NO_FESTIVAL,
    }.items():
        (path := tmp_path / "data" / "content" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8")
    return tmp_path / "data"
