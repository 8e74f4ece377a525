smooth_stones: {name: Smooth Stones, text: "+{bonus} damage.", owner: slinger, repeatable: true, mods: {bonus: 15%}}
second_pouch: {name: Second Pouch, text: "+{crit} to crit.", owner: slinger, repeatable: true, mods: {crit: 5%}}
thick_coat: {name: Thick Coat, text: "+{max_hp} HP.", owner: slinger, repeatable: true, mods: {max_hp: 10%}}
