tansy_quill:
  name: Tansy Quill
  kind: ranger
  stance: bold
  text: "Shoots first, and has never thought of a question."

old_fennick:
  name: Old Fennick
  kind: ranger
  stance: careful
  text: "Got to be old on purpose, and means to keep it up."

brunna_latch:
  name: Brunna Latch
  kind: warden
  stance: helpful
  text: "Stands in front of people, whether or not they have asked."

dob_harrowby:
  name: Dob Harrowby
  kind: warden
  stance: careful
  text: "Guarded a door for ten years, and took it with him when he left."

issa_smoulder:
  name: Issa Smoulder
  kind: mage
  stance: bold
  text: "Charges by the day, and extra for eyebrows."

pim_rattle:
  name: Pim Rattle
  kind: drummer
  stance: helpful
  text: "Keeps the beat, the peace and a spare pair of dry socks."
