"""Trusted programs that run on the host, beside a lab. They import only the standard library."""
