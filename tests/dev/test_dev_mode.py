import asyncio
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect
from rich.cells import cell_len

from tests.festivals import NO_FESTIVAL, quick_files, write_files

ROOT = Path(__file__).parents[2]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# The first button is always a legal action, and after the recap it starts the next fight.
A_BATTLE = "/start class:warden name:鼓手\n/fight enemy:goblin_warrior\n" + "1\n" * 60


@pytest.fixture(autouse=True)
def on_any_date(tmp_path):
    """Dev mode runs on the real clock."""
    write_files(tmp_path / "data" / "content", {"rules/any_date.yaml": NO_FESTIVAL})


def terminal(lines, *options, command=(sys.executable, "-m", "bot")):
    typed = lines if isinstance(lines, bytes) else lines.encode()
    done = subprocess.run(
        [*command, "dev", "--terminal", *options], input=typed, capture_output=True, timeout=120, check=False
    )
    assert done.returncode == 0
    assert done.stderr.decode() == ""
    return done.stdout.decode()


def test_the_terminal_survives_junk_and_keeps_heroes_between_starts(tmp_path):
    junk = (
        b"\xff\xfe\n\n99\n-1\n/\n/nope\n/start klass:x\n/load slot:1.5\n/admin\n"
        b"/as nobody\n/duel\x00\n1 1 1\n/explore difficulty:x\n,\n"
    )
    output = terminal(junk + b"/start class:mage name:Wren\n/fight\n/restart\n1")
    assert output.count("Not sent") == 13
    assert "round 2" in output
    assert "round 2" in terminal("/load\n")
    assert not (tmp_path / "data" / "wardrum.db").exists()


def test_skipping_a_day_lets_a_slow_lobby_lapse_and_ends_an_errand():
    output = terminal("/start class:ranger\n/errand\n3\n/explore party:True pace:slow\n/skip 25\n/profile\n")
    assert "Nobody answered in time" in output
    assert "Your errand is over" in output


def test_the_terminal_goes_back_from_details_to_the_board():
    output = terminal("/back\n/start class:ranger\n/explore\n/back\n/back\n")
    assert "nothing to go back to" in output
    assert "pick an upgrade" in output.rpartition("/back")[2]


def test_the_terminal_lines_up_chinese_and_plays_a_party():
    output = terminal("/start class:ranger\n/fight party:true\n/as Birch\n1\n1\n/as Ash\n2\n", "--locale", "zh-CN")
    assert {cell_len(line) for line in output.splitlines() if line[:1] in "│╭╰" and line} == {64}
    assert "Ranger" not in output
    assert output.count("⏳") == 2
    assert "@Birch" in output


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_a_battle(tmp_path, source, monkeypatch):
    """The new environment borrows this one's libraries, to save a download, but not this checkout."""
    copy = tmp_path / "source"
    home = tmp_path / "venv"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "data", "tests"))
    venv.create(home)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, copy], check=True)
        wanted = next(tmp_path.glob("*.whl"))
    else:
        for step in ("init -q", "add .", "-c user.name=test -c user.email=test@example.invalid commit -qm test"):
            subprocess.run(["git", *step.split()], cwd=copy, check=True)
        wanted = f"git+{copy.as_uri()}"
    packages = Path(sysconfig.get_path("purelib", vars={"base": str(home)}))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    subprocess.run(
        [
            *pip,
            "--python",
            home / "bin" / "python",
            "install",
            "--no-deps",
            "--ignore-installed",
            "--no-build-isolation",
            wanted,
        ],
        check=True,
    )
    shutil.rmtree(copy)
    shutil.move(tmp_path / "data", tmp_path / "home" / "wardrum")
    monkeypatch.delenv("WARDRUM_DATA")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    assert re.search("Victory!|Defeat", terminal(A_BATTLE, command=[home / "bin" / "wardrum"]))
    report = subprocess.run([home / "bin" / "wardrum", "doctor"], capture_output=True, encoding="utf-8")
    assert "ok   Pictures can be drawn." in report.stdout
    assert sys.platform != "linux" or (tmp_path / "home" / "wardrum" / "dev" / "wardrum.db").exists()


@asynccontextmanager
async def dev_page(*options):
    """Yields dev mode's process, and a function that opens a tab as a player."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "dev", "--no-open", *options, stdout=subprocess.PIPE
    )
    try:
        url = (await asyncio.wait_for(process.stdout.readline(), 90)).decode().split()[-1]
        async with async_playwright() as playwright:
            quiet = [
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
            ]
            browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)

            async def tab(player=None, **context):
                page = await browser.new_page(**context)
                await page.goto(url)
                if player:
                    (viewer,) = await page.locator("#viewer-picker").select_option(label=player, force=True)
                    await expect(page.locator("body")).to_have_attribute("data-ready-for", viewer)
                return page

            yield process, tab
    finally:
        process.terminate()
        assert await asyncio.wait_for(process.wait(), 30) == 0


async def ready(page):
    await expect(page.locator("body")).to_have_attribute("data-ready-for", re.compile(r"\d"))


async def slash(page, command):
    await ready(page)
    box = page.locator("#channel-composer-input")
    await box.click()
    await box.press_sequentially(f"/{command}")
    await page.get_by_role("option").filter(has_text=re.compile(rf"^\s*/?{command}")).first.click()
    await expect(page.locator(".command-chip").first).to_be_focused()
    await page.keyboard.press("Enter")


async def type_out(page, line):
    await ready(page)
    box = page.locator("#channel-composer-input")
    await box.click()
    await page.keyboard.type(line, delay=10)
    await page.keyboard.press("Enter")
    await expect(box).to_have_value("")


async def press_quickly(page, label, times):
    """Faster than the page can redraw."""
    script = """(button, times) => {
        for (let n = 0; n < times; n++) button.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
    }"""
    await button(page, label).evaluate(script, times)


def shows(page, text):
    return page.locator("[data-message-id]").get_by_text(text).last


def button(page, label):
    return page.locator("button.component-button:enabled").filter(has_text=label).last


@pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs Chromium")
async def test_the_page_is_live_plays_a_battle_keeps_quick_clicks_and_reloads_on_save(tmp_path):
    expect.set_options(timeout=30_000)
    async with dev_page() as (process, tab):
        ash = await tab()
        birch = await tab("Birch")
        await slash(ash, "fight")
        await button(ash, "Warden").click()
        await expect(shows(birch, "round 1")).to_be_visible()
        await slash(ash, "restart")
        async with asyncio.timeout(30):
            while b"Restarted" not in await process.stdout.readline():
                pass
        for number in range(2, 52):
            await button(ash, "Attack").click()
            await expect(shows(ash, re.compile(rf"round {number}\b|· \d+ rounds"))).to_be_visible()
            if await button(ash, "Again").count():
                break
        await expect(shows(birch, re.compile("Victory!|Defeat"))).to_be_visible()

        await slash(ash, "drum")
        await expect(button(ash, "Hit")).to_be_visible()
        await press_quickly(ash, "Hit", 12)
        await expect(shows(ash, "12 · best 12")).to_be_visible()

        await slash(ash, "shop")
        await expect(button(ash, "Herb Tonic")).to_be_visible()
        await press_quickly(ash, "Herb Tonic", 2)
        await expect(shows(ash, "already done")).to_be_visible()

        await type_out(birch, "/channel name:games")
        await expect(birch.get_by_placeholder("Message #games")).to_be_visible()
        await expect(birch.locator("[data-message-id]")).to_have_count(0)
        await type_out(birch, "/start class:mage")
        await type_out(birch, "/explore party:True")
        await expect(button(birch, "Join")).to_be_visible()
        await type_out(birch, "/explore prty:True")
        await expect(shows(birch, "Not sent")).to_be_visible()

        for number in range(9):
            await type_out(ash, f"Hello {number}")
        await type_out(birch, "/skip 1")
        await expect(shows(birch, "It is now")).to_be_visible()
        cedar = await tab("Cedar")
        await expect(shows(cedar, "It is now")).to_be_visible()
        await slash(cedar, "help")
        await expect(shows(cedar, "co-op roguelike")).to_be_visible()

        (folder := tmp_path / "data" / "content" / "items").mkdir()
        (folder / "a.yaml").write_text("pea: {name: Pea, icon: 🫛, type: treasure, price: 1}", encoding="utf-8")
        assert b"Added: items/pea" in await asyncio.wait_for(process.stdout.readline(), 30)


def test_starting_again_shows_the_database_no_day_but_today(tmp_path):
    """The offline server is built on 1 January 2026."""
    write_files(tmp_path / "data" / "content", quick_files(starts="2026-01-01", ends="2026-01-01"))
    assert "No festival has been held" in terminal("/top board:festival\n")
