brine_over: {name: Brine Over, against: turtle, tip: Attack twice to break it., status: agility}
