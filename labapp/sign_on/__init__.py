"""Signing in through another system: OpenID Connect, and the linking of accounts that LTI uses too."""
