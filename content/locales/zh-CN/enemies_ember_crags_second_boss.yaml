# Model-written.
enemies:
  obsidian_tortoise:
    name: 黑曜石巨龟
    text: 它背着一座小火山，最受不了吵闹。
    tip: 选加快鼓点、增强轰鸣和打断的强化。鼓点越长，龟壳反震越痛，所以每次喷发都用轰鸣打断，震裂龟壳。
    moves.beak.name: 啄咬
    moves.ring_back.name: 反震
    moves.ring_back.text: 造成它攻击力 {power} 的伤害；你的鼓点每有一拍再加 {power2}，最多算 {up_to} 拍。
    moves.great_peal.name: 洪钟巨响
    moves.great_peal.text: 对所有人造成它攻击力 {power} 的伤害；各人的鼓点每有一拍再加 {power2}，最多算 {up_to} 拍。
    moves.teeter.name: 摇摇欲坠
    moves.teeter.text: 它在坡上摇晃。随后是滚坡碾压。
    moves.downhill_roll.name: 滚坡碾压
    moves.eruption.name: 喷发
    moves.eruption.text: 灼烧所有人，格挡也免不了，熔岩还会凝成护甲。打断它能伤到巨龟，并震裂龟壳。
    moves.belly_drop.name: 腹甲压顶
    moves.belly_drop.text: 由格挡的英雄分摊。
    triggers.0.name: 火口堵塞
    phases.0.name: 龟壳长鸣
    phases.0.text: 洪钟巨响会反震每名英雄的鼓点。泥瓦螨会顶替倒下的随从，轰鸣之后立刻转头打它。
    phases.1.name: 吵死了
    phases.1.text: 它对鼓点超过 {when} 拍的英雄伤害提高 {dealt}。能轰鸣就马上轰鸣。
  singing_geode:
    name: 鸣唱晶洞
    text: 它只会一个音，而且已经憋了一万年。
    tip: 它的清鸣有点疼，却能给每个人的鼓点加一拍。想频繁轰鸣，就先留着它。
    moves.splinter.name: 晶屑
    moves.chime.name: 清鸣
    moves.chime.text: 被击中的英雄鼓点各加 {count} 拍。
  mason_mite:
    name: 泥瓦螨
    text: 龟壳还是蛋壳的时候，这活儿就包给它了。
    tip: 它的灰浆会补好所有龟壳裂纹。刚轰鸣完、没有鼓点可丢时，转头打它。
    moves.trowel.name: 瓦刀
    moves.hot_mortar.name: 滚烫灰浆
    moves.hot_mortar.text: 补好所有龟壳裂纹，并给同伴加护甲。
statuses:
  shell_crack:
    name: 龟壳裂纹
    text: 每层使受到的伤害提高 {taken}，最多 {max_stacks} 层，直到被泥瓦螨补好。
