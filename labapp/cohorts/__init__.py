"""Classes of learners: their rosters, what they are assigned, and how they score."""
