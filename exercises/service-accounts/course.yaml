format: 1
position: 34
domain: environment
exercises:
  - sa-own-identity
  - sa-shut-out-of-the-api
  - sa-tokens-and-pull-secrets
docs:
  Service Accounts: https://kubernetes.io/docs/concepts/security/service-accounts/
  Configure Service Accounts for Pods: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  Accessing the Kubernetes API from a Pod: https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
  Projected Volumes: https://kubernetes.io/docs/concepts/storage/projected-volumes/
