"""The one trusted process of a lab.

Two user namespaces are nested. The outer one maps the lab's ids and the server's own, and in it the
supervisor is process 1 of a PID namespace: when it dies, however it dies, the kernel ends everything
below it. The inner one maps only the lab's ids, and holds the lab, which can neither see the
supervisor nor undo the mounts made for it.

One runs for each lab, so this package imports only the standard library.
"""
