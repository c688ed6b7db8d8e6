replicaCount: 1

image:
  repository: lab.test/app
  # By default, the chart's appVersion.
  tag: ""

service:
  type: ClusterIP
  port: 80

# Environment variables, as NAME: value.
env: {}

resources: {}

podLabels: {}

ingress:
  enabled: false
  host: ""
