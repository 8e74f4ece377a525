# Model-written.
skills:
  arrow_rain:
    name: 箭雨
    text: 对所有敌人造成 {power} 普攻伤害。
  bell_ringer:
    name: 当头撞钟
    text: 盾击造成 {power} 普攻伤害，并使目标眩晕。冷却 {cooldown} 回合。
  bind_wounds:
    name: 包扎伤口
    text: 为最需要治疗的人恢复 {power} 生命。每场战斗限用 {uses} 次。
  bramble_stance:
    name: 荆棘架势
    text: 本回合受到的伤害降低 {power}。{rounds} 回合内嘲讽敌人，每次受击都以 {bristling.power} 普攻伤害反击，并反弹 {bristling.thorns} 的伤害。冷却 {cooldown} 回合。
  cauterise:
    name: 烙合伤口
    text: 为最需要治疗的人恢复 {power} 生命，并为其止血。每场战斗限用 {uses} 次。
  count_in:
    name: 数拍起奏
    text: 造成 {power} 普攻伤害，并为全员额外加 {count} 拍。
  dawn_strike:
    name: 破晓一击
    text: 稳定的圣光一击，造成 {power} 普攻伤害，并使目标目眩 {rounds} 回合，为巨盾猛砸做准备。
  denting_blow:
    name: 破防重击
    text: 盾击造成 {power} 普攻伤害，破招进度按 {breaking} 计。{rounds} 回合内目标受到的伤害提高 {dented.taken}，防御 -{dented.defence}。
  falling_gate:
    name: 千斤闸
    text: 盾击造成 {power} 普攻伤害，并使全员获得相当于各自生命 {power2} 的护甲。冷却 {cooldown} 回合。
  field_dressing:
    name: 战地急救
    text: 为最需要治疗的人恢复 {power} 生命。每场战斗限用 {uses} 次。
  flame_arrow:
    name: 烈焰箭
    text: 稳定的火焰箭，造成 {power} 普攻伤害，并使目标焦灼 {rounds} 回合，为强力射击做准备。
  flash_freeze:
    name: 急冻
    text: 造成 {power} 普攻伤害，冰冻目标，并施加 {stacks} 层寒冷，持续 {rounds2} 回合。冷却 {cooldown} 回合。
  grand_finale:
    name: 盛大终章
    text: 造成 {power} 普攻伤害，每拍再追加 {power2}（最多 {up_to} 拍），且可被战鼓加倍。你的鼓点归零，每位队友增加 {count} 拍。冷却 {cooldown} 回合。
  heartbeat:
    name: 心跳
    text: 为最需要治疗的人恢复 {power} 生命，再为全员恢复 {power2}。每场战斗限用 {uses} 次。
  heartseeker:
    name: 穿心箭
    text: 无视防御，造成 {power} 普攻伤害；若目标生命低于 {when}，再追加 {power2}。
  hold_the_line:
    name: 坚守阵线
    text: 本回合嘲讽敌人，受到的伤害降低 {power}，并获得相当于自身生命 {power2} 的护甲。冷却 {cooldown} 回合。
  hunters_mark:
    name: 猎人印记
    text: 射击造成 {power} 普攻伤害。{rounds} 回合内，目标受到的所有伤害提高 {marked.taken}。
  ice_lance:
    name: 寒冰枪
    text: 稳定的冰矛，造成 {power} 普攻伤害，并使目标寒冷 {rounds} 回合：减速，受到的伤害提高 {chilled.taken}，且会引来雷击。
  ignite:
    name: 点燃
    text: 造成 {power} 普攻伤害，并每回合以该伤害的 {power2} 灼烧目标，持续 {rounds} 回合。已有更强的灼烧时，保留其强度。冷却 {cooldown} 回合。
  keep_time:
    name: 稳住节拍
    text: 本回合受到的伤害降低 {power}，抽 {count} 张牌，并为全员加 {count2} 拍。{rounds} 回合内，全员的鼓点都不会因噤声或未命中而中断。冷却 {cooldown} 回合。
  mighty_boom:
    name: 震天一擂
    text: 双槌齐落，造成 {power} 普攻伤害，命中 -{hit}；目标鸣响时追加 {power2} 和 {count} 拍，并消耗鸣响。破招进度按 {breaking} 计。
  pinning_shot:
    name: 钉身箭
    text: 射击造成 {power} 普攻伤害，并使目标眩晕。冷却 {cooldown} 回合。
  power_shot:
    name: 强力射击
    text: 满弓一箭，造成 {power} 普攻伤害，命中 -{hit}；目标焦灼时追加 {power2} 并消耗焦灼。破招进度按 {breaking} 计。
  pyre:
    name: 焚身烈火
    text: 造成 {power} 普攻伤害，并引爆目标剩余的灼烧，造成其伤害的 {power2}。冷却 {cooldown} 回合。
  quick_nock:
    name: 快手搭箭
    text: 抬手一箭，造成 {power} 普攻伤害，并额外加 {count} 拍。
  reveille:
    name: 起床号
    text: 使一名倒下的队友以 {power} 生命复活。清除全员的临时减益，并每回合恢复 {power2} 生命，持续 {rounds} 回合。每场战斗限用一次。
  rime_veil:
    name: 雾凇帷幕
    text: 本回合受到的伤害降低 {power}，使所有敌人寒冷 {rounds} 回合，并抽 {count} 张牌。冷却 {cooldown} 回合。
  shadow_siphon:
    name: 暗影汲取
    text: 本回合受到的伤害降低 {power}，获得 {count} 点法力，并抽 {count2} 张牌。冷却 {cooldown} 回合。
  shield_slam:
    name: 巨盾猛砸
    text: 整面盾砸下，造成 {power} 普攻伤害，命中 -{hit}；目标目眩时追加 {power2}，获得相当于 {power3} 生命的护甲，并消耗目眩。破招进度按 {breaking} 计。
  step_in:
    name: 挺身而出
    text: 掩护处境最危险的队友 {rounds} 回合，获得相当于自身生命 {power} 的护甲，并以盾击造成 {power2} 普攻伤害。冷却 {cooldown} 回合。
  storm_chain:
    name: 闪电链
    text: 造成 {power} 普攻伤害，再跃向其他所有敌人，各造成 {power2}。
  storm_roll:
    name: 滚雷鼓
    text: 稳定的雷鸣滚奏，造成 {power} 普攻伤害，并使目标鸣响 {rounds} 回合，为震天一擂做准备。
  thunderbolt:
    name: 落雷
    text: 召下闪电，造成 {power} 普攻伤害，命中 -{hit}；对每个寒冷的敌人追加 {power2}。破招进度按 {breaking} 计。
  tumble:
    name: 翻滚
    text: 就地一滚：本回合受到的伤害降低 {power}，并抽 {count} 张牌。
  wall_of_sound:
    name: 音墙
    text: 全员无论做什么都同时格挡，本回合受到的伤害降低 {power}；你获得 {count} 拍。冷却 {cooldown} 回合。
  war_chant:
    name: 战吼
    text: 造成 {power} 普攻伤害。全员伤害提高 {empowered.dealt}，持续 {rounds} 回合。冷却 {cooldown} 回合。
