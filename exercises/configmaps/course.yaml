format: 1
position: 8
domain: environment
exercises:
  - configmap-three-sources
  - configmap-wrong-wiring
  - configmap-roll-out-a-change
docs:
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
  Updating Configuration via a ConfigMap: https://kubernetes.io/docs/tutorials/configuration/updating-configuration-via-a-configmap/
