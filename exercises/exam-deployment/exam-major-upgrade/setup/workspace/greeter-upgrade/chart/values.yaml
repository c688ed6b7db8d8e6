# Version 2.0.0 has renamed all values of version 1.
replicaCount: 1

service:
  port: 80

page:
  greeting: Hello
  language: en
