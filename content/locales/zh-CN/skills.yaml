# Model-written.
skills:
  arrow_rain:
    name: 箭雨
    text: 对所有敌人造成 {power} 普攻伤害，并使其本回合的攻击减弱 {power2}。
    brief: 攻击并压制所有敌人
  bell_ringer:
    name: 当头撞钟
    text: 造成 {power} 普攻伤害，并使目标失去本次行动。
    brief: 眩晕一名敌人
  bind_wounds:
    name: 包扎伤口
    text: 为最需要治疗的人恢复 {power2} 生命，并给予 {power} 的护甲。
    brief: 治疗并加护甲，每战一次
  bramble_stance:
    name: 荆棘架势
    text: 本回合受到的伤害降低 {power}。{rounds} 回合内吸引所有攻击，每次都以 {bristling.power} 普攻伤害反击。
    brief: 吸引攻击并逐一反击
  cauterise:
    name: 烙合伤口
    text: 为最需要治疗的人恢复 {power} 生命，并以 {power2} 的威力引爆所有敌人的燃烧。
    brief: 治疗并引爆燃烧，每战一次
  count_in:
    name: 数拍起奏
    text: 造成 {power} 普攻伤害，并为全员额外加 {count} 拍。
    brief: 攻击并为全员加拍
  dawn_strike:
    name: 破晓一击
    text: 招架：造成 {power} 普攻伤害，并使目标本回合的攻击减弱 {power2}。
    brief: 攻击并招架一名敌人
  denting_blow:
    name: 破防重击
    text: 造成 {power} 普攻伤害，破招进度按 {breaking} 计。{rounds} 回合内目标受到的伤害提高 {dented.taken}。
    brief: 易于破招，并使目标凹陷
  falling_gate:
    name: 千斤闸
    text: 造成 {power} 普攻伤害，并使全员获得相当于各自生命 {power2} 的护甲。
    brief: 重击并为全员加护甲
  field_dressing:
    name: 战地急救
    text: 为最需要治疗的人恢复 {power} 生命，并解除其暂时的负面状态。
    brief: 治疗并净化，每战一次
  flame_arrow:
    name: 烈焰箭
    text: 造成 {power} 普攻伤害。直到下回合结束，目标受到的伤害提高 {singed.taken}。
    brief: 目标下回合受伤更多
  flash_freeze:
    name: 急冻
    text: 造成 {power} 普攻伤害，并使所有敌人的行动推迟一回合。
    brief: 推迟所有敌人的行动
  grand_finale:
    name: 盛大终章
    text: 造成 {power} 普攻伤害，每拍再加 {power2}，最多 {up_to} 拍。你的鼓点中断，每位队友加 {count} 拍。
    brief: 耗尽鼓点并传给队友
  heartbeat:
    name: 心跳
    text: 为最需要治疗的人恢复 {power} 生命，再为全员恢复 {power2}，并加 {count} 拍。
    brief: 治疗全员，每战一次
  heartseeker:
    name: 穿心箭
    text: 造成 {power2} 普攻伤害；目标生命低于 {when} 时再加 {power}。
    brief: 终结受伤的敌人
  hold_the_line:
    name: 坚守阵线
    text: 获得相当于生命 {power} 的护甲，持续到耗尽为止，并吸引本回合的攻击。
    brief: 持久护甲，吸引攻击
  hunters_mark:
    name: 猎人印记
    text: 造成 {power} 普攻伤害。若目标在 {rounds} 回合内倒下，每位英雄获得 {rangers_quarry.count} 法力。
    brief: 目标很快倒下则全员回法力
  ice_lance:
    name: 寒冰枪
    text: 造成 {power} 普攻伤害，并使目标的行动推迟一回合。
    brief: 推迟一名敌人的行动
  ignite:
    name: 点燃
    text: 造成 {power} 普攻伤害，并在 {rounds} 回合内每回合燃烧该伤害的 {power2}。
    brief: 猛烈而缓慢的燃烧
  keep_time:
    name: 稳住节拍
    text: 本回合受到的伤害降低 {power}，并为全员加 {count} 拍。
    brief: 格挡并为全员加拍
  mighty_boom:
    name: 震天一擂
    text: 造成 {power} 普攻伤害，并使目标失去本次行动。
    brief: 消耗鼓点眩晕敌人
  pinning_shot:
    name: 钉身箭
    text: 造成 {power} 普攻伤害，并使目标的行动推迟一回合。
    brief: 推迟一名敌人的行动
  power_shot:
    name: 强力射击
    text: 造成 {power} 普攻伤害，破招进度按 {breaking} 计。击杀则返还 {count} 法力。
    brief: 重击，击杀返还法力
  pyre:
    name: 焚身烈火
    text: 造成 {power} 普攻伤害，并以 {power2} 的威力引爆目标的燃烧。
    brief: 重击并引爆燃烧
  quick_nock:
    name: 快手搭箭
    text: 造成 {power} 普攻伤害，并额外加 {count} 拍。
    brief: 射击并多加一拍
  reveille:
    name: 起床号
    text: 使一名倒下的队友以 {power} 生命起身，并为全员恢复 {power2}。
    brief: 唤起倒下者并治疗全员
  rime_veil:
    name: 雾凇帷幕
    text: 用本回合积蓄 {count} 法力，受到的伤害降低 {power}。
    brief: 小幅格挡并积蓄法力
  shadow_siphon:
    name: 暗影汲取
    text: 使目标本回合的攻击减弱 {power}，你下回合的伤害提高 {poised.dealt}。
    brief: 吸取一次攻击，随后增伤
  shield_slam:
    name: 巨盾猛砸
    text: 造成 {power} 普攻伤害。若你有护甲，则全部消耗，再加 {power2}。
    brief: 消耗护甲的猛砸
  step_in:
    name: 挺身而出
    text: 掩护最危险的队友，本回合受到的伤害降低 {power}，并造成 {power2} 普攻伤害。
    brief: 掩护队友，格挡并盾击
  storm_chain:
    name: 闪电链
    text: 造成 {power} 普攻伤害，并对其他敌人造成 {power2}，使其攻击减弱 {power3}。
    brief: 跳向其他敌人并使其麻痹
  storm_roll:
    name: 滚雷鼓
    text: 造成 {power} 普攻伤害，并额外加 {count} 拍。
    brief: 攻击并多加一拍
  thunderbolt:
    name: 落雷
    text: 造成 {power} 普攻伤害。下回合结束时，落雷再造成该伤害的 {power2}。
    brief: 晚一回合落下的重雷
  tumble:
    name: 翻滚
    text: 目标本回合的行动对你落空，你下回合的伤害提高 {poised.dealt}。
    brief: 闪避一名敌人，随后增伤
  wall_of_sound:
    name: 音墙
    text: 本回合全员受到的伤害降低 {power}。
    brief: 消耗鼓点保护全员
  war_chant:
    name: 战吼
    text: 造成 {power} 普攻伤害。{rounds} 回合内全员伤害提高 {empowered.dealt}。
    brief: 全员暂时增伤
  pocket_sand:
    name: 撒沙
    text: 造成 {power} 普攻伤害，并使所有敌人本回合的攻击减弱 {power2}。
    brief: 压制所有敌人
  wild_swing:
    name: 乱挥
    text: 赌一把：造成 {power} 普攻伤害，命中率 -{hit}。
    brief: 便宜而凶猛的一赌
  blood_price:
    name: 血的代价
    text: 造成 {power} 普攻伤害，并消耗你当前生命的 {power2}。
    brief: 消耗生命的重击
  battle_cry:
    name: 战吼
    text: 造成 {power} 普攻伤害，你下回合的伤害提高 {poised.dealt}。
    brief: 呐喊，随后增伤
