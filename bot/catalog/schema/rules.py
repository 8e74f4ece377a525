"""Every figure of the rules. The values are in `content/rules/`, with what they mean."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field, ValidationInfo

from bot.catalog.schema.enemies import Aim, EnemyType, Rank
from bot.catalog.schema.heroes import Rarity, Tag
from bot.catalog.schema.language import Kind
from bot.catalog.schema.life import Life
from bot.catalog.schema.values import (
    Chance,
    Count,
    Factor,
    Few,
    Id,
    Model,
    Number,
    Positive,
    Power,
    Small,
    StatusId,
    ZoneId,
    is_authored,
)
from bot.catalog.schema.world import MAX_PARTY, ByPartySize, Difficulty, Quality

PathKind = Literal["fight", "elite", "event", "rest", "merchant"]
MAX_SKILLS = 5
OFFER_SIZE = 3


def _for_each(keys: object) -> AfterValidator:
    """Refuses a table that lacks one of the words of a Literal."""

    def check(table: dict[str, object], info: ValidationInfo) -> dict[str, object]:
        missing = [key for key in get_args(keys) if key not in table]
        if missing and is_authored(info):
            raise ValueError(f"missing: {', '.join(missing)}")
        return table

    return AfterValidator(check)


class Combat(Model):
    """Damage, crits, hitting and the length of a battle."""

    k_base: Positive
    k_per_level: Count
    damage_spread: Chance
    order_spread: Chance
    hero_pace: Factor
    sure_hits: bool
    crit: Power
    crit_per_level: Power
    crit_most: Power
    hit: Chance
    dodge: Chance
    hit_cap: Chance
    dodge_cap: Chance
    crit_cap: Chance
    guard: Chance
    penalty_cap: Chance
    least_multiplier: Chance
    bounce: Power
    mirror_power: Power
    frenzy_round: Few
    frenzy_growth: Power
    last_round: Few
    stun_immunity: Annotated[dict[Rank, Small], _for_each(Rank)]
    broken_status: StatusId | None = None
    broken_rounds: Few
    break_immunity: Small
    followers_flee: bool
    followers_flee_under: Chance
    flee_within: Power
    mending_ends_at_par: bool


class Cards(Model):
    """Decks, hands, MP and the belt."""

    min_skills: Annotated[Few, Field(le=MAX_SKILLS)]
    copies: Few
    copies_follow_uses: bool
    opening_hand: Small
    hand_limit: Few
    attack_draw: Small
    guard_draw: Small
    round_draw: Small
    mp_start: Small
    mp_max: Few
    mp_regen: Small
    belt: Annotated[Small, Field(le=3)]


class Drum(Model):
    """The combo drum, Hurry and the practice yard."""

    beats: Few
    multiplier: Few
    hurry_cost: Small
    hurry_step: Small
    jab: Power
    practice_hit: Positive
    practice_seconds: Factor
    hurry_starts_on: bool
    hurry_from: Few
    plain_miss_holds: bool
    crash: Power
    """Of an Attack, for each beat."""
    crash_beats: Few
    anthem_bonus: Power
    anthem_heal: Chance
    anthem_beats: Small


class EnemyTypeRules(Model):
    """Whom one type of enemy aims at, and which moves it likes."""

    aim: Aim
    weights: Annotated[dict[Kind, Power], _for_each(Kind)]


class AiRules(Model):
    """How enemies score their moves and read decks."""

    par: Factor
    memory: Few
    focus: Chance
    finish: Power
    threat: Power
    survival: Power
    redundant: Power
    predicted: Power
    intended_rounds: Annotated[dict[Rank, Few], _for_each(Rank)]
    types: Annotated[dict[EnemyType, EnemyTypeRules], _for_each(EnemyType)]
    control_cost: Number
    rush_share: Chance
    turtle_share: Chance
    counter_after: Few
    counter_breaks: Few


class DifficultyRules(Model):
    """What one difficulty changes."""

    best_move: Chance
    attack: Factor
    hp: Factor
    defence: Factor
    crit: Factor
    seconds: Positive
    reward: Factor
    specials: Factor = 1
    phase_heal: Chance = 0
    switch_drops: bool = False
    counters: bool = False
    predicts: bool = False
    chains: bool = False
    gentle_start: bool = False
    mercy_after: Small = 0
    mercy_attack: Factor = 1
    party_attack: ByPartySize = (1, 1, 1, 1)
    """A further factor on enemy attack, for each size of party."""


class PartyScale(Model):
    """How enemies grow for one size of party."""

    hp: Factor
    damage: Factor
    damage_to_all: Factor
    reach: Few = 1
    """How many heroes a blow at one of them hits."""
    elite_hp: Factor = 1
    boss_hp: Factor = 1
    """Further factors on HP in those battles."""

    def further_hp(self, rank: str) -> float:
        """The further factor for a battle of this rank."""
        if rank == "normal":
            return 1
        return self.boss_hp if rank == "boss" else self.elite_hp


class Party(Model):
    """Playing together: scaling and time limits."""

    scale: Annotated[tuple[PartyScale, ...], Field(min_length=MAX_PARTY, max_length=MAX_PARTY)]
    level_gap: Small
    shrinks_enemies: bool
    """Whether enemies are scaled down when a hero leaves a battle."""
    help_up: Chance
    fallen_blunt: Chance
    misses: Few
    last_seconds: Positive
    decision_seconds: Positive
    lobby_seconds: Positive
    trade_seconds: Positive


class Expedition(Model):
    """The steps and paths of an expedition."""

    steps: Annotated[Few, Field(ge=2)]
    hp_per_step: Power
    paths: Annotated[dict[PathKind, Positive], _for_each(PathKind)]
    battle_steps: tuple[Few, ...]
    first_elite: Few
    elite_picks: Small
    rest: Chance
    after_win: Chance
    skill_offers: Chance
    stand_up: Annotated[Chance, Field(gt=0)]
    chain_weight: Factor
    tonic_price: Number
    tonic: Chance
    fight_step: Annotated[dict[Rank, Few], _for_each(Rank)]
    lanes: Annotated[Small, Field(ge=2, le=5)]
    rarities: dict[Rarity, Factor]
    elite_rarities: dict[Rarity, Factor]
    elite_totems: Small
    totem_price: Factor
    lift_price: Factor
    hone: Power
    hone_mp: Small


class Realm(Model):
    """A gate on the way up: the level that it stands at, and the zone that opens it."""

    level: Few
    zone: ZoneId
    quality: Quality


class Growth(Model):
    """Levels, realms and hero slots."""

    exponent: Annotated[Factor, Field(le=3)]
    xp: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=98)]
    realms: tuple[Realm, ...]
    realm_factor: Factor
    hero_slots: Annotated[Few, Field(le=5)]
    campaign: tuple[Id, ...]


class Economy(Model):
    """Gold, the bag, the shop and the forge."""

    start_gold: Count
    start_potions: Small
    gold_cap: Positive
    stack_cap: Positive
    bag_space: Positive
    bag_space_cap: Positive
    sell_share: Chance
    perk_cap: Power
    affix_counts: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=3)]
    forge_levels: Few
    forge_gain: Power
    forge_cost: Power
    forge_cost_growth: Power


class Duel(Model):
    """Duels and their ratings."""

    level: Few
    picks: Small
    hp: Factor
    repeat_weight: Chance
    memory_days: Positive
    rated_from_level: Few
    not_offered_alone: tuple[Tag, ...]
    """Upgrades with any of these tags are left out of a duel of one against one."""


class Raid(Model):
    """The weekly raid."""

    rounds: Few
    picks: Small
    hp_per_player: Positive
    least_players: Few
    sorties_per_day: Few
    sortie_reward: Number
    kill_reward: Number


class Daily(Model):
    """The daily's score."""

    step_score: Count
    win_score: Count
    hp_score: Count
    round_cost: Count


class Balance(Model):
    """The bands that the balance report holds the game to."""

    wins: Annotated[dict[Difficulty, tuple[Chance, Chance]], _for_each(Difficulty)]
    class_wins: tuple[Chance, Chance]
    duel_wins: tuple[Chance, Chance]
    rounds: Annotated[dict[Rank, tuple[Few, Few]], _for_each(Rank)]
    action_worth: Chance
    doubled: tuple[Chance, Chance]
    move_fires: Chance
    spending: dict[Literal["potions", "forge", "key"], Chance]
    damage_taken: dict[Rank, Power]
    duel_rounds: tuple[Few, Few]
    tactic_worth: Chance
    crash_share: Chance
    thinking_worth: Chance
    thumb_wins: Chance
    teamwork_worth: Chance
    drafting_worth: Chance
    two_skills: Chance
    mp_full: Chance
    lone_enemy: Chance
    planning_worth: Chance
    idle: Chance
    biggest: tuple[Chance, Chance]
    automatic: Chance
    growth: tuple[Factor, Factor]
    side_income: Chance
    row_weight: Chance
    lost_before_boss: tuple[Chance, Chance]
    pick_worth: Chance
    last_omen_wins: tuple[Chance, Chance]
    hard_asks: tuple[Power, Power]


class Rules(Model):
    """Every figure of the rules, by group."""

    combat: Combat
    cards: Cards
    drum: Drum
    minds: AiRules
    difficulties: Annotated[dict[Difficulty, DifficultyRules], _for_each(Difficulty)]
    party: Party
    expedition: Expedition
    growth: Growth
    economy: Economy
    duel: Duel
    raid: Raid
    daily: Daily
    balance: Balance
    life: Life
