"""What runs inside a lab, as its process 1.

This package is copied into each lab and run by the lab's own Python, so it uses only the standard
library. The learner is root there: the server trusts nothing that it says.
"""

HUB = "10.99.0.1"
