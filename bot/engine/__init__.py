"""The rules. Plain data in, typed events out: no I/O, no clock, no words."""
