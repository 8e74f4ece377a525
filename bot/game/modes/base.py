"""What a mode decides. The defaults are those of a party against enemies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import Difficulty
from bot.engine.expedition.state import BattleResult, Gain, Run
from bot.engine.mechanics.context import BattleContext
from bot.game.activity import Activity
from bot.game.calendar import HOUR
from bot.game.messages import Message, say
from bot.game.records.activity_state import NO_USER, ActivityState, ModeName, Offer, Player
from bot.game.rewards import achievements, band_goals, banking, belts, statistics
from bot.game.rewards.counting import Goal, counts
from bot.game.transaction import Transaction


@dataclass(frozen=True)
class Plan:
    """An activity that is about to be opened. Each mode's `plan` makes one from what the player asked for."""

    mode: ModeName
    size: int = 1
    side: int = 0
    zone: str = ""
    difficulty: Difficulty = "normal"
    ref: str = ""
    encounter: str = ""
    invited: dict[int, int] = field(default_factory=dict)
    offer: Offer | None = None
    omen: int = 0
    is_slow: bool = False
    digest: str = ""
    """Its content, if that is not the live one."""
    unasked: tuple[object, ...] = ()
    """The button that opens it whatever there is to warn of. With none, nothing is asked."""


class LeavingTerms(NamedTuple):
    """What leaving a run means. The player is asked with `question.KEY`, and afterwards told `notice.KEY`."""

    key: str = "left"
    is_costly: bool = False
    """Whether even `/leave` asks first."""
    calls_off: bool = False
    """Whether the run ends for everyone, with no result."""


class Mode(ABC):
    """One way to play. The lobby, the run and the boards ask it, and never compare its name."""

    name: ClassVar[ModeName]
    board: ClassVar[Literal["party", "challenge", "trade"]] = "party"
    """What is shown until a run begins."""
    sides: ClassVar[int] = 1
    """With two, nobody leads: it begins when it is full, or lapses."""
    invite_ping: ClassVar[str] = ""
    start_ping: ClassVar[str] = "set_out"
    may_use_thread: ClassVar[bool] = False
    takes_companions: ClassVar[bool] = False
    uses_own_purse: ClassVar[bool] = True
    has_own_lessons: ClassVar[bool] = False
    finishes_battles: ClassVar[bool] = True
    """Whether a last round with nothing to decide is played for the party."""
    has_autopilot: ClassVar[bool] = True
    """Without one, a player who keeps missing forfeits, and so a camp ends only when everyone is back."""

    # What its boards say.
    titled_by_zone: ClassVar[bool] = False
    shows_advice: ClassVar[bool] = False
    """Whether its lobby and its defeats give the zone's recommended strength."""
    again_label: ClassVar[str] = "again"
    can_be_lost: ClassVar[bool] = True
    """Whether a recap is drawn as a defeat when the first side has not won."""

    recaps_when_all_leave: ClassVar[bool] = False
    """Whether a run that everyone has left still has a result to show."""

    def subtitle(self, state: ActivityState) -> Message | None:
        """What follows the title of its boards."""
        return None

    def lobby_notes(self, activity: Activity) -> list[Message]:
        """What players should know before they join."""
        level = activity.pinned_pack.zones[activity.state.zone].kit_for(activity.state.difficulty).level
        return [say("lobby.levelled", least=level, most=level + activity.pinned_pack.rules.party.level_gap)]

    def lesson(self, context: BattleContext) -> Message | None:
        """A line of teaching under the battle."""
        return None

    def verdict(self, activity: Activity) -> Message:
        """The headline of its recap."""
        if not activity.state.present:
            return say("recap.left_early")
        if activity.run.outcome == "won" and activity.run.steps > 1:
            return say("recap.cleared")
        return say(f"recap.{activity.run.outcome}")

    # The lobby.
    def lobby_seconds(self, pack: Pack, is_slow: bool) -> float:
        """How long it waits for players."""
        if is_slow:
            return pack.rules.life.slow.hours * HOUR
        return pack.rules.party.lobby_seconds

    def check_can_join(self, tx: Transaction) -> None:  # noqa: B027
        """Refuse an actor who may not take a seat."""

    def after_join(self, tx: Transaction, activity: Activity) -> bool:
        """A player has taken a seat. Returns whether the run begins now."""
        state = activity.state
        return bool(state.invited) and all(state.seat_of(user_id) is not None for user_id in state.invited)

    def joining_note(self, tx: Transaction, activity: Activity, player: Player) -> Message | None:
        """What one who has just joined should know before the party sets out."""
        return None

    def is_called_off(self, state: ActivityState, leaver: Player) -> bool:
        """Whether a lobby ends when this player steps out."""
        return len(state.players) == 1

    @abstractmethod
    def new_run(self, tx: Transaction, activity: Activity, seed: int) -> Run:
        """The run of the players who are seated."""

    @abstractmethod
    def again(self, tx: Transaction, past: ActivityState, player: Player) -> Plan:
        """What its recap's first button opens."""

    # Leaving a run.
    def leaving_terms(self, activity: Activity) -> LeavingTerms:
        """What a player gives up by leaving now."""
        return LeavingTerms("left_slow", is_costly=True) if activity.state.is_slow else LeavingTerms()

    def excuse(self, tx: Transaction, activity: Activity, player: Player) -> bool:
        """A player must leave through no choice of their own: undo what that would cost. True if the run is off."""
        return False

    # What is kept.
    def bank_gain(self, tx: Transaction, activity: Activity, gain: Gain, is_purchase: bool) -> None:
        """Apply one gain or cost of the run."""
        if not (activity.state.is_slow and gain.item and belts.bank_on_belt(tx, activity, gain)):
            banking.bank_gain(tx, activity, gain, is_purchase)

    def count_battle(self, tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
        """Add a battle to the records of one player who fought it."""
        statistics.count_outcome(tx.hero_of(activity.state.players[seat]), fought)
        if counts(Goal.FEATS, tx, activity, activity.state.players[seat]):
            count_feats(tx, activity, fought, seat)

    def after_battle(self, tx: Transaction, activity: Activity, fought: BattleResult) -> None:  # noqa: B027
        """Settle what a battle means for the whole party."""

    def after_run(self, tx: Transaction, activity: Activity) -> None:  # noqa: B027
        """Settle a run that has ended."""


def count_feats(tx: Transaction, activity: Activity, fought: BattleResult, seat: int) -> None:
    """Count a battle as fought, with its drum and its achievements, but as neither won nor lost."""
    player = activity.state.players[seat]
    tx.account(player.user_id).profile.battles += 1
    statistics.record_drum(tx, activity, player, fought.tallies[seat].drum)
    if fought.outcome == "won" and activity.state.guild_id:
        band_goals.count_for_band(tx, activity, player)
    achievements.award(tx, activity, player, "battle", achievements.battle_facts(activity, fought, seat))


def fellow_players(players: Iterable[Player], me: Player) -> dict[int, int]:
    """The others to invite again, with their sides."""
    return {player.user_id: player.side for player in players if player.user_id not in (NO_USER, me.user_id)}
