# Model-written.
festivals:
  longest_night:
    name: 最长的夜
    text: 长夜老人下山来到灯会，要把灯笼一盏盏吹灭。最后一盏灭了，就再没有天亮。
zones:
  lantern_fair:
    name: 冰上灯会
    text: 摊子都摆在结冰的湖面上。黑暗钻进了杂耍棚，它们都想陪你玩。
statuses:
  dusk:
    name: 暮色
    text: 每层使造成的伤害提高 {dealt}，最多 {max_stacks} 层。放出一盏灯笼即可驱散。
  brandy_flames:
    name: 酒焰
    text: 受到的伤害提高 {taken}，但会反弹每次攻击的 {thorns}。
enemies:
  chestnut_roaster:
    name: 炒栗子贩
    text: 一文钱三颗，飞快地，正中脑门。
    tip: 他添完炭，接着就是泼热炭。记得格挡，否则还会灼烧。
    moves.pelt.name: 丢栗子
    moves.stoke.name: 添炭
    moves.stoke.text: 随后是泼热炭。
    moves.hot_coals.name: 泼热炭
    moves.hot_coals.text: 若不格挡，则灼烧 {rounds} 回合。
  runaway_sledge:
    name: 脱缰雪橇
    text: 它甩掉了乘客，从此上了瘾。
    tip: 用伤害或火焰打断它的俯冲。也可以格挡，趁它陷在雪堆里时猛打。
    moves.bark_shins.name: 撞小腿
    moves.downhill_run.name: 冲下坡
    moves.downhill_run.text: 之后它陷进雪堆，受到的伤害提高 {exposed.taken}。
  gingerbread_sentry:
    name: 姜饼哨兵
    text: 出炉时就是立正，至今没人喊过稍息。
    tip: 他抹上糖霜掩护同伴，随后挥起拐杖糖。他一碎，每位英雄都能吃上一口。
    moves.prod.name: 戳刺
    moves.fresh_icing.name: 新抹糖霜
    moves.fresh_icing.text: 获得护甲并掩护一名同伴。随后是拐杖糖。
    moves.sugar_cane.name: 拐杖糖
    triggers.0.name: 饼干渣
  mystery_parcel:
    name: 神秘礼盒
    text: 标签上写着：谁先到就归谁。
    tip: 谁拆开它，谁就获得力量。赶在它自己拆开之前砸开，就是你的。
    moves.ribbon_whip.name: 缎带鞭
    moves.unwrap.name: 拆礼物
    moves.unwrap.text: 它的同伴在本场战斗中获得 {stacks} 层力量。
    triggers.0.name: 正合心意
  stray_mitten:
    name: 落单手套
    text: 它丢了另一半，拿你的凑合也行。
    tip: 它专偷法力多的英雄，格挡可以防住。把法力花掉，或者花在它身上。
    moves.snowball.name: 雪球
    moves.pinch.name: 顺手牵羊
    moves.pinch.text: 若不格挡，则偷走 {count} 点法力。
  lost_caroller:
    name: 迷路歌者
    text: 四十段歌词她全会，调子一句不会。
    tip: 她的第四十段会伤到所有人，还会盖过鼓声。打断它、解决她，或者格挡。
    moves.high_note.name: 飙高音
    moves.fortieth_verse.name: 第四十段
    moves.fortieth_verse.text: 未格挡者的鼓点全部中断。
  flaming_pudding:
    name: 火焰布丁
    text: 从去年冬天泡到现在，一肚子火气。
    tip: 点燃时它受到的伤害大增，但打它的人也会被烫到。打断隆重登场，或者格挡。
    moves.wobble.name: 晃悠
    moves.catch_light.name: 点燃
    moves.catch_light.text: 在 {rounds} 回合内受到更多伤害，并反弹一部分。
    moves.hot_sauce.name: 滚烫酱汁
    moves.grand_entrance.name: 隆重登场
    moves.second_helpings.name: 再来一份
    moves.second_helpings.text: 由格挡的英雄分摊。
  straw_goat:
    name: 稻草山羊
    text: 大家年年扎它，它年年把脚手架吃掉。
    tip: 它每吃一顿都会回血并永久变强。用伤害或火焰打断；它一后退就格挡。
    moves.trample.name: 践踏
    moves.back_up.name: 后退蓄势
    moves.back_up.text: 随后是一头猛撞。
    moves.headlong_butt.name: 一头猛撞
    moves.eat_the_bunting.name: 啃彩旗
    moves.eat_the_bunting.text: 恢复 {power} 的生命，并永久获得力量。
    moves.chew_a_scarf.name: 嚼围巾
    moves.chew_a_scarf.text: 擒住一名英雄，直到队友击中山羊。
  old_longnight:
    name: 长夜老人
    text: 他只是想让大家都好好地、长长地睡一觉。
    tip: 暮色让他一回合比一回合凶，直到你放出笼中灯。留一次爆发或轰鸣来打断熄灯。
    moves.snuffer.name: 灭烛罩
    moves.cold_draught.name: 穿堂寒风
    moves.yawn.name: 打哈欠
    moves.yawn.text: 本回合他受到的伤害提高 {exposed.taken}。
    moves.lights_out.name: 熄灯
    moves.lights_out.text: 攻击所有人，且暮色加深 {stacks} 层。
    moves.cage_a_lantern.name: 捉灯入笼
    moves.cage_a_lantern.text: 又抓走一盏灯笼。放出它即可驱散暮色。
    moves.heavy_quilt.name: 厚棉被
    moves.heavy_quilt.text: 由格挡的英雄分摊。
    moves.tuck_in.name: 掖被角
    moves.tuck_in.text: 擒住一名英雄，直到队友击中他。
    phases.0.name: 午夜
    phases.0.text: 他给自己带了份礼物。抢在他前面拆开。
    phases.1.name: 后半夜
    phases.1.text: 暮色骤然加深，可他也困了。趁他打哈欠时使出最强的技能。
  caged_lantern:
    name: 笼中灯
    text: 这一夜过得太糟，谁靠近它就啐谁。
    tip: 砸开笼子，暮色就会散去。暮色越深，砸得越值。
    moves.spit_wax.name: 啐蜡油
    triggers.0.name: 重见光明
events:
  cider_stall:
    name: 热果酒摊
    text: 锅是热的，勺是大的，摊主已经跑了。
    choices.drain_the_pot.name: 喝干整锅
    choices.drain_the_pot.text: 恢复 {heal} 生命，多半会腿脚酸痛。
    choices.drain_the_pot.outcomes.0.text: 一直暖到脚趾头，只是不知道脚在哪儿。
    choices.drain_the_pot.outcomes.1.text: 原来只是苹果汁。这事不必声张。
    choices.mind_the_stall.name: 帮忙看摊
    choices.mind_the_stall.text: 赚些金币。
    choices.mind_the_stall.outcomes.0.text: 末日当头，生意格外好。
    choices.one_small_cup.name: 只喝一小杯
    choices.one_small_cup.text: 恢复 {heal} 生命。
    choices.one_small_cup.outcomes.0.text: 你在勺子底下压了一枚铜钱。
  thin_ice:
    name: 薄冰
    text: 湖心有东西在闪光，刚好过了警示牌。
    choices.skate_out.name: 滑过去
    choices.skate_out.text: 得到一个图腾，有一半可能损失 {hurt} 生命。
    choices.skate_out.outcomes.0.text: 冰面又唱又哼，到底撑住了。
    choices.skate_out.outcomes.1.text: 东西带回来了，顺便还带回一条鱼。
    choices.keep_to_the_edge.name: 沿着岸边滑
    choices.keep_to_the_edge.text: 获得身轻如燕。
    choices.keep_to_the_edge.outcomes.0.text: 滑到第三圈，你已经不用扶栏杆了。
  lucky_dip:
    name: 摸彩桶
    text: 一桶锯末，埋着奖品。锯末在喘气。
    choices.dig_deep.name: 往深处掏
    choices.dig_deep.text: 得到一项强化，也许要打一场。
    choices.dig_deep.outcomes.0.text: 你抓住了一样好东西。
    choices.dig_deep.outcomes.1.text: 一样好东西抓住了你，还带了朋友。
    choices.pay_a_penny.name: 付一文钱
    choices.pay_a_penny.text: 一件灯会上的货品。
    choices.pay_a_penny.outcomes.0.text: 桶把东西吐出来，还说了声多谢惠顾。
    choices.shout_into_it.name: 朝桶里大喊
    choices.shout_into_it.text: 一点金币。
    choices.shout_into_it.outcomes.0.text: 它掏钱请你走开。
totems:
  snow_globe:
    name: 雪景球
    text: 你打断招式时，获得 {count} 点法力。
    brief: 打断给法力
  sleigh_bells:
    name: 雪橇铃
    text: 你的普通攻击额外增加 {count} 拍鼓点。
    brief: 普攻多加一拍
  hearth_cricket:
    name: 炉边蟋蟀
    text: 你轰鸣时，全员获得相当于各自生命 {power} 的护甲。
    brief: 轰鸣给全员护甲
items:
  paper_lantern:
    name: 纸灯笼
    text: 长夜老人没捉到的一盏，从那以后再没灭过。
  first_light:
    name: 一罐晨光
    text: 最长的夜结束时，由跑在最前面的人装进罐里。
titles:
  lamplighter.name: 点灯人
  night_owl.name: 夜猫子
  toast_of_the_fair.name: 灯会之星
quests:
  a_night_out:
    name: 逛灯会
    text: 在冰上灯会赢下 {goal} 场战斗。
