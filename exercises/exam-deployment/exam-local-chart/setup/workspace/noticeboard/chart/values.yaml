replicaCount: 1
region: local
logLevel: debug

service:
  port: 80

auth:
  # Required. The name of a Secret in the namespace of the release.
  existingSecret: ""
  # The key of that Secret which holds the token.
  key: ${{ key }}
