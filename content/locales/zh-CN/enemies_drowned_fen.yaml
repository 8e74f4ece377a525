# Model-written.
enemies:
  undead_knight:
    name: 亡灵骑士
    text: 他发誓死守这个渡口，却没人告诉他渡口早搬了。
    triggers.0.name: 亡灵结界
    tip: 挨了重击他就会举盾，半血时还会开一次结界。这些时候用普攻就好，最后三分之一要速攻。
    moves.rusted_blade.name: 锈剑
    moves.grave_cleave.name: 断魂斩
    moves.bone_plate.name: 骨甲
    moves.shield_block.name: 举盾格挡
    moves.life_siphon.name: 生命汲取
  slime_king:
    name: 史莱姆王
    text: 浑身上下，只有王冠不走样。
    tip: 它每回合换一种形态。尖刺时格挡，甲壳时留牌，愈合时猛攻。
    moves.skewer.name: 穿刺
    moves.harden.name: 硬化
    moves.reform.name: 重塑
  bog_horror:
    name: 沼泽恶怪
    text: 它大半在水里。这水大半是它。
    triggers.0.name: 毒雾渐浓
    tip: 毒雾每回合都在变浓，格挡也挡不住。只能拼速度。
    moves.tendril.name: 触须
    moves.sink.name: 下沉
  marsh_adder:
    name: 沼泽蝰蛇
    text: “咬一口没什么。”它说，然后静静等着。
    tip: 它的毒会叠加，每咬一口都会刷新。格挡深咬，这一口的毒就进不来。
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
    tip: 你打伤谁她就治谁，还会让你手脚发软。别管她的宠物，先打她。
    moves.ladle.name: 汤勺
    moves.mud_poultice.name: 烂泥膏药
    moves.mud_poultice.text: 治疗她的同伴，但从不治自己。
    moves.marsh_ague.name: 沼泽寒热
  old_snapjaw:
    name: 巨颚老鳄
    text: 摆渡人一直以为它是个码头。
    tip: 它在水下不受伤害，趁那回合治疗，或用普攻抽牌。它出水就是死亡翻滚，记得格挡。
    moves.foul_bite.name: 腐臭撕咬
    moves.tail_wave.name: 甩尾掀浪
    moves.submerge.name: 潜水
    moves.submerge.text: 本回合不受伤害。接下来就是死亡翻滚。
    moves.death_roll.name: 死亡翻滚
  mother_mire:
    name: 泥沼之母
    text: 沉在这里的都归她，而她认定你也会沉。
    tip: 她先播毒，再收割。格挡收割，既能减伤，又能洗去中毒。
    moves.root_lash.name: 根须鞭笞
    moves.black_pollen.name: 黑花粉
    moves.reaping.name: 收割
    moves.reaping.text: 引爆你身上的毒。若格挡，则改为将毒洗去。
    moves.midge_cloud.name: 蚊蚋云
    moves.drink_deep.name: 痛饮
    moves.drink_deep.text: 她用根须汲取沼泽，恢复生命。
    phases.0.name: 她的小宝贝
    phases.0.text: 一条水蛭赶来觅食，她也能治疗了。趁水蛭没胀大先打它，别忘了继续格挡收割。
    phases.1.name: 沼泽翻涌
    phases.1.text: 毒雾每回合变浓，格挡也挡不住。倾尽全力了结她。
    phases.1.triggers.0.name: 毒雾升腾
