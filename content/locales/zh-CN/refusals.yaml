# Model-written.
refusal:
  error: 出了点故障，这次操作没有生效。你可以重试，或用 `/leave` 无损退出。管理员可凭 `{reference}` 查询。
  error_after: 操作已保存，但显示时出了故障。试试 `/load`，或用 `/leave` 无损退出。管理员可凭 `{reference}` 查询。
  locked: 数据库正忙，这次操作没能保存。之前的进度都在，请稍后再试。
  disk: 机器人无法写入磁盘，这次操作没能保存。之前的进度都在，请告知管理员。
  restarting: 机器人正在重启。请稍后再按，进度不会丢失。
  slow_down: 按得太快，我跟不上了。等一秒再继续吧。
  file_too_large: 文件超出了 Discord 在这里允许的大小。
  cannot_resume: "这场活动无法读取，已封存并交由管理员处理。你已获得的一切都会保留，现在可以重新出发。"
  permission: 我无法在这里放置面板，缺少权限：{permissions}。请换个频道，或联系服务器管理者。
  banned: 你已被管理员封禁。`/data export` 和 `/data delete` 仍可使用。
  admins_only: 只有本机器人的管理员才能这样做。
  managers_only: 这需要“管理服务器”权限。
  server_only: "只能在 Wardrum 所在的服务器中使用。"
  other_server: "其他人正在另一个服务器里玩，计时期间面板会留在那里。可以在那里 `/save`，或者 `/leave`。"
  wrong_channel: 本服务器的 Wardrum 游戏频道是：{channels}
  not_yours: 这是其他玩家的。用 `/explore` 开始你自己的远征吧。
  leader_only: 只有队长{name}才能这样做。
  not_invited: 这个位置是留给别人的。
  kicked: 队长已将你移出这支队伍。
  bad_guest: 请选择另一名玩家，不能是你自己或机器人。
  unknown: 找不到名为“{word}”的{what}。
  unknown_guess: 找不到名为“{word}”的{what}。你要找的是**{entry}**吗？
  unknown_language: 没有“{word}”的翻译。现有语言：{known}。
  unknown_button: 我不认识这个按钮或指令。用 `/load` 或 `/profile` 获取新的按钮。
  unknown_choice: 现在没有这个选项。
  bad_option: 这条指令中有一个选项无法识别。
  bad_name: 名字须为 1 至 {most} 个字符。
  amount: 请输入 {least} 至 {most} 之间的整数。
  stale: 那个按钮已经过时，操作没有生效。面板现已刷新。
  over: 那已经结束了。
  already_done: "该操作已经完成，或界面已过期，因此没有任何改动。"
  no_hero: 你得先有一名英雄。用 `/start` 创建吧。
  class_missing: 游戏中暂时没有{name}的职业，这名英雄已妥善保留。可用 `/start` 另建一名，或用 `/load slot:` 切换。
  slots_full: "{most} 个英雄栏位已满。可在 `/profile` 的“英雄”页让一名英雄退役。"
  already_made: 这名英雄已经创建好了，请看 `/profile`。
  empty_hero_slot: 栏位 {slot} 没有英雄。用 `/start` 创建一名吧。
  skill_locked: 你还没学会这个技能。
  skill_count: 请选择 {least} 至 {most} 个技能。
  busy: 你已经在{what}中了。用 `/load` 把面板调到这里，或用 `/leave` 退出。
  nothing_to_load: 没有进行中的活动，你的英雄正安稳地待在城镇。用 `/explore` 出发吧。
  nothing_to_leave: 你没有参加任何活动。用 `/explore` 出发吧。
  zone_locked: 击败{other}的首领后才能开启{entry}。加入朋友的队伍可以提前前往。
  enemy_locked: "{entry}不在你已到达的区域中。"
  already_joined: 你已经加入了。
  already_begun: 他们已经出发了。用 `/explore party:True` 另组一队吧。
  not_begun: 还没有开始。
  full: "没有空位了。换一个，或者自己发起一个吧。"
  no_raid: 本游戏没有讨伐首领。
  raid_over: 本周首领已被击败，下一位将于周一降临。
  no_sorties: 今天的出击次数已用完，UTC 零点恢复。
  no_battle: 没有这样一场进行中的战斗。
  no_replay: 找不到这段回放。回放只在战斗结束后保留两周。
  fallen: "你的英雄已倒下，被扶起或战斗获胜之前无法这样做。"
  stunned: 你的英雄本回合无法行动。
  empty_slot: 这个栏位没有技能。
  not_in_hand: "你手里没有{skill}的牌。下回合也许会抽到。"
  no_mp: 法力不足，无法使用{skill}。
  cooling_down: "{skill}还在冷却。"
  used_up: "{skill}在本场战斗中已经用尽。"
  empty_belt: 你的腰带空了。可在城镇或商人处购买药剂。
  not_on_belt: 你的腰带上没有这种药剂。
  no_such_target: 该目标已不在场上。
  closed_choice: "你无法选择该项，所需条件见那一行。"
  away: 英雄回到城镇后，才能光顾这些铺子。
  not_for_sale: 这件东西不卖给你。
  not_owned: 你没有这件物品，或数量不足。
  already_bought: 你已经在这里买过了。
  unhurt: 你的生命是满的。
  too_poor: 需要 {price} 金币，你只有 {gold}。
  price_changed: "价格已变动，因此没有执行。界面已显示新价格。"
  bag_full: "{name}的背包 {size} 格已满。卖掉些东西，或买个挎包吧。"
  stack_full: "{name}的同种物品最多只能持有 {cap} 件。"
  purse_full: "{name}的钱袋最多只能装 {cap} 金币。"
  one_satchel: 挎包一次只能买一个。
  bag_largest: 你的背包已经扩到最大了。
  fully_forged: 这件装备已无法继续锻造。
  unwearable: "需要 {needs}。"
  sell_from_bag: 每件装备各不相同，请在 `/bag` 中出售。
  no_trade: "你不在交易中。收到邀请的话，请在那条消息上加入；或用 `/trade player:` 发起一笔。"
  offer_changed: 报价有变，请看清后再确认。
  offer_gone: "{name}已拿不出报价中的全部东西，交易未执行。请修改报价或取消。"
  offer_too_long: 一份报价最多包含 {most} 种物品。
  they_have_no_hero: 该玩家没有英雄。
  nothing_to_grant: "请指定金币、经验、物品或称号。数量为负则收回。"
  not_stuck: 该玩家不在任何活动中。
  not_banned: 该玩家未被封禁。
  too_many_channels: 最多只能列入 {most} 个频道。
  sim_running: 已有模拟正在运行，请等它结束后再试。
  unreadable_replay: "这段回放无法读取，已封存并交由管理员处理。你的其他回放仍可正常打开。"
  stale_screen: "该界面已过期，因此没有任何改动。现已刷新。"
  other_hero: "该界面属于你的另一位英雄，因此没有任何改动。现已切换为当前英雄。"
  ambiguous: "有不止一项叫“{word}”。请从建议中选择，或输入其中之一：{known}。"
  has_none: "你没有{entry}。"
  has_only: "你只有 {count} 个{entry}。"
  closed_channel: "本服务器的管理员已禁止在此频道游玩 Wardrum。"
  cannot_crash: "轰鸣需要鼓点达到 {beats} 拍。"
  nobody_to_help: "现在没有可以扶起的人。每位队友每场战斗只能被扶起一次。"
  no_omens: "这位英雄在困难难度通关一次远征后，凶兆才会开启。"
  omen_locked: "你已开启的最高凶兆是 {most}。通关它即可开启下一级，或加入朋友的队伍。"
  omen_is_hard: "凶兆以困难难度进行，请不要另选难度。"
  totem_held: "你已经有这个图腾了。"
  not_cursed: "你没有需要解除的诅咒。"
  too_many_slow: "你已经参加了 {most} 个慢速远征。请先完成一个，或用 `/leave` 退出。"
  which: "你同时参加了多个活动，请选择一个。"
  hero_is_away: "{name}出门在外。请先办完 `/errand`，或用 `/leave` 退出它的慢速远征。"
  not_for_hire: "这位英雄已不再受雇。名单已更新。"
  no_swap: "每天只能更换一项任务。UTC 午夜后可再换。"
  on_an_errand: "你已经有一件差事在办了。"
  title_locked: "你还没有获得这个称号。获取方法见它那一行。"
  band_gone: "这个战团已不存在。`/warband` 会列出现有的战团。"
  no_band: "你在这里没有战团。可用 `/warband` 创建或加入。"
  in_a_band: "你在这里已经有战团了。请先在 `/warband` 里退出。"
  band_leader_only: "只有团长才能这样做。"
  band_name_taken: "这里已有名为“{word}”的战团，请另起一个名字。"
  band_closed: "这个战团需要邀请才能加入，请联系团长。"
  profile_hidden: "这位玩家没有公开档案。"
  already_shared: "你已经分享过这次出征了。"
  not_everyone: "请选择玩家可自愿加入的身份组，而不是所有人。"
  unreachable: "暂时连不上数据库，恢复之前所有计时都会暂停。请稍后再试。"
  side_full: "这一方已满，请加入另一方。"
  not_that_much_gold: "你只有 {gold} 金币，出价不能超过这个数。"
  pressed_twice: "该操作已经完成，且只执行了一次。结果就在界面上。"
  locked_thread: "这个子区已被锁定，无法在其中游玩。请到 {channel} 或其他频道，用 `/load` 取回你的面板。"
  cannot_post_in: "没有做任何改动，因为我在 {channel} 缺少权限：{permissions}。请授予后再试。"
  ambiguous_band: "有多个战团的名字与“{word}”相近：{who}。请从建议中选择。"
  no_room_on_belt: "每日挑战没有背包，而你的腰带放不下它。"
  too_poor_even_so: "需要 {price} 金币，即使卖掉东西也不够。"
  nothing_sold: "没有卖出任何东西，你仍有 {gold} 金币。"
  best_already: "你已经穿着目前能穿的最好装备了。"
  outdated_button: "这个按钮已经过时，因此没有任何改动。用 `/load` 或 `/profile` 获取新的按钮。"
  no_beats: "你的鼓点不够施放{skill}。"
  nothing_changed: "这不会给{name}带来任何变化。"
  grant_apart: "请分别发放该物品和该称号。"
  take_back_later: "{name}正在游戏中。请等其结束，或先使用 `/admin unstick`。"
  bad_user_id: "“{word}”不是用户 ID。开启开发者模式后，右键点击用户并选择“复制用户 ID”。"
  nothing_held: "没有关于该用户的数据。"
  name_barred: "该名字含有此处不允许的词。"
  name_locked: "管理员曾为你的英雄改名，你暂时不能自选名字。剩余天数：{count}。"
  keepsake: "{entry}是纪念品，不能出售或交易。"
  festival_over: "{entry}已经落幕。"
  festival_returns: "{entry}已经落幕，下次于 {moment} 开幕。"
  festival_to_come: "{entry}尚未开始，将于 {moment} 开幕。"
  festival_gone: "该节庆已经落幕。"
  festival_omen: "节庆没有凶兆，请不要填写“凶兆”。"
  enemy_at_festival: "{entry}只在{other}的远征中出现。"

question:
  left: "现在离开？经验、金币和战利品都会保留，但本次的强化会失去，进行中的战斗也没有奖励。"
  left_sortie: "离开这次出击？出击次数不会返还。你已造成的伤害会在出击结束时计入排名并获得奖励。"
  left_daily: "放弃今天的计分挑战？将按已走过的步数计分，今天不能再次计分。"
  left_duel: "离开决斗？如果你是己方最后一人，己方将判负。本场不计积分。"
  left_rated_duel: "离开决斗？如果你是己方最后一人，己方将判负。你的积分随己方结算，**落败会扣除积分**。"
  left_camped_duel: "取消这场决斗？双方都已扎营，因此不分胜负，积分不变。"
  sell_worn: "以 {gold} 金币出售{entry} +{level}？**你正穿戴着它**，锻造等级也会一并失去。"
  sell_forged: "以 {gold} 金币出售{entry} +{level}？**锻造等级会失去**，商店不会为此付钱。"
  leave_band: "要离开{word}吗？你本周的胜场会留给战团，若它达成目标，你仍能获得奖励。"
  disband: "要解散{word}吗？它的等级和旗帜将永久消失。"
  left_practice: "要离开练习吗？练习没有任何得失。"
  left_slow: "要离开这次慢速远征吗？经验、金币和战利品都会保留，但**无法重新加入**，本次的强化也会失去。"
  hand_over: "要把{word}的团长交给 **{name}** 吗？之后只有对方才能交还。"
  remove: "要把 **{name}** 移出{word}吗？对方会得到通知，之后只能受邀回来。"
  call_back: "要召回英雄吗？差事就此结束，没有任何报酬。"
  omen_with_companions: "带着同伴时，**获胜不会开启凶兆**，也不计入排行。你可以照样出发，或在 `/hire` 中取消勾选。"
  companion_gone: "你勾选的同伴中有 {count} 位现在无法在这里雇佣。你可以不带他们出发，或在 `/hire` 中另选。"
  daily_try: "这个按钮是之前显示的，现在已有新的每日挑战。要用掉**今天唯一的计分机会**吗？"
  practice: "你已用掉今天的计分机会。要练习今天的每日挑战（不计排行）吗？"
  sell_spare: "要以共 {gold} 金币出售{entries}吗？"
  sell_spare_forged: "要以共 {gold} 金币出售{entries}吗？**其中有锻造过的装备**，商店不会为锻造多付钱。"
  large_grant: "这对{name}来说相当于约 {count} 周的收入。确定发放吗？"
  erase_user: "删除关于 {user} 的全部数据？此操作无法撤销。"
