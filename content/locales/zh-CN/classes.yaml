# Model-written.
classes:
  drummer:
    name: 鼓手
    text: 留着鼓点还是花掉？开局就有鼓点，可以用鼓点挡下攻击。
    strike.name: 鼓击
    milestones.0.triggers.0.name: 行军歌
    milestones.0.text: 每场战斗开始时获得 {count2} 拍。每第五拍为其他英雄各加 {count} 拍。
    milestones.1.text: 始终拥有双击：多打一击。每一击比单有该强化时再弱 {penalty}。
    milestones.2.text: 强化中可能出现巨鼓。
    milestones.3.text: 鼓击伤害提高 {level_bonus}。
    milestones.4.text: 双击已纯熟：每一击恢复那 {penalty} 的伤害。
    milestones.5.text: 鼓击伤害再提高 {level_bonus}。
    milestones.6.triggers.0.name: 起拍
    milestones.6.text: 每场战斗开始时，全员获得 {count} 拍。
  mage:
    name: 法师
    text: 现在还是以后？推迟敌人的行动，召来晚一回合的落雷。
    strike.name: 余烬法弹
    milestones.0.triggers.0.name: 引火
    milestones.0.text: 命中未被灼烧的敌人时将其点燃：每回合造成该次伤害的 {power}，持续 {rounds} 回合。
    milestones.1.text: 始终拥有分叉法弹：多打一发。每一发比单有该强化时再弱 {penalty}。
    milestones.2.text: 强化中可能出现连锁火花。
    milestones.3.text: 法弹伤害提高 {level_bonus}。
    milestones.4.text: 分叉法弹已纯熟：每一发恢复那 {penalty} 的伤害。
    milestones.5.text: 法弹伤害再提高 {level_bonus}。
    milestones.6.triggers.0.name: 法力充盈
    milestones.6.text: 每场战斗开始时额外获得 {count} 点法力。
  ranger:
    name: 游侠
    text: 先杀谁？先做铺垫，再闪开攻击，最后一箭终结。容易上手。
    strike.name: 射箭
    milestones.0.text: 始终拥有连射：多射一轮。每一轮比单有该强化时再弱 {penalty}。
    milestones.1.text: 强化中可能出现飞刀。
    milestones.2.text: 箭矢伤害提高 {level_bonus}。
    milestones.3.text: 连射已纯熟：每一轮恢复那 {penalty} 的伤害。
    milestones.4.text: 箭矢伤害再提高 {level_bonus}。
    milestones.5.text: 自带穿透箭，但穿透时伤害额外 -{pierce_penalty}。
  warden:
    name: 盾卫
    text: 挨哪一下？招架一击，用护甲扛下一击，再把护甲砸出去。
    strike.name: 盾击
    milestones.0.triggers.0.name: 猛推
    milestones.0.text: 每挡下一击，就以 {power} 普攻伤害反击。
    milestones.1.text: 每次远征自带铁之重。
    milestones.2.text: 强化中可能出现攻城巨盾。
    milestones.3.text: 盾击伤害提高 {level_bonus}。
    milestones.4.triggers.0.name: 结阵
    milestones.4.text: 每场战斗开始时，全员获得相当于各自生命 {power} 的护甲。
    milestones.5.text: 盾击伤害再提高 {level_bonus}。
    milestones.6.text: 每次远征自带飞盾。
