"""Builds a battle's state from its setup."""

from bot.catalog.schema.pack import Pack
from bot.engine.combat import scaling
from bot.engine.mechanics import cards
from bot.engine.mechanics.spawning import spawn_enemy, spawn_hero
from bot.engine.model.fighters import HeroFighter
from bot.engine.model.setup import Setup
from bot.engine.model.state import Battlefield, BattleState, Hand, Tendencies


def _new_field(pack: Pack, setup: Setup) -> Battlefield:
    foes = setup.opposition
    difficulty = pack.rules.difficulties[setup.difficulty]
    party_size = sum([not entrant.gone for entrant in setup.entrants])
    has_mercy = 0 < difficulty.mercy_after <= setup.losses_in_a_row
    field = Battlefield(
        heroes=[spawn_hero(pack, index, entrant, setup.omens) for index, entrant in enumerate(setup.entrants)],
        enemies=[],
        difficulty=setup.difficulty,
        level=foes.level,
        scale=scaling.scale_of(pack, setup, party_size, has_mercy),
        tendencies=Tendencies(counters=difficulty.counters, predicts=difficulty.predicts),
        last_round=setup.rounds or pack.rules.combat.last_round,
        kind=setup.kind,
        has_chief=any(pack.enemies[kind].rank != "normal" for kind in foes.enemies),
        gentle=difficulty.gentle_start and setup.first_battle,
        mercy=has_mercy,
        omens=setup.omens,
    )
    for kind in foes.enemies:
        for _ in range(pack.enemies[kind].count):
            enemy = spawn_enemy(pack, field, kind)
            enemy.hp = max(1, round(enemy.hp * setup.health))
    total_hp = sum([enemy.stats.hp for enemy in field.enemies])
    par_rounds = pack.rules.minds.intended_rounds[foes.rank]
    field.par = max(1, total_hp / party_size / par_rounds)
    if pack.rules.combat.mending_ends_at_par and setup.kind == "fight":
        field.mends_until = par_rounds
    return field


def _empty_hand(pack: Pack, setup: Setup, field: Battlefield, hero: HeroFighter) -> Hand:
    # Enemies come after heroes, so with no rival hero the front is the first index past them.
    front = next((other.index for other in field.heroes if other.side != hero.side), len(field.heroes))
    return Hand(deck=cards.deck_of(pack, hero.skills), target=front, hurry=setup.entrants[hero.index].hurry)


def new_battle(pack: Pack, setup: Setup) -> BattleState:
    """A battle before any card is dealt."""
    field = _new_field(pack, setup)
    return BattleState(field, [_empty_hand(pack, setup, field, hero) for hero in field.heroes], setup.seed)
