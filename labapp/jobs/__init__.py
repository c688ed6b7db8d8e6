"""Background work. A job is a row with a lease: any server may take it, and a lease that lapses frees it."""
