# Model-written.
quests:
  a_keen_edge:
    name: 磨刀不误
    text: 在休息时磨炼一个技能，并赢得该次远征。
  after_you:
    name: 一唱一和
    text: 与朋友或雇来的同伴触发 {goal} 次连携。
  against_advice:
    name: 偏向虎山行
    text: 在凶兆下赢得 {goal} 次远征。
  back_to_basics:
    name: 返璞归真
    text: 不用技能赢得一场战斗。
  big_finish:
    name: 压轴好戏
    text: 击败 {goal} 名首领，每场都使用轰鸣且不用药剂。
  brace_yourself:
    name: 站稳了
    text: 挡下 {goal} 次攻击。
  cutting_it_fine:
    name: 有惊无险
    text: 在生命不高于 {when} 且未倒下时赢得一场战斗。
  do_your_bit:
    name: 出一份力
    text: 向讨伐首领出击一次。
  every_trick:
    name: 浑身解数
    text: 赢得 {goal} 场战斗，每场至少使用 {when} 次技能。
  expensive_tastes:
    name: 眼光不凡
    text: 打完远征时，累计持有 {goal} 个传说强化。
  fresh_as_a_daisy:
    name: 神清气爽
    text: 赢得 {goal} 场战斗，且剩余生命不低于 {when}。
  heckler:
    name: 专拆大台
    text: 在首领战中打断 {goal} 次预告招式。
  home_for_tea:
    name: 回家喝茶
    text: 在 {when} 回合内赢得一场战斗。
  looking_for_trouble:
    name: 自找麻烦
    text: 击败 {goal} 名精英。
  make_some_noise:
    name: 闹出动静
    text: 使用 {goal} 次轰鸣。
  no_sitting_down:
    name: 马不停蹄
    text: 不休息赢得 {goal} 次远征。
  rude_interruptions:
    name: 恕我打断
    text: 打断 {goal} 次预告招式。
  steady_hands:
    name: 攻守合拍
    text: 赢得 {goal} 场战斗，每场打到 {when} 拍并挡下 {when2} 次攻击。
  stolen_beats:
    name: 见缝插拍
    text: 用抢拍稳住鼓点 {goal} 次。
  stone_sober:
    name: 不靠药劲
    text: 不用药剂击败一名精英。
  the_best_defence:
    name: 以攻代守
    text: 赢得 {goal} 场战斗，且不挡下任何攻击。
  the_common_road:
    name: 同路之人
    text: 打完每日挑战的计分机会，胜负不论。
  the_long_roll:
    name: 鼓声不绝
    text: 在一场战斗中打到 {when} 拍。
  twice_as_loud:
    name: 加倍响亮
    text: 在战鼓翻倍时命中 {goal} 个回合。
  under_a_cloud:
    name: 霉运当头
    text: 身负诅咒赢得一场战斗。
  uphill_work:
    name: 逆坡而上
    text: 在困难难度赢得 {goal} 场战斗。
  well_accessorised:
    name: 披挂齐全
    text: 携带至少 {when} 个图腾赢得一场战斗。
