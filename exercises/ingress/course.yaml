format: 1
position: 40
domain: networking
exercises:
  - ingress-hosts-and-paths
  - ingress-not-serving
  - ingress-tls-and-rewrite
