"""Where luck that no player may guess comes from."""

import secrets


def new_seed() -> int:
    """The seed of a run, a daily or an errand."""
    return secrets.randbits(48)
