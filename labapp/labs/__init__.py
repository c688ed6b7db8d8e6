"""Private clusters: the backends that start them and everything they are made of."""
