"""A throwaway PostgreSQL server on loopback, for the tests and the benchmark."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

PASSWORD = "drum-roll-please"


def find_programs():
    """The folder of the server's programs, which Debian keeps off the PATH. None if there is none."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def as_user(url, user):
    return url.replace("//wardrum:", f"//{user}:")


class Cluster:
    def __init__(self, folder, is_durable):
        self.folder = folder
        self.port = free_port()
        self.is_durable = is_durable
        self.numbers = itertools.count(1)
        # The server refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, timeout=120)

    def create(self):
        (self.folder / "password").write_text(PASSWORD)
        if self.user:
            shutil.chown(self.folder, self.user)
        access = ["-U", "wardrum", "-A", "scram-sha-256", "--pwfile", self.folder / "password"]
        self._run("initdb", *access, "-E", "UTF8", "--locale", "C", "--no-sync")

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self.is_durable else 'off'}"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    @property
    def pid(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def url_of(self, name):
        return f"postgresql://wardrum:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, like="template1"):
        """Returns its address."""
        name = f"game{next(self.numbers)}"
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as link:
            link.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        return self.url_of(name)

    def new_user(self):
        """A role with no privileges. Returns its name, and its password is the usual one."""
        name = f"user{next(self.numbers)}"
        rows_of(self.url_of("postgres"), f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'")
        return name

    def hosted_database(self):
        """One whose owner is no superuser, as at a hosting company. Returns its address, and the admin's."""
        admins = self.new_database()
        user = self.new_user()
        rows_of(admins, f"ALTER DATABASE {admins.rpartition('/')[2]} OWNER TO {user}")
        return as_user(admins, user), admins


@contextmanager
def running_cluster(is_durable=False):
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder), is_durable)
        cluster.create()
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()


def rows_of(url, query):
    with psycopg.connect(url) as link:
        cursor = link.execute(query)
        return cursor.fetchall() if cursor.description else []


def find_pooler():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def running_pooler(cluster, mode):
    """PgBouncer in front of a cluster. Yields its port."""
    port = free_port()
    users = cluster.folder / "users"
    users.write_text(f'"wardrum" "{PASSWORD}"')
    settings = cluster.folder / f"pooler-{port}.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={cluster.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = scram-sha-256\nauth_file = {users}\npool_mode = {mode}\n"
    )
    with subprocess.Popen([find_pooler(), settings], user=cluster.user, stderr=subprocess.PIPE, text=True) as pooler:
        try:
            assert any("process up" in line for line in pooler.stderr)
            yield port
        finally:
            pooler.kill()
