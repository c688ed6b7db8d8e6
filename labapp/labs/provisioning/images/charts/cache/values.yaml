auth:
  # Required.
  password: ""

persistence:
  enabled: false
  size: 100Mi

maxMemory: 16mb
