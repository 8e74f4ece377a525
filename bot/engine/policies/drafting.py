"""How the `skilled` policy builds a hero: upgrades, totems and rests."""

from typing import Final

from bot.catalog.schema.heroes import Draftable
from bot.catalog.schema.numbers import FULL
from bot.catalog.schema.pack import Pack
from bot.engine.expedition import rests
from bot.engine.expedition.state import Member, Run
from bot.engine.heroes import draft
from bot.engine.model.setup import Entrant

_SYNERGY: Final = 0.03
"""What a pick gains for each one of the same build that the hero has."""
_USUAL_ROW: Final = 3
_CARDS_IN_PLAY: Final = 3
"""A honed skill is played in about one round in this many."""
_HURT: Final = 0.72
_HURT_BEFORE_THE_BOSS: Final = 0.85


def _row_ahead(pack: Pack, run: Run) -> int:
    """How many enemies the boss stands among, if it is known."""
    return _USUAL_ROW if run.fixed else len(pack.encounters[run.boss].enemies)


def _figure(pack: Pack, hero: Entrant, extra: list[str], row: int) -> float:
    """The draft's figure, against a lone enemy and against the row."""
    weight = pack.rules.balance.row_weight / FULL
    alone, in_a_row = draft.typical_damages(pack, hero, extra, (1, row))
    return float(alone ** (1 - weight) * in_a_row**weight)


def _hidden_worth(pack: Pack, hero: Entrant, pick: Draftable, copies: int = 0) -> float:
    """The factor by which a pick strengthens a hero beyond the figure that the draft shows."""
    kin = draft.picks_of_build(pack, hero, pick.build) if pick.build and not copies else 0
    return (1 + pick.worth / FULL / (1 + copies / 2)) * (1 + _SYNERGY * kin)


def build_strength(pack: Pack, hero: Entrant, extra: list[str], row: int = _USUAL_ROW) -> float:
    """How strong a hero would be with these upgrades."""
    strength = _figure(pack, hero, extra, row)
    for key in extra:
        strength *= _hidden_worth(pack, hero, pack.upgrades[key], hero.picks.count(key))
    return strength


def upgrade_promise(pack: Pack, run: Run, hero: Entrant, key: str) -> float:
    """The strength that an upgrade gives, with some credit for those that it unlocks."""
    row = _row_ahead(pack, run)
    now = build_strength(pack, hero, [key], row)
    unlocked = [name for name in pack.pools[hero.kind] if key in pack.upgrades[name].needs]
    picks_to_come = run.steps - run.step + run.picks_left - 2
    if key in hero.picks or picks_to_come < 2 or not unlocked:
        return now
    later = max(build_strength(pack, hero, [key, name], row) for name in unlocked)
    return float(now * (later / now) ** 0.25)


def totem_promise(pack: Pack, run: Run, hero: Entrant, key: str) -> float:
    """The factor by which a totem strengthens the party, counted as one hero's gain."""
    totem = pack.totems[key]
    row = _row_ahead(pack, run)
    gain = _figure(pack, draft.with_totem(pack, hero, key), [], row) / _figure(pack, hero, [], row)
    gain *= _hidden_worth(pack, hero, totem)
    if totem.party:
        gain **= len(run.seats) ** 0.5
    if totem.curse:
        gain *= 1 + pack.curses[totem.curse].worth / FULL
    return gain


def promise(pack: Pack, run: Run, member: Member, path: str) -> float:
    """A figure by which the options of one offer can be compared."""
    kind, _, key = path.partition(".")
    if kind == "totems":
        return totem_promise(pack, run, member.hero, key)
    if kind == "upgrades":
        return upgrade_promise(pack, run, member.hero, key)
    gain = pack.skills[key].worth - (pack.skills[member.gives_up].worth if member.gives_up else 0)
    gain += pack.rules.expedition.hone // _CARDS_IN_PLAY
    return build_strength(pack, member.hero, [], _row_ahead(pack, run)) * (1 + gain / FULL)


def rest_answer(pack: Pack, run: Run, hero: Entrant) -> str:
    """Heal when hurt. Otherwise lift a curse, or hone the costliest attack."""
    if hero.health < (_HURT_BEFORE_THE_BOSS if run.step == run.steps - 1 else _HURT):
        return rests.HEAL
    if hero.curses:
        return rests.LIFT
    attacks = [key for key in hero.skills if pack.skills[key].hurts and key not in hero.honed]
    if not attacks:
        return rests.HEAL
    best = max(attacks, key=lambda key: (not pack.skills[key].cooldown, pack.skills[key].cost))
    return rests.hone_answer(hero.skills.index(best))
