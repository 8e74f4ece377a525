"""What the boards between battles share."""

from bot.game.activity import Activity
from bot.game.modes.tutorial import offers_tutorial
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.log import log_lines
from bot.ui.common import frame, goods
from bot.ui.common.builds import charm_icons, omen_lines
from bot.ui.common.earnings import earnings_lines
from bot.ui.common.frame import run_button_id
from bot.ui.expedition.map_lines import boss_line, map_lines
from bot.ui.markup import bar, clip, dotted, in_full_size, small, spaced
from bot.ui.screen import MAX_LINES, Button, Colour, Screen, Style, count_lines
from bot.ui.translator import Translator

_LAST_BLOWS = 3
_LONGEST_EARNINGS = 220


class Trail:
    """The party on the road."""

    def __init__(self, tr: Translator, activity: Activity) -> None:
        self.tr = tr
        self.activity = activity
        self.run = activity.run
        self.players = activity.state.player_seats
        self.is_solo = len(self.players) == 1
        """Whether one player presses, though companions may be with them."""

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
        line = spaced(mark, frame.player_label(tr, player), bar(health), tr.formats.share(max(0.01, health)))
        return dotted(line, tr.gold(member.gold) if with_gold and not player.hire else "", charm_icons(tr, member.hero))

    def hero_lines(self, seat: int, with_gold: bool = False) -> list[str]:
        """A hero, and what it has just gained. In a party that takes one line."""
        player = self.activity.state.players[seat]
        gained = earnings_lines(self.tr, player, player.latest)
        if not self.is_solo:
            gained = [small(clip(dotted(*map(in_full_size, gained)), _LONGEST_EARNINGS))]
        return [self.hero_line(seat, with_gold), *gained]

    def party_lines(self, with_gold: bool = False) -> list[str]:
        """`hero_lines` of everyone."""
        return [line for seat in self.run.seats for line in self.hero_lines(seat, with_gold)]

    def votes(self, answer: str) -> str:
        """Who has given an answer."""
        voters = [
            self.activity.state.players[seat] for seat in self.run.seats if self.run.members[seat].answer == answer
        ]
        return " ".join(self.tr.pack.classes[voter.kind].icon + self.tr.hero_name(voter.name) for voter in voters)

    def _road_ahead(self, room: int, shows_map: bool) -> list[str]:
        """The map if it is wanted and fits, and the boss. A lone player had no lobby to read the zone's terms in."""
        tr = self.tr
        run = self.run
        is_start = not run.step
        lines = [boss_line(tr, run, with_tip=is_start)] if run.step < run.steps else []
        if shows_map and run.map and run.step < run.steps and room > len(run.map[0]) + is_start:
            lines[:0] = [*map_lines(run), small(tr("map.key")) if is_start else ""]
        if self.is_solo and is_start and not run.fixed:
            lines[:0] = [*goods.zone_lines(tr, run.zone, run.difficulty), *omen_lines(tr, run.omen)]
        return lines if room > 0 else []

    def screen(self, detail: str, blocks: list[list[str]], buttons: list[Button], shows_map: bool = False) -> Screen:
        """A whole board: the title and news, the road ahead, these blocks, and the clock."""
        tr = self.tr
        activity = self.activity
        news = frame.news_lines(tr, activity)
        road = self._road_ahead(MAX_LINES - 4 - count_lines([news, *blocks]), shows_map)
        victory = []
        if self.run.battle and activity.state.log:
            room = min(_LAST_BLOWS, MAX_LINES - 4 - count_lines([news, road, *blocks]))
            names = FighterNames(tr, self.run.battle.field, activity.state.names)
            victory = [*log_lines(names, activity.state.log, room), tr("draft.victory")]
        head = [frame.title(tr, activity, detail), *victory, *news, *road]
        blocks[-1].append(frame.clock(tr, activity))
        extras = [tr.button("details", "details", activity.id)]
        if activity.state.is_slow:
            extras.append(tr.button("turn", "turn", activity.id, style=Style.GO))
        if offers_tutorial(activity):
            extras.append(tr.button("tutorial_first", "tutorial", style=Style.GO))
        return Screen([head, *blocks], [buttons, extras], Colour.TRAIL)
