# Model-written.
admin:
  reloaded: 内容已重新载入
  added: "**新增 {count} 项：** {entries}"
  changed: "**修改 {count} 项：** {entries}"
  removed: "**移除 {count} 项：** {entries}"
  kept: 进行中的活动仍沿用开始时的内容。
  unchanged: 没有任何变化。
  faults: 未能重新载入，旧内容继续生效。错误：{count} 处。
  status: 运行状态
  latency: 延迟：网关 {gateway} 毫秒；响应 {median} 毫秒，最慢的百分之一为 {worst} 毫秒。
  live: 进行中的战斗及其他活动：{battles} 个，共 {players} 名玩家。档案：{profiles} 份。
  errors: 自 {time} 以来的错误：{count} 次。最新编号：{last}
  granted: "已发放：{given}。{name}现为 {level} 级，持有 {gold} 金币。"
  renamed: 该英雄已改名为{name}。
  unstuck: "已将该玩家移出所有活动，已获得的一切都保留。若是决斗，则对所有人取消。"
  banned: "已封禁。其拥有的一切都会保留，`/admin unban` 可解除。"
  unbanned: 已解除封禁。
  log: 最近的管理操作
  replay: "`wardrum replay FILE` 可重演这场战斗并核对结果。"
  sim: 高手策略在 {runs} 局中的胜率为 **{rate}**（95% 置信区间 {low} 至 {high}），平均剩余 {hp} 生命。回合数：{rounds}。
  set_aside: "⚠️ 有 {count} 条存档记录无法读取，已封存。详情见日志。"
  warnings: "**警告：{count}**"
  backup_failing: "⚠️ **定期备份正在失败**。{cause}"
  exported: "关于该用户的全部数据。请只转交给本人。"
  deleted: "该用户的数据已删除。备份到期前仍会保留，封禁不受影响。"
  outliving: "**已从文件中移除，但为获得者保留（{count} 项）：** {entries}"
  holders: "{count} 位玩家拥有或正身处 `{entry}`"
  turnout: "参与人数"
  turnout_line: "{zone}：玩家 {players} · 远征 {runs} · 获胜 {wins}"
  turnout_note: "所有服务器的远征，按出发当天（UTC）统计。"
  no_turnout: "还没有人出发过。"

settings:
  title: 服务器设置
  channels: 可开启面板的频道：{channels}
  anywhere: 任意频道
  threads: 每次远征单开子区：{state}
  private: 单人面板仅自己可见：{state}
  language: 默认语言：{language}
  note: "默认语言用于公告，以及 Discord 语言没有翻译的玩家。频道、身份组和语言请用本命令的选项修改。"
  nowhere: "没有任何频道"
  closed: "已禁用：{channels}"
  announce: "公告：{channel}"
  lobby_role: "队伍招人时提及：{role}"
  pictures: "图片：{state}"

minds:
  title: 敌人的心思
  note: 改动这里的任何一项，本局都将不计入纪录。
  chose: "**{enemy}**：{move}（{why}；威胁 {threat}）"
  attack: 攻击
  defence: 防御
  special: 绝招
  counters: 反制
  predicts: 预判
  exported: 决策：{count} 次。偏离本场均值超过两个标准差的评分会被标出。
  differs: "这场战斗重新推演的结果与记录不同，因此无法显示理由。以下是记录中的招式。"

reason:
  warning: "按预告落下"
  follow_up: 承接上一招
  script: 由脚本 {number} 指定
  cycle: 循环中的下一招
  rule: 依据规则 {number}
  chain: 上一招已做铺垫
  best: 评分最高
  draw: 按评分抽取
  announced: "发出预告，{count} 回合后落下；{why}"
  stored: "按记录"

factor:
  weight: 权重
  type: 类型
  tendency: 倾向
  phase: 阶段
  finish: 目标负伤
  big_hit: 重击
  survival: 求生
  threat: 威胁
  redundant: 已经生效
  predicted: 预判

csv:
  round: 回合
  enemy: 敌人
  move: 招式
  target: 目标
  chosen: 选中
  score: 评分
  flag: 标记
  threat: 威胁
  factors: 因素
  high: 异常偏高
  low: 异常偏低
  day: 日期
  zone_id: 区域 id
  zone: 区域
  players: 玩家
  runs: 远征
  wins: 获胜

act:
  someone: "某人"
  grant: "{admin} 向 {player} 发放了"
  rename: "{admin} 重命名了 {player} 的英雄"
  unstick: "{admin} 将 {player} 移出了活动"
  ban: "{admin} 封禁了 {player}"
  unban: "{admin} 解除了对 {player} 的封禁"
  reload: "{admin} 重新加载了内容"
  tune: "{admin} 调整了一场战斗的敌人"
  export: "{admin} 导出了 {player} 的数据"
  delete: "{admin} 删除了 {player} 的数据"

given:
  gold: "🎁 管理员给了你 {amount} 金币。"
  xp: "🎁 管理员给了你 {amount} 经验。"
  items: "🎁 管理员给了你{entry} ×{amount}。"
  titles: "🎁 管理员授予你称号“{entry}”。"

taken:
  gold: "管理员收回了 {amount} 金币。"
  xp: "管理员收回了 {amount} 经验。"
  items: "管理员收回了{entry} ×{amount}。"
  titles: "管理员收回了称号“{entry}”。"
