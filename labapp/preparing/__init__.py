"""Labs that are booted and set up ahead of a lesson or an exam."""
