"""Fills a data folder with profiles and live battles."""

import sqlite3
import time
from contextlib import closing
from functools import partial

from bot.catalog.loader import load_catalog
from bot.delivery.payload import payload_of
from bot.engine import expedition
from bot.engine.heroes import growth
from bot.game.calendar import DAY, HOUR, Calendar, day_of
from bot.game.content import ContentRegistry
from bot.game.modes.expedition import plan_expedition
from bot.game.modes.fight import plan_fight
from bot.game.play import lobby, presses
from bot.game.records.profile import HERO_CODEC, PROFILE_CODEC, Profile
from bot.game.town import errands
from bot.game.transaction import Actor, Transaction, perform
from bot.store import activities, announcements, raids, sqlite
from bot.ui.boards.by_stage import draw_board
from bot.ui.translator import Translator
from tests.sockets.standin import GUILD

REPLAYS = 560_000
ENDED_ACTIVITIES = 40_000
VETERANS_BATTLES = 6_000
RAIDERS = 5_000
SLEEPERS = 20_000

# Two enemies' real moves, with enough HP and little enough attack that no battle ends during a measurement.
CONTENT = {
    "encounters/long.yaml": "toll_road: {zone: thornwood, enemies: [goblin_warrior, mountain_bandit], "
    "hp: 9000, attack: 0.3, defence: 2}\nyard: {zone: thornwood, enemies: [post], hp: 1, attack: 1, defence: 1}",
    "enemies/post.yaml": "post: {name: Post, icon: 🎯, hp: 1, attack: 0, defence: 0, xp: 1, gold: 1, "
    "moves: {wait: {name: Wait, kind: support}}}",
    "rules/slow.yaml": "difficulties: {easy: {seconds: 3000}}\nparty: {last_seconds: 3000}",
}


def _do_as(db, registry, now, user, work, *arguments):
    tx = Transaction(db, registry, Actor(user, "Somebody", "en-US", GUILD, 1), now)
    return perform(tx, lambda tx: work(tx, *arguments)).value


def seed(data, profiles, battles):
    """Every fourth battle is a party of four. Returns each battle's players, message id and board."""
    for name, text in CONTENT.items():
        (path := data / "content" / name).parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8")
    catalog = load_catalog(data / "content")
    now = time.time()
    live = []
    registry = ContentRegistry(catalog)
    pack = catalog.pack
    users = range(1, profiles + 1)
    heroes = [HERO_CODEC.write(growth.new_hero(pack, kind, "Somebody")).decode() for kind in pack.class_order]
    sqlite.prepare(data / "wardrum.db")
    with closing(sqlite3.connect(data / "wardrum.db")) as db, db:
        do = partial(_do_as, db, registry, now)
        profile = PROFILE_CODEC.write(Profile()).decode()
        db.executemany("INSERT INTO profiles (user_id, data) VALUES (?, ?)", ((user, profile) for user in users))
        db.executemany(
            "INSERT INTO heroes VALUES (?, 1, 0, 20, ?)", ((user, heroes[user % len(heroes)]) for user in users)
        )
        db.executemany("INSERT INTO members VALUES (?, ?, ?)", ((user, GUILD, now) for user in users))
        scores = ((user, guild, 10**12 + user, now) for user in users for guild in (0, GUILD))
        db.executemany("INSERT INTO scores VALUES (?, 'level', ?, ?, 'Somebody', ?)", scores)
        free = iter(users)
        for number in range(1, battles + 1):
            party = [next(free) for _ in range(1 if number % 4 else 4)]
            plan = do(party[0], plan_fight, "mountain_bandit", "easy", len(party) > 1)
            activity = do(party[0], lobby.open_activity, plan)
            for user in party[1:]:
                do(user, lobby.join, activity.id)
            activity = do(party[0], lobby.set_out, activity.id) if party[1:] else activity
            while (run := activity.state.run).stage == "pick" or run.battle.field.round < 2:
                user = party[expedition.waiting_for(pack, run)[0]]
                activity = do(
                    user,
                    presses.press,
                    activity.id,
                    run.decision,
                    *(("pick", "0") if run.stage == "pick" else ("attack",)),
                )
            activities.place(db, activity.id, 1, number)
            live.append((party, number, payload_of(draw_board(Translator(catalog, "en"), activity))))
    return live


def _play_one_battle(db, registry, user, now):
    do = partial(_do_as, db, registry, now, user)
    activity = do(lobby.open_activity, do(plan_fight, "post", "easy", False))
    while not activity.state.is_over:
        activity = do(presses.press, activity.id, activity.run.decision, "attack")
    return activity.id


def _spread(count, now, seconds):
    """Times from now back to an hour past `seconds`, so that an hour's worth is due to be pruned."""
    return [(now - (seconds + HOUR) * number / count,) for number in range(count)]


def seed_history(data, profiles):
    """Two weeks of replays, ended activities, and a slain raid boss whose raiders are still to be paid.

    They are copies of one real battle. Returns the user who has fought VETERANS_BATTLES of them.
    """
    registry = ContentRegistry(load_catalog(data / "content"))
    now = time.time()
    veteran = profiles - 1000
    with closing(sqlite3.connect(data / "wardrum.db")) as db, db:
        ended = _play_one_battle(db, registry, veteran, now)
        copy_replay = "INSERT INTO replays (digest, at, data) SELECT digest, ?, data FROM replays WHERE id = 1"
        db.executemany(copy_replay, _spread(REPLAYS, now, 14 * DAY))
        seat = "SELECT CASE WHEN id <= ? THEN ? ELSE 1 + id % ? END, id, 0, 'Somebody' FROM replays WHERE id > 1"
        db.execute(f"INSERT INTO replay_seats {seat}", (VETERANS_BATTLES, veteran, profiles))
        db.execute(
            "INSERT INTO rewards SELECT user_id, 'old:' || id, at FROM replays JOIN replay_seats ON id = replay_id"
        )
        copy_activity = (
            "INSERT INTO activities (digest, ended_at, data) SELECT digest, ?, data FROM activities WHERE id = "
        )
        db.executemany(f"{copy_activity}{ended}", _spread(ENDED_ACTIVITIES, now, 2 * DAY))

        key = raids.RaidKey(GUILD, Calendar(day_of(now)).week_name)
        raids.create(db, key, raids.RaidBoss(registry.catalog.pack.encounters_for("raid")[0], RAIDERS, 0), now)
        for user in range(veteran - RAIDERS, veteran):
            raids.credit(db, key, user, hero_id=1, band_id=0, damage=1)
    return veteran


def seed_sleepers(data, profiles):
    """Slow expeditions that wait for their players, and errands with reminders. They are copies of a real one each."""
    registry = ContentRegistry(load_catalog(data / "content"))
    now = time.time()
    first = profiles - 10_000 - SLEEPERS
    with closing(sqlite3.connect(data / "wardrum.db")) as db, db:
        do = partial(_do_as, db, registry, now)
        run = do(first, lobby.open_activity, do(first, plan_expedition, None, None, True, 0, True))
        do(first - 1, lobby.join, run.id)
        do(first, lobby.set_out, run.id)
        do(first, errands.send_on_errand, do(first, errands.errand_view).on_offer[-1])
        copy_run = """INSERT INTO activities (digest, deadline, wake_at, allowance, pressed_on, data)
            SELECT digest, :due, :due, allowance, pressed_on, data FROM activities WHERE id = :id"""
        copy_errand = "UPDATE profiles SET data = (SELECT data FROM profiles WHERE user_id = ?) WHERE user_id = ?"
        for user in range(first + 1, first + SLEEPERS):
            due = now + HOUR + user % DAY
            activities.sit(db, user, db.execute(copy_run, {"due": due, "id": run.id}).lastrowid, is_slow=True)
            db.execute(copy_errand, (first, user))
            announcements.set_reminder(db, announcements.Reminder(user, 1, GUILD, "en"), due)


def kill_raid_boss(data):
    with closing(sqlite3.connect(data / "wardrum.db", timeout=10)) as db, db:
        raids.record_kill(db, raids.RaidKey(GUILD, Calendar(day_of(time.time())).week_name), 1)
