"""The fork, an event and the merchant."""

from collections import Counter
from collections.abc import Sequence

from bot.catalog.schema.world import Encounter
from bot.engine.expedition import merchant, road_events
from bot.engine.expedition.gains import gold_for
from bot.engine.expedition.merchant import TONIC
from bot.engine.expedition.state import Path, Run
from bot.engine.model.inputs import IllegalMove
from bot.ui.common import goods
from bot.ui.common.builds import totem_text
from bot.ui.common.conditions import conditions_text
from bot.ui.common.frame import run_button_id
from bot.ui.expedition.map_lines import PATH_ICONS, arrow_to, boss_path
from bot.ui.expedition.trail import Trail
from bot.ui.markup import dotted, small, spaced, times
from bot.ui.screen import Button, Option, Screen
from bot.ui.translator import Translator


def _enemies_text(tr: Translator, encounter: Encounter) -> str:
    counts = Counter(encounter.enemies)
    return tr.listed(
        times(tr.name(f"enemies.{kind}"), count * tr.pack.enemies[kind].count) for kind, count in counts.items()
    )


def _note(tr: Translator, path: Path) -> str:
    rules = tr.pack.rules.expedition
    if path.kind == "rest":
        return tr("path.rest_choice")
    if path.kind == "elite" and rules.elite_totems:
        return tr("path.elite_totem")
    return tr(f"path.{path.kind}_note")


def _path_lines(trail: Trail, place: int, path: Path) -> list[str]:
    tr = trail.tr
    what = ""
    about = _note(tr, path)
    if path.kind == "event":
        what = tr.name(f"events.{path.ref}")
    elif path.ref:
        encounter = tr.pack.encounters[path.ref]
        what = _enemies_text(tr, encounter)
        chief = tr.text(boss_path(tr, path.ref), "tip" if path.kind == "boss" else "text")
        about = dotted(about, chief) if path.kind == "elite" else chief
    head = spaced(
        f"**{place + 1}**", arrow_to(trail.run, path), PATH_ICONS[path.kind], f"**{tr(f'path.{path.kind}')}**"
    )
    return [dotted(head, what, trail.votes(str(place))), small(about)]


def fork_lines(trail: Trail) -> list[str]:
    """Two lines for each path. What is the same on all, as at a newcomer's first fork, is said once."""
    paths = trail.run.paths
    pairs = [_path_lines(trail, place, path) for place, path in enumerate(paths)]
    if len(paths) > 1 and len({(path.kind, path.ref) for path in paths}) == 1:
        note = "" if paths[0].kind == "fight" else pairs[0][1]
        return [*(head for head, _ in pairs), note, small(trail.tr("path.all_alike"))]
    return [line for pair in pairs for line in pair]


def fork_buttons(trail: Trail) -> list[Button]:
    """A button for each path."""
    return [
        trail.button(f"{place + 1} {trail.tr(f'path.{path.kind}')}", "path", place, icon=PATH_ICONS[path.kind])
        for place, path in enumerate(trail.run.paths)
    ]


def fork_board(trail: Trail) -> Screen:
    """The party votes on a path."""
    detail = trail.tr("path.title" if trail.is_solo else "path.vote")
    return trail.screen(detail, [fork_lines(trail), trail.party_lines()], fork_buttons(trail), shows_map=True)


def event_board(trail: Trail) -> Screen:
    """The party votes on a choice. One that is closed says what it needs."""
    tr = trail.tr
    run = trail.run
    event = f"events.{run.taken[-1].ref}"
    lines = []
    buttons = []
    for key, choice in road_events.choices_of(tr.pack, run).items():
        name = tr.name(f"{event}.choices.{key}")
        is_open = road_events.is_open(tr.pack, run, choice)
        cost = tr.gold(gold_for(tr.pack, run, choice.cost)) if choice.cost else ""
        unmet = [condition for condition in choice.when if not road_events.party_holds(run, [condition])]
        needs = tr("event.needs", what=conditions_text(tr, unmet)) if unmet else ""
        lines.append(dotted(f"**{name}**" if is_open else f"🔒 {name}", cost, trail.votes(key)))
        lines.append(small(spaced(tr.text(f"{event}.choices.{key}"), needs)))
        buttons.append(trail.button(name, "choice", key, disabled=not is_open))
    story = [f"**{tr.titled(event)}**", tr.text(event)]
    detail = "" if trail.is_solo else tr("path.vote")
    return trail.screen(detail, [story, lines, trail.party_lines(with_gold=True)], buttons)


def _ware(tr: Translator, run: Run, ware: str) -> Option:
    if ware == merchant.TOTEM:
        path = f"totems.{run.totem_on_sale}"
        return Option(
            tr.name(path), ware, dotted(tr("merchant.totem"), totem_text(tr, run.totem_on_sale)), tr.part(path).icon
        )
    if ware == merchant.LIFT:
        return Option(tr("button.lift"), ware, tr("merchant.lift_note"), "🕊️")
    if ware == TONIC:
        note = tr("merchant.tonic_note", share=tr.percent(tr.pack.rules.expedition.tonic))
        return Option(tr("merchant.tonic"), ware, note, "🍲")
    return Option(tr.name(f"items.{ware}"), ware, goods.item_summary(tr, ware), tr.pack.items[ware].icon)


def _caution(trail: Trail, ware: str, refusals: Sequence[IllegalMove | None]) -> str:
    """Those to whom a ware is of no use on this run. `refusals` are those that its buyers would get."""
    tr = trail.tr
    if all(refusal and refusal.reason == "totem_held" for refusal in refusals):
        return f"**{tr('refusal.totem_held')}**"
    state = trail.activity.state
    full = [seat for seat in trail.served if merchant.has_no_room(tr.pack, trail.run.members[seat], ware)]
    seats = full or [seat for seat in trail.served if ware in state.players[seat].poor_wares]
    if not seats:
        return ""
    if not trail.run.has_bags:
        return tr("merchant.no_room")
    heroes = tr.listed(tr.hero_name(state.names[seat]) for seat in seats)
    return tr("merchant.belt_full" if full else "merchant.no_better", who=heroes)


def merchant_board(trail: Trail) -> Screen:
    """Each hero buys from its own purse."""
    tr = trail.tr
    run = trail.run
    buyers = [run.members[seat] for seat in trail.served]
    lines = [small(tr("merchant.note") if run.has_bags else "")]
    buttons = []
    for key in run.wares:
        ware = _ware(tr, run, key)
        prices = sorted({merchant.ware_price(tr.pack, run, key, member) for member in buyers})
        refusals = [merchant.why_not_buy(tr.pack, run, buyer, key) for buyer in buyers]
        lines += [
            dotted(f"{ware.icon} **{ware.label}**", tr.either(map(tr.gold, prices))),
            small(spaced(ware.note, _caution(trail, key, refusals))),
        ]
        buttons.append(
            Button(ware.label, run_button_id(trail.activity, "buy", key), icon=ware.icon, disabled=all(refusals))
        )
    buttons.append(trail.button(tr("button.move_on"), "next"))
    return trail.screen(tr("path.merchant"), [lines, trail.party_lines(with_gold=True)], buttons)
