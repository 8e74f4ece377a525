"""What is written down about the sample games, in forms that do not depend on how the engine holds them."""

from dataclasses import astuple
from functools import partial

from bot.engine.combat import battle
from bot.engine.model.events import Acted, Warned
from bot.engine.model.inputs import Input
from bot.game.play import running
from bot.game.records.scenes import rounds_of
from bot.game.social import history


def as_recorded(happened):
    """Events as lists."""
    listed = []
    for event in happened:
        values = list(astuple(event))
        if isinstance(event, Acted):
            action = event.ref if event.verb == "move" else f"{event.verb}:{event.ref}".rstrip(":")
            values = [event.who, action, event.target]
        listed.append([type(event).__name__, *values[: 3 if isinstance(event, Warned) else None]])
    return listed


def holdings(server, activity):
    state = activity.state
    run = state.run
    found = {"decision": state.decision, "rewards": [[one.total.xp, one.total.gold] for one in state.players]}
    if run:
        heroes = [[one.hero.health, one.hero.picks, one.hero.totems, one.hero.belt, one.offer] for one in run.members]
        found |= {"stage": run.stage, "step": run.step, "heroes": heroes}
        found["paths"] = [[path.kind, path.ref] for path in run.paths]
    if run and run.stage == "battle":
        field = run.battle.field
        scenes = server.read(lambda tx: running.scenes_of(tx, activity))
        found["hp"] = [fighter.hp for fighter in (*field.heroes, *field.enemies)]
        found["belts"] = [hero.belt for hero in field.heroes]
        found["hands"] = [hand.cards for hand in run.battle.hands]
        found["intents"] = [enemy.intent and [enemy.intent.move, enemy.intent.target] for enemy in field.enemies]
        found["log"] = as_recorded(event for scene in scenes for event in scene.events)
    return found


def pages_of(server, number):
    replay = server.read(partial(history.read_replay, replay_id=number))
    return [
        {"events": as_recorded(events), "hp": [one.hp for one in (*after.heroes, *after.enemies)]}
        for events, after in rounds_of(replay.recording.story(replay.pack)).values()
    ]


def battle_outcome(pack, setup, inputs, luck):
    context = battle.start(pack, setup, luck=luck)
    hp_by_round = {}
    for move in inputs:
        battle.play(context, move)
        hp_by_round[context.field.round] = [fighter.hp for fighter in context.fighters]
    return {
        "outcome": context.field.outcome,
        "dealt": [hero.tally.dealt for hero in context.field.heroes],
        "taken": [hero.tally.taken for hero in context.field.heroes],
        "hp": list(hp_by_round.values()),
    }


def read_inputs(text):
    moves = [move.split(" ") for move in text.split(",")]
    return [Input(int(seat), verb, ref) for seat, verb, ref in moves]
