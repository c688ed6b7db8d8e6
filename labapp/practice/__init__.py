"""Doing an exercise: the learner's lab, the workbench, attempts and hints."""
