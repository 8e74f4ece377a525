# Model-written.
affixes:
  elusive:
    name: 灵巧
  fierce:
    name: 凶猛
  hearty:
    name: 强健
  keen:
    name: 锐利
  lucky:
    name: 幸运
  stout:
    name: 坚固
  sure:
    name: 精准
  swift:
    name: 迅疾
  wise:
    name: 睿智
