import pytest

from bot.game.records.activity_state import ACTIVITY_CODEC
from tests.engine.rig import verbs_of
from tests.harness import ids_of, in_round, text_of


async def test_a_solo_expedition_is_played_to_its_end_across_a_restart(server, ash, birch):
    bystander = server.sql("SELECT * FROM heroes WHERE user_id = ?", birch.id), birch.account.stored
    await ash.slash("explore")
    await server.play(ash, in_round(2))
    before = ACTIVITY_CODEC.write(ash.activity.state)
    board = ash.board
    await server.world.restart()
    assert ACTIVITY_CODEC.write(ash.activity.state) == before
    assert ash.activity.deadline is None
    activity = await server.play(ash)
    assert activity.message_id == board.id
    assert "The boss is beaten" in text_of(board)
    hero = ash.hero
    assert hero.expeditions_finished == 1
    assert hero.battles_won >= 4
    assert hero.level > 1
    assert hero.cleared == {"thornwood": ["easy"]}
    assert "Ember Crags** is open" in text_of(board)
    assert (server.sql("SELECT * FROM heroes WHERE user_id = ?", birch.id), birch.account.stored) == bystander


async def test_four_players_beat_a_boss_across_a_restart_and_set_out_again(server, ash, birch, cedar, dune):
    watcher = await server.add_player("Elm").made("ranger")
    untouched = watcher.account.stored
    await server.party(ash, birch, cedar, dune)
    assert (await watcher.send(f"join:{ash.activity.id}:0", ash.board)).refused("already set out")
    await server.play(ash, in_round(2))
    await ash.act()
    await server.world.restart()
    assert text_of(ash.board).count("✅") == 1
    activity = await server.play(ash)
    assert activity.state.run.outcome == "won"
    assert watcher.account.stored == untouched
    party = (ash, birch, cedar, dune)
    recap = server.board_of(activity)
    assert all(player.hero.expeditions_finished == 1 and player.hero.xp for player in party)
    assert (await watcher.press("again", on=recap)).refused("belongs to other players")
    for player in party:
        await player.press("again", on=recap)
    assert len(birch.run.members) == 4
    assert birch.activity.id != activity.id


@pytest.mark.parametrize("kind", ["ranger", "warden", "mage", "drummer"])
async def test_a_newcomer_is_fighting_within_three_presses(server, kind):
    player = server.players[0]
    await player.slash("explore")
    await player.tap("class", kind, "explore", "", "easy", 0, 0, 0)
    await player.press("pick")
    await player.press("path")
    assert player.run.stage == "battle"
    assert player.run.difficulty == "easy"
    assert player.hero.kind == kind
    assert player.run.battle.field.gentle


@pytest.mark.parametrize("command", ["fight", "skills", "profile", "bag", "shop", "forge", "save", "load", "duel"])
async def test_any_command_that_needs_a_hero_offers_the_classes(server, command):
    player = server.players[0]
    assert "Choose your hero" in (await player.slash(command)).text
    assert "Choose your hero" not in (await player.tap("class")).text
    assert player.hero


async def test_a_newcomer_who_presses_join_picks_a_class_and_is_in(server, ash):
    await ash.slash("explore", party=True)
    newcomer = server.players[1]
    await newcomer.press("join", on=ash.board)
    await newcomer.tap("class")
    assert newcomer.activity.id == ash.activity.id
    assert "Birch" in text_of(ash.board)


async def test_bad_input_is_refused_in_private_and_changes_nothing(server, ash, birch):
    assert (await ash.slash("explore", zone="thornwod")).refused("Did you mean **Thornwood**")
    assert (await ash.slash("explore", zone="3")).refused("opens when you have beaten the boss of Ember Crags")
    assert (await ash.slash("fight", enemy="flame_lord")).refused("not in any zone")
    assert (await ash.slash("load")).refused("Nothing is under way")
    assert (await ash.slash("leave")).refused("not in anything")
    await ash.slash("fight", enemy="Mountain Bandit")
    old = ash.find("attack")
    await ash.press("guard")
    before = server.sql("SELECT * FROM activities")
    prefix = ash.find("attack").removeprefix("attack")
    assert (await ash.send(old)).refused("earlier moment")
    assert (await birch.press("attack", on=ash.board)).refused("belongs to other players")
    assert (await ash.send(f"skill{prefix}:4")).refused("no skill in that slot")
    assert (await ash.send(f"target{prefix}:7")).refused("not standing")
    assert (await ash.send(f"item{prefix}:red_tonic")).refused("not on your belt")
    assert (await ash.send(f"pick{prefix}:0")).refused("not one of the choices")
    assert (await ash.send("attack:x:1")).refused("do not know that button")
    assert (await ash.slash("explore")).refused("already in a fight")
    assert server.sql("SELECT * FROM activities") == before


async def test_a_skill_that_is_not_in_hand_is_named(server, ash):
    while True:
        await ash.slash("fight")
        hero = ash.run.battle.field.heroes[0]
        hand = ash.run.battle.hands[0]
        if missing := [slot for slot, key in enumerate(hero.skills) if key not in hand.cards]:
            break
        await ash.slash("leave")
    answer = await ash.send(ash.find("attack").replace("attack", "skill") + f":{missing[0]}")
    assert answer.refused(f"You hold no {server.pack.skills[hero.skills[missing[0]]].name} card")


async def test_an_offer_cannot_be_rerolled_and_shows_tags_and_damage(server, ash):
    await ash.slash("explore")
    old = ash.board
    offer = text_of(ash.board)
    await server.world.restart()
    ash.channel = server.world.guild.create_text_channel("elsewhere")
    assert (await ash.slash("load")).text == offer
    assert ash.board.channel_id == ash.channel.id
    assert "has moved" in text_of(old)
    assert not ids_of(old)
    assert "304 → " in (await ash.press("details")).text


async def test_leaving_keeps_what_was_banked_and_is_no_defeat(server, ash):
    await ash.slash("explore")
    await server.play(ash, lambda run: run.stage == "battle" and run.step >= 2)
    banked = ash.hero
    await ash.slash("leave")
    assert ash.activity is None
    assert ash.hero == banked
    assert banked.xp
    assert not banked.battles_lost


async def test_a_defeat_shows_what_was_left_and_two_bring_mercy(server, ash):
    server.set_figures({("encounters", key, "attack"): 9000 for key in server.pack.encounters})
    for _ in range(2):
        await ash.slash("fight", enemy="goblin_warrior")
        board = ash.board
        while ash.activity:
            await ash.press("guard")
    assert "Defeat" in text_of(board)
    assert "▰▰▰▰▰ 100%" in text_of(board)
    assert "robs full hands" in text_of(board)
    assert "After two defeats" in (await ash.slash("fight")).text
    assert ash.hero.battles_lost == 2


async def test_a_potion_leaves_the_bag_when_it_is_drunk(server, ash):
    await ash.slash("fight")
    await ash.press("item")
    assert ash.hero.items == {"herb_tonic": 2}
    assert len(ash.run.battle.field.heroes[0].belt) == server.pack.rules.cards.belt - 1


async def test_in_a_party_switches_open_privately_and_set_a_value(server, ash, birch):
    await server.party(ash, birch, command="fight", enemy="goblin_pack")
    assert (await birch.press("details")).private
    panel = birch.last.message
    on = birch.find("hurry", 0, on=birch.last.message)
    for _ in range(2):
        await birch.send(on, panel)
    await birch.press("target", 4)
    hands = ash.run.battle.hands
    assert hands[0].hurry is True
    assert hands[1].hurry is False
    assert hands[1].target == 4
    await birch.press("item")
    assert ash.run.battle.hands[1].choice.ref == "herb_tonic"
    await birch.press("guard")
    await ash.press("attack")
    assert birch.hero.items == {"herb_tonic": 3}
    assert verbs_of(ash.run.battle.field.heroes[1]) == ["guard"]


async def test_details_and_the_whole_log_are_private(server, ash):
    await ash.slash("fight", enemy="mountain_bandit")
    for _ in range(2):
        await ash.press("guard")
    details = await ash.press("details")
    assert details.private
    assert "Order:" in details.text
    assert "A kill gives" in details.text
    log = await ash.tap("log")
    assert "round 1" in log.text
    assert "round 2" in log.text


async def test_the_leader_kicks_and_leadership_passes_on(server, ash, birch, cedar):
    await ash.slash("explore", party=True)
    lobby = ash.board
    for player in (birch, cedar):
        await player.press("join", on=lobby)
    assert (await birch.press("begin")).refused("Only the leader, Ash")
    await ash.press("kick", values=[str(cedar.id)])
    assert (await cedar.press("join", on=lobby)).refused("removed you")
    await ash.press("leave")
    await birch.press("begin")
    assert [player.name for player in birch.activity.state.players] == ["Birch"]
    assert ash.activity is None


async def test_in_a_party_a_veteran_fights_at_the_zones_strength_and_earns_at_their_own(server, ash, birch):
    await birch.change(level=25, realm=2)
    await server.party(ash, birch, command="fight")
    assert [member.hero.level for member in ash.run.members] == [1, 1 + server.pack.rules.party.level_gap]
    await server.play(ash)
    assert birch.hero.xp > 5 * ash.hero.xp > 0


async def test_the_merchant_sells_each_ware_once(server, ash):
    server.set_figures({("rules", "expedition", "paths", "merchant"): 10**6})
    await ash.change(gold=1000)
    await ash.slash("explore")
    await server.play(ash, lambda run: run.stage == "path" and run.step == 2)
    await ash.press("path", [path.kind for path in ash.run.paths].index("merchant"))
    before = ash.hero
    buy = ash.find("buy", "herb_tonic")
    answers = await server.at_once((ash, ash.board, buy), (ash, ash.board, buy))
    assert answers[1].refused("already bought")
    assert ash.hero.gold == before.gold - server.pack.items["herb_tonic"].price
    assert ash.hero.items["herb_tonic"] == before.items["herb_tonic"] + 1
