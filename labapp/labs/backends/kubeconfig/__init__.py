"""Labs on a cluster that the user already has. The shell is the user's own, on this machine, with no isolation."""
