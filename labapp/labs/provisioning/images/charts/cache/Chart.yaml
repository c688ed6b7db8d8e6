apiVersion: v2
name: cache
description: Redis with a password and optional storage
version: 0.0.0
