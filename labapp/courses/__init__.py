"""The pages from which a learner chooses what to do: the catalog and the lessons."""
