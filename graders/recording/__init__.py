"""Making an exercise from what an author does in a lab: from the change of state, and not from keystrokes."""
