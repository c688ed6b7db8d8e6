replicaCount: 1

image:
  # Of nginx. By default, the chart's appVersion.
  tag: ""

page:
  title: Welcome
  text: This page comes from the chart's default values.

service:
  port: 80
