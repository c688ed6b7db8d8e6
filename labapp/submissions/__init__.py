"""Every graded piece of work, from practice, a quiz or an exam, with its evidence and its corrections."""
