"""The battle board."""

from bot.engine.combat import battle, teamwork
from bot.engine.mechanics import drum
from bot.engine.mechanics.actions import action_of
from bot.engine.mechanics.context import BattleContext
from bot.engine.mechanics.targeting import next_standing
from bot.engine.model.fighters import EnemyFighter, HeroFighter
from bot.engine.model.inputs import Input
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.ui.battle import controls, vitals
from bot.ui.battle.fighter_names import FighterNames
from bot.ui.battle.intent_lines import intent_line, warning_line
from bot.ui.battle.log import log_lines
from bot.ui.battle.outlook import outlook
from bot.ui.common import frame
from bot.ui.common.builds import charm_icons
from bot.ui.markup import clip, dotted, small, spaced
from bot.ui.screen import MAX_LINES, MAX_TEXT, Colour, Screen, count_lines
from bot.ui.translator import Translator

_LOG_LINES = 7
_PHONE_LINES = 19
"""Alone, the intents and the buttons are to be on one screen."""
_CROWDED = 6
"""With more fighters than this, a warning shares its enemy's intent line."""
_STATUSES_SHOWN = 5
_LONGEST_HINT = 240
_SPARE_TEXT = 200
"""Room for a line that is added when the board is sent."""


class BattleBoard:
    """Draws one round, as everyone sees it."""

    def __init__(self, tr: Translator, activity: Activity, context: BattleContext) -> None:
        self.tr = tr
        self.activity = activity
        self.context = context
        self.field = context.field
        self.names = FighterNames(tr, self.field, activity.state.names)
        self.heroes = [hero for hero in self.field.heroes if hero.out != "left"]
        self.is_solo = len(activity.state.player_seats) == 1
        """Whether one player presses, though companions may be with them."""

    def screen(self) -> Screen:
        """The enemies or the other side, the heroes, then as much of the log as fits."""
        tr = self.tr
        key = "board.round_of" if self.activity.run.sortie_rounds else "board.round"
        title = frame.title(tr, self.activity, tr(key, round=self.field.round, last=self.field.last_round))
        if self.field.enemies:
            blocks = [[title, *self._enemy_lines()], self._side_lines(0)]
        else:
            blocks = [[title, *self._side_lines(0)], self._side_lines(1)]
        foot = [self._hint(), self._notice(), frame.clock(tr, self.activity)]
        if self.is_solo:
            rows = controls.solo_rows(tr, self.activity, self.context, self.heroes[0])
        else:
            rows = controls.party_rows(tr, self.activity, self.context)
        rows.append(controls.only_now(tr, self.activity, self.context))
        return Screen([*blocks, self._log([*blocks, foot]) + foot], rows, Colour.BATTLE)

    def _log(self, other_blocks: list[list[str]]) -> list[str]:
        most = _PHONE_LINES if self.is_solo else MAX_LINES - 1
        room = max(1 + self.is_solo, min(_LOG_LINES, most - count_lines(other_blocks)))
        lines = frame.news_lines(self.tr, self.activity)[:1] + log_lines(self.names, self.activity.state.log, room)
        text_left = MAX_TEXT - _SPARE_TEXT - sum(len(line) + 1 for block in other_blocks for line in block)
        while lines and sum(len(line) + 1 for line in lines) > text_left:
            del lines[0]
        return lines

    def _hint(self) -> str:
        tr = self.tr
        if lesson := mode_of(self.activity).lesson(self.context):
            return tr.message(lesson)
        if self.activity.state.lesson:
            return tr(f"lesson.{self.activity.state.lesson}")
        if self._is_anthem_open():
            return tr("board.anthem", bonus=tr.percent(self.context.rules.drum.anthem_bonus))
        return ""

    def _notice(self) -> str:
        """What is unusual about this battle."""
        tr = self.tr
        if self.field.tendencies.tuned:
            return small(tr("board.tuned"))
        if self.field.round >= self.context.combat.frenzy_round:
            return tr("board.frenzy", last=self.field.last_round)
        if self.field.mercy:
            return small(tr("board.mercy"))
        return self._boons() if self.field.round == 1 else ""

    def _is_anthem_open(self) -> bool:
        choices = [self.context.hand(hero).choice for hero in self.context.standing[0]]
        is_open = all(choice is None or choice.verb == "crash" for choice in choices)
        return self.field.kind != "duel" and is_open and teamwork.is_anthem_in_reach(self.context, 0)

    def _boons(self) -> str:
        """A boon is only an icon after the first round."""
        boons = dict.fromkeys(f"statuses.{boon}" for member in self.activity.run.party for boon in member.hero.boons)
        return small(clip(dotted(*(f"{self.tr.titled(boon)}: {self.tr.text(boon)}" for boon in boons)), _LONGEST_HINT))

    def _aimed_by(self, enemy: EnemyFighter) -> str:
        aiming = [hero for hero in self.context.foes(enemy) if self.context.hand(hero).target == enemy.index]
        if not aiming or len(self.context.allies(enemy)) < 2:
            return ""
        return "◂" + "".join(self.tr.pack.classes[hero.kind].icon for hero in aiming)

    def _enemy_lines(self) -> list[str]:
        tr = self.tr
        standing = [enemy for enemy in self.field.enemies if not enemy.out]
        lines = []
        for enemy in standing:
            label = f"{tr.pack.enemies[enemy.kind].icon} **{self.names[enemy.index]}**"
            lines.append(
                spaced(
                    label,
                    vitals.health(tr, enemy),
                    vitals.status_icons(tr, enemy, _STATUSES_SHOWN),
                    self._aimed_by(enemy),
                )
            )
            announced = [intent_line(self.names, self.context, enemy), warning_line(self.names, self.context, enemy)]
            if len(standing) + len(self.heroes) > _CROWDED:
                announced = [dotted(*announced)]
            lines += announced
        return lines

    def _side_lines(self, side: int) -> list[str]:
        return [line for hero in self.heroes if hero.side == side for line in self._hero_lines(hero)]

    def _hero_lines(self, hero: HeroFighter) -> list[str]:
        tr = self.tr
        player = self.activity.state.players[hero.index]
        label = frame.player_label(tr, player)
        if hero.out:
            return [f"💀 {label} {tr('board.fallen')}", small(self._cheer(hero))]
        can_act = battle.can_act(hero)
        head = f"{label} {vitals.health(tr, hero)}"
        if player.hire:
            return [dotted(f"🤝 {head}", vitals.drum_count(tr, hero), vitals.status_icons(tr, hero, _STATUSES_SHOWN))]
        if self.is_solo:
            return [head, self._resources(hero), *(self._solo_actions(hero) if can_act else [])]
        has_chosen = self.context.hand(hero).choice is not None or not can_act
        actions = self._choice(hero) or (self._party_actions(hero) if can_act else "")
        return [
            f"{frame.readiness(player, has_chosen, in_battle=True)} {head}",
            small(self._resources(hero)),
            small(actions),
        ]

    def _cheer(self, hero: HeroFighter) -> str:
        if not teamwork.can_cheer(self.context, hero) or self.activity.state.players[hero.index].hire:
            return ""
        choice = self.context.hand(hero).choice
        return self.tr(f"board.cheer_{choice.verb}" if choice else "board.cheer")

    def _choice(self, hero: HeroFighter) -> str:
        """What a hero has chosen, where allies may see that."""
        hand = self.context.hand(hero)
        if hand.choice is None or self.field.kind == "duel":
            return ""
        _, verb, ref = hand.choice
        aim = f"→ {self.names[hand.target]}" if action_of(self.context.pack, hand.choice).hurts else ""
        figures = "" if verb == "guard" else self._outlook(hero, verb, ref)
        return spaced(f"**{self.names.play(hero.index, verb, ref)}**", aim, figures)

    def _offer(self, hero: HeroFighter, skill: str) -> str:
        """Marks a half whose other half an ally holds, or has chosen against another enemy."""
        combo_of = self.context.pack.combo_of
        for plan in battle.ally_plans(self.context, hero):
            if any((other, skill) in combo_of for other in plan.playable):
                return "✧"
            is_elsewhere = plan.target != self.context.hand(hero).target
            if plan.choice and is_elsewhere and (plan.choice.ref, skill) in combo_of:
                return self.tr("board.combo_on", enemy=self.names[plan.target])
        return ""

    def _resources(self, hero: HeroFighter) -> str:
        tr = self.tr
        parts = [tr("board.mp", mp=hero.mp), vitals.drum_count(tr, hero)]
        would_pay = hero.drum >= self.context.rules.drum.hurry_from - 1
        if self.context.hand(hero).hurry and would_pay and self.field.enemies:
            parts.append(tr("board.hurry", cost=drum.hurry_cost(self.context, hero)))
        charms = charm_icons(tr, self.activity.run.members[hero.index].hero)
        return dotted(*parts, vitals.status_icons(tr, hero, _STATUSES_SHOWN), charms)

    def _outlook(self, hero: HeroFighter, verb: str, ref: str = "") -> str:
        # A duellist's target is part of a secret choice, so its figures are for the front rival.
        aimed_at = self.context.hand(hero).target if self.field.enemies else self.context.foes(hero)[0].index
        target = next_standing(self.context, hero, aimed_at).index
        return outlook(self.names, self.context, Input(hero.index, verb, ref), target, briefly=not self.is_solo)

    def _crash(self, hero: HeroFighter) -> str:
        if not drum.can_crash(self.context, hero):
            return ""
        return f"**{self.tr('button.crash')}** {self._outlook(hero, 'crash')}"

    def _solo_actions(self, hero: HeroFighter) -> list[str]:
        tr = self.tr
        hand = self.context.hand(hero)
        attack = f"**{tr('button.attack')}** {self._outlook(hero, 'attack')}"
        guard = f"**{tr('button.guard')}** −{tr.percent(self.context.combat.guard)}"
        if "guard" in hero.traits.hooks:
            guard = f"**{tr('button.guard')}** {self._outlook(hero, 'guard')}"
        lines = [dotted(attack, guard), self._crash(hero)]
        for key in hero.skills:
            skill = tr.pack.skills[key]
            name = tr.name(f"skills.{key}") + ("+" if key in hero.honed else "")
            if reason := battle.obstacle(self.context, hero, hand, key):
                rounds = hero.ready_at.get(key, 0) - self.field.round
                why = tr("board.ready_in", count=rounds) if rounds > 0 else tr(f"board.{reason}", cost=skill.cost)
                lines.append(small(dotted(name, why)))
            else:
                cost = tr("board.cost", cost=skill.cost, cards=hand.cards.count(key))
                lines.append(dotted(f"**{name}** {self._outlook(hero, 'skill', key)}", cost, self._offer(hero, key)))
        return lines

    def _party_actions(self, hero: HeroFighter) -> str:
        tr = self.tr
        playable = [f"⚔️{self._outlook(hero, 'attack')}"]
        for slot, key in enumerate(hero.skills, 1):
            if not battle.obstacle(self.context, hero, self.context.hand(hero), key):
                figures = self._outlook(hero, "skill", key)
                offer = "" if "✨" in figures else self._offer(hero, key)
                playable.append(spaced(f"**{slot}**", tr.name(f"skills.{key}"), figures, offer))
        return dotted(*playable, self._crash(hero))
