format: 1
position: 48
domain: environment
exercises:
  - crds-define-a-kind
  - crds-refused-and-pruned
  - crds-use-an-operator
requires: {cluster_changes: true}
docs:
  Custom Resources: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/
  Extend the Kubernetes API with CustomResourceDefinitions: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
  Operator pattern: https://kubernetes.io/docs/concepts/extend-kubernetes/operator/
