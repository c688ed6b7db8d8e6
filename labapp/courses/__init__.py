"""The pages from which a learner chooses what to do: the path, readiness, the catalog and the lessons."""
