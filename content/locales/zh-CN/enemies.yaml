# Model-written.
enemies:
  ash_roc:
    name: 灰烬巨鹏
    text: 她的蛋不用孵，站远点就行。
    tip: 她的蛋会定时爆炸。要么逐个砸碎、断掉鼓点，要么保住鼓点、格挡爆炸。
    moves.talons.name: 利爪
    moves.ash_gust.name: 灰烬狂风
    moves.stoop.name: 俯冲
    moves.lay_egg.name: 下蛋
    moves.lay_egg.text: 又一颗蛋冒起了烟。
  aurora_moth:
    name: 极光蛾
    text: 你舍不得用的每一点灵光，都在招引它。
    tip: 冷光预告时，你的法力越多，伤害越高。把法力花掉。
    moves.sip.name: 啜吸
    moves.sip.text: 吸走 {count} 点法力。
    moves.cold_light.name: 冷光
    moves.cold_light.text: 你的法力越多，伤害越高。
  bellows_toad:
    name: 风箱蟾蜍
    text: 从前铁匠们爱养它，那时铁匠还经得起消耗。
    tip: 它一口气就能让灼烧瞬间爆发。先解决点火的家伙。
    moves.tongue_lash.name: 舌鞭
    moves.fan_the_flames.name: 煽风点火
    moves.fan_the_flames.text: 以 {power2} 的威力引爆剩余的灼烧。
    moves.belly_flop.name: 肚皮压顶
  berserk_troll:
    name: 狂暴巨魔
    text: 它这辈子只弄懂过一件事：疼。
    triggers.0.name: 血怒
    tip: 它血越少，下手越重。尽早攒起鼓点，留着大招收尾。
    moves.club.name: 棒击
    moves.bellow.name: 咆哮
    moves.uproot.name: 倒拔巨树
    moves.last_charge.name: 亡命冲锋
    phases.0.name: 凶性大发
    phases.0.text: 它下手更重，专挑弱者。
    phases.1.name: 狂乱
    phases.1.text: 它的攻击现在无视你的防御。
    phases.2.name: 同归于尽
    phases.2.text: 它不要命地扑来，自己也会受伤。要么了结它，要么格挡。
  bloat_leech:
    name: 鼓胀水蛭
    text: 今天早上，它还只有拇指大。
    tip: 它每吸一口就胀一圈，吸满两口便全数喷回。格挡吸血，它就一无所获。
    moves.drink.name: 吸血
    moves.drink.text: 它会胀大并恢复少许生命，格挡可阻止。
    moves.disgorge.name: 喷吐
  bog_horror:
    name: 沼泽恶怪
    text: 它大半在水里。这水大半是它。
    triggers.0.name: 毒雾渐浓
    tip: 毒雾每回合都在变浓，格挡也挡不住。只能拼速度。
    moves.tendril.name: 触须
    moves.sink.name: 下沉
  bracken_stag:
    name: 蕨角雄鹿
    text: 同一丛灌木，它已在头上顶了一百个秋天。
    tip: 它先积攒护甲，再发起冲锋。趁那一回合打碎护甲，冲锋就会弱得多；打不碎就格挡。
    moves.antler_jab.name: 角刺
    moves.stamp.name: 践踏
    moves.gather_thorns.name: 聚拢荆棘
    moves.gather_thorns.text: 获得护甲。只要护甲还在，随后的冲锋就更猛。
    moves.thicket_charge.name: 荆丛冲锋
  briar_hog:
    name: 荆棘刺猬
    text: 一丛长了四条短腿的暴脾气树篱。
    tip: 它蜷起来时打不动，先把牌留着。随后它会滚过来，记得格挡。
    moves.nip.name: 轻咬
    moves.curl_up.name: 蜷缩
    moves.curl_up.text: 本回合受到的伤害降低 {power}。接着就会滚过来。
    moves.bowl_over.name: 滚撞
  card_sharp:
    name: 老千
    text: “抽一张吧。”他说。抽出来的是你的牌。
    tip: 你手牌越多，他的满堂红就越疼，牌多了还会被偷。有牌就出。
    moves.paper_cut.name: 纸牌割
    moves.wild_deal.name: 乱发牌
    moves.wild_deal.text: 所有人抽一张牌。
    moves.palm.name: 藏牌
    moves.palm.text: 偷走一张牌。
    moves.full_house.name: 满堂红
    moves.full_house.text: 你的手牌越多，伤害越高。
  cave_guardian:
    name: 洞穴守卫
    text: 它被雕来守一扇门。那扇门早已朽尽。
    tip: 它比看上去快，一身石头能扛下大半攻击。格挡塌方，剩下的交给战鼓。
    moves.stone_fist.name: 石拳
    moves.cave_in.name: 塌方
    moves.petrify.name: 石化
  cinder_imp:
    name: 余烬小鬼
    text: 它只是想和你分享。
    tip: 它的热炭砸着不疼，烧起来要命。格挡就不会被点着。
    moves.scratch.name: 抓挠
    moves.hot_coal.name: 热炭
    moves.hot_coal.text: 灼烧 {rounds} 回合，格挡可免。
  court_usher:
    name: 宫廷司仪
    text: 一根手指，竖在曾是嘴唇的地方。
    tip: 不格挡他的噤声，鼓点就会中断。他会提前一回合预告。
    moves.black_rod.name: 黑杖
    moves.hush.name: 噤声
    moves.hush.text: 打断所有未格挡者的鼓点。
  eavesdropper:
    name: 窃听者
    text: 它倒挂在房梁上，记下一个个名字。
    tip: 谁的鼓点到了两拍，它就扑向谁。格挡俯冲来保住鼓点，或者干脆靠出牌取胜。
    moves.wing_clip.name: 翼击
    moves.listen.name: 偷听
    moves.listen.text: 它一动不动地挂着，数你的拍子。
    moves.denounce.name: 告发
  ember_wisp:
    name: 余烬鬼火
    text: 女巫唯一的蜡烛。它和你一样怕冷。
    tip: 它的灼烧不强，但女巫一见灼烧就会放冰霜震击。先掐灭它，最后的余温会催快所有人的战鼓。
    moves.kindle.name: 引燃
    moves.flicker.name: 摇曳
    triggers.0.name: 余温
  felt_knight:
    name: 毛毡骑士
    text: 裹了四十层衬垫，从没人听见他走近。
    tip: 他挺身而出时，所有单体攻击都会打在衬垫上。那回合先留着牌，之后再打他身后的家伙。
    moves.padded_mace.name: 包毡钉锤
    moves.step_in.name: 挺身而出
    moves.step_in.text: 本回合引走所有单体攻击，并减伤 {power}。
    moves.smother.name: 捂闷
  figment:
    name: 幻影
    text: 它不是真的，刀却是真的。
    tip: 它一碰就碎，但会跟着其他幻影追击。用范围攻击清场，就不必断掉鼓点。
    moves.false_knife.name: 虚幻之刃
  fire_egg:
    name: 火蛋
    text: 它在滴答作响。蛋不该这样。
    tip: 爆炸前它什么也不做。要么提前砸碎，要么在那回合格挡。
    moves.smoulder.name: 闷烧
    moves.smoulder.text: 蛋壳又亮了一些。
    moves.shell_burst.name: 蛋壳爆裂
  flame_lord:
    name: 烈焰领主
    text: 大山的怒火，戴上了王冠。
    tip: 格挡烈焰风暴和地狱火。放完地狱火他会力竭一回合，留个大招等着。
    moves.flame_wave.name: 烈焰波
    moves.flame_wave.text: 引爆剩余的灼烧。
    moves.strike.name: 猛击
    moves.molten_plate.name: 熔岩甲
    moves.firestorm.name: 烈焰风暴
    moves.hellfire.name: 地狱火
    moves.exhausted.name: 力竭
    moves.exhausted.text: 他本回合什么也不做。
    phases.0.name: 暴怒
    phases.0.text: 他攻势更猛，还会提前两回合召唤烈焰风暴。落下时记得格挡。
    phases.1.name: 垂死挣扎
    phases.1.text: 他不再防御。地狱火将至，只提前一回合预告。务必格挡。
  frost_witch:
    name: 冰霜女巫
    text: 四百年前，她只求一个清静的冬天。
    tip: 数着她的霜气，格挡暴风雪。连用同一系别，对她的伤害会减半，要换着来。
    moves.blizzard.name: 暴风雪
    moves.frost_shock.name: 冰霜震击
    moves.frost_shock.text: 以粗暴的方式扑灭灼烧。
    moves.ice_wall.name: 冰墙
    moves.gather_cold.name: 凝聚寒气
    moves.gather_cold.text: 她在等待。接下来就是暴风雪。
    moves.ice_spike.name: 冰刺
  furnace_wyrm:
    name: 熔炉巨龙
    text: 这座山，从来只是它的被子。
    tip: 格挡熔炉吐息，就不会被点着。然后趁它喘息时猛攻。
    moves.rake.name: 爪扫
    moves.wingbeat.name: 振翅
    moves.furnace_breath.name: 熔炉吐息
    moves.furnace_breath.text: 灼烧 {rounds} 回合，格挡可免。
    moves.gasp.name: 喘息
    moves.gasp.text: 它咽喉大开，本回合受到的伤害提高 {exposed.taken}。
    phases.0.name: 彻底苏醒
    phases.0.text: 它喷火更早也更勤。格挡吐息，留个大招等它喘息。
    phases.1.name: 残焰将熄
    phases.1.text: 它的鳞片已经脱落，但灼烧增强了 {over_time}。一次格挡也别漏，其余回合全力输出。
  glacier_crab:
    name: 冰川巨蟹
    text: 它一年只挪一步，而且几乎全在最后一刻。
    tip: 连用同一系别，它的壳会减伤 {adapts}。每一击都换个系别。
    moves.claw.name: 钳击
    moves.refreeze.name: 再冻结
    moves.refreeze.text: 长出一层护甲。
    moves.calving.name: 冰崩
  glass_duellist:
    name: 琉璃剑客
    text: 她看过你的绝活了，还有几点意见。
    tip: 你最近三回合用的技能越多，她的还击越狠。在那之前只用普攻，或者格挡。
    moves.lunge.name: 突刺
    moves.flourish.name: 剑花
    moves.en_garde.name: 起手式
    moves.en_garde.text: 本回合受到的伤害降低 {power}，同时观察你。接下来就是还击。
    moves.riposte.name: 还击
    moves.riposte.text: 你最近用的技能越多，伤害越高。
  glass_urchin:
    name: 琉璃海胆
    text: 有人摔了一盏吊灯，吊灯记仇了。
    tip: 它竖刺时，每一击都会有一部分反弹给你。把大招留到其他回合。
    moves.prick.name: 扎刺
    moves.bristle.name: 竖刺
    moves.bristle.text: 本回合反弹每次攻击 {glass_spines.thorns} 的伤害。接着尖刺就会射出。
    moves.spine_storm.name: 尖刺风暴
  goblin_king:
    name: 哥布林王
    text: 王冠是他掷骰子赢来的，骰子是他自带的。
    tip: 他扔王座前总会预告。砸下来时格挡，其余时候只管打。
    moves.sceptre.name: 权杖
    moves.table_flip.name: 掀桌
    moves.pepper_pot.name: 胡椒罐
    moves.pepper_pot.text: 致盲所有未格挡的人。
    moves.boast.name: 吹嘘
    moves.boast.text: 他历数自己的胜仗。没花多久。
    moves.thrown_throne.name: 飞掷王座
    moves.wheeze.name: 喘粗气
    moves.wheeze.text: 他上气不接下气，本回合受到的伤害提高 {exposed.taken}。
    phases.0.name: 御前舞曲
    phases.0.text: 笛手每吹一曲，他就更凶一分。按“目标”，先解决笛手。
    phases.1.name: 大王撒泼
    phases.1.text: 王座飞得更勤了。格挡它，再趁他喘气时使出最强技能。
  goblin_pack:
    name: 哥布林团伙
    text: 三个哥布林，一个主意。
    tip: 只要活着，它们就会跟着同伴补刀。尽快放倒一个，整伙的伤害都会降低。
    moves.stab.name: 捅刺
    moves.scatter.name: 四散
  goblin_piper:
    name: 哥布林笛手
    text: 他只会一首曲子，谁听了都想打人。
    tip: 他每吹一曲，同伴的伤害就永久提高。按“目标”，先解决他。
    moves.war_jig.name: 战斗舞曲
    moves.war_jig.text: 本场战斗中，他的同伴伤害提高 {empowered.dealt}。
    moves.pipe_whack.name: 抡笛子
  goblin_warrior:
    name: 哥布林战士
    text: 一身瘦骨，披着偷来的铁片。它闻得到伤口。
    tip: 它死咬生命不足一半的英雄，还专偷牌多的人。把牌打出去。
    moves.slash.name: 劈砍
    moves.cower.name: 抱头蹲防
    moves.sneak_attack.name: 偷袭
  headsman:
    name: 刽子手
    text: 他发现，事后大家都安静多了。
    tip: 处决会落在鼓声最响的人头上，鼓点已翻倍的更是要命。格挡它，保住鼓点。
    moves.haft.name: 斧柄击
    moves.clear_the_court.name: 清场
    moves.whet.name: 磨斧
    moves.whet.text: 他试了试斧刃。接下来就是处决。
    moves.sentence.name: 处决
    moves.sentence.text: 你的鼓点达到 {when} 拍时，伤害更高。
  marsh_adder:
    name: 沼泽蝰蛇
    text: “咬一口没什么。”它说，然后静静等着。
    tip: 它的毒会叠加，每咬一口都会刷新。格挡深咬，这一口的毒就进不来。
    moves.bite.name: 啃咬
    moves.deep_fangs.name: 深咬
    moves.deep_fangs.text: 施加 {stacks} 层中毒，格挡可免。
  mirror_mage:
    name: 镜像法师
    text: 它本没有脸，直到你送来一张。
    tip: 它会把你上一个技能原样奉还。放完大招就格挡，或者喂它个无害的技能。
    moves.reflection.name: 映照
    moves.reflection.text: 照搬它记得的最近一个技能。
    moves.shard.name: 碎片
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
  mountain_bandit:
    name: 山贼
    text: 他有买路钱要收，也有收钱用的斧子。
    tip: 他举斧之后就是当头劈。格挡住，鼓点就不会断。
    moves.hack.name: 乱砍
    moves.heft.name: 举斧
    moves.chop.name: 当头劈
  nesting_doll:
    name: 套娃
    text: 家里总还有别人。
    triggers.0.name: 另有其人
    tip: 它碎掉时会走出两个幻影。留一两张牌对付它们。
    moves.wobble.name: 摇晃
    moves.topple.name: 倒砸
  old_snapjaw:
    name: 巨颚老鳄
    text: 摆渡人一直以为它是个码头。
    tip: 它在水下不受伤害，趁那回合治疗，或用普攻抽牌。它出水就是死亡翻滚，记得格挡。
    moves.foul_bite.name: 腐臭撕咬
    moves.tail_wave.name: 甩尾掀浪
    moves.submerge.name: 潜水
    moves.submerge.text: 本回合不受伤害。接下来就是死亡翻滚。
    moves.death_roll.name: 死亡翻滚
  pale_huntsman:
    name: 苍白猎手
    text: 他总让猎物先跑，一直跑到悬崖边。
    tip: 狼活着时他下手更重，所以先打狼。格挡冰矛，否则会白丢一回合。
    moves.whip.name: 鞭打
    moves.winter_horn.name: 凛冬号角
    moves.winter_horn.text: 夺走所有人 {count} 点法力。
    moves.ice_spear.name: 冰矛
    moves.ice_spear.text: 将你冰冻，格挡可免。
  powder_beetle:
    name: 火药甲虫
    text: 它以硫磺为食，努力不打嗝。
    triggers.0.name: 连环爆炸
    tip: 死掉一只，就会炸同伴一脸。趁引线没烧完，集火其中一只。
    moves.pinch.name: 夹击
    moves.backfire.name: 走火
  prism_queen:
    name: 棱镜女王
    text: 她造这座迷宫，是为了时刻看得见自己。
    tip: 格挡聚光灼射。她越碎学得越精，带上两个系别轮流用。
    moves.splinter.name: 裂片
    moves.spectrum.name: 七色光
    moves.glare.name: 强光
    moves.glare.text: 致盲所有未格挡的人。
    moves.burning_glass.name: 聚光灼射
    moves.burning_glass.text: 偷走一张牌，格挡可免。
    moves.second_self.name: 分身
    moves.second_self.text: 又一个幻影从墙里走了出来。
    phases.0.name: 千面
    phases.0.text: 幻影前来助阵，还会互相追击。它们一碰就碎，逐个点掉或用范围攻击。
    phases.1.name: 她学会了
    phases.1.text: 连用同一系别，她会减伤 {adapts}。每一击都换个系别。
  puffcap:
    name: 胀气菇
    text: 它一直憋着气，直到别人后悔。
    tip: 它先膨胀，再炸所有人一身。格挡爆发，趁它瘪着时打。
    moves.bump.name: 顶撞
    moves.swell.name: 膨胀
    moves.swell.text: 它灌满了孢子，马上就要爆了。
    moves.spore_burst.name: 孢子爆发
  reed_hag:
    name: 芦苇巫婆
    text: 她包治百病，药方永远是泥巴。
    tip: 你打伤谁她就治谁，还会让你手脚发软。别管她的宠物，先打她。
    moves.ladle.name: 汤勺
    moves.mud_poultice.name: 烂泥膏药
    moves.mud_poultice.text: 治疗她的同伴，但从不治自己。
    moves.marsh_ague.name: 沼泽寒热
  rime_wolf:
    name: 霜狼
    text: 能等到的猎物，它从来不追。
    tip: 它先让你减速，再咬向减速者的喉咙。格挡断筋，它就没有机会。
    moves.worry.name: 撕扯
    moves.hamstring.name: 断筋
    moves.hamstring.text: 使你减速，格挡可免。
    moves.throat_bite.name: 锁喉
  salamander:
    name: 火蜥蜴
    text: 它睡在岩浆里，还嫌漏风。
    triggers.1.name: 烫伤
    tip: 它白热时别打它，否则会被灼烧。它最重的一击也在那回合，正好格挡。
    moves.snap.name: 猛咬
    moves.stoke.name: 蓄热
    moves.stoke.text: 它下回合进入白热，谁打它谁就会被灼烧。
    moves.searing_tail.name: 炽热尾击
  shadow_wizard:
    name: 暗影巫师
    text: 他拿影子换了力量。回来的却是影子。
    tip: 他先削弱你，若到第六回合还没被打伤，就会猛攻。手里留三张牌。
    moves.enfeeble.name: 衰弱术
    moves.shadow_bolt.name: 暗影箭
    moves.veil.name: 暗幕
    moves.night_lance.name: 暗夜之枪
    moves.shadow_curse.name: 暗影诅咒
  silent_king:
    name: 寂静之王
    text: 他让天下的鼓都停了，免得听出自己胸中那面早已不响。
    tip: 每道敕令都要格挡，否则鼓点会中断。最后关头要靠战鼓击垮他，别让鼓声停下。
    moves.dismissal.name: 斥退
    moves.stillness.name: 死寂
    moves.decree.name: 敕令
    moves.decree.text: 打断你的鼓点，格挡可免。
    moves.curfew.name: 宵禁
    moves.last_silence.name: 终末寂静
    moves.last_silence.text: 打断所有未格挡者的鼓点。
    moves.falter.name: 动摇
    moves.falter.text: 他听见了自己的心跳，本回合受到的伤害提高 {exposed.taken}。
    phases.0.name: 群臣起立
    phases.0.text: 一名司仪也来让你噤声。先打司仪，每次噤声和敕令都要格挡。
    phases.1.name: 一声心跳
    phases.1.text: 现在，战鼓翻倍的每一击都会震裂他的王冠。格挡终末寂静保住鼓点，再趁他动摇时猛攻。
    phases.1.triggers.0.name: 王冠开裂
  silver_magpie:
    name: 银喜鹊
    text: 它的窝里垫满了别人的如意算盘。
    tip: 不格挡就会被它偷牌，偷得越多啄得越狠。尽早打下来。
    moves.peck.name: 啄击
    moves.snatch.name: 抢夺
    moves.snatch.text: 偷走一张牌，格挡可免。
  slag_smith:
    name: 熔渣铁匠
    text: 铁早就用完了，他一直拿访客凑合。
    tip: 他越干活皮越硬。先攒着牌，格挡落锤，等他淬火时一口气打出去。
    moves.tongs.name: 火钳
    moves.spray_of_slag.name: 熔渣飞溅
    moves.drop_hammer.name: 落锤
    moves.quench.name: 淬火
    moves.quench.text: 他的硬壳崩落，本回合受到的伤害提高 {exposed.taken}。
  slime_king:
    name: 史莱姆王
    text: 浑身上下，只有王冠不走样。
    tip: 它每回合换一种形态。尖刺时格挡，甲壳时留牌，愈合时猛攻。
    moves.skewer.name: 穿刺
    moves.harden.name: 硬化
    moves.reform.name: 重塑
  snow_ogre:
    name: 雪人巨怪
    text: 几个孩子堆出了他，从此他一直在找他们。
    tip: 不格挡大雪球就会被冰冻，而他专踩冻住的人。
    moves.cuff.name: 巴掌
    moves.great_snowball.name: 大雪球
    moves.great_snowball.text: 将你冰冻，格挡可免。
  storm_herald:
    name: 风暴使者
    text: 它听见极远处的鼓声，特来应和。
    tip: 格挡它的霹雳可以加拍；硬吃则鼓点中断。
    moves.forked_bolt.name: 叉状闪电
    moves.hail.name: 冰雹
    moves.thunderclap.name: 霹雳
    moves.thunderclap.text: 格挡的人获得 {count} 拍，其余人鼓点中断。
    phases.0.name: 雷声滚滚
    phases.0.text: 它对战鼓已翻倍的英雄伤害提高 {dealt}。备好治疗，每次霹雳都要格挡。
    phases.1.name: 云散
    phases.1.text: 它正在消散，闪避提高 {dodge}。开启抢拍，失手也能稳住鼓点。
  straw_sergeant:
    name: 稻草教官
    text: 一个操练用的假人，手拿扫帚，满腹怨气。
    tip: 它的招式和顺序从来不变。格挡大力横扫。
    moves.poke.name: 戳
    moves.big_swing.name: 大力横扫
  tongueless_bell:
    name: 无舌之钟
    text: 它一摆动，万籁俱寂。
    tip: 它每四回合敲响一次，不格挡的人鼓点都会中断。每响一次它就更强，别磨蹭。
    moves.swing.name: 摆荡
    moves.dead_air.name: 凝滞
    moves.silent_toll.name: 无声丧钟
    moves.silent_toll.text: 打断所有未格挡者的鼓点，钟也会变得更强。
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
  veiled_mourner:
    name: 蒙纱哭丧女
    text: 她按钟点收费，提前为你哭丧。
    triggers.0.name: 最后的致意
    tip: 她的棺罩会让抢拍更费法力，死时还会诅咒击倒她的人。把她留到最后。
    moves.cold_hand.name: 冰冷之手
    moves.pall.name: 棺罩
  walking_mountain:
    name: 行走之山
    text: 地图画的时候还是对的。
    tip: 每个命中它的回合都会震开一道裂隙，山崩时全部合拢。赶在山崩前出牌，然后格挡。
    moves.boulder.name: 巨石
    moves.footfall.name: 踏落
    moves.landslide.name: 山崩
    moves.landslide.text: 合拢所有裂隙。
    phases.0.name: 山体松动
    phases.0.text: 每四回合一次山崩。尽早出牌，山崩落下时格挡。
    phases.1.name: 土崩瓦解
    phases.1.text: 它受到的伤害提高 {taken}，但攻击无视你的防御。格挡每次山崩，把它放倒。
  wild_beast:
    name: 野兽
    text: 它被山火赶下了坡，正憋着一肚子气。
    tip: 它动作很快，但冲锋后会露出破绽。格挡冲锋，再用最重的技能回敬。
    moves.gore.name: 獠牙顶撞
    moves.charge.name: 冲锋
