# Model-written.
events:
  blind_carver:
    name: 盲眼雕匠
    text: 她靠手摸出每段木头里的动物，下刀却不怎么小心。
    choices.pay_her_price.name: 照价付钱
    choices.pay_her_price.text: 花钱挑选一个图腾。
    choices.pay_her_price.outcomes.0.text: 她咬了咬钱币，让你顺着架子摸过去。
    choices.hold_the_log.name: 替她扶木头
    choices.hold_the_log.text: "损失 {hurt} 生命，挑选一个图腾。生命须高于 {when}。"
    choices.hold_the_log.outcomes.0.text: 她说这点红色正好衬出木纹。
    choices.sweep_the_shavings.name: 扫刨花
    choices.sweep_the_shavings.text: 一点金币，没有图腾。
    choices.sweep_the_shavings.outcomes.0.text: 她付了钱，还指出你漏扫了哪一块。
  bargaining_well:
    name: 讨价还价的井
    text: 井底的声音有几样好东西，还想知道你叫什么。
    choices.tell_it_your_name.name: 报上名字
    choices.tell_it_your_name.text: 承受一个随机诅咒，挑选一个图腾。
    choices.tell_it_your_name.outcomes.0.text: 水桶满满地升上来。井下有什么正在学你说话。
    choices.drop_in_a_coin.name: 投一枚钱
    choices.drop_in_a_coin.text: "花一点钱：一半机会得到图腾，否则恢复 {heal} 生命。"
    choices.drop_in_a_coin.outcomes.0.text: 它叹了口气，说这是亏本买卖。
    choices.drop_in_a_coin.outcomes.1.text: 它说，这点钱只够买水。
    choices.only_draw_water.name: 只打水
    choices.only_draw_water.text: "恢复 {heal} 生命。"
    choices.only_draw_water.outcomes.0.text: 井水清凉甘甜，只是有点嘟嘟囔囔。
  watched_cairn:
    name: 有主的石冢
    text: 石堆顶上摆着一尊雕像，四周的白骨都头朝外。
    choices.take_the_top_one.name: 拿顶上那尊
    choices.take_the_top_one.text: 打赢一场战斗，然后挑选一个图腾。
    choices.take_the_top_one.outcomes.0.text: 它一拿就起来了。你身后的地面也是。
    choices.dig_to_the_bottom.name: 一挖到底
    choices.dig_to_the_bottom.text: 击败一名精英，除精英奖励外再挑选一个图腾。
    choices.dig_to_the_bottom.outcomes.0.text: 这些石头原来是用来压住什么的。
    choices.add_a_stone.name: 添一块石头
    choices.add_a_stone.text: "不用打，恢复 {heal} 生命。"
    choices.add_a_stone.outcomes.0.text: 盯着你的东西暂时移开了目光。
  curse_eater:
    name: 食咒人
    text: 一个下巴底下掖着餐巾的胖子，问你身上有没有什么脏东西。
    choices.buy_him_dinner.name: 请他吃一顿
    choices.buy_him_dinner.text: 每人付钱。身负诅咒的英雄各解除最早的一个诅咒。
    choices.buy_him_dinner.outcomes.0.text: 他蘸着芥末吃完，还问这是谁的手艺。
    choices.finish_his_plate.name: 吃光他的剩菜
    choices.finish_his_plate.text: "承受一个随机诅咒，恢复 {heal} 生命，挑选一个图腾。"
    choices.finish_his_plate.outcomes.0.text: 很管饱，碗底还沉着一件雕刻。
    choices.carry_his_leftovers.name: 替他带走剩菜
    choices.carry_his_leftovers.text: 承受一个随机诅咒，换一大笔金币。
    choices.carry_his_leftovers.outcomes.0.text: 他出手大方，还叮嘱你别把它焐热了。
    choices.wash_his_spoons.name: 替他洗勺子
    choices.wash_his_spoons.text: 得到一瓶药水。
    choices.wash_his_spoons.outcomes.0.text: 他把自己助消化的药给了你。
  scouring_falls:
    name: 洗罪瀑布
    text: 水势猛得什么都冲得掉。从别人身上冲下来的东西都沉在潭底。
    choices.stand_under_it.name: 站到瀑布下
    choices.stand_under_it.text: "每人损失 {hurt} 生命。身负诅咒的英雄各解除最早的一个诅咒。"
    choices.stand_under_it.outcomes.0.text: 有什么松开了你，顺便带走了一层皮。
    choices.dive_in_the_pool.name: 潜入深潭
    choices.dive_in_the_pool.text: "挑选一个图腾，损失 {hurt} 或 {hurt2} 生命，机会各半。生命须高于 {when}。"
    choices.dive_in_the_pool.outcomes.0.text: 你冻得发青，两手却抓得满满的。
    choices.dive_in_the_pool.outcomes.1.text: 深潭让你挨个见过它的石头，才放你走。
    choices.soak_your_feet.name: 泡泡脚
    choices.soak_your_feet.text: "恢复 {heal} 生命。"
    choices.soak_your_feet.outcomes.0.text: 好几里路的疲惫都冲走了。
  odd_pawnshop:
    name: 古怪当铺
    text: 掌柜不稀罕金子。他打量的，是些你不知道还能卸下来的东西。
    choices.pawn_your_luck.name: 当掉运气
    choices.pawn_your_luck.text: "挑选一个图腾，但本次远征受到的伤害提高 {ill_starred.taken}，休息也无法解除。"
    choices.pawn_your_luck.outcomes.0.text: 他把它装进了一个很小的罐子。
    choices.pawn_your_wits.name: 当掉头脑
    choices.pawn_your_wits.text: "挑选一个图腾，但每场战斗开始时少 {muddled.count} 点法力，抢拍也更贵，休息也无法解除。"
    choices.pawn_your_wits.outcomes.0.text: 这买卖真划算，当完之后尤其这么觉得。
    choices.sell_a_bad_dream.name: 卖一个噩梦
    choices.sell_a_bad_dream.text: 一点金币，毫无损失。
    choices.sell_a_bad_dream.outcomes.0.text: 这个梦他有了，不过没有带鹅的这一版。
  leaning_pole:
    name: 歪斜的图腾柱
    text: 四十张雕刻的脸斜悬在路上，好的都在顶上。
    choices.climb_it.name: 爬上去
    choices.climb_it.text: "机会各半：挑选一个图腾，或摔掉 {hurt} 生命且一无所获。生命须高于 {when}。"
    choices.climb_it.outcomes.0.text: 你踩过三十九个鼻子，爬到了顶。
    choices.climb_it.outcomes.1.text: 第二十张脸打了个喷嚏。
    choices.chop_it_down.name: 砍倒它
    choices.chop_it_down.text: 挑选一个图腾并得到一些金币，但要承受一个随机诅咒。
    choices.chop_it_down.outcomes.0.text: 眼珠是银的。八十只眼睛看着你把它们一一撬下。
    choices.sit_in_its_shade.name: 在柱下乘凉
    choices.sit_in_its_shade.text: "恢复 {heal} 生命。"
    choices.sit_in_its_shade.outcomes.0.text: 它吱呀作响，不过它快倒了已经好些年了。
  masked_dance:
    name: 假面之舞
    text: 戴兽面的舞者围着火转。面具比舞者多，而且每一张都在动。
    choices.dance_until_dawn.name: 跳到天亮
    choices.dance_until_dawn.text: "挑选一个图腾，但损失 {hurt} 生命并且腿脚酸痛：更慢，也更难闪避。"
    choices.dance_until_dawn.outcomes.0.text: 日出时只剩下你，鞋底没了，多了件礼物。
    choices.snatch_a_mask.name: 抢一张面具
    choices.snatch_a_mask.text: 挑选一个图腾，代价是一场战斗或一个随机诅咒，机会各半。
    choices.snatch_a_mask.outcomes.0.text: 乐声停了，所有面具都转了过来。
    choices.snatch_a_mask.outcomes.1.text: 没人拦你。他们只是笑，笑了很久。
    choices.tip_the_drummer.name: 打赏鼓手
    choices.tip_the_drummer.text: "花钱学一段战歌：每场战斗开始时获得 {war_song.count} 拍鼓点。"
    choices.tip_the_drummer.outcomes.0.text: 他慢慢敲了一遍，你就再也忘不掉了。
    choices.watch_from_the_dark.name: 在暗处观看
    choices.watch_from_the_dark.text: "恢复 {heal} 生命。"
    choices.watch_from_the_dark.outcomes.0.text: 醒来时，你的脚还在打拍子。
  heirless_king:
    name: 无嗣之王
    text: 一位死去的国王坐在墓门口，递来一份空着名字的遗嘱。
    choices.sign_as_his_heir.name: 签字继承
    choices.sign_as_his_heir.text: "每人挑选一个图腾。随机一名英雄继承一个诅咒，并损失 {hurt} 生命。"
    choices.sign_as_his_heir.outcomes.0.text: 遗产里还包括家族的老毛病。
    choices.settle_his_debts.name: 替他还债
    choices.settle_his_debts.text: "花一大笔钱，挑选一个图腾并恢复 {heal} 生命。"
    choices.settle_his_debts.outcomes.0.text: 他终于躺下了，把那张好椅子留给了你。
    choices.witness_the_will.name: 只做见证人
    choices.witness_the_will.text: 一点酬金，没有图腾。
    choices.witness_the_will.outcomes.0.text: 他把一切留给了一只路过的甲虫，还付了你辛苦费。
