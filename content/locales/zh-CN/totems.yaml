# Model-written.
totems:
  patient_tortoise:
    name: 耐心之龟
    text: "格挡后，下一回合伤害提高 {tortoise_poise.dealt}。"
    brief: 格挡后下回合大增伤
  dry_gourd:
    name: 干葫芦
    text: 回合结束时法力不高于 {when}，则多得 {count} 点。
    brief: 花光法力可多回一些
  thrifty_camel:
    name: 节俭骆驼
    text: "回合结束时若还剩至少 {when} 点法力，获得相当于生命上限 {power} 的护甲。"
    brief: 存着法力可得护甲
  hoarding_squirrel:
    name: 囤粮松鼠
    text: "回合结束时若有至少 {when} 张手牌：随机弃 {count} 张，对目标造成 {power} 普攻伤害。"
    brief: 把多余的牌砸向目标
  paper_butterfly:
    name: 纸蝴蝶
    text: "手牌不超过 {when} 张时（不计正打出的那张），伤害提高 {dealt}。"
    brief: 手牌少时增伤
  running_wolf:
    name: 奔狼
    text: 每击杀一名敌人加 {count} 拍。
    brief: 击杀加拍
  clacking_crab:
    name: 响钳蟹
    text: "每挡下一次攻击，鼓点增加 {count} 拍。"
    brief: 挡下攻击可加鼓点
  grinning_fool:
    name: 咧嘴愚人
    text: 暴击率提高 {crit}。
    brief: 暴击大增
  dawn_rooster:
    name: 报晓雄鸡
    text: 每场战斗的前 {when} 回合伤害提高 {dealt}。
    brief: 开局增伤
  butting_ram:
    name: 抵角公羊
    text: 你的伤害计入破招进度时提高 {breaking}。
    brief: 更快破招
  listening_mouse:
    name: 听风鼠
    text: 对已预告招式的敌人，伤害提高 {dealt}。
    brief: 惩罚预告招式的敌人
  wax_bee:
    name: 蜡蜂
    text: "你打断招式时，每位英雄获得相当于其生命上限 {power} 的护甲。"
    brief: 打断时全队获得护甲
  tireless_woodpecker:
    name: 不倦啄木鸟
    text: "普攻伤害提高 {attack_damage}，但技能伤害降低 {skill_damage}。"
    brief: 普攻更强，技能变弱
  milk_cow:
    name: 奶牛
    text: "普攻伤害降低 {attack_damage}，但每次普攻获得 {count} 点法力。"
    brief: 普攻变弱，但回复法力
  sleeping_bear:
    name: 酣睡之熊
    text: 生命高于 {when} 时，伤害提高 {dealt}。
    brief: 健康时增伤
  camp_rat:
    name: 营地老鼠
    text: "每场战斗获胜后恢复 {after_win} 生命。休息少恢复 {rest} 生命。"
    brief: 胜利回血，休息回血减少
  haggling_monkey:
    name: 砍价猴
    text: "商人的价格降低 {prices}。稀有和传说选项出现的机会提高 {rare_odds}。"
    brief: 商人降价，稀有强化更多
  trophy_lion:
    name: 猎首雄狮
    text: 对精英和首领的伤害提高 {dealt}。
    brief: 对精英和首领增伤
  witchs_cat:
    name: 女巫的猫
    text: "每场战斗开始时获得相当于生命上限 {power} 的护甲，每有一个诅咒再加 {power2}。"
    brief: 开场护甲，诅咒越多越厚
  lodging_ghost:
    name: 借宿幽灵
    text: 身负诅咒时，每回合结束获得 {count} 法力。
    brief: 受诅咒时法力更多
  battle_dove:
    name: 战地白鸽
    text: "被你用技能或药水治疗的英雄，伤害提高 {dove_favour.dealt}，持续 {rounds} 回合（含本回合）。"
    brief: 受你治疗者伤害提高
  paired_dolls:
    name: 成对人偶
    text: 参与连携时，再对该敌人造成 {power} 普攻伤害。
    brief: 连携后再攻击一次
  leaping_frog:
    name: 跳蛙
    text: 对上回合没被你命中的敌人，伤害提高 {dealt}。即使在困难难度，换目标也不会中断鼓点。
    brief: 新目标受伤更多
  echoing_conch:
    name: 回声海螺
    text: 轰鸣后若不足 {when} 拍，则加 {count} 拍。
    brief: 轰鸣后鼓点重启
  marching_elephant:
    name: 行军巨象
    text: 每第五拍对所有敌人造成伤害：每拍 {power} 普攻，最多 {up_to} 拍。
    brief: 长鼓点践踏所有敌人
  waiting_spider:
    name: 守网蜘蛛
    text: 被你破招的敌人在 {rounds} 回合内受到的伤害提高 {broken.taken}。
    brief: 破招效果更持久
  shy_lantern:
    name: 怕风灯笼
    text: "每回合伤害再提高 {lantern_glow.dealt}，最多 {lantern_glow.max_stacks} 层。受到未挡下的攻击时全部清空。"
    brief: 伤害渐增，未格挡则清零
  bolting_horse:
    name: 脱缰烈马
    text: "每用一次技能，伤害提高 {horse_gallop.dealt}，最多 {horse_gallop.max_stacks} 层，普攻或格挡后清空。普攻伤害降低 {attack_damage}。"
    brief: 连用技能增伤，普攻变弱
  brimming_tankard:
    name: 满溢酒杯
    text: 每喝一瓶药水，本场战斗伤害再提高 {tankard_courage.dealt}。
    brief: 药水带来持久增伤
  sheltering_whale:
    name: 庇护之鲸
    text: "你格挡时，每位同伴无论做什么，本回合也会挡下 {power} 的伤害。"
    brief: 一人格挡，同伴皆受庇护
  powder_imp:
    name: 火药小鬼
    text: "被你击杀的敌人会爆炸，对其余所有敌人造成 {power} 普攻伤害。"
    brief: 被你击杀的敌人会爆炸
  hungry_fox:
    name: 饿狐
    text: "伤害提高 {dealt}，但每场战斗后损失 {after_win} 生命，不会因此倒下。"
    brief: 增伤，但每战之后掉血
  circling_shark:
    name: 巡游之鲨
    text: "对生命低于 {when} 的敌人，伤害提高 {dealt}。"
    brief: 对重伤的敌人大增伤
  scapegoat:
    name: 替罪羊
    text: "每回合结束时攻击目标，每有一个诅咒造成 {power} 普攻伤害，最多计 {up_to} 个。"
    brief: 每个诅咒都会攻击目标
  cornered_boar:
    name: 困斗野猪
    text: "生命低于 {when} 时，伤害提高 {dealt}。"
    brief: 低生命时大增伤
  thirsty_bat:
    name: 嗜血蝙蝠
    text: 轰鸣为你恢复 {power} 生命。
    brief: 轰鸣带来治疗
  bottled_storm:
    name: 瓶中风暴
    text: 轰鸣还会对所有敌人造成 {power} 普攻伤害。
    brief: 轰鸣波及整排敌人
  stone_ancestor:
    name: 石像先祖
    text: "普攻伤害降低 {attack_damage}，但每次普攻获得相当于生命上限 {power} 的护甲。"
    brief: 普攻变弱，但获得护甲
  greedy_dragon:
    name: 贪婪巨龙
    text: "伤害提高 {dealt}，但每回合少回复 {mp_regen} 点法力。"
    brief: 伤害大增，法力回复减少
  phoenix_chick:
    name: 凤凰雏鸟
    text: 每场战斗你首次倒下时，一名倒下的英雄（没有别人就是你）以 {power} 生命起身。
    brief: 每场战斗可复起一次
  hunters_moon:
    name: 狩猎之月
    text: "每 {every} 回合的最后一回合月圆，该回合伤害提高 {moon_full.dealt}。"
    brief: 每逢月圆回合伤害大增
  slow_oak:
    name: 迟生橡树
    text: "伤害降低 {dealt}，但每回合结束时伤害提高 {oak_rings.dealt}，每场战斗最多 {oak_rings.max_stacks} 层。"
    brief: 开场较弱，每回合成长
  first_drums_heart:
    name: 初鼓之心
    text: 每场战斗开始时获得 {count} 拍。
    brief: 开局即有鼓点
  falling_star:
    name: 坠星
    text: "轰鸣还会耗尽你的法力追加一击，每点法力造成 {power} 普攻伤害。"
    brief: 轰鸣把全部法力化为伤害
statuses:
  tortoise_poise:
    name: 龟息蓄力
    text: "伤害提高 {dealt}。"
  dove_favour:
    name: 白鸽眷顾
    text: "伤害提高 {dealt}。"
  frog_footprint:
    name: 蛙印
    text: 跳蛙对它没有伤害加成。
  lantern_glow:
    name: 灯火
    text: "每层使伤害提高 {dealt}，受到未挡下的攻击时清空。"
  horse_gallop:
    name: 疾驰
    text: "每层使伤害提高 {dealt}。普攻或格挡后清空。"
  tankard_courage:
    name: 酒胆
    text: "每层使伤害提高 {dealt}。"
  moon_full:
    name: 月圆
    text: "伤害提高 {dealt}。该出大招了。"
  oak_rings:
    name: 年轮
    text: "每层使伤害提高 {dealt}。"
  tender_bruise:
    name: 淤青
    text: "每层使受到的伤害提高 {taken}。格挡后清空。"
  feud_fury:
    name: 寻仇
    text: "伤害提高 {dealt}。"
  overheard:
    name: 行迹暴露
    text: "受到的伤害提高 {taken}。"
  hare_start:
    name: 脱兔
    text: "闪避 +{dodge}。"
  clinging_slag:
    name: 附骨熔渣
    text: 每回合结束时损失生命。
