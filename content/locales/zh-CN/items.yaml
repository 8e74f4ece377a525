# Model-written.
items:
  acid_flask:
    name: 强酸瓶
    text: 蚀去目标的护甲，造成你攻击 {power} 的伤害，并标记 {rounds} 回合：受到的伤害提高 {marked.taken}。
  afterimage_shoes:
    name: 残影鞋
    text: 它会留下一个替你挨打的人。
  bell_tongue:
    name: 钟舌
    text: 从最后一口大钟上扯下，还盼着能敲响点什么。
  bent_coin:
    name: 弯曲的硬币
    text: 每个到过手的哥布林都咬过它。只能用来卖钱。
  bitterroot:
    name: 苦根
    text: 优先生效。清除全队的灼烧、中毒等临时减益，并使每名英雄获得相当于其生命上限 {power} 的护甲。
  bog_pearl:
    name: 沼泽珍珠
    text: 很美，只要别问里面裹的是什么。只能用来卖钱。
  bottled_winter:
    name: 瓶中寒冬
    text: 优先生效。冰冻所有敌人，使其失去下一次行动。对刚被冰冻或眩晕过的敌人无效。
  camp_broth:
    name: 营地肉汤
    text: 为所有未倒下的英雄恢复生命上限的 {power}。
  cinder_armour:
    name: 熔渣锁甲
  cinder_boots:
    name: 踏灰靴
  cinder_charm:
    name: 不熄炭
  cinder_gloves:
    name: 火钳护手
  cinder_helm:
    name: 烟熏盔
  cinder_weapon:
    name: 余烬烙剑
  eelskin_cloak:
    name: 鳗皮斗篷
    text: 刀剑会滑开，握手也会。
  fenwalker_armour:
    name: 苇编外衣
  fenwalker_boots:
    name: 高跷靴
  fenwalker_charm:
    name: 沼泽幽灯
  fenwalker_gloves:
    name: 防蛭手套
  fenwalker_helm:
    name: 苍鹭兜帽
  fenwalker_weapon:
    name: 鳗骨刃
  ferrymans_purse:
    name: 摆渡人的钱袋
    text: 打架时帮不上忙，打完却总会变沉。
  fire_opal:
    name: 火欧泊
    text: 一粒火星还在里面来回踱步。只能用来卖钱。
  firepot:
    name: 火罐
    text: 对所有敌人造成你攻击 {power} 的伤害，并每回合以你攻击的 {power2} 灼烧它们，持续 {rounds} 回合。
  flawfinder:
    name: 寻瑕镜
    text: 透过这枚镜片，万物都早有裂缝。
  frozen_tear:
    name: 冰封之泪
    text: 在很高的地方，曾有人后悔过。只能用来卖钱。
  gamblers_tea:
    name: 赌徒茶
    text: 抽 {count} 张牌，获得 {count2} 点法力，并加 {count3} 拍。
  golden_tonic:
    name: 黄金药水
    text: 为最需要治疗的人恢复 {flat} 点生命。
  hares_foot_boots:
    name: 兔脚靴
    text: 薄得挡不住刺，快得碰不上刺。
  herb_tonic:
    name: 草药水
    text: 为最需要治疗的人恢复 {flat} 点生命。
  hermits_hood:
    name: 隐士兜帽
    text: 除了杂念，几乎什么也挡不住。
  ironbark_sap:
    name: 铁木树汁
    text: 优先生效。获得相当于生命上限 {power} 的护甲，并加 {count} 拍。
  kings_cordial:
    name: 王室琼浆
    text: 为最需要治疗的人恢复 {flat} 点生命。
  marching_brew:
    name: 行军酿
    text: 优先生效。为全员加 {count} 拍。{rounds} 回合内，全员的鼓点都不会因噤声或未命中而中断。
  mirrorsteel_armour:
    name: 棱镜甲
  mirrorsteel_boots:
    name: 回声履
  mirrorsteel_charm:
    name: 第二重倒影
  mirrorsteel_gloves:
    name: 裁镜之手
  mirrorsteel_helm:
    name: 无面假面
  mirrorsteel_weapon:
    name: 镜刃
  mute_bell:
    name: 哑铃铛
    text: 纯银打造，奉王命割去了铃舌。只能用来卖钱。
  ox_draught:
    name: 蛮牛药剂
    text: 获得 {stacks} 层力量，持续 {rounds} 回合，每层使伤害提高 {empowered.dealt}；并加 {count} 拍。
  prism_shard:
    name: 棱镜碎片
    text: 它映出的是片刻之前的房间。只能用来卖钱。
  red_tonic:
    name: 红药水
    text: 为最需要治疗的人恢复 {flat} 点生命。
  rimeguard_armour:
    name: 冰川板甲
  rimeguard_boots:
    name: 冰爪靴
  rimeguard_charm:
    name: 不融雪花
  rimeguard_gloves:
    name: 雪豹爪套
  rimeguard_helm:
    name: 凝霜面甲
  rimeguard_weapon:
    name: 冰凌之牙
  satchel:
    name: 挎包
    text: 背包永久增加 {space} 格。越买越贵。
  slag_maul:
    name: 熔渣重锤
    text: 它总是迟到，但没人抱怨过第二次。
  smoke_pot:
    name: 烟雾罐
    text: 优先生效。致盲所有敌人 {rounds} 回合：命中 -{blinded.hit}。
  spark_water:
    name: 灵光水
    text: 获得 {count} 点法力，并加 {count2} 拍。
  thornwood_armour:
    name: 荆条背心
  thornwood_boots:
    name: 苔藓靴
  thornwood_charm:
    name: 橡果护符
  thornwood_gloves:
    name: 偷猎者手套
  thornwood_helm:
    name: 树皮帽
  thornwood_weapon:
    name: 荆木棍
  thunder_ale:
    name: 雷霆麦酒
    text: 为你的鼓点加 {count} 拍。
  thunderhide_armour:
    name: 鼓皮披风
  thunderhide_boots:
    name: 行军靴
  thunderhide_charm:
    name: 战鼓之心
  thunderhide_gloves:
    name: 滚雷拳套
  thunderhide_helm:
    name: 喧嚣之冠
  thunderhide_weapon:
    name: 初雷
  waking_salts:
    name: 醒神盐
    text: 使一名倒下的队友以生命上限的 {power} 复活，你获得相当于自身生命上限 {power2} 的护甲。
