"""Which picture a board has, and how it is put into words."""

from collections import Counter

from bot.catalog.schema.pack import Pack
from bot.catalog.schema.world import DIFFICULTIES
from bot.engine.expedition.state import Run
from bot.engine.model.events import PhaseBegan
from bot.engine.model.fighters import EnemyFighter
from bot.engine.model.state import Battlefield
from bot.game.activity import Activity
from bot.game.modes.registry import mode_of
from bot.pictures.subjects import Banner, Counted, Foe, RouteMap, RunCard, Subject
from bot.ui.expedition.map_lines import PATH_ICONS, chief_of, map_lines
from bot.ui.screen import Picture
from bot.ui.translator import Translator

_OTHER_PICKS = "💪"
_ZONES_WARMED = 6


def _classes(run: Run, side: int) -> list[str]:
    return [member.hero.kind for member in run.party or run.members if member.hero.side == side]


def _icons(pack: Pack, classes: list[str]) -> tuple[str, ...]:
    return tuple(pack.classes[kind].icon for kind in classes)


def _standing(field: Battlefield) -> list[EnemyFighter]:
    return [enemy for enemy in field.enemies if not enemy.out]


def _banner(pack: Pack, run: Run, field: Battlefield) -> Banner:
    foes = tuple(
        Foe(pack.enemies[enemy.kind].icon, "follower" if enemy.is_follower else pack.enemies[enemy.kind].rank)
        for enemy in _standing(field)
    )
    phase = max((enemy.phase for enemy in _standing(field)), default=0)
    heroes, rivals = (_icons(pack, _classes(run, side)) for side in (0, 1))
    return Banner(pack.zones[run.zone].scenery, heroes, foes, rivals, phase)


def _route_map(pack: Pack, run: Run) -> RouteMap:
    return RouteMap(
        pack.zones[run.zone].scenery,
        steps=tuple(tuple(PATH_ICONS[kind] for kind in step) for step in run.map),
        walked=tuple(run.lanes),
        choices=tuple(path.lane for path in run.paths),
        party=pack.classes[run.members[run.leader].hero.kind].icon,
        boss=pack.enemies[chief_of(pack, pack.encounters[run.boss].enemies)].icon,
    )


def _main_picks(pack: Pack, picks: list[str]) -> tuple[Counted, ...]:
    """Upgrades have no icons, so they are counted by the builds that they belong to."""
    builds = [pack.upgrades[key].build for key in picks]
    counts = Counter(pack.builds[build].icon if build else _OTHER_PICKS for build in builds)
    return tuple(Counted(*entry) for entry in counts.most_common())


def _last_foe(pack: Pack, run: Run) -> str:
    if run.battle and run.battle.field.enemies:
        return pack.enemies[chief_of(pack, [enemy.kind for enemy in run.battle.field.enemies])].icon
    return PATH_ICONS["fight"] if run.battle else pack.zones[run.zone].icon


def _outcome_for(run: Run, side: int) -> str:
    outcome = run.outcome or ""
    return {"won": "lost", "lost": "won"}.get(outcome, outcome) if side else outcome


def card_of(activity: Activity, seat: int | None = None) -> RunCard:
    """A finished run, with the picks of one seat or of all."""
    pack = activity.pinned_pack
    run = activity.run
    seats = range(len(run.members)) if seat is None else [seat]
    heroes = [run.members[one].hero for one in seats]
    side = 0 if seat is None else heroes[0].side
    figures = [Counted("🥁", max(activity.state.players[one].best_drum for one in seats)), Counted("⏳", run.rounds)]
    if run.omen:
        figures.append(Counted("🌘", run.omen))
    shows_defeat = mode_of(activity).can_be_lost or seat is not None
    outcome = _outcome_for(run, side)
    return RunCard(
        pack.zones[run.zone].scenery,
        heroes=_icons(pack, [member.hero.kind for member in run.members if member.hero.side == side]),
        foe=_last_foe(pack, run),
        outcome=outcome if outcome == "won" or shows_defeat else "",
        stars=0 if run.fixed else DIFFICULTIES.index(run.difficulty) + 1,
        figures=tuple(figures),
        route=tuple(PATH_ICONS[path.kind] for path in run.taken),
        steps_left=run.steps - run.step,
        picks=_main_picks(pack, [key for hero in heroes for key in hero.picks]),
        totems=tuple(dict.fromkeys(pack.totems[key].icon for hero in heroes for key in hero.totems)),
    )


def subject_of(activity: Activity) -> Subject | None:
    """A banner where a battle or a phase begins, the map at a fork, and the card at the end."""
    run = activity.state.run
    if run is None or activity.state.closed:
        return None
    if run.stage == "done":
        # A duel's card would have to take one side's part.
        return card_of(activity) if mode_of(activity).sides == 1 else None
    if run.stage == "path" and run.map:
        return _route_map(activity.pinned_pack, run)
    if run.stage == "battle" and run.battle:
        field = run.battle.field
        if field.round == 1 or any(type(event) is PhaseBegan for event in activity.state.log):
            return _banner(activity.pinned_pack, run, field)
    return None


def first_subjects(pack: Pack) -> list[Subject]:
    """A map and a banner in each zone, the first zone's first."""
    heroes = _icons(pack, list(pack.class_order[:1]))
    steps = (tuple(PATH_ICONS.values())[: pack.rules.expedition.lanes],) * (pack.rules.expedition.steps - 1)
    subjects: list[Subject] = []
    for key in pack.zone_order[:_ZONES_WARMED]:
        zone = pack.zones[key]
        subjects += [RouteMap(zone.scenery, steps, (0,), (0, 1), heroes[0], zone.icon), Banner(zone.scenery, heroes)]
    return subjects


def picture_of(tr: Translator, activity: Activity, file: bytes) -> Picture:
    """The picture that was drawn for an activity as it stands, with its alt text."""
    tr = tr.on(activity.pinned_pack)
    run = activity.run
    facts = {"zone": tr.name(f"zones.{run.zone}"), "heroes": tr.names("classes", _classes(run, 0))}
    if run.stage == "path":
        lanes = map_lines(run)
        return Picture(file, tr("picture.map", lanes=" / ".join(lanes), **facts), stands_for=lanes)
    if run.stage == "battle" and run.battle:
        foes = tr.names("enemies", [enemy.kind for enemy in _standing(run.battle.field)])
        return Picture(file, tr("picture.banner", foes=foes or tr.names("classes", _classes(run, 1)), **facts))
    return Picture(file, tr("picture.card", rounds=tr.rounds(run.rounds), **facts))
