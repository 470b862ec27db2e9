"""What the rules of every game share. Pure: no Django, clock, socket or global random."""
