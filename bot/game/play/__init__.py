"""The life of an activity: its lobby, its presses, its deadlines, camp and leaving."""
