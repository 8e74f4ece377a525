"""The battle board, and the private views that its buttons open."""

from bot.catalog.values import percent
from bot.engine import battle, drum, expedition
from bot.engine.run import Run
from bot.engine.state import Hand, HeroFighter
from bot.engine.table import Arena
from bot.engine.turns import ATTACK
from bot.game.scenes import Scene
from bot.ui import fighters, frame
from bot.ui.lineup import Lineup
from bot.ui.log import log_lines, rounds_of
from bot.ui.screen import MAX_LINES, MAX_TEXT, Button, Colour, Row, Screen, Style, dotted, press_id, small
from bot.ui.words import Words

_LOG_LINES = 7
_CROWDED = 6
"""With more fighters than this, a warning shares its enemy's intent line."""


class Board:
    def __init__(self, words: Words, scene: Scene, run: Run) -> None:
        self.words, self.scene, self.run = words, scene, run
        self.arena: Arena = expedition.arena_of(scene.pack, run)
        self.field, self.players = self.arena.field, scene.activity.players
        self.lineup = Lineup(words, self.field, {seat: player.name for seat, player in enumerate(self.players)})
        self.heroes = [hero for hero in self.field.heroes if not hero.gone]
        self.is_solo = len(self.heroes) == 1

    def _id(self, verb: str, *parts: object) -> str:
        return press_id(verb, self.scene.id, self.run.decision, *parts)

    def _hand(self, hero: HeroFighter) -> Hand:
        return self.arena.battle.hands[hero.index]

    def _enemy_lines(self) -> list[str]:
        lines, standing = [], [enemy for enemy in self.field.enemies if enemy.hp > 0]
        for enemy in standing:
            aiming = [hero for hero in self.heroes if hero.hp > 0 and self._hand(hero).target == enemy.index]
            marks = "".join(self.words.pack.classes[hero.kind].icon for hero in aiming) if len(standing) > 1 else ""
            icon, name = self.words.pack.enemies[enemy.kind].icon, self.lineup.names[enemy.index]
            state = f"{icon} **{name}** {fighters.health(enemy)} {fighters.status_icons(self.words, enemy)}".rstrip()
            intent, warning = (
                fighters.intent_line(self.lineup, self.arena, enemy),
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
        words, hand, skill = self.words, self._hand(hero), self.words.pack.skills[key]
        name = words.name(f"skills.{key}")
        if reason := battle.obstacle(self.arena, hero, hand, key):
            return small(dotted(name, words(f"board.{reason}", cost=skill.cost)))
        does = fighters.outlook(words, self.arena, hero, skill, self.arena.fighters[hand.target])
        return dotted(f"**{name}** {does}", words("board.cost", cost=skill.cost, cards=hand.cards.count(key)))

    def _action_lines(self, hero: HeroFighter) -> list[str]:
        words, hand, arena = self.words, self._hand(hero), self.arena
        # A duellist's target is part of a secret choice, so its figures are for the front rival.
        target = arena.fighters[hand.target] if self.field.enemies else arena.foes(hero)[0]
        if self.is_solo:
            attack = f"**{words('button.attack')}** {fighters.outlook(words, arena, hero, ATTACK, target)}"
            guard = f"**{words('button.guard')}** −{percent(arena.combat.guard)}"
            return [dotted(attack, guard), *(self._skill_line(hero, key) for key in hero.skills)]
        playable = [f"⚔️{fighters.outlook(words, arena, hero, ATTACK, target, briefly=True)}"]
        for slot, key in enumerate(hero.skills, 1):
            if not battle.obstacle(arena, hero, hand, key):
                does = fighters.outlook(words, arena, hero, words.pack.skills[key], target, briefly=True)
                playable.append(f"**{slot}** {words.name(f'skills.{key}')} {does}".rstrip())
        return [small(dotted(*playable))]

    def _hero_lines(self, hero: HeroFighter) -> list[str]:
        words, hand = self.words, self._hand(hero)
        icon = words.pack.classes[hero.kind].icon
        if hero.hp <= 0:
            return [f"💀 {icon} **{self.lineup.names[hero.index]}** {words('board.fallen')}"]
        has_chosen = hand.choice is not None or not battle.can_act(hero)
        mark = "" if self.is_solo else frame.mark(self.players[hero.index], has_chosen) + " "
        state = dotted(
            words("board.mp", mp=hero.mp),
            fighters.drum_count(words, hero),
            words("board.hurry", cost=drum.hurry_cost(self.arena, hero)) if hand.hurry and self.field.enemies else "",
            fighters.status_icons(words, hero),
        )
        head = f"{mark}{icon} **{self.lineup.names[hero.index]}** {fighters.health(hero)}"
        actions = self._action_lines(hero) if battle.can_act(hero) else []
        return [head, state if self.is_solo else small(state), *actions]

    def _hint(self) -> str:
        if self.scene.activity.mode == "tutorial":
            if any(fighters.is_heavy(self.arena, enemy) for enemy in self.field.enemies):
                return self.words("tutorial.guard")
            hero, beats = self.heroes[0], self.arena.rules.drum.beats
            blocked = [battle.obstacle(self.arena, hero, self._hand(hero), key) for key in hero.skills[:2]]
            lesson = "cards" if all(blocked) else "drum" if hero.tally.skills else "skill"
            lesson = "intent" if self.field.round == 1 else lesson
            return self.words("tutorial.doubled" if hero.drum >= beats - 1 else f"tutorial.{lesson}")
        if self.field.tendencies.tuned:
            return small(self.words("board.tuned"))
        if self.field.round >= self.arena.combat.frenzy_round:
            return self.words("board.frenzy", last=self.field.last_round)
        return small(self.words("board.mercy")) if self.field.mercy else ""

    def _item_buttons(self, hero: HeroFighter) -> list[Button]:
        items = self.words.pack.items
        return [
            Button(
                f"{self.words.name(f'items.{key}')} ×{hero.belt.count(key)}",
                self._id("item", key),
                icon=items[key].icon,
            )
            for key in dict.fromkeys(hero.belt)
        ]

    def _rows(self) -> list[Row]:
        words, hero = self.words, self.heroes[0]
        hand, foes = self._hand(hero), self.arena.foes(hero)
        basics = [
            Button(words("button.attack"), self._id("attack"), Style.DANGER),
            Button(words("button.guard"), self._id("guard"), Style.GO),
        ]
        details = words.button("details", "details", self.scene.id)
        if not self.is_solo:
            slots = range(max(len(one.skills) for one in self.heroes))
            numbers = [Button(str(slot + 1), self._id("skill", slot), Style.MAIN) for slot in slots]
            basics += [Button(words("button.item"), self._id("item"))] if self.field.enemies else []
            switches = [Button(words(f"button.{verb}"), self._id(verb)) for verb in ("target", "hurry")]
            return [numbers, basics, [*switches, details]]
        skills = [
            Button(
                words.name(f"skills.{key}"),
                self._id("skill", slot),
                Style.MAIN,
                "",
                bool(battle.obstacle(self.arena, hero, hand, key)),
            )
            for slot, key in enumerate(hero.skills)
        ]
        following = next((foe for foe in foes if foe.index > hand.target), foes[0])
        target = Button(words("button.target"), self._id("target", following.index), disabled=len(foes) < 2)
        hurry = Button(
            words("button.hurry_on" if hand.hurry else "button.hurry_off"), self._id("hurry", int(not hand.hurry))
        )
        return [skills, basics + self._item_buttons(hero), [target, hurry, details]]

    def screen(self) -> Screen:
        words, field = self.words, self.field
        now = words(
            "board.round_of" if self.run.sortie_rounds else "board.round", round=field.round, last=field.last_round
        )
        head = [frame.title(words, self.scene, now)]
        sides = [
            [line for hero in self.heroes if hero.side == side for line in self._hero_lines(hero)] for side in (0, 1)
        ]
        blocks = [head + self._enemy_lines(), sides[0]] if field.enemies else [head + sides[0], sides[1]]
        foot = list(filter(None, [self._hint(), frame.clock(words, self.scene)]))
        fixed = [line for block in [*blocks, foot] for line in block]
        log = frame.news_lines(words, self.scene, self.run)[:1] + log_lines(
            self.lineup, self.run.log, min(_LOG_LINES, MAX_LINES - 1 - len(fixed))
        )
        while log and sum(map(len, fixed + log)) + len(fixed + log) > MAX_TEXT - 200:
            del log[0]
        return Screen([*blocks, log + foot], self._rows(), Colour.BATTLE)

    def chooser(self, seat: int, verb: str) -> Screen:
        """In a party, shared buttons cannot say what each hero's switches are set to, so these open privately."""
        words, hero = self.words, self.field.heroes[seat]
        hand, lines = self._hand(hero), [words(f"chooser.{verb}", cost=drum.hurry_cost(self.arena, hero))]
        if verb == "item":
            lines += [
                small(dotted(words.titled(f"items.{key}"), words.text(f"items.{key}")))
                for key in dict.fromkeys(hero.belt)
            ]
            return Screen(
                [lines if hero.belt else [words("refusal.empty_belt")]], [self._item_buttons(hero)], Colour.BATTLE
            )
        if verb == "target":
            choices = [
                (self.lineup.plain[foe.index], foe.index, foe.index == hand.target) for foe in self.arena.foes(hero)
            ]
        else:
            choices = [(words("button.on"), 1, hand.hurry), (words("button.off"), 0, not hand.hurry)]
        buttons = [
            Button(label, self._id(verb, value), Style.PLAIN, "✅" if is_set else "")
            for label, value, is_set in choices
        ]
        return Screen([lines], [buttons], Colour.BATTLE)

    def details(self, seat: int | None) -> Screen:
        words, lineup, arena = self.words, self.lineup, self.arena
        order = " → ".join(lineup.names[index] for index in self.field.order)
        about = [f"### {words('details.title')}", words("details.order", order=order)]
        last_of_kind = {enemy.kind: enemy for enemy in self.field.enemies if enemy.hp > 0}
        for fighter in arena.standing[1] + arena.standing[0]:
            about.append(
                words("details.fighter", name=lineup.names[fighter.index], hp=fighter.hp, most=fighter.stats.hp)
            )
            if last_of_kind.get(fighter.kind) is fighter:
                about.append(small(words.text(f"enemies.{fighter.kind}", "tip")))
        held = dict.fromkeys(name for fighter in arena.fighters for name in fighter.statuses)
        legend = [small(f"**{words.titled(f'statuses.{name}')}** {words.text(f'statuses.{name}')}") for name in held]
        own = []
        if seat is not None:
            hero, hand = self.field.heroes[seat], arena.battle.hands[seat]
            for slot, key in enumerate(hero.skills, 1):
                cost = words("board.cost", cost=words.pack.skills[key].cost, cards=hand.cards.count(key))
                school = words(f"school.{words.pack.skills[key].school}")
                own += [
                    dotted(f"**{slot} {words.name(f'skills.{key}')}**", cost, school),
                    small(words.text(f"skills.{key}")),
                ]
            own += [*frame.gifts(words, hero.kind, hero.level), frame.build_line(words, hero.picks)]
        log = words.button("whole_log", "log", self.scene.id, self.field.round)
        return Screen([about, own, legend], [[log, *frame.private_buttons(words, self.scene, seat)]], Colour.BATTLE)

    def whole_log(self, page: int) -> Screen:
        assert self.run.setup is not None
        events = battle.replay(self.scene.pack, self.run.setup, self.run.inputs)[1]
        rounds = [log_lines(self.lineup, one) for one in rounds_of(events)]
        return frame.log_page(self.words, self.scene, rounds if self.field.outcome else rounds[:-1], page)
