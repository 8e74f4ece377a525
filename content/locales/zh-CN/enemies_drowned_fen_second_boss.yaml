# Model-written.
enemies:
  fen_ferryman:
    name: 沼泽摆渡人
    text: 他从没到过对岸，也从没退过钱。
    tip: 选增强普攻的强化，因为每个技能他都要收钱。技能留着打断翻船，他收钱时就格挡。
    moves.punt_pole.name: 撑篙
    moves.bilge_water.name: 舱底污水
    moves.open_palm.name: 摊开手掌
    moves.open_palm.text: 他在算你欠了多少。算完就收。
    moves.fares_please.name: 请付船钱
    moves.fares_please.text: 对所有人造成他攻击力 {power} 的伤害；各人每有一层欠船钱再加 {power2}，随后欠账清零。
    moves.capsize.name: 翻船
    moves.capsize.text: 使所有人中毒并虚弱 {rounds} 回合，格挡也免不了。
    moves.boat_hook.name: 船钩
    moves.boat_hook.text: 造成他攻击力 {power} 的伤害；你每有一层欠船钱再加 {power2}。
    moves.overboard.name: 按进水里
    moves.overboard.text: 把一名英雄按在水下，直到队友击中他。
    triggers.0.name: 都上船
    phases.0.name: 船到中流
    phases.0.text: 欠船钱越多，他的船钩越痛，所以多用普攻。一盏新灯笼会顶替倒下的随从。
    phases.1.name: 坐地起价
    phases.1.text: 所有人获得 {stacks} 层欠船钱，他很快就来收，记得格挡。舀水工会顶替倒下的随从。
  tally_lantern:
    name: 记账灯笼
    text: 它给你照路，这个另外收费。
    tip: 它的附加费会加重你的欠账，格挡也没用。打断它，或者先把灯笼打灭。
    moves.marsh_flame.name: 沼火
    moves.surcharge.name: 附加费
    moves.surcharge.text: 每名英雄获得 {stacks} 层欠船钱。
  bilge_bailer:
    name: 舀水工
    text: 他付不起船钱，只好做工抵债，眼看就快还上一成了。
    tip: 每三回合，他会洗掉你的技能留在他同伴身上的状态，并为他们少量回血。
    moves.bucket.name: 水桶
    moves.bail_out.name: 舀水
    moves.bail_out.text: 他的同伴解除暂时的负面状态，并恢复少量生命。
statuses:
  working_passage:
    name: 以工抵渡
    text: 你的普攻伤害提高 {attack_damage}，但每用一个技能就增加一层欠船钱。
  fare_owed:
    name: 欠船钱
    text: 每层使你的技能伤害降低 {skill_damage}，“请付船钱”也打得更痛，最多 {max_stacks} 层。
  poised:
    name: 蓄势
    text: 伤害提高 {dealt}。
  delayed:
    name: 迟滞
    text: 行动推迟一回合。
  storm_cloud:
    name: 雷云
    text: 结束时遭到雷击。
