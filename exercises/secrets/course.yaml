format: 1
position: 10
domain: environment
exercises:
  - secret-three-types
  - secret-refused-and-unreadable
  - secret-move-and-rotate
docs:
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/
  Managing Secrets using kubectl: https://kubernetes.io/docs/tasks/configmap-secret/managing-secret-using-kubectl/
  Distribute Credentials Securely Using Secrets: https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/
  Pull an Image from a Private Registry: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
