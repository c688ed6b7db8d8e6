format: 1
position: 54
exercises:
  - canary
  - canary-empty-subset
  - canary-no-way-back
  - canary-auto-abort
requires: {addons: [mesh], cluster_changes: true}
docs:
  Traffic Management: https://istio.io/latest/docs/concepts/traffic-management/
  Traffic Shifting: https://istio.io/latest/docs/tasks/traffic-management/traffic-shifting/
  Mirroring: https://istio.io/latest/docs/tasks/traffic-management/mirroring/
  Virtual Service: https://istio.io/latest/docs/reference/config/networking/virtual-service/
  Destination Rule: https://istio.io/latest/docs/reference/config/networking/destination-rule/
