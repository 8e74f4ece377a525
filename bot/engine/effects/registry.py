"""Every effect, by the name that authors write."""

from typing import Final

from bot.engine.effects import afflictions, blows, protection, resources, summoning
from bot.engine.effects.base import Meaning

_ALL: tuple[Meaning, ...] = (
    blows.Strike(),
    blows.Damage(),
    blows.Echo(),
    blows.Recoil(),
    blows.Detonate(),
    protection.Heal(),
    protection.Revive(),
    protection.Armour(),
    protection.Shatter(),
    protection.Guard(),
    protection.Blunt(),
    protection.Evade(),
    afflictions.GiveStatus(),
    afflictions.Shift(),
    afflictions.Clear(),
    afflictions.Cleanse(),
    afflictions.Dispel(),
    resources.Draw(),
    resources.Steal(),
    resources.Discard(),
    resources.ChangeMp(),
    resources.AddBeats(),
    resources.Hush(),
    summoning.Summon(),
)
MEANINGS: Final = {meaning.name: meaning for meaning in _ALL}
