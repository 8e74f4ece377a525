mend_the_nets:
  name: Mend the Nets
  icon: 🎣
  hours: 4
  text: The nets are more hole than net.
  story: Something is asleep in the last of them.
  choices:
    wake_it: {name: Wake it, outcomes: [{text: It pays for the night., gold: 100%}]}
    sew_around: {name: Sew around it, outcomes: [{text: You learn a quiet stitch., xp: 100%, potion: true}]}
