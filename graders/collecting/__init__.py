"""What the collectors of several kinds of check share."""
