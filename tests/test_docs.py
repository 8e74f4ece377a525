"""Holds the docs' commands, examples and links true. The modding guide is played in `cogs/test_admin.py`."""

import pkgutil
import re
import shlex
from pathlib import Path

import pytest
import typer
from discord import app_commands
from typer.testing import CliRunner

from bot.catalog.schema.effects import GRAMMAR, Recipient
from bot.catalog.schema.language import Mods, Moment
from bot.cli import app
from bot.game.admin.departures import GRACE_DAYS
from bot.settings import VARIABLES

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
EXAMPLES = [found for text in PAGES.values() for found in re.findall(r"(?m)^\$ wardrum (.*)\n([^$`].*)?", text)]


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for path, text in PAGES.items():
        assert path.parent == ROOT or f"docs/{path.name}" in PAGES[ROOT / "README.md"]
        for target, anchor in re.findall(r"\]\(([^)#:]+)(?:#([\w-]+))?\)", text):
            linked = (path.parent / target).resolve()
            assert linked.exists()
            assert not anchor or f"# {anchor.replace('-', ' ')}" in PAGES[linked].lower().replace(".", "")


async def test_the_commands_page_lists_every_command_with_its_options(server):
    listed = dict(re.findall(r"(?m)^\| `/([\w ]+)` \| *(.*?) *\|", page("commands")))
    assert listed == {
        command.qualified_name: ", ".join(
            f"**{one.display_name}**" if one.required else one.display_name for one in command.parameters
        )
        for command in server.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    assert set(re.findall(r"(?m)^\| `wardrum ([\w-]+)`", page("commands"))) == set(typer.main.get_command(app).commands)


@pytest.mark.parametrize(("line", "output"), EXAMPLES)
def test_an_example_runs(line, output):
    words = shlex.split(line)
    # The slow ones are only parsed, as are those about the guide's boss. Their own tests run them.
    is_slow = words[0] in ("tune", "balance") or "bell_tyrant" in line
    extra = ["--help"] if is_slow else ["--runs", "2"] * (words[0] == "sim")
    result = CliRunner().invoke(app, words + extra)
    assert result.exit_code == 0
    assert output in result.output


def test_every_setting_effect_and_mod_is_documented():
    assert set(re.findall(r"(?m)^\| `([A-Z_]+)`", page("hosting"))) == set(VARIABLES)
    words = [*GRAMMAR, *Recipient.__args__, *Moment.__args__, *Mods.__annotations__]
    assert [word for word in words if f"`{word}`" not in page("content")] == []


def test_the_offered_python_names_exist_and_the_example_runs():
    names = re.findall(r"(?m)^\| `(bot\.[\w.]+)`", page("architecture"))
    assert len(names) == 5
    assert all(callable(pkgutil.resolve_name(name)) for name in names)
    exec(re.search(r"```python\n(.*?)```", page("architecture"), re.DOTALL)[1])


def test_the_privacy_text_names_direct_reminders_and_a_servers_grace():
    privacy = page("hosting").partition("## Privacy")[2]
    assert "direct message is an errand's reminder" in privacy
    assert f"{GRACE_DAYS} days after it removes the bot" in privacy
