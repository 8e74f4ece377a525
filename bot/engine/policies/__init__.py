"""Ways to play without a player, for the simulator and the autopilot."""
