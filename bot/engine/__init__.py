"""The rules. Plain data in, typed events out: no I/O, no clock, no words."""

from bot.engine import build_stamp

build_stamp.check()
