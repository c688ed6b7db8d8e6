format: 1
position: 20
domain: networking
exercises:
  - services-expose
  - services-no-endpoints
  - services-stable-names
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  DNS for Services and Pods: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  EndpointSlices: https://kubernetes.io/docs/concepts/services-networking/endpoint-slices/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
