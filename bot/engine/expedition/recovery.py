"""What a party gets back after a won battle. It is all that stalling could have gained."""

from collections.abc import Iterator

from bot.catalog.schema.effects import Effect
from bot.catalog.schema.numbers import FULL
from bot.engine.effects.registry import MEANINGS
from bot.engine.expedition.gains import change_health
from bot.engine.expedition.road_rules import road_change
from bot.engine.expedition.state import News, Run
from bot.engine.mechanics.actions import honing_of
from bot.engine.mechanics.view import PublicView
from bot.engine.model.fighters import HeroFighter


def _unused_heals(view: PublicView, hero: HeroFighter) -> Iterator[tuple[Effect, float]]:
    """One for each use that a healing skill has left, with what honing multiplies it by."""
    for key in hero.skills:
        skill = view.pack.skills[key]
        for effect in skill.effects * (skill.uses - hero.uses.get(key, 0)):
            if MEANINGS[effect.do].saves_life:
                yield effect, honing_of(view.pack, hero, skill)


def _healed_by(run: Run, seat: int, effect: Effect) -> list[int]:
    if effect.to == "self":
        return [seat]
    if effect.to == "allies":
        return run.seats
    return [min(run.seats, key=lambda other: run.members[other].hero.health)]


def recover(run: Run, view: PublicView) -> None:
    """Each hero gets a share of its HP, and the heals that were left unused are cast for nothing."""
    heroes = view.field.heroes
    before = [member.hero.health for member in run.members]
    for seat in run.seats:
        member = run.members[seat]
        change_health(member, view.rules.expedition.after_win + road_change(view.pack, run, member, "after_win"))
    for seat in run.seats:
        for effect, honing in _unused_heals(view, heroes[seat]):
            for other in _healed_by(run, seat, effect):
                points = MEANINGS[effect.do].points(view, effect, heroes[seat], heroes[other]) * honing
                change_health(run.members[other], round(points * FULL / heroes[other].stats.hp))
    for seat in run.seats:
        percent = round(100 * (run.members[seat].hero.health - before[seat]))
        if percent:
            run.news.append(News("healed" if percent > 0 else "hurt", seat, amount=abs(percent) * FULL // 100))
