# Written by `labapp content capture`.
captured:
- command: |
    kubectl apply -f endpoints.yaml
  output: |
    Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice
    endpoints/legacy created
- command: |
    kubectl apply -f old.yaml
  output: |
    error: resource mapping not found for name: "shop" namespace: "" from "old.yaml": no matches for kind "Ingress" in version "networking.k8s.io/v1beta1"
    ensure CRDs are installed first
- command: |
    kubectl api-resources --api-group=networking.k8s.io
  output: |
    NAME              SHORTNAMES   APIVERSION             NAMESPACED   KIND
    ingressclasses                 networking.k8s.io/v1   false        IngressClass
    ingresses         ing          networking.k8s.io/v1   true         Ingress
    ipaddresses       ip           networking.k8s.io/v1   false        IPAddress
    networkpolicies   netpol       networking.k8s.io/v1   true         NetworkPolicy
    servicecidrs                   networking.k8s.io/v1   false        ServiceCIDR
- command: |
    kubectl api-versions | grep -e autoscaling -e networking
  output: |
    autoscaling/v1
    autoscaling/v2
    networking.k8s.io/v1
- command: |
    sed -i s/v1beta1/v1/ old.yaml
    kubectl apply -f old.yaml --dry-run=server
  output: |
    Error from server (BadRequest): error when creating "old.yaml": Ingress in version "v1" cannot be handled as a Ingress: strict decoding error: unknown field "spec.rules[0].http.paths[0].backend.serviceName", unknown field "spec.rules[0].http.paths[0].backend.servicePort"
- command: |
    kubectl explain ingress.spec.rules.http.paths --recursive | sed -n '/^FIELDS/,$p'
  output: |
    FIELDS:
      backend	<IngressBackend> -required-
        resource	<TypedLocalObjectReference>
          apiGroup	<string>
          kind	<string> -required-
          name	<string> -required-
        service	<IngressServiceBackend>
          name	<string> -required-
          port	<ServiceBackendPort>
            name	<string>
            number	<integer>
      path	<string>
      pathType	<string> -required-
      enum: Exact, ImplementationSpecific, Prefix
- command: |
    kubectl apply -f new.yaml --dry-run=server
  output: |
    ingress.networking.k8s.io/shop created (server dry run)
- command: |
    kubectl create deployment web --image=nginx:1.27 --replicas=0
    kubectl autoscale deployment web --max=4 --cpu=60%
  output: |
    deployment.apps/web created
    horizontalpodautoscaler.autoscaling/web autoscaled
- command: |
    kubectl get horizontalpodautoscalers.v1.autoscaling web -o yaml | yq '.spec | del(.scaleTargetRef)'
  output: |
    maxReplicas: 4
    minReplicas: 1
    targetCPUUtilizationPercentage: 60
- command: |
    kubectl get horizontalpodautoscalers.v2.autoscaling web -o yaml | yq '.spec | del(.scaleTargetRef)'
  output: |
    maxReplicas: 4
    metrics:
      - resource:
          name: cpu
          target:
            averageUtilization: 60
            type: Utilization
        type: Resource
    minReplicas: 1
