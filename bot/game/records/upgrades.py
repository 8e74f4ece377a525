"""Brings the JSON of an older format up to date. Each function changes a record of one format into the next."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from bot import FORMAT

Json = dict[str, Any]
Upgrades = Mapping[int, Callable[[Json], None]]
"""By the format that each one reads."""


class Unreadable(Exception):
    """A stored record that this release cannot read. The message says why."""


def upgraded(saved: bytes, upgrades: Upgrades) -> Json:
    """A record's JSON in today's format. One that names no format is of format 1."""
    try:
        record: Json = json.loads(saved)
        version = record.get("format", 1)
        if version > FORMAT:
            raise Unreadable(f"it is from a newer release (format {version}; this one reads up to {FORMAT})")
        for older in sorted(upgrades):
            if older >= version:
                upgrades[older](record)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable(f"it is damaged ({type(error).__name__})") from error
    return record


# Format 1 had one kind of note, with the fields `who`, `ref`, `amount` and `by`.
# For each: the event that it became, and the field that each of the event's own comes from.
_NOTES_OF_FORMAT_1: dict[str, tuple[str, str]] = {
    "round": ("RoundOpened", "round=amount"),
    "ended": ("BattleEnded", "outcome=ref"),
    "acted": ("Acted", "who action=ref target=by"),
    "triggered": ("Triggered", "who source=ref"),
    "prevented": ("Prevented", "who cause=ref echoing=by"),
    "fell": ("Fell", "who by"),
    "left": ("Left", "who"),
    "missed": ("Missed", "who by"),
    "immune": ("Immune", "who by"),
    "target_gone": ("TargetGone", "who by"),
    "adapted": ("Adapted", "who by school=ref"),
    "taunted": ("Taunted", "who by spared=amount"),
    "covered": ("Covered", "who by spared=amount"),
    "free_shot": ("FreeShot", "who"),
    "hurt": ("Hurt", "who by amount cause=ref"),
    "healed": ("Healed", "who by amount"),
    "revived": ("Revived", "who by amount"),
    "armoured": ("Armoured", "who by amount"),
    "shattered": ("Shattered", "who by amount"),
    "guarded": ("Guarded", "who by rate=amount"),
    "status": ("StatusGiven", "who by status=ref stacks=amount"),
    "resisted": ("Resisted", "who by status=ref"),
    "cleared": ("Cleared", "who status=ref"),
    "drew": ("Drew", "who count=amount"),
    "stolen": ("Stolen", "who by skill=ref"),
    "mp": ("MpChanged", "who by change=amount"),
    "beats": ("BeatsAdded", "who by count=amount"),
    "drum": ("DrumRolled", "who count=amount"),
    "drum_dropped": ("DrumDropped", "who count=amount cause=ref"),
    "hurried": ("Hurried", "who cost=amount"),
    "warned": ("Warned", "who move=ref rounds=amount"),
    "phase": ("PhaseBegan", "who phase=amount"),
    "summoned": ("Summoned", "who by"),
    "countered": ("Countered", "who counter=ref hero=by"),
    "counter_broken": ("CounterEnded", "who counter=ref hero=by broken=amount"),
}


def _event_of_format_1(saved: Json) -> Json:
    if "kind" not in saved:
        return {"event": "Hit", "hits": 1, **saved}
    note = {"ref": "", "amount": 0, "by": -1, **saved}
    name, sources = _NOTES_OF_FORMAT_1[note["kind"]]
    event = {key: value for key, value in saved.items() if key not in ("kind", "who", "ref", "amount", "by")}
    for pair in sources.split():
        own, _, source = pair.partition("=")
        event[own] = note[source or own]
    return {"event": name, **event}


def _activity_of_format_1(activity: Json) -> None:
    """The last round's log was part of the run."""
    if run := activity.get("run"):
        activity["log"] = [_event_of_format_1(event) for event in run.pop("log", [])]


def _fighter_of_format_2(fighter: Json) -> None:
    """One table counted actions, triggers and rules, and only its HP said that a fighter was out."""
    uses = fighter.pop("uses", {})
    fighter["uses"] = {key: count for key, count in uses.items() if "." not in key}
    fighter["occasions"] = {key.removesuffix(".times"): count for key, count in uses.items() if key.endswith(".times")}
    fighter["spent"] = [key for key in uses if "." in key and not key.endswith(".times")]
    if fighter["hp"] <= 0:
        fighter["out"] = "left" if fighter.get("gone") else "fell"


def _battle_of_format_2(battle: Json, setup: Json) -> None:
    field = battle["field"]
    battle["seed"] = setup["seed"]
    field["kind"] = "fight" if field["enemies"] else "duel"
    if setup.get("rounds"):
        field["kind"] = "sortie"
    for hero in field["heroes"]:
        _fighter_of_format_2(hero)
        hero["history"] = [play.split(":") for play in hero.get("history", [])]
    for enemy in field["enemies"]:
        _fighter_of_format_2(enemy)
        enemy["last_move"] = "".join(enemy.get("history", []))


def _run_of_format_2(run: Json, log: list[Json]) -> None:
    seats = range(len(run["members"]))
    if run.get("battle"):
        _battle_of_format_2(run["battle"], run["setup"])
    for event in log:
        if event["event"] == "Acted":
            action = event.pop("action") if event["who"] in seats else f"move:{event.pop('action')}"
            event["verb"], _, event["ref"] = action.partition(":")
    if run.get("news") and run["news"][0]["kind"] == "rested":
        run["news"] = [run["news"][0] | {"kind": "healed", "seat": seat} for seat in seats]


def _activity_of_format_2(activity: Json) -> None:
    """A hero from before format 3 has its slot for an id."""
    for player in activity.get("players", []):
        player["hero_id"] = player["slot"]
    if run := activity.get("run"):
        run["has_bags"] = activity["mode"] != "daily"
        _run_of_format_2(run, activity.get("log", []))


ACTIVITY_UPGRADES: Upgrades = {1: _activity_of_format_1, 2: _activity_of_format_2}


def _profile_of_format_2(profile: Json) -> None:
    for name, stored_as in (("token", "till"), ("rating_mean", "skill"), ("rating_deviation", "doubt")):
        if stored_as in profile:
            profile[name] = profile.pop(stored_as)


PROFILE_UPGRADES: Upgrades = {2: _profile_of_format_2}
