"""The server's side of labs: whose each is, its state, and the backends that run it."""
