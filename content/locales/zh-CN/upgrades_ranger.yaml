# Model-written.
upgrades:
  archers_focus:
    name: 射手专注
    text: 每攻击同一敌人一次，攻速 +{focus}，最多叠加 {focus_stacks} 次。攻速会积攒能量，攒满即可额外射击一次。
    brief: 连攻同一敌人加攻速
  trail_hardened:
    name: 久历风霜
    text: 生命上限 +{max_hp}，暴击率 +{crit}。
    brief: 生命上限与暴击率提高
  advanced_multishot:
    name: 高级连射
    text: 再多射一轮。伤害 -{penalty}。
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
    text: 紧接着多射一轮。伤害 -{penalty}。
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
    text: 每轮多射一支箭，飞向下一名敌人；若只有一名敌人，则仍打向它。伤害 -{penalty}。
    brief: 多射一支箭，但每箭变弱
  light_shafts:
    name: 轻箭杆
    text: "普攻伤害 +{attack_damage}，但技能伤害 -{skill_damage}。"
    brief: 普攻更强，但技能变弱
  running_fire:
    name: 连珠箭
    text: "每普攻 {every} 次，就追加一箭，造成 {power} 普攻伤害，并加 {count} 拍。"
    brief: 普攻可追加射击和鼓点
  spare_bowstring:
    name: 备用弓弦
    text: "每场战斗开始时获得 {count} 拍。鼓点中断时（轰鸣除外），获得 {count2} 拍。"
    brief: 开场和断鼓时获得鼓点
  bottomless_quiver:
    name: 无尽箭袋
    text: "每次普攻使伤害 +{bow_rhythm.dealt}，最多 {bow_rhythm.max_stacks} 层。轰鸣或鼓点中断时全部失去。"
    brief: 普攻叠加增伤，断鼓清空
  take_aim:
    name: 屏息瞄准
    text: "格挡后瞄准 {rounds} 回合：期间稳住鼓点，下一击命中 +{taking_aim.hit}、伤害 +{taking_aim.dealt}。"
    brief: 先格挡，下一击大幅增伤
  yew_warbow:
    name: 紫杉战弓
    text: "技能伤害 +{skill_damage}，但普攻伤害 -{attack_damage}。"
    brief: 技能更强，但普攻变弱
  called_shot:
    name: 指哪打哪
    text: "伤害计入打断进度时 +{breaking}。打断招式时追加一箭，造成 {power} 普攻伤害，并获得 {count} 点法力和 {count2} 拍。"
    brief: 更易打断，打断后追加重箭
  hunters_patience:
    name: 猎人的耐心
    text: "每回合结束时，下一个技能的伤害 +{lying_in_wait.skill_damage}，最多 {lying_in_wait.max_stacks} 层。任何技能都会将其耗尽，治疗也不例外。"
    brief: 等得越久，下个技能越强
  from_the_flank:
    name: 侧翼突袭
    text: "更换目标不会断鼓点。伤害 +{dealt}，但对警觉的敌人改为 -{dealt2}：命中会使目标警觉 {rounds} 回合。"
    brief: 自由换目标，重创新目标
  hit_and_run:
    name: 打了就跑
    text: "每当你击杀敌人或打断招式，获得 {count} 拍、{count2} 点法力，以及相当于自身生命 {power} 的护甲。"
    brief: 击杀或打断得鼓点、法力和护甲
  open_season:
    name: 狩猎季
    text: "更换目标不会断鼓点。命中使目标成为猎物 {rounds} 回合。每回合射击所有猎物，各造成 {power} 普攻伤害。"
    brief: 每回合射击所有命中过的目标
  quick_match:
    name: 速燃引线
    text: "轰鸣伤害 +{crash_damage}，并返还 {count} 拍；若届时已有 {when} 拍（如合奏之后）则不返还。"
    brief: 轰鸣更强，且返还鼓点
  overpacked_heads:
    name: 超量装药
    text: "伤害 +{dealt}，命中 -{hit}。每次射击都是冒险，失手可能断鼓点，但轰鸣必定命中。"
    brief: 伤害大增，但经常失手
  keg_arrow:
    name: 火药桶箭
    text: "轰鸣会眩晕目标，并对所有敌人造成该次伤害的 {power}，但你会失去当前生命的 {power2}。"
    brief: 轰鸣炸全场并眩晕，但耗生命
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
    text: "稳住鼓点。下一击命中 +{hit}、伤害 +{dealt}，命中后结束。"
  lying_in_wait:
    name: 潜伏
    text: "每层使下一个技能的伤害 +{skill_damage}，最多 {max_stacks} 层，使用技能后全部消耗。"
  wary_prey:
    name: 警觉
    text: "拥有侧翼突袭的游侠对它的伤害不升反降。"
  rangers_quarry:
    name: 猎物
    text: "每回合结束时，会被拥有狩猎季的游侠射击。"
