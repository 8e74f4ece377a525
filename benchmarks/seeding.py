"""Fills a data folder with profiles and live battles."""

import sqlite3
import time
from contextlib import closing

from bot.catalog.loader import load_catalog
from bot.delivery.payload import payload_of
from bot.engine import expedition
from bot.engine.heroes import growth
from bot.game.content import ContentRegistry
from bot.game.modes.fight import plan_fight
from bot.game.play import lobby, presses
from bot.game.records.profile import Profile
from bot.game.transaction import Actor, Transaction, perform
from bot.store import activities, database
from bot.ui.activity.boards import draw_board
from bot.ui.translator import Translator
from tests.sockets.standin import GUILD

# The elite's real moves, with enough HP and little enough attack that no battle ends during a measurement.
CONTENT = {
    "encounters/long.yaml": "troll_bridge: {zone: thornwood, rank: elite, enemies: [goblin_warrior, berserk_troll], "
    "hp: 9000, attack: 0.3, defence: 2}\nyard: {zone: thornwood, enemies: [post], hp: 1, attack: 1, defence: 1}",
    "enemies/post.yaml": "post: {name: Post, icon: 🎯, hp: 1, attack: 0, defence: 0, xp: 1, gold: 1, "
    "moves: {wait: {name: Wait, kind: support}}}",
    "rules/slow.yaml": "difficulties: {easy: {seconds: 3000}}\nparty: {last_seconds: 3000}",
}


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
    heroes = [growth.new_hero(pack, kind, "Somebody").model_dump_json() for kind in pack.class_order]
    database.prepare(data / "wardrum.db")
    with closing(sqlite3.connect(data / "wardrum.db")) as db, db:

        def do(user, work, *arguments):
            tx = Transaction(db, registry, Actor(user, "Somebody", "en-US", GUILD, 1), now)
            return perform(tx, lambda tx: work(tx, *arguments)).value

        profile = Profile().model_dump_json()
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
            plan = do(party[0], plan_fight, "berserk_troll", "easy", len(party) > 1)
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
