# Model-written.
enemies:
  hornet_dowager:
    name: 黄蜂太后
    text: 她有四千个女儿，没有一个离开过家。
    tip: 选群攻类强化，盯着她打以保住鼓点，让波及的伤害清理黄蜂。打断蜂王浆，格挡蜂群俯冲。
    moves.hatpin.name: 帽针
    moves.call_the_brood.name: 召唤蜂群
    moves.call_the_brood.text: 唤来 {count} 只黄蜂。
    moves.rising_hum.name: 嗡声渐起
    moves.rising_hum.text: 随后是蜂群俯冲。趁现在削减她的随从。
    moves.swarm_dive.name: 蜂群俯冲
    moves.swarm_dive.text: 造成她攻击力 {power} 的伤害；亮出此招时每有一名随从在场，再加 {power2}。
    moves.royal_jelly.name: 蜂王浆
    moves.royal_jelly.text: 每有一名随从，她就恢复 {power} 的生命，且她一方全体永久获得力量。
    moves.venom_mist.name: 蜂毒喷雾
    moves.venom_mist.text: 使所有人中毒 {rounds} 回合。
    moves.alarm_scent.name: 警戒气味
    moves.alarm_scent.text: 使一名英雄被追猎。嘲讽或掩护可转移标记。
    phases.0.name: 粮仓大开
    phases.0.text: 她开始喷毒，有空位时还会搬出一块蜜脾。砸碎它，所有英雄都能回血。
    phases.1.name: 倾巢而出
    phases.1.text: 黄蜂补满空位，她俯冲得更频繁。每倒下一只，她受到的伤害就更高。
  hornet_daughter:
    name: 黄蜂千金
    text: 她长得随母亲，主要是尾巴那头。
    tip: 她围攻时，姐妹们会跟着蜇。她一倒下，其余敌人就会慌乱，暂时受到更多伤害。
    moves.sting.name: 蜇刺
    moves.mob.name: 围攻
    moves.mob.text: 其他黄蜂各追加一击。
    triggers.0.name: 临终尖鸣
  walking_honeycomb:
    name: 行走的蜜脾
    text: 从蜜蜂那儿抢来的，连抬它的蜜蜂也一起抢了。
    tip: 它的蜂蜡给整个蜂群加护甲。砸碎它，所有英雄都能回血，所以受伤时砸最划算。
    moves.sticky_drip.name: 黏蜜滴落
    moves.sticky_drip.text: 使你减速 {rounds} 回合。
    moves.wax_over.name: 封蜡
    moves.wax_over.text: 给同伴加护甲。
    triggers.0.name: 蜂蜜四溢
statuses:
  swarm_panic:
    name: 蜂群慌乱
    text: 每层使受到的伤害提高 {taken}，最多 {max_stacks} 层。
