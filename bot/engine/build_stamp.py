"""Python prefers a compiled module to its source. So a compiled engine must not outlive an edit or an upgrade."""

import hashlib
from pathlib import Path

_ENGINE = Path(__file__).parent
_STAMP = _ENGINE / "compiled.txt"


def _digest() -> str:
    rooms = (_ENGINE, _ENGINE.with_name("lab"), _ENGINE.with_name("catalog") / "schema")
    sources = sorted(path for room in rooms for path in room.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def write() -> None:
    """Note which source has been compiled."""
    _STAMP.write_text(_digest(), encoding="ascii")


def check() -> None:
    """Stop, if the source has changed since."""
    if _STAMP.exists() and _STAMP.read_text(encoding="ascii") != _digest():
        raise SystemExit("The engine has changed since it was compiled. Run `make fast` again, or `make plain`.")
