format: 1
position: 40
domain: networking
exercises:
  - ingress-hosts-and-paths
  - ingress-not-serving
  - ingress-tls-and-rewrite
requires: {addons: [ingress]}
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Ingress Controllers: https://kubernetes.io/docs/concepts/services-networking/ingress-controllers/
  kubectl create ingress: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_create/kubectl_create_ingress/
