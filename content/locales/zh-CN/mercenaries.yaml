# Model-written.
mercenaries:
  brunna_latch:
    name: 布伦娜·拉奇
    text: 总爱挡在别人身前，不管人家有没有开口。
  dob_harrowby:
    name: 多布·哈罗比
    text: 守了十年的门，走的时候把门也带上了路。
  issa_smoulder:
    name: 伊莎·斯莫德
    text: 按天收费，烧掉的眉毛另算。
  old_fennick:
    name: 老芬尼克
    text: 能活到这把年纪全凭用心，还打算继续保持。
  pim_rattle:
    name: 皮姆·拉特尔
    text: 管打拍子，管劝架，还管一双备用的干袜子。
  tansy_quill:
    name: 坦茜·奎尔
    text: 向来先放箭再问话，只是从没想出要问什么。
