format: 1
position: 2
taught_in_tasks: true
docs:
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/
  Objects In Kubernetes: https://kubernetes.io/docs/concepts/overview/working-with-objects/
  Labels and Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  kubectl Quick Reference: https://kubernetes.io/docs/reference/kubectl/quick-reference/
exercises:
  - basics-first-pod
  - basics-cluster
  - basics-images
  - basics-logs-exec
  - basics-namespaces
  - basics-labels
  - basics-read-yaml
  - basics-vim
  - basics-write-yaml
  - basics-docs
  - basics-deployments
  - basics-services
  - basics-together
