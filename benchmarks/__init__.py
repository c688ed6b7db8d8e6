"""Measurements. Each module is a command, and docs/performance.md has its figures."""
