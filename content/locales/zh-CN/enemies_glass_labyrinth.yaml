# Model-written.
enemies:
  shadow_wizard:
    name: 暗影巫师
    text: 他拿影子换了力量。回来的却是影子。
    tip: 他先削弱你，若到第六回合还没被打伤，就会猛攻。手里留三张牌。
    moves.enfeeble.name: 衰弱术
    moves.shadow_bolt.name: 暗影箭
    moves.veil.name: 暗幕
    moves.night_lance.name: 暗夜之枪
    moves.shadow_curse.name: 暗影诅咒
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
    tip: 它碎掉时会走出两个幻影。留一两张牌对付它们。
    moves.wobble.name: 摇晃
    moves.topple.name: 倒砸
  figment:
    name: 幻影
    text: 它不是真的，刀却是真的。
    tip: 它一碰就碎，但会跟着其他幻影追击。用范围攻击清场，就不必断掉鼓点。
    moves.false_knife.name: 虚幻之刃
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
