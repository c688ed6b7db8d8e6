"""Programs that run for each lab, outside the server's process. They never import server code.

`host` is trusted, `guest` is not, and `protocol` is what both share with the server.
"""
