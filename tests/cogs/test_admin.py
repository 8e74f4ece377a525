import csv
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store import personal
from tests.engine.rig import Fight, hero, with_dummies
from tests.harness import in_round, picture_of, text_of

ADMIN_COMMANDS = {"reload": {}, "status": {}, "log": {}, "ai": {}, "replay": {}, "sim": {}, "event": {"event": "x"}}
ADMIN_COMMANDS |= {"export": {"user_id": "1"}, "delete": {"user_id": "1"}, "turnout": {}}


async def test_only_admins_may_use_admin_commands_and_buttons(server, ash, birch):
    on_a_player = {name: {"player": ash} for name in ("grant", "unstick", "ban", "unban")} | {
        "rename": {"player": ash, "name": "X"}
    }
    commands = ADMIN_COMMANDS | on_a_player
    assert set(commands) == {command.name for command in server.bot.tree.get_command("admin").commands}
    for name, options in commands.items():
        assert (await birch.slash(f"admin {name}", **options)).refused("Only this bot's admins")
    await ash.slash("fight")
    for custom_id in (
        f"minds:a{ash.activity.id}:attack=0",
        f"minds_csv:a{ash.activity.id}",
        f"erase_user:{ash.id}:0",
        "turnout_csv",
    ):
        assert (await birch.send(custom_id, ash.board)).refused("Only this bot's admins")
    assert not server.sql("SELECT * FROM audit")


async def test_the_guides_boss_is_added_in_yaml_alone_reloaded_and_fought(server, ash, real_pictures):
    guide = (Path(__file__).parents[2] / "docs" / "modding.md").read_text(encoding="utf-8")
    files = {}
    for name, text in re.findall(r"```yaml\n# (\S+\.yaml).*?\n(.*?)```", guide, re.DOTALL):
        files[name] = files.get(name, "") + text
        server.write_content(name, files[name])
        assert "Content reloaded" in (await ash.slash("admin reload")).text
        assert "pick" in (await ash.slash("fight", enemy="Bell Tyrant")).text
        await ash.slash("leave")
    assert len(files) == 7
    assert server.pack.omen_order[-1] == "passing_bell"
    ringers = [replace(hero(), totems=["bell_shard"]), hero(["shield_slam"] * 3)]
    fight = Fight(with_dummies(server.pack), heroes=ringers).round("power_shot", "shield_slam")
    assert [fighter.drum for fighter in fight.heroes] == [3, 3]
    assert [fight.round("guard", "guard").dealt() > 100 for _ in range(2)] == [False, True]
    await ash.slash("admin event", event="bell_rope")
    await server.play(ash, lambda run: run.stage == "event")
    assert "A Bell Rope" in text_of(ash.board)
    await ash.leave()
    await ash.change(level=25, realm=2)
    await ash.slash("fight", enemy="Bell Tyrant", difficulty="normal")
    await server.play(ash, lambda run: run.stage == "battle")
    board = ash.board
    assert "Bell Tyrant" in picture_of(board)["description"]
    seen = ""
    while ash.activity:
        seen += (await (ash.press("attack") if ash.run.stage == "battle" else ash.act())).text
    assert all(words in seen for words in ("Cracked!", "Last Peal!", "Great Toll", "ends 🥁"))
    assert "Victory" in text_of(board)


async def test_the_ai_panel_explains_tunes_and_never_shows_a_pending_choice(server, ash, birch, cedar):
    await server.party(birch, cedar, command="fight", enemy="berserk_troll", difficulty="normal")
    await server.play(birch, in_round(2))
    panel = (await ash.slash("admin ai", player=birch)).text
    assert re.search(r"\*\*[\w ]+ [\d.]+\*\* = weight", panel)
    assert "threat" in panel
    await birch.press("guard")
    assert (await ash.slash("admin ai", player=birch)).text == panel
    for setting in ("attack=12500", "defence=07500", "special=12500", "counters=0", "predicts=1"):
        await ash.tap("minds", setting)
    tuning = birch.run.battle.field.tendencies
    assert tuning.attack == 12500
    assert tuning.defence == 7500
    assert tuning.special == 12500
    assert tuning.counters is False
    assert tuning.predicts is True
    assert "no record" in text_of(birch.board)
    await server.play(birch)
    profile = birch.account.profile
    assert birch.hero.xp
    assert not (birch.hero.battles_won or profile.best_drum or profile.achievements)
    await ash.slash("admin ai", player=birch)
    sheet = (await ash.tap("minds_csv")).file
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert sheet.startswith(b"\xef\xbb\xbfRound,")
    assert sheet.endswith(b"\r\n")
    assert any(row["Chosen"] for row in rows)
    assert any("weight" in row["Factors"] for row in rows)


async def test_an_exported_replay_plays_to_the_same_result(server, ash, birch, tmp_path):
    await server.party(ash, birch, command="fight")
    await ash.press("guard")
    await server.play(ash)
    exported = json.loads((await ash.slash("admin replay")).file)
    for change, code, words in ((0, 0, "Same result: won"), (1, 1, "Different")):
        exported["recording"]["setup"]["seed"] += change
        (tmp_path / "replay.json").write_text(json.dumps(exported))
        result = CliRunner().invoke(app, ["replay", "replay.json"])
        assert result.exit_code == code
        assert words in result.output


async def test_admins_grant_rename_unstick_and_ban_and_each_act_is_recorded(server, ash, birch):
    await ash.slash("admin grant", player=birch, gold=100, xp=60, item="Red Tonic", count=2)
    assert birch.hero.level == 2
    assert birch.hero.items["red_tonic"] == 2
    await birch.slash("fight")
    await ash.slash("admin rename", player=birch, name="Polite")
    assert "Polite" in text_of(birch.board)
    await ash.slash("admin unstick", player=birch)
    assert birch.activity is None
    await birch.slash("fight")
    await ash.slash("admin ban", player=birch, reason="spam")
    assert (await birch.slash("fight")).refused("banned")
    assert (await birch.export())["bans"]
    await ash.slash("admin unban", player=birch)
    assert "round 1" in (await birch.slash("load")).text
    assert [act for (act,) in server.sql("SELECT act FROM audit")] == ["grant", "rename", "unstick", "ban", "unban"]
    assert "spam" in (await ash.slash("admin log")).text
    status = (await ash.slash("admin status")).text
    assert all(words in status for words in ("Latency", "activities: 1", "Errors", "discord.py 2.7"))


async def test_admin_sim_plays_in_another_process(server, ash):
    answer = await ash.slash("admin sim", enemy="goblin_warrior", runs=20)
    assert answer.was_deferred()
    assert "won **100%** of 20 runs" in answer.text


async def test_settings_are_for_managers_and_for_their_own_server(server, ash, birch):
    world = server.world
    games = server.world.guild.create_text_channel("games")
    screen = (await ash.slash("settings", allow=games, language="zh-CN")).message
    assert (await birch.slash("fight")).refused(f"<#{games.id}>")
    assert "Ranger" in (await ash.slash("profile")).text
    world.locales[birch.id] = "fr"
    assert "Warden" not in (await birch.slash("profile")).text
    assert not (await birch.send("setting:anywhere:1", (await birch.slash("profile")).message)).text.isascii()
    assert json.loads(server.sql("SELECT data FROM servers")[0][0])["channels"] == [games.id]
    other = world.env.create_guild("Other")
    visitor = other.add_member(world.env.create_user("Visitor"))
    await world.env.settle()
    await visitor.slash(channel := other.create_text_channel("any"), "start", **{"class": "mage"})
    assert not (await visitor.slash(channel, "fight")).ephemeral
    await ash.press("setting", "anywhere", 1, on=screen)
    assert not (await ash.slash("fight")).private


async def test_solo_boards_can_be_private_and_expeditions_can_have_threads(server, ash, birch):
    await ash.slash("settings", private_solo=True, threads=True)
    assert (await ash.slash("fight")).private
    assert (await server.play(ash)).state.run.outcome == "won"
    await ash.slash("explore", party=True)
    (thread,) = ash.channel.threads
    assert ash.board.channel_id == thread.id
    assert thread.mention in ash.last.text
    await birch.press("join", on=ash.board)
    await ash.press("begin")
    await server.wait(61)
    assert "vote" in text_of(ash.board)


@pytest.fixture
async def well_travelled(server, ash, birch):
    """Birch has a row in every table that can hold one."""
    for player in (ash, birch):
        await player.change(level=5)
    await ash.slash("duel", opponent=birch)
    await birch.press("join", on=ash.board)
    await ash.leave()
    await birch.slash("raid")
    await birch.tap("sortie", 0)
    await server.play(birch)
    await birch.slash("warband", found="Crows")
    await ash.slash("admin rename", player=birch, name="Unmistakable")
    server.sql("UPDATE heroes SET data = json_set(data, '$.realm', 'x') WHERE user_id = ?", birch.id)
    await server.party(ash, birch, command="fight")
    await server.play(ash)
    await birch.slash("explore", pace="slow")
    await birch.slash("hire")
    await birch.tap("lend")
    await birch.slash("errand")
    await birch.tap("errand_go")
    await birch.tap("errand_ping")
    await ash.slash("warband", found="Owls")
    await ash.slash("warband", invite=birch)
    await birch.slash("fight")
    await server.play(birch)
    news = "INSERT INTO announcements VALUES (1, 1, 9e9, 'drum', ?, 'Unmistakable', '', 9)"
    server.sql(news, birch.id)
    await server.party(birch, ash)
    server.sql("INSERT INTO bans VALUES (?, 0, '')", birch.id)


async def test_export_and_delete_cover_every_table(server, ash, birch, well_travelled):
    tables = [
        name
        for (name,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    ]
    impersonal = {
        "meta",
        "packs",
        "servers",
        "servers_set_aside",
        "raids",
        "spent_limits",
        "deletions",
        "departures",
        "dailies",
        "scenes",
        "holdings",
        "keepsakes",
        "counted_runs",
        "turnout",
    }
    held = await birch.export()
    assert [table for table in tables if table not in impersonal and not held.get(table)] == []
    assert not any(
        column[1] == "user_id" for table in impersonal for column in server.sql(f"PRAGMA table_info({table})")
    )
    assert set(held["heroes"][0]) >= {
        "name",
        "level",
        "xp",
        "gold",
        "battles_won",
        "battles_lost",
        "expeditions_finished",
    }
    assert str(ash.id) not in json.dumps(held)
    await birch.slash("data delete")
    assert "deleted" in (await birch.tap("erase")).text
    for table in set(tables) - set(personal.OUTLIVES_DELETION):
        rows = str(server.sql(f"SELECT * FROM {table}"))
        assert str(birch.id) not in rows, table
        assert "Unmistakable" not in rows, table
    assert (await server.play(ash)).state.run.outcome == "won"
    assert (await ash.slash("replay")).text


async def test_someone_who_only_looks_is_not_stored_and_an_old_delete_button_is_dead(server):
    player = server.players[0]
    for command in ("help", "top", "daily", "profile", "drum", "options"):
        await player.slash(command)
    assert not any(value for value in (await player.export()).values() if isinstance(value, list))
    await player.made("mage")
    screen = (await player.slash("data delete")).message
    erase = player.find("erase", on=screen)
    await player.send(erase, screen)
    await server.wait(5)
    await player.made("warden")
    assert (await player.send(erase, screen)).refused("already done")
    assert player.hero.kind == "warden"


async def test_a_start_logs_the_contents_warnings(server, caplog):
    server.write_content("enemies/boss.yaml.txt", "boss: {}")
    server.world.registry = None
    await server.world.restart()
    assert "boss.yaml.txt" in caplog.text
