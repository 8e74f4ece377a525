# Model-written.
upgrades:
  archers_focus:
    name: 射手专注
    text: 每攻击同一敌人一次，攻速 +{focus}，最多叠加 {focus_stacks} 次。攻速会积攒能量，攒满即可额外射击一次。
    brief: 连攻同一敌人加攻速
  trail_hardened:
    name: 久历风霜
    text: 生命上限 +{max_hp}。
    brief: 生命上限提高
  advanced_multishot:
    name: 高级连射
    text: 再多射一轮。每轮伤害降低 {penalty}。
    brief: 再多射一轮，但每箭变弱
  daggers:
    name: 飞刀
    text: 箭矢首次命中时掷出 {shards} 把飞刀，各造成箭矢 {shard_power} 的伤害，飞向其他敌人；若只有一名敌人，则仍打向它。
    brief: 箭矢命中掷出飞刀
  explosive_arrows:
    name: 爆裂箭
    text: 每次命中都会爆炸，对目标及两侧的敌人造成 {burst} 伤害。
    brief: 箭矢爆炸，波及两侧
  explosive_daggers:
    name: 爆裂飞刀
    text: 飞刀会爆炸，对目标两侧的敌人造成 {shard_burst} 伤害。
    brief: 飞刀爆炸，波及两侧
  extra_spring:
    name: 强力弹簧
    text: 伤害 +{bonus}，并多弹射一次。
    brief: 增伤，多弹射一次
  heavy_explosives:
    name: 烈性炸药
    text: 箭矢的爆炸伤害 +{burst_bonus}。
    brief: 箭矢的爆炸伤害提高
  more_daggers:
    name: 更多飞刀
    text: 多掷出 {shards} 把飞刀。
    brief: 掷出更多飞刀
  multishot:
    name: 连射
    text: 紧接着多射一轮。每轮伤害降低 {penalty}。
    brief: 多射一轮，但每箭变弱
  piercing_arrows:
    name: 穿透箭
    text: 箭矢会穿透到后方的敌人，穿透时伤害 -{pierce_penalty}。
    brief: 箭矢穿透，穿透时伤害降低
  sharp_arrows:
    name: 锋利箭矢
    text: 伤害 +{bonus}。
    brief: 伤害提高
  sharp_daggers:
    name: 锋利飞刀
    text: 飞刀伤害 +{shard_bonus}。
    brief: 飞刀伤害提高
  spring_arrows:
    name: 弹射箭
    text: 伤害 +{bonus}，箭矢会撞墙弹向另一名敌人。
    brief: 增伤，箭矢会弹射
  volley:
    name: 齐射
    text: 每轮多射一支箭，飞向下一名敌人；若只有一名敌人，则仍打向它。每击伤害降低 {penalty}。
    brief: 多射一支箭，但每箭变弱
  light_shafts:
    name: 轻箭杆
    text: "普攻伤害 +{attack_damage}，但技能伤害 -{skill_damage}。"
    brief: 普攻更强，但技能变弱
  running_fire:
    name: 连珠箭
    text: 普攻额外加 {count} 拍。
    brief: 普攻多加一拍
  spare_bowstring:
    name: 备用弓弦
    text: 每场战斗开始时获得 {count} 拍。
    brief: 开局即有鼓点
  bottomless_quiver:
    name: 无尽箭袋
    text: "每次普攻使伤害 +{bow_rhythm.dealt}，最多 {bow_rhythm.max_stacks} 层。轰鸣或鼓点中断时全部失去。"
    brief: 普攻叠加增伤，断鼓清空
  take_aim:
    name: 屏息瞄准
    text: 格挡后，你的下一次命中伤害提高 {taking_aim.dealt}。
    brief: 先格挡，再重击
  yew_warbow:
    name: 紫杉战弓
    text: "技能伤害 +{skill_damage}，但普攻伤害 -{attack_damage}。"
    brief: 技能更强，但普攻变弱
  called_shot:
    name: 指哪打哪
    text: 对已预告招式的敌人，伤害提高 {dealt}。
    brief: 惩罚预告招式的敌人
  hunters_patience:
    name: 猎人的耐心
    text: "每回合结束时，下一个技能的伤害 +{lying_in_wait.skill_damage}，最多 {lying_in_wait.max_stacks} 层。任何技能都会将其耗尽，治疗也不例外。"
    brief: 等得越久，下个技能越强
  from_the_flank:
    name: 侧翼突袭
    text: 对上回合没被你命中的敌人，伤害提高 {dealt}。
    brief: 新目标受伤更多
  hit_and_run:
    name: 打了就跑
    text: 每次击杀获得相当于生命 {power} 的护甲。
    brief: 击杀获得护甲
  open_season:
    name: 狩猎季
    text: 击杀或破招后再射一箭，造成 {power} 普攻伤害。
    brief: 击杀或破招后再射一箭
  quick_match:
    name: 速燃引线
    text: 轰鸣伤害提高 {crash_damage}。
    brief: 轰鸣更强
  overpacked_heads:
    name: 超量装药
    text: 伤害提高 {dealt}，但每一箭都成了可能落空的赌博。
    brief: 大幅增伤，但可能落空
  keg_arrow:
    name: 火药桶箭
    text: 轰鸣还会对所有敌人造成其伤害的 {power}。
    brief: 轰鸣波及所有敌人
builds:
  quickdraw:
    name: 速射
    text: "一回合接一回合地普攻同一目标，绝不让鼓点中断。"
  deadeye:
    name: 神射
    text: "格挡、等待，再把一切押在一个大招上，最好用来打断招式。"
  skirmisher:
    name: 游击
    text: "每回合更换目标，压制整排敌人，靠击杀壮大自己。"
  sapper:
    name: 爆破
    text: "战鼓一响就轰鸣，再尽快攒回五拍，再次轰鸣。"
statuses:
  bow_rhythm:
    name: 弓弦节奏
    text: "每层伤害 +{dealt}，最多 {max_stacks} 层，轰鸣或鼓点中断时结束。"
  taking_aim:
    name: 瞄准
    text: 下一次命中的伤害提高 {dealt}。
  lying_in_wait:
    name: 潜伏
    text: "每层使下一个技能的伤害 +{skill_damage}，最多 {max_stacks} 层，使用技能后全部消耗。"
  wary_prey:
    name: 警觉
    text: 拥有侧翼突袭的游侠对它没有加成。
  rangers_quarry:
    name: 猎物
    text: 倒下时，每位英雄获得 {count} 法力。
