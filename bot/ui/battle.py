"""The battle board, and the private views that its buttons open."""

from bot.catalog.schema.numbers import write_rate
from bot.engine import expedition
from bot.engine.combat import battle
from bot.engine.combat.turns import ATTACK
from bot.engine.expedition.state import Run
from bot.engine.mechanics import drum
from bot.engine.mechanics.view import BattleContext
from bot.engine.model.state import Hand, HeroFighter
from bot.game.scenes import Activity
from bot.ui import fighters, frame
from bot.ui.lineup import FighterNames
from bot.ui.log import log_lines, rounds_of
from bot.ui.screen import MAX_LINES, MAX_TEXT, Button, Colour, Row, Screen, Style, dotted, press_id, small
from bot.ui.translator import Translator

_LOG_LINES = 7
_CROWDED = 6
"""With more fighters than this, a warning shares its enemy's intent line."""


class Board:
    def __init__(self, tr: Translator, activity: Activity, run: Run) -> None:
        self.tr, self.activity, self.run = tr, activity, run
        self.context: BattleContext = expedition.context_of(activity.pack, run)
        self.field, self.players = self.context.field, activity.state.players
        self.lineup = FighterNames(tr, self.field, {seat: player.name for seat, player in enumerate(self.players)})
        self.heroes = [hero for hero in self.field.heroes if not hero.gone]
        self.is_solo = len(self.heroes) == 1

    def _id(self, verb: str, *parts: object) -> str:
        return press_id(verb, self.activity.id, self.run.decision, *parts)

    def _hand(self, hero: HeroFighter) -> Hand:
        return self.context.battle.hands[hero.index]

    def _enemy_lines(self) -> list[str]:
        lines, standing = [], [enemy for enemy in self.field.enemies if enemy.hp > 0]
        for enemy in standing:
            aiming = [hero for hero in self.heroes if hero.hp > 0 and self._hand(hero).target == enemy.index]
            marks = "".join(self.tr.pack.classes[hero.kind].icon for hero in aiming) if len(standing) > 1 else ""
            icon, name = self.tr.pack.enemies[enemy.kind].icon, self.lineup.names[enemy.index]
            state = f"{icon} **{name}** {fighters.health(enemy)} {fighters.status_icons(self.tr, enemy)}".rstrip()
            intent, warning = (
                fighters.intent_line(self.lineup, self.context, enemy),
                fighters.warning_line(self.lineup, enemy),
            )
            lines.append(f"{state} ◂{marks}" if marks else state)
            lines += (
                [dotted(intent, warning)]
                if len(standing) + len(self.heroes) > _CROWDED
                else filter(None, (intent, warning))
            )
        return lines

    def _skill_line(self, hero: HeroFighter, key: str) -> str:
        tr, hand, skill = self.tr, self._hand(hero), self.tr.pack.skills[key]
        name = tr.name(f"skills.{key}")
        if reason := battle.obstacle(self.context, hero, hand, key):
            return small(dotted(name, tr(f"board.{reason}", cost=skill.cost)))
        does = fighters.outlook(tr, self.context, hero, skill, self.context.fighters[hand.target])
        return dotted(f"**{name}** {does}", tr("board.cost", cost=skill.cost, cards=hand.cards.count(key)))

    def _action_lines(self, hero: HeroFighter) -> list[str]:
        tr, hand, context = self.tr, self._hand(hero), self.context
        # A duellist's target is part of a secret choice, so its figures are for the front rival.
        target = context.fighters[hand.target] if self.field.enemies else context.foes(hero)[0]
        if self.is_solo:
            attack = f"**{tr('button.attack')}** {fighters.outlook(tr, context, hero, ATTACK, target)}"
            guard = f"**{tr('button.guard')}** −{write_rate(context.combat.guard)}"
            return [dotted(attack, guard), *(self._skill_line(hero, key) for key in hero.skills)]
        playable = [f"⚔️{fighters.outlook(tr, context, hero, ATTACK, target, briefly=True)}"]
        for slot, key in enumerate(hero.skills, 1):
            if not battle.obstacle(context, hero, hand, key):
                does = fighters.outlook(tr, context, hero, tr.pack.skills[key], target, briefly=True)
                playable.append(f"**{slot}** {tr.name(f'skills.{key}')} {does}".rstrip())
        return [small(dotted(*playable))]

    def _hero_lines(self, hero: HeroFighter) -> list[str]:
        tr, hand = self.tr, self._hand(hero)
        icon = tr.pack.classes[hero.kind].icon
        if hero.hp <= 0:
            return [f"💀 {icon} **{self.lineup.names[hero.index]}** {tr('board.fallen')}"]
        has_chosen = hand.choice is not None or not battle.can_act(hero)
        mark = "" if self.is_solo else frame.mark(self.players[hero.index], has_chosen) + " "
        state = dotted(
            tr("board.mp", mp=hero.mp),
            fighters.drum_count(tr, hero),
            tr("board.hurry", cost=drum.hurry_cost(self.context, hero)) if hand.hurry and self.field.enemies else "",
            fighters.status_icons(tr, hero),
        )
        head = f"{mark}{icon} **{self.lineup.names[hero.index]}** {fighters.health(hero)}"
        actions = self._action_lines(hero) if battle.can_act(hero) else []
        return [head, state if self.is_solo else small(state), *actions]

    def _hint(self) -> str:
        if self.activity.state.mode == "tutorial":
            if any(fighters.is_heavy(self.context, enemy) for enemy in self.field.enemies):
                return self.tr("tutorial.guard")
            hero, beats = self.heroes[0], self.context.rules.drum.beats
            blocked = [battle.obstacle(self.context, hero, self._hand(hero), key) for key in hero.skills[:2]]
            lesson = "cards" if all(blocked) else "drum" if hero.tally.skills else "skill"
            lesson = "intent" if self.field.round == 1 else lesson
            return self.tr("tutorial.doubled" if hero.drum >= beats - 1 else f"tutorial.{lesson}")
        if self.field.tendencies.tuned:
            return small(self.tr("board.tuned"))
        if self.field.round >= self.context.combat.frenzy_round:
            return self.tr("board.frenzy", last=self.field.last_round)
        return small(self.tr("board.mercy")) if self.field.mercy else ""

    def _item_buttons(self, hero: HeroFighter) -> list[Button]:
        items = self.tr.pack.items
        return [
            Button(
                f"{self.tr.name(f'items.{key}')} ×{hero.belt.count(key)}",
                self._id("item", key),
                icon=items[key].icon,
            )
            for key in dict.fromkeys(hero.belt)
        ]

    def _rows(self) -> list[Row]:
        tr, hero = self.tr, self.heroes[0]
        hand, foes = self._hand(hero), self.context.foes(hero)
        basics = [
            Button(tr("button.attack"), self._id("attack"), Style.DANGER),
            Button(tr("button.guard"), self._id("guard"), Style.GO),
        ]
        details = tr.button("details", "details", self.activity.id)
        if not self.is_solo:
            slots = range(max(len(one.skills) for one in self.heroes))
            numbers = [Button(str(slot + 1), self._id("skill", slot), Style.MAIN) for slot in slots]
            basics += [Button(tr("button.item"), self._id("item"))] if self.field.enemies else []
            switches = [Button(tr(f"button.{verb}"), self._id(verb)) for verb in ("target", "hurry")]
            return [numbers, basics, [*switches, details]]
        skills = [
            Button(
                tr.name(f"skills.{key}"),
                self._id("skill", slot),
                Style.MAIN,
                "",
                bool(battle.obstacle(self.context, hero, hand, key)),
            )
            for slot, key in enumerate(hero.skills)
        ]
        following = next((foe for foe in foes if foe.index > hand.target), foes[0])
        target = Button(tr("button.target"), self._id("target", following.index), disabled=len(foes) < 2)
        hurry = Button(
            tr("button.hurry_on" if hand.hurry else "button.hurry_off"), self._id("hurry", int(not hand.hurry))
        )
        return [skills, basics + self._item_buttons(hero), [target, hurry, details]]

    def screen(self) -> Screen:
        tr, field = self.tr, self.field
        now = tr(
            "board.round_of" if self.run.sortie_rounds else "board.round", round=field.round, last=field.last_round
        )
        head = [frame.title(tr, self.activity, now)]
        sides = [
            [line for hero in self.heroes if hero.side == side for line in self._hero_lines(hero)] for side in (0, 1)
        ]
        blocks = [head + self._enemy_lines(), sides[0]] if field.enemies else [head + sides[0], sides[1]]
        foot = list(filter(None, [self._hint(), frame.clock(tr, self.activity)]))
        fixed = [line for block in [*blocks, foot] for line in block]
        log = frame.news_lines(tr, self.activity, self.run)[:1] + log_lines(
            self.lineup, self.run.log, min(_LOG_LINES, MAX_LINES - 1 - len(fixed))
        )
        while log and sum(map(len, fixed + log)) + len(fixed + log) > MAX_TEXT - 200:
            del log[0]
        return Screen([*blocks, log + foot], self._rows(), Colour.BATTLE)

    def chooser(self, seat: int, verb: str) -> Screen:
        """In a party, shared buttons cannot say what each hero's switches are set to, so these open privately."""
        tr, hero = self.tr, self.field.heroes[seat]
        hand, lines = self._hand(hero), [tr(f"chooser.{verb}", cost=drum.hurry_cost(self.context, hero))]
        if verb == "item":
            lines += [
                small(dotted(tr.titled(f"items.{key}"), tr.text(f"items.{key}"))) for key in dict.fromkeys(hero.belt)
            ]
            return Screen(
                [lines if hero.belt else [tr("refusal.empty_belt")]], [self._item_buttons(hero)], Colour.BATTLE
            )
        if verb == "target":
            choices = [
                (self.lineup.plain[foe.index], foe.index, foe.index == hand.target) for foe in self.context.foes(hero)
            ]
        else:
            choices = [(tr("button.on"), 1, hand.hurry), (tr("button.off"), 0, not hand.hurry)]
        buttons = [
            Button(label, self._id(verb, value), Style.PLAIN, "✅" if is_set else "")
            for label, value, is_set in choices
        ]
        return Screen([lines], [buttons], Colour.BATTLE)

    def details(self, seat: int | None) -> Screen:
        tr, lineup, context = self.tr, self.lineup, self.context
        order = " → ".join(lineup.names[index] for index in self.field.order)
        about = [f"### {tr('details.title')}", tr("details.order", order=order)]
        last_of_kind = {enemy.kind: enemy for enemy in self.field.enemies if enemy.hp > 0}
        for fighter in context.standing[1] + context.standing[0]:
            about.append(tr("details.fighter", name=lineup.names[fighter.index], hp=fighter.hp, most=fighter.stats.hp))
            if last_of_kind.get(fighter.kind) is fighter:
                about.append(small(tr.text(f"enemies.{fighter.kind}", "tip")))
        held = dict.fromkeys(name for fighter in context.fighters for name in fighter.statuses)
        legend = [small(f"**{tr.titled(f'statuses.{name}')}** {tr.text(f'statuses.{name}')}") for name in held]
        own = []
        if seat is not None:
            hero, hand = self.field.heroes[seat], context.battle.hands[seat]
            for slot, key in enumerate(hero.skills, 1):
                cost = tr("board.cost", cost=tr.pack.skills[key].cost, cards=hand.cards.count(key))
                school = tr(f"school.{tr.pack.skills[key].school}")
                own += [
                    dotted(f"**{slot} {tr.name(f'skills.{key}')}**", cost, school),
                    small(tr.text(f"skills.{key}")),
                ]
            own += [*frame.gifts(tr, hero.kind, hero.level), frame.build_line(tr, hero.picks)]
        log = tr.button("whole_log", "log", self.activity.id, self.field.round)
        return Screen([about, own, legend], [[log, *frame.private_buttons(tr, self.activity, seat)]], Colour.BATTLE)

    def whole_log(self, page: int) -> Screen:
        assert self.run.setup is not None
        events = battle.replay(self.activity.pack, self.run.setup, self.run.inputs)[1]
        rounds = [log_lines(self.lineup, one) for one in rounds_of(events)]
        return frame.log_page(self.tr, self.activity, rounds if self.field.outcome else rounds[:-1], page)
