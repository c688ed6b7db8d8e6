"""The three places where a lab can run, and the code that they share."""
