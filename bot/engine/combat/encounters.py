"""Finds the opposition for a battle."""

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty
from bot.engine.model.setup import Opposition


def opposition_of(pack: Pack, key: str, difficulty: Difficulty) -> Opposition:
    """The enemies of an encounter."""
    encounter = pack.encounters[key]
    zone = pack.zones[encounter.zone]
    attack = encounter.attack
    if difficulty == "easy":
        attack *= zone.easy_attack
    foes = Opposition(list(encounter.enemies), zone.level, encounter.rank, encounter.hp, attack, encounter.defence)
    foes.follower_hp = encounter.follower_hp
    if encounter.use == "expedition":
        foes.party_hp = zone.party_hp
        foes.party_attack = zone.party_boss_attack if encounter.rank == "boss" else zone.party_attack
    return foes


def home_of(pack: Pack, enemy: str) -> str | None:
    """The encounter that shows an enemy best: in its earliest zone, with the least company."""

    def merit(key: str) -> tuple[bool, int, int]:
        encounter = pack.encounters[key]
        is_apart = encounter.use in ("tutorial", "raid") or encounter.zone in pack.festival_in
        return is_apart, pack.zones[encounter.zone].level, len(encounter.enemies)

    homes = [key for key, encounter in pack.encounters.items() if enemy in encounter.enemies]
    return min(homes, key=merit, default=None)


def opposition_for(pack: Pack, enemy: str, zone: str, difficulty: Difficulty) -> Opposition:
    """An enemy's own encounter if that is in `zone`. Otherwise it alone, as strong as its rank is there."""
    home = home_of(pack, enemy)
    if home and pack.encounters[home].zone == zone:
        return opposition_of(pack, home, difficulty)
    definition = pack.enemies[enemy]
    foes = opposition_of(pack, pack.encounters_of(zone, definition.rank)[0], difficulty)
    peers = [pack.enemies[kind] for kind in foes.enemies]
    leaders = [peer for peer in peers if peer.rank == definition.rank and not peer.follower] or peers
    foes.hp *= sum(peer.hp * peer.count for peer in leaders) / (definition.hp * definition.count)
    foes.attack *= sum(peer.attack * peer.count for peer in peers) / max(1, definition.attack * definition.count)
    foes.enemies = [enemy]
    foes.follower_hp = 1.0
    return foes
