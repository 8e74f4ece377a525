"""What the boards between battles share."""

from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.game.modes.tutorial import offers_tutorial
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.summary import Summary
from bot.ui.common import frame, goods
from bot.ui.common.builds import omen_lines
from bot.ui.common.earnings import earnings_lines
from bot.ui.common.frame import run_button_id
from bot.ui.expedition.map_lines import boss_line, map_lines
from bot.ui.markup import bar, dotted, in_full_size, small, spaced
from bot.ui.screen import Button, Colour, Screen, Style
from bot.ui.translator import Translator


class Trail:
    """The party on the road, as everyone sees it or in one `seat`'s own view."""

    def __init__(self, tr: Translator, activity: Activity, seat: int | None = None) -> None:
        self.tr = tr
        self.activity = activity
        self.run = activity.run
        self.players = activity.state.player_seats
        self.is_solo = len(self.players) == 1
        """Whether one player presses, though companions may be with them."""
        self.is_public = seat is None
        self.reader = self.players[0] if self.is_solo else seat
        """The one seat that the buttons are for, unless a party shares them."""
        self.served = self.run.seats if self.reader is None else [self.reader]
        """All the seats that they are for."""

    def button(self, label: str, verb: str, *parts: object, icon: str = "", disabled: bool = False) -> Button:
        """An answer to the open decision."""
        return Button(label, run_button_id(self.activity, verb, *parts), Style.MAIN, icon, disabled)

    def hero_line(self, seat: int, with_gold: bool = False) -> str:
        """A hero's name and health."""
        tr = self.tr
        player = self.activity.state.players[seat]
        member = self.run.members[seat]
        mark = "" if self.is_solo and not player.hire else frame.readiness(player, member.answer is not None)
        health = member.hero.health
        line = spaced(
            mark, frame.player_label(tr, self.activity.state, player), bar(health), tr.formats.share(max(0.01, health))
        )
        return dotted(line, tr.gold(member.gold) if with_gold and not player.hire else "")

    def hero_lines(self, seat: int, with_gold: bool = False) -> list[str]:
        """A hero, and what it has just gained. A party's board has room only for XP and gold."""
        player = self.activity.state.players[seat]
        gained = earnings_lines(self.tr, player, player.latest)
        is_told_already = self.activity.missed is not None and not self.is_public
        if self.reader not in (None, seat) or is_told_already:
            gained = []
        elif self.reader is None:
            gained = [small(in_full_size(line)) for line in gained[:1]]
        return [self.hero_line(seat, with_gold), *gained]

    def party_lines(self, with_gold: bool = False) -> list[str]:
        """`hero_lines` of everyone."""
        return [line for seat in self.run.seats for line in self.hero_lines(seat, with_gold)]

    def votes(self, answer: str) -> str:
        """Who has given an answer."""
        voters = [seat for seat in self.run.seats if self.run.members[seat].answer == answer]
        names = self.tr.listed(self.tr.hero_name(self.activity.state.names[seat]) for seat in voters)
        return f"✅ {names}" if voters else ""

    def _road_ahead(self, shows_map: bool) -> list[str]:
        """The boss, at the start and on the map. A lone player had no lobby to read the zone's terms in."""
        tr = self.tr
        run = self.run
        if run.fixed or run.step >= run.steps:
            return []
        if shows_map:
            return [*map_lines(run), small(tr("map.key")) if run.step == 1 else "", boss_line(tr, run, with_tip=False)]
        if run.step:
            return []
        zone = goods.zone_lines(tr, run.zone, run.difficulty, mode_of(self.activity).shows_advice)
        terms = [*zone, *omen_lines(tr, run.omen)] if self.is_solo else []
        return [*terms, boss_line(tr, run, with_tip=False)]

    def screen(self, detail: str, blocks: list[list[str]], buttons: list[Button], shows_map: bool = False) -> Screen:
        """A whole board: the title and news, the road ahead, these blocks, and the clock."""
        tr = self.tr
        activity = self.activity
        victory = []
        if self.run.battle and activity.state.log:
            names = FighterNames(tr, self.run.battle.field, activity.state.names)
            victory = [tr("draft.victory"), Summary(names, activity.state.log, self.reader).last_blow()]
        head = [
            frame.title(tr, activity, detail),
            *victory,
            *frame.news_lines(tr, activity),
            *self._road_ahead(shows_map),
        ]
        blocks[-1].append(frame.clock(tr, activity))
        extras = [tr.button("details", "details", activity.id)]
        if self.is_public and (activity.state.is_slow or not self.is_solo):
            extras.insert(0, frame.view_button(tr, activity))
        if offers_tutorial(activity):
            extras.append(tr.button("tutorial_first", "tutorial", style=Style.GO))
        return Screen([head, *blocks], [buttons, extras], Colour.TRAIL)
