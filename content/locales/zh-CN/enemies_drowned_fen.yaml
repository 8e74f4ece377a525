# Model-written.
enemies:
  undead_knight:
    name: 亡灵骑士
    text: 他发誓死守这个渡口，却没人告诉他渡口早搬了。
    triggers.0.name: 亡灵结界
    tip: 挨了重击他就会举盾，半血时还会开一次结界。先砍树根，最后三分之一要速攻。神圣能打断他的断魂斩。
    moves.rusted_blade.name: 锈剑
    moves.grave_cleave.name: 断魂斩
    moves.bone_plate.name: 骨甲
    moves.shield_block.name: 举盾格挡
    moves.life_siphon.name: 生命汲取
  slime_king:
    name: 史莱姆王
    text: 浑身上下，只有王冠不走样。
    tip: 它每回合换一种形态。尖刺时格挡，愈合时猛攻。先解决它的同伴。
    moves.skewer.name: 穿刺
    moves.harden.name: 硬化
    moves.reform.name: 重塑
  bog_horror:
    name: 沼泽恶怪
    text: 它大半在水里。这水大半是它。
    triggers.0.name: 毒雾渐浓
    tip: 只要它活着，毒雾每回合都在变浓，格挡也挡不住。越过其他敌人，尽快打倒它。
    moves.tendril.name: 触须
    moves.sink.name: 下沉
  marsh_adder:
    name: 沼泽蝰蛇
    text: “咬一口没什么。”它说，然后静静等着。
    tip: 它的毒会叠加，每咬一口都会刷新。格挡深咬，这一口的毒就进不来；也可以用冰霜打断。
    moves.bite.name: 啃咬
    moves.deep_fangs.name: 深咬
    moves.deep_fangs.text: 施加 {stacks} 层中毒，格挡可免。
  bloat_leech:
    name: 鼓胀水蛭
    text: 今天早上，它还只有拇指大。
    tip: 它每吸一口就胀一圈，吸满两口便全数喷回。格挡吸血，它就一无所获。
    moves.drink.name: 吸血
    moves.drink.text: 它会胀大并恢复少许生命，格挡可阻止。
    moves.disgorge.name: 喷吐
  reed_hag:
    name: 芦苇巫婆
    text: 她包治百病，药方永远是泥巴。
    tip: 你打伤谁她就治谁，还会让你手脚发软。别管她的同伴，先打她。
    moves.ladle.name: 汤勺
    moves.mud_poultice.name: 烂泥膏药
    moves.mud_poultice.text: 治疗她的同伴，但从不治自己。
    moves.marsh_ague.name: 沼泽寒热
  old_snapjaw:
    name: 巨颚老鳄
    text: 摆渡人一直以为它是个码头。
    tip: 先打鸟。用雷电或轰鸣打断血盆大口。它在水下不受伤害，出水就是死亡翻滚，记得格挡。
    moves.foul_bite.name: 腐臭撕咬
    moves.tail_wave.name: 甩尾掀浪
    moves.submerge.name: 潜水
    moves.submerge.text: 本回合不受伤害。接下来就是死亡翻滚。
    moves.death_roll.name: 死亡翻滚
    moves.gaping_maw.name: 血盆大口
    moves.gaping_maw.text: 它会恢复生命；即使格挡，你也会流血。
  mother_mire:
    name: 泥沼之母
    text: 沉在这里的都归她，而她认定你也会沉。
    tip: 先清掉她的巫婆和树根。她先播毒，再收割回血。打断收割，或者格挡以洗去中毒。
    moves.root_lash.name: 根须鞭笞
    moves.black_pollen.name: 黑花粉
    moves.reaping.name: 收割
    moves.reaping.text: 治疗她自己，并引爆你身上的毒。格挡可将毒洗去。
    moves.midge_cloud.name: 蚊蚋云
    moves.drink_deep.name: 痛饮
    moves.drink_deep.text: 她用根须汲取沼泽，恢复生命。
    phases.0.name: 她的小宝贝
    phases.0.text: 一条水蛭赶来觅食，她也能治疗了。趁水蛭没胀大先打它，留一次轰鸣对付收割。
    phases.1.name: 沼泽翻涌
    phases.1.text: 新的树根破土而出，毒雾每回合变浓，格挡也挡不住。倾尽全力了结她。
    phases.1.triggers.0.name: 毒雾升腾
    moves.sinkhole.name: 泥潭陷落
    moves.sinkhole.text: 由格挡的人分摊。
  drowned_squire:
    name: 溺亡侍从
    text: 他弄丢了盾牌，只好把门板扛来。
    tip: 他每隔一回合就掩护伤得最重的同伴。把大牌留到他的空当。
    moves.door_slam.name: 门板猛拍
    moves.bar_the_way.name: 拦路
    moves.bar_the_way.text: 替伤得最重的同伴承受攻击，并减轻伤害。
  swamp_bubble:
    name: 沼气泡
    text: 它往上冒，已经冒了一百年。
    tip: 它会炸伤所有人，格挡也防不住中毒。及时戳破它。打断爆裂只能拖延一阵。
    moves.seep.name: 渗漏
    moves.burst.name: 爆裂
    moves.burst.text: 使所有人中毒，它自己也就此消失。
  tooth_plover:
    name: 牙签鸟
    text: 只要动作够快，这就是沼泽里最安稳的差事。
    tip: 它每剔一次牙，同伴就永久咬得更狠。尽早打下它。嘲讽或掩护能转移它的标记。
    moves.peck.name: 啄击
    moves.clean_teeth.name: 剔牙
    moves.clean_teeth.text: 永久强化它的同伴。
    moves.shrill_cry.name: 尖啼
    moves.shrill_cry.text: 所有敌人都瞄准同一位英雄。
  strangle_root:
    name: 绞杀树根
    text: 它只是想让你留下。
    tip: 即使格挡，拖入水底也会让你弃牌并虚弱。用火焰打断它。攻击树根，可救出被缠住的队友。
    moves.scrape.name: 刮擦
    moves.drag_under.name: 拖入水底
    moves.drag_under.text: 即使格挡，你也会弃 {count} 张牌并陷入虚弱。
    moves.entwine.name: 缠绕
    moves.entwine.text: 缠住一位英雄，直到队友击中树根。
