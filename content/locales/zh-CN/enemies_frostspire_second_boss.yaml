# Model-written.
enemies:
  drift_shepherd:
    name: 牧雪人
    text: 每年秋天，他都把雪从高山牧场赶下来，一次赶完。
    tip: 多选溅射、弹射或穿透的强化，每倒下一只羊他都会受伤。雪崩前先削减羊群，并打断数羊。
    moves.crook.name: 牧杖
    moves.sleet.name: 冻雨
    moves.whistle.name: 口哨
    moves.whistle.text: 再唤来最多 {count} 只母羊。
    moves.avalanche.name: 雪崩
    moves.avalanche.text: 该回合开始时站着的羊越多，伤害越高。
    moves.counting_sheep.name: 数羊
    moves.counting_sheep.text: 冰冻所有人，格挡也没用；他恢复 {power} 的生命。
    moves.hook_a_stray.name: 钩回迷羊
    moves.hook_a_stray.text: 困住一名英雄，直到队友击中他。
    phases.0.name: 羊群下山
    phases.0.text: 母羊补满空位，此后每 {every} 回合若有空位就再来一只。用能波及多个敌人的攻击。
    phases.0.triggers.0.name: 掉队的羊
    phases.1.name: 赶羊入圈
    phases.1.text: 头羊和母羊补上空位。场上有至少 {when} 只羊时，他的伤害提高 {dealt}，别让羊群壮大。
  snow_ewe:
    name: 雪母羊
    text: 一个长了腿的雪堆，别的羊去哪儿它就去哪儿。
    tip: 它倒下时，其他敌人各损失生命上限的 {power}，牧雪人也不例外。用范围攻击顺带收拾它。
    triggers.0.name: 亡羊
    moves.jostle.name: 推挤
  rime_bellwether:
    name: 霜角头羊
    text: 他根本不认得路，可铃铛挂在他脖子上。
    tip: 他的抱团会给同伴护甲，挡下零碎的伤害。他倒下时，其他敌人各损失生命上限的 {power}。
    triggers.0.name: 铃声止息
    moves.curled_horn.name: 盘角
    moves.huddle.name: 抱团
    moves.huddle.text: 其他敌人都获得护甲。
