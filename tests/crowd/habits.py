"""Short plans for what chance would take too long to reach. The crowd goes on around them.

Each step is who takes it, and a command with its options, a control, or a function that sets the scene.
A control is named by how its id starts, and may have a menu's value after `=`. One that is not there is passed over.
"""

from bot.engine.heroes.hero import Gear
from bot.game.seating import storage
from bot.game.transaction import Actor
from bot.store import holdings, turnout
from bot.store.holdings import Holding
from bot.store.turnout import Turnout
from tests.cogs.test_party_play import rig
from tests.engine.rig import fell

ONE, OTHER, ADMIN = "one", "other", "admin"
SOMEONE = object()
THEIR_ID = object()
"""In a command's options, another player: in a habit, the other of the two."""


async def fell_a_friend(player):
    run = player.activity and player.run
    if run and run.battle and len(run.members) > 1 and not run.inputs:
        await rig(player, lambda battle: fell(battle.field.heroes[-1]))


async def make_a_veteran(player):
    if player.hero:
        found = player.hero.gear_found
        gear = [Gear(uid=found + number, item="thornwood_weapon") for number in (1, 2, 3)]
        await player.change(gold=2000, gear=gear, gear_found=found + 3, worn={}, expeditions_finished=3, battles_won=9)
        await player.change(prizes={"quest": 5})


async def earn_a_title(player):
    def work(tx):
        tx.account(player.id).profile.achievements = ["unbroken"]

    if player.hero:
        await player.server.bot.game.perform(Actor(), work)


async def fill_in_a_past(player):
    """A festival that was held, and more days of turnout than fit a page."""

    def work(tx):
        today = tx.calendar.day
        tx.registry.keep(tx.db, tx.live_pack)
        holdings.write(tx.db, Holding("festival/past", "longest_night", 1, 2, "settled", tx.live_pack.digest))
        for day in range(today - 30, today):
            turnout.add(tx.db, Turnout(day, "thornwood", 1, 1), process_id=0)

    await player.server.bot.game.perform(Actor(), work)


def pave_the_road(kind):
    async def pave(player):
        def work(tx):
            activity = storage.current(tx, player.id)
            if activity and activity.state.run:
                activity.run.map = [[kind] * len(step) for step in activity.run.map]
                storage.save(tx, activity)

        await player.server.bot.game.perform(Actor(), work)

    return pave


def by(who, *steps):
    return [(who, step) for step in steps]


def command(name, /, **options):
    return f"/{name}", options


A_DAY = "a day passes"
NEW_HERO = ("/start", {"class": "mage"})
FORGET = ("/data delete", "erase")

# By a verb or command that each is for. It is taken up until all that it names have been reached.
HABITS = {
    "band_join": by(ONE, "/warband", "band_leave", "band_leave", "band_end", "/warband", "band", "band_join"),
    "band_lead": [
        *by(ONE, command("warband", found="Larks")),
        *by(OTHER, command("warband", band="Larks"), "band_join"),
        *by(ONE, "/warband", "band_lead", "band_lead"),
    ],
    "carry": by(ONE, command("shop", buy="herb_tonic"), "/bag", "town:thing=herb_tonic", "carry"),
    "confirm": [
        *by(ONE, command("trade", player=SOMEONE, gold=3)),
        *by(OTHER, "join", "confirm"),
        *by(ONE, "confirm"),
    ],
    "daily_board": by(ONE, make_a_veteran, "/profile", "daily_board", "/profile", "raid_board"),
    "duel": by(OTHER, *FORGET, "/duel", "class", "create"),
    "offer": [
        *by(ONE, make_a_veteran, command("trade", player=SOMEONE), "stall", "offer", "offer_gold", "offer_clear"),
        *by(OTHER, "decline"),
    ],
    "buy": by(ONE, make_a_veteran, "/explore", pave_the_road("merchant"), "pick", "path", "buy", "next"),
    "choice": by(ONE, "/explore", pave_the_road("event"), "pick", "path", "choice"),
    "title": by(ONE, make_a_veteran, earn_a_title, "/profile", "town:titles", "title"),
    "save": by(ONE, *[command("explore", pace="slow")] * 2, "/save", "save"),
    "turn": [
        *by(ADMIN, command("settings", threads=False)),
        *by(ONE, command("explore", pace="slow", party=True)),
        *by(OTHER, "join"),
        *by(ONE, "begin", "pick", "view", "ahead", "orders", "turn", "path"),
        *by(OTHER, "pick", "path"),
        *by(ONE, "path", "carry_on", "details", "camp"),
    ],
    "errand_end": by(ONE, "/errand", "errand_go", "errand_ping", A_DAY, "/errand", "errand_end"),
    "errand_stop": by(ONE, "/errand", "errand_go", "errand_stop"),
    "crash": by(ONE, command("fight", enemy="mountain_bandit"), *["attack", "crash"] * 5),
    "create": by(ONE, "/profile", "heroes", "start", "create"),
    "collect": by(ONE, make_a_veteran, "/profile", "collect"),
    "sell": by(ONE, make_a_veteran, "/shop", "purchase", "/bag", "town:thing", "sell"),
    "language": by(ONE, "/options", "pings", "listed", "public", "language"),
    "kick": [*by(ONE, command("fight", party=True)), *by(OTHER, "join"), *by(ONE, "kick")],
    "keep": by(ONE, "/data delete", "keep", "/daily", "daily"),
    "band_found": by(ONE, "/warband", "band_leave", "band_leave", "band_end", "/warband", "band_found"),
    "hurry": by(ONE, "/fight", "details", "hurry", "log"),
    "ladder": by(ONE, command("top", board="omen"), "ladder"),
    "standings": by(ONE, fill_in_a_past, command("top", board="festival"), "standings"),
    "turnout": by(ADMIN, fill_in_a_past, "/admin turnout", "turnout", "turnout_csv"),
    "setting": by(ADMIN, "/settings", "setting", "setting"),
    "/admin rename": by(ADMIN, command("admin rename", player=SOMEONE, name="*Yew*")),
    "/admin replay": by(ADMIN, command("admin replay", player=SOMEONE), "/admin status"),
    "/admin event": by(ADMIN, command("admin event", event="none")),
    "trade": by(OTHER, *FORGET, command("trade", player=SOMEONE), "class", "create"),
    "forge": by(ONE, make_a_veteran, "/bag", "wear_best", "/forge", "forge"),
    "wear": by(ONE, make_a_veteran, "/bag", "town:thing", "wear"),
    "sell_spare": by(ONE, make_a_veteran, "/bag", "sell_spare"),
    "help_up": [
        *by(ONE, command("fight", party=True)),
        *by(OTHER, "join"),
        *by(ONE, "begin", fell_a_friend, "help_up"),
    ],
    "minds": [*by(OTHER, "/fight"), *by(ADMIN, command("admin ai", player=SOMEONE), "minds", "minds_csv")],
    "audit": by(ADMIN, *[command("admin grant", player=SOMEONE, gold=1)] * 8, "/admin log", "audit"),
    "grant": by(ADMIN, command("admin grant", player=SOMEONE, gold=90_000), "grant"),
    "erase_user": by(
        ADMIN, command("admin export", user_id=THEIR_ID), command("admin delete", user_id=THEIR_ID), "erase_user"
    ),
    "replays": by(ONE, *["/fight", "guard", "/leave", "leave"] * 11, "/replay", "replays"),
    "retire": by(ONE, NEW_HERO, "/profile", "heroes", "slot", "/profile", "heroes", "heroes", "retire"),
    "setting_off": by(ADMIN, command("settings", lobby_role="Drummers"), "setting_off"),
    "/admin unban": [
        *by(ADMIN, command("admin ban", player=SOMEONE)),
        *by(OTHER, "/fight"),
        *by(ADMIN, command("admin unban", player=SOMEONE)),
    ],
    "/admin sim": by(ADMIN, "/admin reload", command("admin sim", enemy="mountain_bandit", runs=1)),
}
