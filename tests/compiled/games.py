"""Prints a digest of each of many seeded games, which are saved and read back after every press."""

from hashlib import sha256
from itertools import product

from pydantic import TypeAdapter

from bot.catalog.loader import load_catalog
from bot.engine import expedition
from bot.engine.expedition.state import Run
from bot.engine.policies.registry import POLICIES
from bot.game.records.events import SavedEvent
from bot.lab.simulator import Scenario, Stage

RUNS = TypeAdapter(Run)
EVENTS = TypeAdapter(list[SavedEvent])


def digest_of(pack, scenario):
    stage = Stage(pack, scenario)
    run = stage.run(0)
    dice = stage.policy_dice(0)
    digest = sha256(EVENTS.dump_json(expedition.begin(pack, run).events))
    while seats := expedition.waiting_for(pack, run):
        for move in POLICIES[scenario.policy].decide(pack, run, seats[0], dice):
            digest.update(EVENTS.dump_json(expedition.play(pack, run, move).events))
            run = RUNS.validate_json(RUNS.dump_json(run))
    digest.update(RUNS.dump_json(run))
    return digest.hexdigest()


def scenarios(pack):
    cells = product(pack.zone_order, (1, 2, 4), ("easy", "normal", "hard"), ("random", "thumb", "skilled"))
    for seed, (zone, party, difficulty, policy) in enumerate(cells):
        yield Scenario(zone, party=party, difficulty=difficulty, policy=policy, seed=seed)
    for first, second in product(pack.class_order, repeat=2):
        yield Scenario(pack.zone_order[0], classes=(first,), rivals=(second,))


if __name__ == "__main__":
    pack = load_catalog().pack
    for scenario in scenarios(pack):
        print(digest_of(pack, scenario), scenario)
