# Model-written.
events:
  abandoned_forge:
    name: 废弃铁匠铺
    text: 铁匠已走了一百年，大山还替她留着炉火。
    choices.pull_out_the_hammer.name: 拔出铁锤
    choices.pull_out_the_hammer.text: 损失 {hurt} 生命，换一把稀有重锤，或炭火里的别的东西。
    choices.pull_out_the_hammer.outcomes.0.text: 锤子拔出来了，还连着小半座炉子。
    choices.pull_out_the_hammer.outcomes.1.text: 锤柄碎成了渣，好在底下还压着别的。
    choices.temper_your_weapon.name: 淬炼武器
    choices.temper_your_weapon.text: 损失 {hurt} 生命，获得锋芒毕露。
    choices.temper_your_weapon.outcomes.0.text: 你用两道眉毛，换来一道漂亮的刃口。
    choices.sift_the_ashes.name: 筛一筛炉灰
    choices.sift_the_ashes.text: 一点金币。
    choices.sift_the_ashes.outcomes.0.text: 粗心的铁匠，一辈子能掉不少银子。
  ambush:
    name: 埋伏
    text: 路越来越窄，前面有块石头刚打了个喷嚏。
    choices.charge_them.name: 冲上去
    choices.charge_them.text: 打一场，学会先下手为强：身轻如燕。
    choices.charge_them.outcomes.0.text: 他们没料到，吓一跳的会是自己。
    choices.stalk_their_camp.name: 摸进营地
    choices.stalk_their_camp.text: 游侠也许能悄悄得手，也可能引发战斗。
    choices.stalk_their_camp.outcomes.0.text: 所有眼睛都盯着路，没人盯着钱箱。
    choices.stalk_their_camp.outcomes.1.text: 他们到底还是留了个放哨的。
    choices.hire_their_scout.name: 雇他们的探子
    choices.hire_their_scout.text: 花钱过路，顺便学学该提防什么：目光如炬。
    choices.hire_their_scout.outcomes.0.text: 他颇为得意地带你看遍了最好的藏身处。
    choices.go_the_long_way.name: 绕远路
    choices.go_the_long_way.text: 不用打，还有空恢复 {heal} 生命。
    choices.go_the_long_way.outcomes.0.text: 就让他们蹲到腿抽筋吧。
  ash_pilgrims:
    name: 灰烬朝圣者
    text: 一群灰衣人赤脚走过炭火，还给你让出了位置。
    choices.walk_the_coals.name: 踏过炭火
    choices.walk_the_coals.text: 损失 {hurt} 生命，获得随机强化，多半还会腿脚酸痛。生命须高于 {when}。
    choices.walk_the_coals.outcomes.0.text: 你大彻大悟，脚底也烧了好几天。
    choices.walk_the_coals.outcomes.1.text: 走到一半，火焰告诉了你一件有用的事。
    choices.buy_holy_fire.name: 买些圣火
    choices.buy_holy_fire.text: 花钱买一个火罐，并在火塘边恢复 {heal} 生命。
    choices.buy_holy_fire.outcomes.0.text: 他们叮嘱你千万别晃。
    choices.fetch_them_water.name: 替他们打水
    choices.fetch_them_water.text: 得到治灼烧的药。
    choices.fetch_them_water.outcomes.0.text: 最年长的那位塞给你一截草根，原来他们都偷偷嚼这个。
  avalanche:
    name: 雪崩
    text: 头顶的山坡清了清嗓子。
    choices.outrun_it.name: 撒腿就跑
    choices.outrun_it.text: 获得身轻如燕，或损失 {hurt} 生命。
    choices.outrun_it.outcomes.0.text: 你从不知道自己能跑这么快。
    choices.outrun_it.outcomes.1.text: 它比看上去快。
    choices.brace_the_shield.name: 架起盾牌
    choices.brace_the_shield.text: 盾卫顶住。损失 {hurt} 生命，获得皮糙肉厚。
    choices.brace_the_shield.outcomes.0.text: 山绕了道。
    choices.duck_under_a_ledge.name: 躲到岩檐下
    choices.duck_under_a_ledge.text: 等它过去，再捡点金币。
    choices.duck_under_a_ledge.outcomes.0.text: 它冲下来一顶帐篷、一只靴子，还有某人的积蓄。
  bandits_grindstone:
    name: 山贼的磨刀石
    text: 营地没人，炖菜还热，磨刀石还在转。
    choices.use_the_stone.name: 借石磨刀
    choices.use_the_stone.text: 获得锋芒毕露。动静不小，主人可能会回来。
    choices.use_the_stone.outcomes.0.text: 火星四溅，没人过来。
    choices.use_the_stone.outcomes.1.text: 一把飞来的汤勺宣告主人到家。
    choices.search_the_bedrolls.name: 翻翻铺盖
    choices.search_the_bedrolls.text: 也许有金币，也许有陷阱让你腿脚酸痛。
    choices.search_the_bedrolls.outcomes.0.text: 山贼信不过钱庄。
    choices.search_the_bedrolls.outcomes.1.text: 山贼也信不过彼此。
    choices.eat_the_stew.name: 吃掉炖菜
    choices.eat_the_stew.text: 恢复 {heal} 生命。
    choices.eat_the_stew.outcomes.0.text: 淡了点，不过你没留字条。
  better_reflection:
    name: 更强的倒影
    text: 镜中人是你，但显然没少下苦功。
    choices.pull_it_through.name: 把它拉出来
    choices.pull_it_through.text: 获得随机强化。损失 {hurt} 生命，并迎战跟出来的东西。
    choices.pull_it_through.outcomes.0.text: 它像穿靴子一样穿进了你的身体。它不是独自来的。
    choices.copy_its_stance.name: 模仿它的架势
    choices.copy_its_stance.text: 获得锋芒毕露，或因学反了而心神不宁。
    choices.copy_its_stance.outcomes.0.text: 原来手肘该放在这儿。
    choices.copy_its_stance.outcomes.1.text: 左和右怕是再也对不上了。
    choices.fix_your_bandages.name: 整理绷带
    choices.fix_your_bandages.text: 恢复 {heal} 生命。
    choices.fix_your_bandages.outcomes.0.text: 它好心地指出了你漏掉的一处。
  buried_drum:
    name: 土中战鼓
    text: 地里露出一圈战鼓的鼓沿，足有磨盘那么大。
    choices.beat_it_hard.name: 用力擂响
    choices.beat_it_hard.text: 获得战歌，开场自带鼓点。会有东西找上门来。
    choices.beat_it_hard.outcomes.0.text: 鼓声钻进你的骨头，也钻进了方圆数里的一切。
    choices.tune_it.name: 为它调音
    choices.tune_it.text: 鼓手为大家赢得战歌，挖鼓要损失 {hurt} 生命。
    choices.tune_it.outcomes.0.text: 满手水泡，轻轻一敲，群山低鸣。
    choices.prise_off_the_studs.name: 撬下鼓钉
    choices.prise_off_the_studs.text: 一点金币。
    choices.prise_off_the_studs.outcomes.0.text: 上好的黄铜，撬下来一声不响。
  court_of_whispers:
    name: 耳语法庭
    text: 法官举起一块牌子，指控你犯有心跳罪。
    choices.demand_combat.name: 要求比武
    choices.demand_combat.text: 获得随机强化。被法警打掉 {hurt} 生命，然后开战。生命须高于 {when}。
    choices.demand_combat.outcomes.0.text: 你大声说了出来，也看清了自己有几分骨气。
    choices.bribe_the_clerk.name: 贿赂书记官
    choices.bribe_the_clerk.text: 买一纸王室赦令，获得庇佑。
    choices.bribe_the_clerk.outcomes.0.text: 那枚印章大得能当护心镜。
    choices.mime_a_defence.name: 比划着辩护
    choices.mime_a_defence.text: 赢得赔偿，或被判有罪而心神不宁。
    choices.mime_a_defence.outcomes.0.text: 陪审团感动得眨了眨眼。
    choices.mime_a_defence.outcomes.1.text: 法官举起一块你永生难忘的牌子。
    choices.await_your_turn.name: 排队候审
    choices.await_your_turn.text: 排着队恢复 {heal} 生命。
    choices.await_your_turn.outcomes.0.text: 谁也不许出声叫你的名字，最后你就走了。
  drum_smugglers:
    name: 私鼓贩子
    text: 挂毯后面，一群亡命徒正在膝盖上打拍子。
    choices.buy_contraband.name: 买点私货
    choices.buy_contraband.text: 花钱买一瓶行军酿，再喝上一杯，神清气爽。
    choices.buy_contraband.outcomes.0.text: 杯子都包了软垫，免得碰出声。
    choices.lead_the_tapping.name: 带头打拍子
    choices.lead_the_tapping.text: 鼓手为大家赢得战歌，彻夜不眠要损失 {hurt} 生命。
    choices.lead_the_tapping.outcomes.0.text: 一群硬汉哭了，哭得很小声。
    choices.run_a_parcel.name: 帮忙送货
    choices.run_a_parcel.text: 报酬丰厚，只要别和卫兵打起来。
    choices.run_a_parcel.outcomes.0.text: 没人问你的面包为什么是圆的，还带背带。
    choices.run_a_parcel.outcomes.1.text: 你绊了一跤，包裹“咚”地一响。
    choices.keep_watch.name: 替他们望风
    choices.keep_watch.text: 得到一瓶雷霆麦酒。
    choices.keep_watch.outcomes.0.text: 他们用一阵无声的掌声感谢你。
  eel_wife:
    name: 鳗婆
    text: 她坐在吊脚楼的廊下，缝着一件还在扭动的东西。
    choices.clear_her_traps.name: 帮她收笼
    choices.clear_her_traps.text: 被咬掉 {hurt} 生命，换一件稀有斗篷或一顿晚饭。
    choices.clear_her_traps.outcomes.0.text: 她数了数你的手指，拿针线活付了工钱。
    choices.clear_her_traps.outcomes.1.text: 鳗鱼进了馅饼，你咬了回去。
    choices.buy_eel_grease.name: 买鳗鱼油
    choices.buy_eel_grease.text: 获得身轻如燕。
    choices.buy_eel_grease.outcomes.0.text: 什么都抓不住你，也不想抓。
    choices.hold_her_thread.name: 帮她牵线
    choices.hold_her_thread.text: 得到解毒的药。
    choices.hold_her_thread.outcomes.0.text: 她说，等空气发绿就嚼这个。
  ferryman:
    name: 摆渡人
    text: 他多年前就淹死了，却从没误过一天工。
    choices.pay_the_fare.name: 付船钱
    choices.pay_the_fare.text: 渡河时歇一歇，恢复 {heal} 生命。
    choices.pay_the_fare.outcomes.0.text: 小船悠悠滑行，你的脚难得是干的。
    choices.cut_his_purse.name: 割他的钱袋
    choices.cut_his_purse.text: 可能得到稀有护符。若被发现，会遭到诅咒并被迫开战。
    choices.cut_his_purse.outcomes.0.text: 钱袋到手，发出一声湿漉漉的轻叹。
    choices.cut_his_purse.outcomes.1.text: 他敲了两下船帮，水里有了回应。
    choices.bail_for_him.name: 帮他舀水
    choices.bail_for_him.text: 一点金币。
    choices.bail_for_him.outcomes.0.text: 他付的硬币，都曾盖在死人的眼睛上。
  field_surgeon:
    name: 战地郎中
    text: 他把你打量一番，喜滋滋地摊开了刀具。
    choices.pay_for_the_best.name: 花钱请他好好治
    choices.pay_for_the_best.text: 恢复 {heal} 生命。
    choices.pay_for_the_best.outcomes.0.text: 针脚又细又齐，他甚至先洗了手。
    choices.try_his_new_method.name: 试试他的新疗法
    choices.try_his_new_method.text: 免费恢复 {heal} 生命，但可能变得昏头昏脑。
    choices.try_his_new_method.outcomes.0.text: 居然管用。他看起来比你还吃惊。
    choices.try_his_new_method.outcomes.1.text: 伤没了，星期二的大半记忆也没了。
    choices.beg_a_bandage.name: 讨一卷绷带
    choices.beg_a_bandage.text: 恢复 {heal} 生命。
    choices.beg_a_bandage.outcomes.0.text: 几乎没怎么用过。
  fire_for_one:
    name: 独行者的篝火
    text: 另一位独行客一言不发，在圆木上给你挪了个位置。
    choices.take_the_night_watch.name: 守夜
    choices.take_the_night_watch.text: 挨冻损失 {hurt} 生命，获得目光如炬。
    choices.take_the_night_watch.outcomes.0.text: 天亮时，你连飞蛾都数得清了。
    choices.play_at_dice.name: 掷骰子
    choices.play_at_dice.text: 押些金币，有一半机会翻倍还多。
    choices.play_at_dice.outcomes.0.text: 骰子喜欢你，旅人就不那么喜欢你了。
    choices.play_at_dice.outcomes.1.text: 你开始明白他为什么独来独往。
    choices.sleep.name: 睡觉
    choices.sleep.text: 恢复 {heal} 生命。
    choices.sleep.outcomes.0.text: 醒来只剩你一个，身上多了条毯子。
  found_elixir:
    name: 无名药瓶
    text: 它端端正正立在路中央，还是温的。四下无人。
    choices.drink.name: 喝掉
    choices.drink.text: 多半能治伤。
    choices.drink.outcomes.0.text: 是夏天的味道。旧伤都不疼了。
    choices.drink.outcomes.1.text: 是靴子的味道。这是鞋油。
    choices.keep.name: 塞好留着
    choices.keep.text: 获得一瓶药剂。
    choices.keep.outcomes.0.text: 它沉淀成了一种你认得的东西。
  frozen_knight:
    name: 冰封骑士
    text: 他立在剔透的冰里，离胜利只差一回合。
    choices.smash_the_ice.name: 砸开冰块
    choices.smash_the_ice.text: 拿走他的装备。响声可能引来战斗。
    choices.smash_the_ice.outcomes.0.text: 反正他也用不上了。
    choices.smash_the_ice.outcomes.1.text: 冰凌沿着台阶一路坠落，有东西抬起了头。
    choices.thaw_him_gently.name: 慢慢化开他
    choices.thaw_him_gently.text: 法师救出他，他传你一招：锋芒毕露，代价是 {hurt} 生命。
    choices.thaw_him_gently.outcomes.0.text: 他挥完那一剑，道了声歉，又教你该怎么挥。
    choices.chip_off_his_tear.name: 凿下他的泪珠
    choices.chip_off_his_tear.text: 获得一件可出售的宝物。
    choices.chip_off_his_tear.outcomes.0.text: 那一刻，他刚看清她在施什么法。
  gagged_bell:
    name: 封口之钟
    text: 最后一口大钟裹着毛毡高悬，钟舌被铁链锁在地上。
    choices.ring_it.name: 敲响它
    choices.ring_it.text: 获得战歌，并迎战前来阻止的精英。
    choices.ring_it.outcomes.0.text: 只一声，整个王国都震落了灰尘。
    choices.break_the_chain.name: 扯断铁链
    choices.break_the_chain.text: 损失 {hurt} 生命，有小几率得到稀有武器，否则得些银子。
    choices.break_the_chain.outcomes.0.text: 钟舌落入你手中，嗡嗡作响。
    choices.break_the_chain.outcomes.1.text: 粗大的铁链纹丝不动，上面的银饰却掉了。
    choices.nap_in_the_felt.name: 在毛毡里打盹
    choices.nap_in_the_felt.text: 恢复 {heal} 生命。
    choices.nap_in_the_felt.outcomes.0.text: 这是你一生中最安静的一觉。
  goblin_toll:
    name: 哥布林关卡
    text: 牌子上写着“不给钱就奏你”，底下的哥布林连连点头。
    choices.refuse.name: 不给
    choices.refuse.text: 打一场，钱箱归你。
    choices.refuse.outcomes.0.text: 你抱起钱箱。他们严格照牌子上说的办了。
    choices.pay_the_toll.name: 交过路费
    choices.pay_the_toll.text: 附送一顿热饭：酒足饭饱。
    choices.pay_the_toll.outcomes.0.text: 从来没人交过钱。他们为此大摆筵席。
    choices.fix_their_spelling.name: 帮忙改错字
    choices.fix_their_spelling.text: 得到一件可出售的小玩意。
    choices.fix_their_spelling.outcomes.0.text: 哥布林咬了口硬币讨个吉利，然后递给了你。
  hall_of_echoes:
    name: 回声长廊
    text: 你的脚步声跑到了你前头，而且好像认得路。
    choices.race_them.name: 和它赛跑
    choices.race_them.text: 撞上隐形的墙，损失 {hurt} 生命，换来稀有鞋子或速度。
    choices.race_them.outcomes.0.text: 你终于堵住了它。它穿的就是这双。
    choices.race_them.outcomes.1.text: 你始终没追上，但只差一点。
    choices.teach_them_a_beat.name: 教它打拍子
    choices.teach_them_a_beat.text: 鼓手为大家赢得战歌。长廊可能以一场战斗作答。
    choices.teach_them_a_beat.outcomes.0.text: 整条长廊都跟着打起拍子，一路送你出去。
    choices.teach_them_a_beat.outcomes.1.text: 有东西踏着步进来了，分毫不差。
    choices.let_them_go_first.name: 让它先走
    choices.let_them_go_first.text: 歇一歇，恢复 {heal} 生命。
    choices.let_them_go_first.outcomes.0.text: 远远地，你听见自己滚下了楼梯。
  hidden_cave:
    name: 隐秘洞穴
    text: 石缝里透出冷风，深处有什么在闪光。
    choices.go_all_the_way_in.name: 一探到底
    choices.go_all_the_way_in.text: 要么遇上宝物，要么遇上守宝的。
    choices.go_all_the_way_in.outcomes.0.text: 这堆宝物的主人早就不会介意了。
    choices.go_all_the_way_in.outcomes.1.text: 你刚握住宝物，后面的石壁站了起来。
    choices.reach_for_the_glint.name: 伸手去够
    choices.reach_for_the_glint.text: 有金币，但洞顶可能让你损失 {hurt} 生命。
    choices.reach_for_the_glint.outcomes.0.text: 有走私贩的钱袋，没有走私贩。
    choices.reach_for_the_glint.outcomes.1.text: 洞顶全靠那只钱袋撑着。
    choices.doze_in_the_mouth.name: 在洞口打盹
    choices.doze_in_the_mouth.text: 恢复 {heal} 生命。
    choices.doze_in_the_mouth.outcomes.0.text: 这里很干爽，也没有东西钻出来。
  honey_oak:
    name: 蜂蜜橡树
    text: 橡树淌着金色的蜜，嗡嗡地发出明确的警告。
    choices.climb_for_the_comb.name: 上树掏蜂巢
    choices.climb_for_the_comb.text: 获得酒足饭饱，多半会被蜇掉 {hurt} 生命。
    choices.climb_for_the_comb.outcomes.0.text: 蜜蜂说到做到。但还是值了。
    choices.climb_for_the_comb.outcomes.1.text: 蜜蜂全都出门蜇哥布林去了。
    choices.bottle_the_drips.name: 接一瓶蜜
    choices.bottle_the_drips.text: 获得一瓶药剂。
    choices.bottle_the_drips.outcomes.0.text: 泡上几片叶子，就是药了。
    choices.lick_the_bark.name: 舔树皮
    choices.lick_the_bark.text: 恢复 {heal} 生命。
    choices.lick_the_bark.outcomes.0.text: 不体面，但真甜。
  hot_spring:
    name: 温泉
    text: 三口池子一字排开，热气一口比一口凶。
    choices.the_boiling_pool.name: 沸腾的池子
    choices.the_boiling_pool.text: 损失 {hurt} 生命，获得皮糙肉厚。
    choices.the_boiling_pool.outcomes.0.text: 泡过这个，别的大概都不算疼了。
    choices.the_yellow_pool.name: 发黄的池子
    choices.the_yellow_pool.text: 恢复 {heal} 生命，但可能被熏得昏头昏脑。
    choices.the_yellow_pool.outcomes.0.text: 你一身臭鸡蛋味，却年轻了十岁。
    choices.the_yellow_pool.outcomes.1.text: 你感觉好极了，管你是谁呢。
    choices.the_mild_pool.name: 温和的池子
    choices.the_mild_pool.text: 恢复 {heal} 生命。
    choices.the_mild_pool.outcomes.0.text: 你一直泡到满身灰烬褪尽。
  lava_crossing:
    name: 熔岩渡口
    text: 黑石在赤红的河里浮沉，正中那块上有颗欧泊在眨眼。
    choices.hop_across.name: 跳过去
    choices.hop_across.text: 拿到欧泊和一些金币。失足会损失 {hurt} 生命。
    choices.hop_across.outcomes.0.text: 一跳，一抓，再一跳。鞋底只冒了一点烟。
    choices.hop_across.outcomes.1.text: 最后一块石头翻了。
    choices.freeze_a_bridge.name: 冻出一座桥
    choices.freeze_a_bridge.text: 法师帮大家稳稳拿到欧泊，但没有金币。
    choices.freeze_a_bridge.outcomes.0.text: 你在宜人的蒸汽中踱了过去。
    choices.follow_the_bank.name: 沿着河岸走
    choices.follow_the_bank.text: 轻松绕行，恢复 {heal} 生命。
    choices.follow_the_bank.outcomes.0.text: 路很长，好在暖和。
  leech_pool:
    name: 水蛭潭
    text: 据说这潭黑水能吸走一切弱点，顺带吸走不少别的。
    choices.wade_right_in.name: 径直蹚进去
    choices.wade_right_in.text: 损失 {hurt} 生命，获得强化或皮糙肉厚，机会各半。生命须高于 {when}。
    choices.wade_right_in.outcomes.0.text: 上岸时你脸色苍白，脚下发飘，却莫名变强了。
    choices.wade_right_in.outcomes.1.text: 上岸时，你身上已没剩多少会疼的地方。
    choices.dredge_by_shield.name: 用盾牌捞
    choices.dredge_by_shield.text: 盾卫捞起一颗珍珠，一口也没挨咬。
    choices.dredge_by_shield.outcomes.0.text: 满满一盾的烂泥、水蛭，和一件好东西。
    choices.dip_your_wounds.name: 泡泡伤口
    choices.dip_your_wounds.text: 恢复 {heal} 生命。
    choices.dip_your_wounds.outcomes.0.text: 它们只吸坏血，然后心满意足地松了口。
  lens_grinder:
    name: 磨镜匠
    text: 她隔着七层镜片端详你，每看一层就啧一声。
    choices.buy_a_lens.name: 买一枚镜片
    choices.buy_a_lens.text: 很贵，但能得到稀有护符或目光如炬。
    choices.buy_a_lens.outcomes.0.text: 她把自己那枚给了你，因为挑出了一点瑕疵。
    choices.buy_a_lens.outcomes.1.text: 如今万物都有了棱角。
    choices.turn_her_wheel.name: 帮她摇砂轮
    choices.turn_her_wheel.text: 吸入玻璃粉，损失 {hurt} 生命，但工钱丰厚。
    choices.turn_her_wheel.outcomes.0.text: 你咳了一个钟头的亮粉。
    choices.sweep_up.name: 扫地
    choices.sweep_up.text: 留下一块可出售的边角料。
    choices.sweep_up.outcomes.0.text: 她口中的垃圾，够买一匹小马。
  marsh_lights:
    name: 沼泽鬼火
    text: 几盏苍白的灯飘离栈道，彬彬有礼地等你跟上。
    choices.follow_them.name: 跟上去
    choices.follow_them.text: 通向宝藏还是泥潭，机会差不多。
    choices.follow_them.outcomes.0.text: 它们带你看了上一位跟随者的下场，还有他的钱袋。
    choices.follow_them.outcomes.1.text: 你陷到了腰。鬼火笑得上下乱颤。
    choices.catch_one.name: 抓一只
    choices.catch_one.text: 被冻掉 {hurt} 生命，获得庇佑。
    choices.catch_one.outcomes.0.text: 它在你的兜帽里生了会儿闷气，然后认定你归它管了。
    choices.keep_to_the_planks.name: 只走木板路
    choices.keep_to_the_planks.text: 恢复 {heal} 生命。
    choices.keep_to_the_planks.outcomes.0.text: 你找到一段干路，吸了口干净的空气。
  old_drillmaster:
    name: 老教头
    text: 她有一只眼、一根棍，和对你架势的一肚子不满。
    choices.spar_with_her.name: 与她过招
    choices.spar_with_her.text: 损失 {hurt} 生命，获得随机强化。生命须高于 {when}。
    choices.spar_with_her.outcomes.0.text: 你学到了很多，多半是躺在地上学的。
    choices.pay_for_a_lesson.name: 花钱求教
    choices.pay_for_a_lesson.text: 学会挨打：皮糙肉厚。
    choices.pay_for_a_lesson.outcomes.0.text: 诀窍全在膝盖。
    choices.carry_her_pack.name: 替她背行李
    choices.carry_her_pack.text: 一点金币，不用挨揍。
    choices.carry_her_pack.outcomes.0.text: 她付了钱，还说你连行李都背不好。
  overturned_cart:
    name: 翻倒的货车
    text: 药师坐在满地乱滚的瓶子中间，望着一只空转的车轮。
    choices.lift_the_cart.name: 抬起货车
    choices.lift_the_cart.text: 损失 {hurt} 生命，得到一瓶药剂和一些金币。
    choices.lift_the_cart.outcomes.0.text: 你的腰动了一下，好在车也动了。
    choices.lift_the_cart.outcomes.1.text: 她非常、非常小心地把谢礼递给你。
    choices.show_an_empty_belt.name: 亮出空腰带
    choices.show_an_empty_belt.text: 她可怜没药的英雄：获得一瓶药剂，并恢复 {heal} 生命。
    choices.show_an_empty_belt.outcomes.0.text: 她数落你一顿，灌你一剂药，又往你手里塞了一瓶。
    choices.gather_the_bottles.name: 捡回瓶子
    choices.gather_the_bottles.text: 留下一小瓶药剂。
    choices.gather_the_bottles.outcomes.0.text: 她把瓶口磕坏的那瓶送给了你。
    choices.gather_the_bottles.outcomes.1.text: 她把正在冒泡的那瓶送给了你。
  short_straw:
    name: 下下签
    text: 蒙面人递来一把草签，只肯和你们当中的一个打交道。
    choices.draw_straws.name: 抽签
    choices.draw_straws.text: 一名英雄损失 {hurt} 生命，多半能获得一项强化。
    choices.draw_straws.outcomes.0.text: 蒙面人低声说了个秘密，留下一道印记。
    choices.draw_straws.outcomes.1.text: 这一课是：别和陌生人抽签。
    choices.buy_the_whole_fist.name: 整把买下
    choices.buy_the_whole_fist.text: 人人付钱，人人神清气爽。
    choices.buy_the_whole_fist.outcomes.0.text: 原来全是短签。你觉得自己聪明多了。
    choices.stand_together.name: 共同进退
    choices.stand_together.text: 全员恢复 {heal} 生命。
    choices.stand_together.outcomes.0.text: 蒙面人鞠了一躬。看来这也算一种回答。
  snared_hare:
    name: 落套的野兔
    text: 荆棘深处，一只穿着四只小靴子的野兔吊在绳套上。
    choices.push_through.name: 硬挤进去
    choices.push_through.text: 损失 {hurt} 生命。野兔会用靴子或速度报答你。
    choices.push_through.outcomes.0.text: 它蹬下一双靴子，靴子长到了正合你脚。
    choices.push_through.outcomes.1.text: 它放慢动作，给你示范了一次怎么急转闪身。
    choices.shoot_the_cord.name: 射断绳子
    choices.shoot_the_cord.text: 游侠多半能救下它。射偏则会引来猎人。
    choices.shoot_the_cord.outcomes.0.text: 野兔落地就跑，你的双脚也开了窍。
    choices.shoot_the_cord.outcomes.1.text: 箭射中了猎人的开饭铃。
    choices.pick_blackberries.name: 摘黑莓
    choices.pick_blackberries.text: 恢复 {heal} 生命。
    choices.pick_blackberries.outcomes.0.text: 等你满手发紫，它已经自己咬断绳子跑了。
  stair_hermit:
    name: 冰阶隐士
    text: 他坐在雪里，除了兜帽几乎什么也没穿，身上微微冒着热气。
    choices.sit_with_him.name: 陪他打坐
    choices.sit_with_him.text: 挨冻损失 {hurt} 生命，换来他的稀有兜帽，或神清气爽。
    choices.sit_with_him.outcomes.0.text: 天亮时他把兜帽给了你。你赶紧移开目光。
    choices.sit_with_him.outcomes.1.text: 抖到不再抖时，你的思绪忽然通了。
    choices.buy_his_soup.name: 买他的汤
    choices.buy_his_soup.text: 恢复 {heal} 生命，还能带走一些。
    choices.buy_his_soup.outcomes.0.text: 原来秘诀在这儿。
    choices.warm_your_hands.name: 烤烤手
    choices.warm_your_hands.text: 恢复 {heal} 生命。
    choices.warm_your_hands.outcomes.0.text: 他似乎不介意被当成火炉。
  three_glass_doors:
    name: 三扇琉璃门
    text: 迷宫研究过你，你想要什么，它就造了什么门。
    choices.the_golden_door.name: 金色的门
    choices.the_golden_door.text: 一大笔钱，但迷宫可能摸清你的软肋：厄运缠身。
    choices.the_golden_door.outcomes.0.text: 是真金。迷宫记下了一笔。
    choices.the_golden_door.outcomes.1.text: 是真金，而现在每面墙都知道你会为什么折腰。
    choices.the_red_door.name: 红色的门
    choices.the_red_door.text: 有战利品，但得打一场。
    choices.the_red_door.outcomes.0.text: 宝物摆在台座上，台座旁还有人作陪。
    choices.the_busy_door.name: 热闹的门
    choices.the_busy_door.text: 一位商人，还有一把能恢复 {heal} 生命的椅子。
    choices.the_busy_door.outcomes.0.text: 她在这里迷路多年，生意倒很稳定。
    choices.the_plain_door.name: 朴素的门
    choices.the_plain_door.text: 恢复 {heal} 生命。
    choices.the_plain_door.outcomes.0.text: 门后是一条长凳。迷宫似乎对你很失望。
  travelling_merchant:
    name: 行脚商人
    text: 一头骡子驮着整间铺子转过弯来，主人已经吆喝开了。
    choices.see_the_wares.name: 看看货
    choices.see_the_wares.text: 逛逛铺子，附送一杯茶。
    choices.see_the_wares.outcomes.0.text: 骡子一展开，就是一张柜台加两排货架。
    choices.buy_a_sealed_crate.name: 买个密封箱
    choices.buy_a_sealed_crate.text: 便宜，里面可能是装备、药剂或稻草。
    choices.buy_a_sealed_crate.outcomes.0.text: 稻草底下还真有好东西。
    choices.buy_a_sealed_crate.outcomes.1.text: 稻草底下还是稻草。
    choices.mend_the_harness.name: 修补挽具
    choices.mend_the_harness.text: 一点金币，毫无风险。
    choices.mend_the_harness.outcomes.0.text: 她付了钱，而且只数了两遍。
  untouched_banquet:
    name: 未动的盛宴
    text: 这桌宴席已等了一百年，因为咀嚼会出声。
    choices.eat_everything.name: 统统吃光
    choices.eat_everything.text: 获得酒足饭饱。咀嚼声多半会引来战斗。
    choices.eat_everything.outcomes.0.text: 是芹菜出卖了你。
    choices.eat_everything.outcomes.1.text: 某处有个卫兵听见了，却只咽了咽口水。
    choices.pocket_the_silver.name: 顺走银器
    choices.pocket_the_silver.text: 得到宝物和金币，但可能招来管家的诅咒。
    choices.pocket_the_silver.outcomes.0.text: 你把每把勺子都单独用餐巾包好。
    choices.pocket_the_silver.outcomes.1.text: 满屋的画像都转过头来。
    choices.sip_the_soup.name: 抿一口汤
    choices.sip_the_soup.text: 恢复 {heal} 生命。
    choices.sip_the_soup.outcomes.0.text: 你居然没喝出一点声响。
  wayside_shrine:
    name: 路边神龛
    text: 小小的路神坐在那里，面前是一碗别人的铜钱。
    choices.leave_an_offering.name: 献上供品
    choices.leave_an_offering.text: 花钱获得庇佑：每场战斗自带护甲。
    choices.leave_an_offering.outcomes.0.text: 你离开时，烛火朝你的方向偏了偏。
    choices.empty_the_bowl.name: 把碗掏空
    choices.empty_the_bowl.text: 不少金币，但有一半几率遭到诅咒。
    choices.empty_the_bowl.outcomes.0.text: 神明好像不在家。
    choices.empty_the_bowl.outcomes.1.text: 这位神明很会认脸。
    choices.sweep_the_step.name: 打扫台阶
    choices.sweep_the_step.text: 恢复 {heal} 生命。
    choices.sweep_the_step.outcomes.0.text: 你的脚不疼了。毕竟只是个小神。
  witchs_larder:
    name: 女巫的储藏室
    text: 冰川里凿出一排排架子，每只罐子里都有一场风暴在翻身。
    choices.steal_a_jar.name: 偷一罐
    choices.steal_a_jar.text: 获得瓶中寒冬。它可能会漏，让你心神不宁。
    choices.steal_a_jar.outcomes.0.text: 里面的暴风雪睡得正香。
    choices.steal_a_jar.outcomes.1.text: 盖子一滑，你的牙齿就打战个不停。
    choices.smash_the_lot.name: 全部砸烂
    choices.smash_the_lot.text: 借冰磨刃，获得锋芒毕露，并迎战精英。生命须高于 {when}。
    choices.smash_the_lot.outcomes.0.text: 四十个冬天一齐跑了出来，她的管家听见了。
    choices.eat_her_pickles.name: 吃她的腌菜
    choices.eat_her_pickles.text: 恢复 {heal} 生命。
    choices.eat_her_pickles.outcomes.0.text: 就算是女巫，也有一层放家常东西的架子。
