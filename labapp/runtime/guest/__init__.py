"""All that runs inside a lab. `__main__` is its process 1.

This folder is copied into each lab whole, and run by the lab's own Python. The learner is root there, so the server
trusts nothing that it says.
"""
