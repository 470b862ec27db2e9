"""The rules on the hero's side: classes, gear, mutators, and the runes in four groups."""
