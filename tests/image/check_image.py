"""`make image`: the Dockerfile's steps in a clean folder and environment, for a machine with no Docker engine.

The base image, the user and the system packages are not tried. The rest is read from the files themselves.
"""

import asyncio
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from tests.sockets.standin import ROOT, TOKEN, stand_in

DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8").replace("\\\n", " ")
NEEDS_ROOT = ("useradd", "apt-get")


def steps(instruction, root):
    """What follows each such instruction, with its paths moved under `root`."""
    found = re.findall(rf"(?m)^{instruction} (.*)", DOCKERFILE)
    return [re.sub(r"/(opt|var/lib)/wardrum", rf"{root}\g<0>", step) for step in found]


def copy_the_context(target):
    target.mkdir(parents=True)
    for name in re.findall(r"(?m)^!(.*)", (ROOT / ".dockerignore").read_text(encoding="utf-8")):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, target / name)


def build(root):
    """Returns the environment that the image would have."""
    copy_the_context(root / "opt/wardrum/source")
    to_reach_packages = {name: value for name, value in os.environ.items() if re.search("PIP_|PROXY|CERT|^HOME$", name)}
    environment = {"PATH": f"{Path(sys.base_prefix) / 'bin'}:{os.defpath}"}
    for step in steps("RUN", root):
        if not step.startswith(NEEDS_ROOT):
            subprocess.run(step, shell=True, check=True, env=environment | to_reach_packages)
    shutil.rmtree(root / "opt/wardrum/source")
    for step in steps("ENV", root):
        name, _, value = step.partition("=")
        environment[name] = value.replace("$PATH", environment["PATH"])
    return environment


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def test_the_installed_bot_starts_is_healthy_and_stops(tmp_path):
    environment = build(tmp_path) | {"DISCORD_TOKEN": TOKEN, "WARDRUM_METRICS_PORT": str(free_port())}
    home = Path(*steps("WORKDIR", tmp_path))
    home.mkdir(parents=True)
    there = {"env": environment, "cwd": home}
    health_check = steps("HEALTHCHECK", tmp_path)[0].partition("CMD ")[2]

    async def is_healthy():
        return await (await asyncio.create_subprocess_shell(health_check, **there)).wait() == 0

    subprocess.run([*json.loads(steps("ENTRYPOINT", tmp_path)[0]), "check"], check=True, **there)
    where = [Path(environment["PATH"].partition(":")[0]) / "python", "-c", "from bot.engine import dice; print(dice)"]
    assert ".so'" in subprocess.check_output(where, text=True, **there)
    assert not await is_healthy()
    async with stand_in() as discord:
        launcher = shutil.copy(ROOT / "tests/sockets/launch.py", tmp_path)
        bot = await asyncio.create_subprocess_exec("python", launcher, str(discord.port), **there)
        discord.processes.append(bot)
        async with asyncio.timeout(90):
            while not await is_healthy():
                await asyncio.sleep(1)
            bot.terminate()
            assert await bot.wait() == 0
    assert (home / "data" / "wardrum.db").exists()


def compose_config(folder, *settings):
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text("\n".join(["DISCORD_TOKEN=abc", *settings]), encoding="utf-8")
    done = subprocess.run([*program, "config", "--format", "json"], cwd=folder, capture_output=True, check=True)
    assert not done.stderr
    return json.loads(done.stdout)["services"]


def test_a_token_alone_runs_the_bot_alone(tmp_path):
    services = compose_config(tmp_path, "WARDRUM_DATA=elsewhere")
    assert list(services) == ["bot"]
    assert services["bot"]["build"]["target"] == "bot"
    assert services["bot"]["environment"]["DISCORD_TOKEN"] == "abc"
    assert services["bot"]["environment"]["WARDRUM_DATA"].startswith(services["bot"]["volumes"][0]["target"])


def test_the_profile_adds_postgres_and_client_tools_of_its_version(tmp_path):
    services = compose_config(tmp_path, "COMPOSE_PROFILES=postgres", "POSTGRES_PASSWORD=secret")
    version = re.search(r"\d+", services["postgres"]["image"])[0]
    stage = DOCKERFILE.partition(f"AS {services['bot']['build']['target']}\n")[2].partition("FROM")[0]
    assert f"postgresql-client-{version} " in stage
    assert services["bot"]["environment"]["PGPASSWORD"] == services["postgres"]["environment"]["POSTGRES_PASSWORD"]
