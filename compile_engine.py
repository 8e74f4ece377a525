"""Compiles the engine with mypyc, beside its source. `make fast` runs this, and `make plain` undoes it."""

from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

from bot.engine import build_stamp

# The first two hold pydantic's classes or build on them, and the stamp must be able to check the rest.
LEFT_AS_SOURCE = ("free_actions.py", "heroes/hero.py", "build_stamp.py")
LAB = ("bot/lab/audit.py", "bot/lab/drafts.py", "bot/lab/playing.py", "bot/lab/watching.py")


def sources() -> list[str]:
    """The files to compile."""
    engine = [path.as_posix() for path in sorted(Path("bot/engine").rglob("*.py")) if path.stem != "__init__"]
    return [*(path for path in engine if not path.endswith(LEFT_AS_SOURCE)), *LAB]


if __name__ == "__main__":
    # The project's own settings for mypy name whole packages, and only these files are to be compiled.
    arguments = ["--config-file=", *sources()]
    setup(
        packages=[],
        ext_modules=mypycify(arguments, opt_level="3", debug_level="0", group_name="bot.engine.compiled"),
        script_args=["--quiet", "build_ext", "--inplace"],
    )
    build_stamp.write()
