# Model-written.
word:
  rounds: "{count} 回合"
  language: 简体中文
  someone: 一名英雄
  nothing: 无
  more: "另外 {count} 个"

choice:
  easy: 简单
  normal: 普通
  hard: 困难
  level: 等级
  drum: 最高鼓点
  rating: 决斗积分
  daily: 每日挑战
  raid: 讨伐
  omen: "凶兆"
  live: "实时"
  slow: "慢速，历时数日"
  bands: "战团"
  festival: 节庆

mode:
  expedition: 远征
  fight: 战斗
  tutorial: 教学
  daily: 每日挑战
  raid: 讨伐
  duel: 决斗
  trade: 交易
  festival: 节庆远征

title:
  expedition: 远征
  fight: 战斗
  tutorial: 演武场
  daily: 每日挑战
  raid: 讨伐出击
  duel: 决斗
  trade: 交易
  daily_practice: "每日挑战练习（不计排名）"
  festival: 节庆

kind:
  titles: 称号
  any: 条目
  rules: 规则
  classes: 职业
  skills: 技能
  upgrades: 强化
  statuses: 状态
  enemies: 敌人
  counters: 反制
  zones: 区域
  items: 物品
  events: "事件"
  combos: "连携"
  builds: "流派"
  totems: "图腾"
  curses: "诅咒"
  omens: "凶兆"
  band: "战团"

stat:
  hp: 生命
  attack: 攻击
  defence: 防御
  speed: 速度
  crit: 暴击
  hit: 命中
  dodge: 闪避
  xp: 经验加成
  gold: 金币加成

slot:
  weapon: 武器
  helm: 头盔
  armour: 衣甲
  gloves: 手套
  boots: 靴子
  charm: 护符

quality:
  common: 普通
  fine: 精良
  mythic: 神话

rank:
  normal: 普通
  elite: 精英
  boss: 首领

school:
  physical: 物理
  fire: 火焰
  frost: 冰霜
  shadow: 暗影
  storm: 雷电
  nature: 自然
  holy: 神圣
  sound: 音波

tag:
  single: 单体
  boss: 首领战
  crowd: 群攻
  dense: 密集
  long: 持久战
  piece: 流派组件
  early: 前期
  late: 后期
  sturdy: 生存
  party: 团队
  drum: 战鼓

permission:
  view_channel: 查看频道
  send_messages: 发送消息
  send_messages_in_threads: 在子区内发送消息
  create_public_threads: 创建公开子区

button:
  attack: 普攻
  guard: 格挡
  item: "药剂"
  hurry_on: 抢拍：开
  hurry_off: 抢拍：关
  details: 详情
  whole_log: 完整战报
  repost: 面板移到这里
  camp: 扎营
  leave: 离开
  move_on: 继续赶路
  join: 加入
  begin: 出发
  accept: 接受
  decline: 拒绝
  cancel: 取消
  side0: 加入日队
  side1: 加入月队
  confirm: 确认
  my_offer: 我的报价
  clear: 清空
  again: 再来一局
  rematch: 再战
  replay: 回放
  town: 城镇
  back: 返回
  explore: 远征
  with_party: "{difficulty}·组队"
  fight: 战斗
  tutorial: 教学
  resume: 返回面板
  bag: 背包
  shop: 商店
  forge: 锻造
  skills: 技能
  heroes: 英雄
  new_hero: 新建英雄
  retire: 永久退役
  feats: 成就
  top: 排行榜
  here: 本服
  everywhere: 跨服
  daily: 每日挑战
  daily_try: 今日挑战
  practice: 练习
  raid: 讨伐
  sortie: 单人出击
  sortie_party: 召集队伍
  drum: 练鼓场
  beat: 击鼓
  options: 选项
  pings_on: 开启提醒
  pings_off: 关闭提醒
  help: 帮助
  help_start: 入门
  help_battle: 战斗
  help_drum: 战鼓
  help_party: 组队
  help_growth: 成长
  help_more: 存档及其他
  codex: 图鉴
  wear: 穿戴
  wear_best: 一键换装
  carry: 始终携带
  uncarry: 有空位才带
  sell: 卖 {count} 件得 {gold} 金币
  potions: 补给
  gear: 购买装备
  erase: 全部删除
  threads: 子区
  private_solo: 单人面板私密
  anywhere: 允许所有频道
  refresh: 刷新
  csv: 导出 CSV
  on: 开
  off: 关
  list: "加入全服排行榜"
  unlist: "退出全服排行榜"
  sell_anyway: "确认出售"
  tutorial_first: "新手？先看教学"
  crash: "轰鸣"
  help_up: "扶起"
  help_up_who: "扶起 {who}"
  heal: "疗伤"
  lift: "解除诅咒"
  hone: "磨炼{skill}"
  omens: "凶兆"
  help_road: "路途"
  hire: "同伴"
  offer_hero: "让我的英雄受雇"
  withdraw_hero: "从名单撤下我的英雄"
  orders: "常设指令"
  carry_on: "交给指令"
  by_hand: "亲自战斗"
  turn: "我的回合"
  may_drink: "药水：可用"
  may_not_drink: "药水：保留"
  slowly: "{difficulty}，慢速"
  quests: "任务"
  errand: "差事"
  titles: "称号"
  warband: "战团"
  lobbies: "找队伍"
  share: "分享"
  collect: "领取"
  remind: "在这里提醒我"
  no_reminder: "不用提醒"
  call_back: "召回（没有奖励）"
  slow_run: "慢速远征"
  found: "创建战团"
  disband: "解散"
  open_band: "对所有人开放"
  close_band: "仅限邀请"
  no_announce: "停止公告"
  no_lobby_role: "不再提及身份组"
  hide_profile: "隐藏我的档案"
  show_profile: "公开我的档案"
  help_slow: "不同时在线"
  help_server: "服务器生活"
  begin_anyway: "照样出发"
  hand_over: "交出团长"
  remove: "移出"
  other_bands: "其他战团"
  past_daily: "昨天"
  past_raid: "上周"
  sell_all: "全部出售"
  newer: "较新的战斗"
  older: "较早的战斗"
  view: "我的视图"
  pictures: "图片"
  pictures_on: "显示图片"
  pictures_off: "隐藏图片"
  grant: "确认发放"
  erase_user: "全部删除"
  standings: "排名"

notice:
  done: ✅ 好了，面板已更新。
  joined: 你已加入新队伍，面板就在下方。
  left: 你已离开。获得的经验、金币和战利品全部保留。
  thread: 你的远征在 {channel}。
  no_thread: 我无法创建子区，缺少权限：{permissions}。
  damaged: 你的存档有一部分无法读取，已被重置（{word}）。原始数据已另行保留，可用 `/data export` 一并导出。
  raid_prize: "讨伐首领已被击败。{name}分得 {gold} 金币和等量经验。"
  left_sortie: "你已离开出击。你的伤害会在出击结束时计入排名并获得奖励。"
  left_daily: "你已放弃今天的计分挑战。得分和金币见面板。"
  left_duel: "你已离开决斗。本场不计积分。"
  left_rated_duel: "你已离开决斗。你的积分随己方结算，结果见面板。"
  left_camped_duel: "决斗已取消，积分不变。"
  nothing_changed: "没有任何改动。"
  joined_there: "你已加入。面板在 {channel}。"
  guest: "这位英雄还没到达该区域，所以你以客人身份加入。你照常获得经验、金币和战利品，但获胜不会为你开启区域或凶兆。"
  band_lead: "你现在是战团{word}的团长了。见 `/warband`。"
  band_lead_lost: "你离开太久，{word}的团长已由另一位成员接任。"
  band_removed: "{word}的团长已将你移出。你可以加入别的战团，或自己创建一个：`/warband`。"
  band_ended: "你的战团{word}已被解散。"
  unstuck: "管理员已将你移出所有活动。你已获得的一切都会保留。"
  left_lobby: "你在开始前离开了，没有任何损失。"
  left_practice: "你已离开练习。练习没有任何得失。"
  left_slow: "你已离开慢速远征。已获得的经验、金币和战利品都会保留。"

ping:
  set_out: "{who} 你的队伍出发了。"
  autopilot: "{who} 你的英雄已转为托管，托管的回合没有收益。按任意按钮即可回来。"
  duel: "{who} 你的决斗开始了。"
  challenge: "{who} 有人向你发起了决斗。"
  trade: "{who} 有人想和你交易。"
  rival_back: "{who} 你的对手回来了。你也按下按钮后，决斗就会继续。"
  your_turn: "{who} 你的慢速远征在等你。"
  errand: "{who} 你的差事办完了。用 `/errand` 听听经过。"
  lobby: "{who} 有队伍在招人。按上方的“加入”，或用 `/lobbies` 查找。"
  lobby_in: "{who} 有队伍正在集结。到 {channel} 点“加入”，或在 `/lobbies` 里找到它。"

data:
  exported: 这是 Wardrum 保存的你的全部数据。
  confirm: "这会删除你在所有服务器的英雄、纪录和回放，且无法撤销。每日次数不会因此重置。可先用 `/data export` 导出一份。"
  deleted: 你的数据已删除。随时可以用 `/start` 重新开始。
  kept: 没有删除任何数据。
  backups: "机器人自动制作的备份最多还会保留 {count} 天，运营者手动制作的备份则保留到其删除为止。恢复备份不会让这些数据回来。"
  messages: "你最近的面板正在去除名字；Discord 上更早的消息会一直保留，直到有人删除。"
  limits: "机器人会以不指向你本人的代号保留这些记录：你删除过数据、今日和本周已用的次数与已领的奖励（到期即删）、你领过初始金币（{gold_days} 天）、你的计分对战（{duel_days} 天）。"

link:
  privacy: "隐私政策"
  report: "举报名字或玩家"
  invite: "把 Wardrum 加入服务器"

rarity:
  common: "普通"
  rare: "稀有"
  legendary: "传说"
