"""The boards between battles: the draft, the fork, an event and the merchant."""

from bot.catalog.values import percent
from bot.engine import draft, trail
from bot.engine.run import TONIC, Member, Path, Run
from bot.game.scenes import Scene
from bot.ui import frame, goods
from bot.ui.lineup import Lineup
from bot.ui.log import log_lines
from bot.ui.screen import MAX_LINES, Button, Colour, Screen, Style, bar, clip, dotted, press_id, small
from bot.ui.words import Words

PATH_ICONS = {"fight": "⚔️", "elite": "💀", "event": "❔", "rest": "🏕️", "merchant": "💰", "boss": "👑"}
_ROW_OF = 3


def _gain(words: Words, member: Member, key: str) -> str:
    """An Attack before and after. Where only a crowd would feel the pick, that figure is shown."""
    damage = round(draft.damage_with(words.pack, member.hero))
    for row, line in ((1, "draft.gain"), (_ROW_OF, "draft.gain_in_crowd")):
        before, after = (round(draft.damage_with(words.pack, member.hero, extra, row)) for extra in ([], [key]))
        if before != after:
            return words(line, before=before, after=after)
    # A penalty can cancel a gain exactly, and that is worth seeing.
    return words("draft.gain", before=damage, after=damage) if words.pack.upgrades[key].mods.penalty else ""


def _tags(words: Words, key: str) -> str:
    return words.listed([words(f"tag.{tag}") for tag in words.pack.upgrades[key].tags])


def offer_lines(words: Words, member: Member, in_full: bool) -> list[str]:
    lines = []
    for number, key in enumerate(member.offer, 1):
        gain, text = _gain(words, member, key), words.text(f"upgrades.{key}")
        head = f"**{number} {words.name(f'upgrades.{key}')}** {gain}".rstrip()
        tags = f"*{_tags(words, key)}*" if words.pack.upgrades[key].tags else ""
        lines += (
            [head, small(dotted(text, tags))]
            if in_full
            else [small(dotted(head, "" if gain else clip(text, 70), tags))]
        )
    return lines


class Trail:
    def __init__(self, words: Words, scene: Scene, run: Run) -> None:
        self.words, self.scene, self.run = words, scene, run
        self.is_solo = len(run.seats) == 1

    def _button(self, label: str, verb: str, *parts: object, icon: str = "", off: bool = False) -> Button:
        return Button(label, press_id(verb, self.scene.id, self.run.decision, *parts), Style.MAIN, icon, off)

    def _hero_line(self, seat: int, with_gold: bool = False) -> str:
        player, member = self.scene.activity.players[seat], self.run.members[seat]
        mark = "" if self.is_solo else frame.mark(player, member.answer is not None) + " "
        icon, name = self.words.pack.classes[player.kind].icon, self.words.hero_name(player.name)
        health = f"{bar(member.hero.health)} {max(1, round(100 * member.hero.health))}%"
        return dotted(f"{mark}{icon} **{name}** {health}", f"💰{member.gold:,}" if with_gold else "")

    def _haul(self, seat: int) -> list[str]:
        player = self.scene.activity.players[seat]
        lines = frame.haul_lines(self.words, player, player.latest)
        return lines if self.is_solo else [small(clip(dotted(*(line.removeprefix("-# ") for line in lines)), 220))]

    def _party(self, with_gold: bool = False) -> list[str]:
        return [line for seat in self.run.seats for line in (self._hero_line(seat, with_gold), *self._haul(seat))]

    def _votes(self, answer: str) -> str:
        voters = [seat for seat in self.run.seats if self.run.members[seat].answer == answer]
        return "".join(self.words.pack.classes[self.run.members[seat].hero.kind].icon for seat in voters)

    def _screen(self, detail: str, blocks: list[list[str]], buttons: list[Button]) -> Screen:
        words, run = self.words, self.run
        head = [frame.title(words, self.scene, detail), *frame.news_lines(words, self.scene, run)]
        foot = frame.clock(words, self.scene)
        if run.battle and run.log:
            room = MAX_LINES - 2 - len(head) - sum(len(list(filter(None, block))) for block in blocks)
            names = {seat: player.name for seat, player in enumerate(self.scene.activity.players)}
            head[1:1] = [
                *log_lines(Lineup(words, run.battle.field, names), run.log, min(3, room - 1)),
                words("draft.victory"),
            ]
        rows = [buttons, [words.button("details", "details", self.scene.id)]]
        return Screen([head, *blocks[:-1], [*blocks[-1], foot]], list(rows), Colour.TRAIL)

    def pick(self) -> Screen:
        words, run, blocks = self.words, self.run, []
        for seat in run.seats:
            offer = offer_lines(words, run.members[seat], in_full=len(run.seats) < 3)
            blocks.append([self._hero_line(seat), *self._haul(seat), *offer])
        own = run.members[run.seats[0]].offer
        labels = [words.name(f"upgrades.{key}") if self.is_solo else str(place + 1) for place, key in enumerate(own)]
        buttons = [self._button(label, "pick", place) for place, label in enumerate(labels)]
        return self._screen(
            words("draft.more", count=run.picks_left) if run.picks_left > 1 else words("draft.title"), blocks, buttons
        )

    def _path_lines(self, place: int, path: Path) -> list[str]:
        words, rules = self.words, self.words.pack.rules.expedition
        about = words(f"path.{path.kind}_note", share=percent(rules.rest))
        what = words.name(f"events.{path.ref}") if path.kind == "event" else ""
        if path.kind in ("fight", "elite", "boss"):
            enemies = words.pack.encounters[path.ref].enemies
            counts = {kind: enemies.count(kind) * words.pack.enemies[kind].count for kind in enemies}
            what = words.listed(
                [words.name(f"enemies.{kind}") + (f" ×{n}" if n > 1 else "") for kind, n in counts.items()]
            )
            about = dotted(
                about if path.kind == "elite" else "",
                words.text(f"enemies.{enemies[-1]}", "tip" if path.kind == "boss" else "text"),
            )
        head = dotted(
            f"**{place + 1}** {PATH_ICONS[path.kind]} **{words(f'path.{path.kind}')}**", what, self._votes(str(place))
        )
        return [head, small(about)]

    def path(self) -> Screen:
        paths = list(enumerate(self.run.paths))
        lines = [line for place, path in paths for line in self._path_lines(place, path)]
        buttons = [
            self._button(f"{place + 1} {self.words(f'path.{path.kind}')}", "path", place, icon=PATH_ICONS[path.kind])
            for place, path in paths
        ]
        return self._screen(self.words("path.title" if self.is_solo else "path.vote"), [lines, self._party()], buttons)

    def event(self) -> Screen:
        words, run = self.words, self.run
        path, lines, buttons = f"events.{run.taken[-1].ref}", [], []
        for key, choice in words.part(path).choices.items():
            name, is_open = words.name(f"{path}.choices.{key}"), trail.is_open(words.pack, run, choice)
            cost = f"💰{trail.worth(words.pack, run, choice.cost):,}" if choice.cost else ""
            unmet = [one for one in choice.when if not trail.party_holds(run, [one])]
            needs = words("event.needs", what=goods.conditions(words, unmet)) if unmet else ""
            lines += [dotted(f"**{name}**" if is_open else f"🔒 {name}", cost, self._votes(key))]
            lines += [small(dotted(words.text(f"{path}.choices.{key}"), needs))]
            buttons.append(self._button(name, "choice", key, off=not is_open))
        story = [f"**{words.titled(path)}**", words.text(path)]
        return self._screen(
            "" if self.is_solo else words("path.vote"), [story, lines, self._party(with_gold=True)], buttons
        )

    def merchant(self) -> Screen:
        words, run, lines, buttons = self.words, self.run, [], []
        for ware in run.wares:
            price, member = trail.ware_price(words.pack, run, ware), run.members[run.seats[0]]
            icon, name = "🍲", words("merchant.tonic")
            about = words("merchant.tonic_note", share=percent(words.pack.rules.expedition.tonic))
            if ware != TONIC:
                icon, name, about = words.pack.items[ware].icon, words.name(f"items.{ware}"), goods.about(words, ware)
            lines += [f"{icon} **{name}** · 💰{price:,}", small(about)]
            off = self.is_solo and (ware in member.bought or price > member.gold)
            buttons.append(Button(name, press_id("buy", self.scene.id, run.decision, ware), icon=icon, disabled=off))
        buttons.append(self._button(words("button.move_on"), "next"))
        return self._screen(
            words("path.merchant"), [[small(words("merchant.note")), *lines], self._party(with_gold=True)], buttons
        )

    def details(self, seat: int | None) -> Screen:
        words, run, blocks = self.words, self.run, [[f"### {self.words('details.title')}"]]
        if seat is not None and run.stage == "pick":
            blocks[0] += offer_lines(words, run.members[seat], in_full=True)
        for one in run.seats:
            hero = run.members[one].hero
            belt = words.listed([words.titled(f"items.{key}") for key in hero.belt]) or words("word.nothing")
            boons = [
                small(dotted(words.titled(f"statuses.{key}"), words.text(f"statuses.{key}")))
                for key in dict.fromkeys(hero.boons)
            ]
            stats = small(dotted(words("town.level", level=hero.level), goods.stat_line(words, hero.stats)))
            blocks.append(
                [
                    self._hero_line(one, True),
                    stats,
                    frame.build_line(words, hero.picks),
                    small(words("town.belt", belt=belt)),
                    *boons,
                ]
            )
        return Screen(blocks, [frame.private_buttons(words, self.scene, seat)], Colour.TRAIL)
