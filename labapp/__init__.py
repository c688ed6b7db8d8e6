"""CKAD Lab: the site, the command line and the labs.

Keep this file and `labs/__init__.py` free of imports: every lab's supervisor loads them.
"""
