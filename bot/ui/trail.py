"""The boards between battles: the draft, the fork, an event and the merchant."""

from bot.catalog.schema.numbers import write_rate
from bot.engine.expedition import road
from bot.engine.expedition.state import TONIC, Member, Path, Run
from bot.engine.heroes import draft
from bot.game.scenes import Activity
from bot.ui import frame, goods
from bot.ui.lineup import FighterNames
from bot.ui.log import log_lines
from bot.ui.screen import MAX_LINES, Button, Colour, Screen, Style, bar, clip, dotted, press_id, small
from bot.ui.translator import Translator

PATH_ICONS = {"fight": "⚔️", "elite": "💀", "event": "❔", "rest": "🏕️", "merchant": "💰", "boss": "👑"}
_ROW_OF = 3


def _gain(tr: Translator, member: Member, key: str) -> str:
    """An Attack before and after. Where only a crowd would feel the pick, that figure is shown."""
    damage = round(draft.damage_with(tr.pack, member.hero))
    for row, line in ((1, "draft.gain"), (_ROW_OF, "draft.gain_in_crowd")):
        before, after = (round(draft.damage_with(tr.pack, member.hero, extra, row)) for extra in ([], [key]))
        if before != after:
            return tr(line, before=before, after=after)
    # A penalty can cancel a gain exactly, and that is worth seeing.
    return tr("draft.gain", before=damage, after=damage) if tr.pack.upgrades[key].mods.penalty else ""


def _tags(tr: Translator, key: str) -> str:
    return tr.listed([tr(f"tag.{tag}") for tag in tr.pack.upgrades[key].tags])


def offer_lines(tr: Translator, member: Member, in_full: bool) -> list[str]:
    lines = []
    for number, key in enumerate(member.offer, 1):
        gain, text = _gain(tr, member, key), tr.text(f"upgrades.{key}")
        head = f"**{number} {tr.name(f'upgrades.{key}')}** {gain}".rstrip()
        tags = f"*{_tags(tr, key)}*" if tr.pack.upgrades[key].tags else ""
        lines += (
            [head, small(dotted(text, tags))]
            if in_full
            else [small(dotted(head, "" if gain else clip(text, 70), tags))]
        )
    return lines


class Trail:
    def __init__(self, tr: Translator, activity: Activity, run: Run) -> None:
        self.tr, self.activity, self.run = tr, activity, run
        self.is_solo = len(run.seats) == 1

    def _button(self, label: str, verb: str, *parts: object, icon: str = "", off: bool = False) -> Button:
        return Button(label, press_id(verb, self.activity.id, self.run.decision, *parts), Style.MAIN, icon, off)

    def _hero_line(self, seat: int, with_gold: bool = False) -> str:
        player, member = self.activity.state.players[seat], self.run.members[seat]
        mark = "" if self.is_solo else frame.mark(player, member.answer is not None) + " "
        icon, name = self.tr.pack.classes[player.kind].icon, self.tr.hero_name(player.name)
        health = f"{bar(member.hero.health)} {max(1, round(100 * member.hero.health))}%"
        return dotted(f"{mark}{icon} **{name}** {health}", f"💰{member.gold:,}" if with_gold else "")

    def _haul(self, seat: int) -> list[str]:
        player = self.activity.state.players[seat]
        lines = frame.haul_lines(self.tr, player, player.latest)
        return lines if self.is_solo else [small(clip(dotted(*(line.removeprefix("-# ") for line in lines)), 220))]

    def _party(self, with_gold: bool = False) -> list[str]:
        return [line for seat in self.run.seats for line in (self._hero_line(seat, with_gold), *self._haul(seat))]

    def _votes(self, answer: str) -> str:
        voters = [seat for seat in self.run.seats if self.run.members[seat].answer == answer]
        return "".join(self.tr.pack.classes[self.run.members[seat].hero.kind].icon for seat in voters)

    def _screen(self, detail: str, blocks: list[list[str]], buttons: list[Button]) -> Screen:
        tr, run = self.tr, self.run
        head = [frame.title(tr, self.activity, detail), *frame.news_lines(tr, self.activity, run)]
        foot = frame.clock(tr, self.activity)
        if run.battle and run.log:
            room = MAX_LINES - 2 - len(head) - sum(len(list(filter(None, block))) for block in blocks)
            names = {seat: player.name for seat, player in enumerate(self.activity.state.players)}
            head[1:1] = [
                *log_lines(FighterNames(tr, run.battle.field, names), run.log, min(3, room - 1)),
                tr("draft.victory"),
            ]
        rows = [buttons, [tr.button("details", "details", self.activity.id)]]
        return Screen([head, *blocks[:-1], [*blocks[-1], foot]], list(rows), Colour.TRAIL)

    def pick(self) -> Screen:
        tr, run, blocks = self.tr, self.run, []
        for seat in run.seats:
            offer = offer_lines(tr, run.members[seat], in_full=len(run.seats) < 3)
            blocks.append([self._hero_line(seat), *self._haul(seat), *offer])
        own = run.members[run.seats[0]].offer
        labels = [tr.name(f"upgrades.{key}") if self.is_solo else str(place + 1) for place, key in enumerate(own)]
        buttons = [self._button(label, "pick", place) for place, label in enumerate(labels)]
        return self._screen(
            tr("draft.more", count=run.picks_left) if run.picks_left > 1 else tr("draft.title"), blocks, buttons
        )

    def _path_lines(self, place: int, path: Path) -> list[str]:
        tr, rules = self.tr, self.tr.pack.rules.expedition
        about = tr(f"path.{path.kind}_note", share=write_rate(rules.rest))
        what = tr.name(f"events.{path.ref}") if path.kind == "event" else ""
        if path.kind in ("fight", "elite", "boss"):
            enemies = tr.pack.encounters[path.ref].enemies
            counts = {kind: enemies.count(kind) * tr.pack.enemies[kind].count for kind in enemies}
            what = tr.listed([tr.name(f"enemies.{kind}") + (f" ×{n}" if n > 1 else "") for kind, n in counts.items()])
            about = dotted(
                about if path.kind == "elite" else "",
                tr.text(f"enemies.{enemies[-1]}", "tip" if path.kind == "boss" else "text"),
            )
        head = dotted(
            f"**{place + 1}** {PATH_ICONS[path.kind]} **{tr(f'path.{path.kind}')}**", what, self._votes(str(place))
        )
        return [head, small(about)]

    def path(self) -> Screen:
        paths = list(enumerate(self.run.paths))
        lines = [line for place, path in paths for line in self._path_lines(place, path)]
        buttons = [
            self._button(f"{place + 1} {self.tr(f'path.{path.kind}')}", "path", place, icon=PATH_ICONS[path.kind])
            for place, path in paths
        ]
        return self._screen(self.tr("path.title" if self.is_solo else "path.vote"), [lines, self._party()], buttons)

    def event(self) -> Screen:
        tr, run = self.tr, self.run
        path, lines, buttons = f"events.{run.taken[-1].ref}", [], []
        for key, choice in tr.part(path).choices.items():
            name, is_open = tr.name(f"{path}.choices.{key}"), road.is_open(tr.pack, run, choice)
            cost = f"💰{road.worth(tr.pack, run, choice.cost):,}" if choice.cost else ""
            unmet = [one for one in choice.when if not road.party_holds(run, [one])]
            needs = tr("event.needs", what=goods.conditions(tr, unmet)) if unmet else ""
            lines += [dotted(f"**{name}**" if is_open else f"🔒 {name}", cost, self._votes(key))]
            lines += [small(dotted(tr.text(f"{path}.choices.{key}"), needs))]
            buttons.append(self._button(name, "choice", key, off=not is_open))
        story = [f"**{tr.titled(path)}**", tr.text(path)]
        return self._screen(
            "" if self.is_solo else tr("path.vote"), [story, lines, self._party(with_gold=True)], buttons
        )

    def merchant(self) -> Screen:
        tr, run, lines, buttons = self.tr, self.run, [], []
        for ware in run.wares:
            price, member = road.ware_price(tr.pack, run, ware), run.members[run.seats[0]]
            icon, name = "🍲", tr("merchant.tonic")
            about = tr("merchant.tonic_note", share=write_rate(tr.pack.rules.expedition.tonic))
            if ware != TONIC:
                icon, name, about = tr.pack.items[ware].icon, tr.name(f"items.{ware}"), goods.about(tr, ware)
            lines += [f"{icon} **{name}** · 💰{price:,}", small(about)]
            off = self.is_solo and (ware in member.bought or price > member.gold)
            buttons.append(Button(name, press_id("buy", self.activity.id, run.decision, ware), icon=icon, disabled=off))
        buttons.append(self._button(tr("button.move_on"), "next"))
        return self._screen(
            tr("path.merchant"), [[small(tr("merchant.note")), *lines], self._party(with_gold=True)], buttons
        )

    def details(self, seat: int | None) -> Screen:
        tr, run, blocks = self.tr, self.run, [[f"### {self.tr('details.title')}"]]
        if seat is not None and run.stage == "pick":
            blocks[0] += offer_lines(tr, run.members[seat], in_full=True)
        for one in run.seats:
            hero = run.members[one].hero
            belt = tr.listed([tr.titled(f"items.{key}") for key in hero.belt]) or tr("word.nothing")
            boons = [
                small(dotted(tr.titled(f"statuses.{key}"), tr.text(f"statuses.{key}")))
                for key in dict.fromkeys(hero.boons)
            ]
            stats = small(dotted(tr("town.level", level=hero.level), goods.stat_line(tr, hero.stats)))
            blocks.append(
                [
                    self._hero_line(one, True),
                    stats,
                    frame.build_line(tr, hero.picks),
                    small(tr("town.belt", belt=belt)),
                    *boons,
                ]
            )
        return Screen(blocks, [frame.private_buttons(tr, self.activity, seat)], Colour.TRAIL)
