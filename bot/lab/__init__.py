"""The balance lab: simulator, tuner and reports, all on the engine that the bot uses."""
