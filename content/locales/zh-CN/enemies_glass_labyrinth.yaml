# Model-written.
enemies:
  shadow_wizard:
    name: 暗影巫师
    text: 他拿影子换了力量。回来的却是影子。
    tip: 他会弃掉你的手牌，再诅咒血量充足而手牌不足三张的人。第六回合前打伤他，否则他会猛攻。
    moves.enfeeble.name: 衰弱术
    moves.shadow_bolt.name: 暗影箭
    moves.veil.name: 暗幕
    moves.night_lance.name: 暗夜之枪
    moves.shadow_curse.name: 暗影诅咒
    moves.enfeeble.text: 施加虚弱，并弃掉 {count} 张牌。
  mirror_mage:
    name: 镜像法师
    text: 它本没有脸，直到你送来一张。
    tip: 它会把你上一个技能原样奉还。放完大招就格挡，或者喂它个无害的技能。
    moves.reflection.name: 映照
    moves.reflection.text: 照搬它记得的最近一个技能。
    moves.shard.name: 碎片
  glass_urchin:
    name: 琉璃海胆
    text: 有人摔了一盏吊灯，吊灯记仇了。
    tip: 它竖刺时，每一击都会有一部分反弹给你。把大招留到其他回合。
    moves.prick.name: 扎刺
    moves.bristle.name: 竖刺
    moves.bristle.text: 本回合反弹每次攻击 {glass_spines.thorns} 的伤害。接着尖刺就会射出。
    moves.spine_storm.name: 尖刺风暴
  silver_magpie:
    name: 银喜鹊
    text: 它的窝里垫满了别人的如意算盘。
    tip: 不格挡就会被它偷牌，偷得越多啄得越狠。尽早打下来。
    moves.peck.name: 啄击
    moves.snatch.name: 抢夺
    moves.snatch.text: 偷走一张牌，格挡可免。
  nesting_doll:
    name: 套娃
    text: 家里总还有别人。
    triggers.0.name: 另有其人
    tip: 猛攻可以打断倒砸。它倒下时会走出两个幻影，留一两张牌对付它们。
    moves.wobble.name: 摇晃
    moves.topple.name: 倒砸
    moves.topple.text: 攻击并削弱所有人。
  figment:
    name: 幻影
    text: 它不是真的，刀却是真的。
    tip: 一碰就碎，还会跟着其他幻影补刀。用范围攻击清掉它们。
    moves.false_knife.name: 虚幻之刃
  glass_duellist:
    name: 琉璃剑客
    text: 她看过你的绝活了，还有几点意见。
    tip: 你最近用的技能越多，她的还击越狠。用技能打断千刀斩，再格挡还击。
    moves.lunge.name: 突刺
    moves.flourish.name: 剑花
    moves.en_garde.name: 起手式
    moves.en_garde.text: 本回合受到的伤害降低 {power}，同时观察你。接下来就是还击。
    moves.riposte.name: 还击
    moves.riposte.text: 你最近用的技能越多，伤害越高。
    moves.thousand_cuts.name: 千刀斩
    moves.thousand_cuts.text: 所有人都会流血，格挡也没用。
    moves.call_out.name: 点名挑战
    moves.call_out.text: 所有敌人都会瞄准这名英雄。嘲讽或掩护可以转移标记。
  card_sharp:
    name: 老千
    text: “抽一张吧。”他说。抽出来的是你的牌。
    tip: 你手牌越多，满堂红就越疼，他还会因此变强。先攒牌，再一口气打出去打断它。
    moves.paper_cut.name: 纸牌割
    moves.wild_deal.name: 乱发牌
    moves.wild_deal.text: 所有人抽一张牌。
    moves.palm.name: 藏牌
    moves.palm.text: 偷走一张牌。
    moves.full_house.name: 满堂红
    moves.full_house.text: 你的手牌越多，伤害越高，他还会永久变强。
    moves.split_the_pot.name: 平分彩池
    moves.split_the_pot.text: 由所有格挡的英雄分担。
  prism_queen:
    name: 棱镜女王
    text: 她造这座迷宫，是为了时刻看得见自己。
    tip: 玻璃匠会修补她，透镜会强化她，先清理侍从。留一波爆发打断聚光灼射。带上两个系别应付最后阶段。
    moves.splinter.name: 裂片
    moves.spectrum.name: 七色光
    moves.glare.name: 强光
    moves.glare.text: 致盲所有未格挡的人。
    moves.burning_glass.name: 聚光灼射
    moves.burning_glass.text: 点燃所有人。还会偷走一张牌，格挡可免于被偷。
    moves.second_self.name: 分身
    moves.second_self.text: 又一个幻影从墙里走了出来。
    phases.0.name: 千面
    phases.0.text: 幻影补上了侍从的空位，还会互相追击。它们很脆弱，用范围攻击。
    phases.1.name: 她学会了
    phases.1.text: 连用同一系别，她会减伤 {adapts}。每一击都换个系别。若有空位，还会飘来一面新透镜。
    moves.under_glass.name: 玻璃罩
    moves.under_glass.text: 困住一名英雄，直到队友击中施放者。
  pane_bearer:
    name: 搬窗工
    text: 这扇窗，他已经送了十一年。
    tip: 他每隔一回合掩护一名同伴，玻璃还会反弹部分伤害。把大招留到间隙回合。
    moves.sharp_corner.name: 尖角
    moves.mind_the_glass.name: 小心玻璃
    moves.mind_the_glass.text: 掩护一名同伴，并反弹每次攻击 {glass_spines.thorns} 的伤害。
  glazier:
    name: 玻璃匠
    text: 这里什么都会碎，她一天假也没休过。
    tip: 她的重铸会治疗伤得最重的敌人。用冰霜或轰鸣打断，或者先打倒她。
    moves.hot_pipe.name: 滚烫吹管
    moves.recast.name: 重铸
    moves.recast.text: 治疗并净化伤得最重的同伴。
  hourglass:
    name: 沙漏
    text: 它等的可不是什么好事。
    tip: 沙子漏完时，所有人都会受伤流血。用音波或轰鸣打断倒数，或者及时砸碎它。
    moves.grit.name: 扬沙
    moves.last_grain.name: 最后一粒
    moves.last_grain.text: 攻击所有人，并使其流血。
  floating_lens:
    name: 悬浮透镜
    text: 它最擅长小题大做。
    tip: 每次放大都会让它的同伴永久变强。尽早打碎它，或者速战速决。
    moves.hot_spot.name: 光斑
    moves.magnify.name: 放大
    moves.magnify.text: 它的同伴造成的伤害永久提高 {empowered.dealt}。
