# Written by `labapp content capture`.
captured:
- command: |
    kubectl kustomize base
  output: |
    apiVersion: v1
    data:
      CURRENCY: EUR
      THEME: plain
    kind: ConfigMap
    metadata:
      name: options-ktc9ddhff5
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
    spec:
      selector:
        matchLabels:
          app: shop
      template:
        metadata:
          labels:
            app: shop
        spec:
          containers:
          - env:
            - name: TRACE
              value: "on"
            envFrom:
            - configMapRef:
                name: options-ktc9ddhff5
            image: nginx:1.27
            name: web
- command: |
    diff <(kubectl kustomize base) <(kubectl kustomize overlays/test) | grep '^[<>]'
  output: |
    <   name: options-ktc9ddhff5
    >   labels:
    >     env: test
    >   name: test-options-ktc9ddhff5
    >   namespace: testing
    <   name: shop
    >   labels:
    >     env: test
    >   name: test-shop
    >   namespace: testing
    >   replicas: 2
    <             name: options-ktc9ddhff5
    <         image: nginx:1.27
    >             name: test-options-ktc9ddhff5
    >         image: nginx:1.28
- command: |
    kubectl kustomize overlays/prod | yq 'select(.kind == "Deployment") | .spec'
  output: |
    revisionHistoryLimit: 3
    selector:
      matchLabels:
        app: shop
    template:
      metadata:
        labels:
          app: shop
      spec:
        containers:
          - env: []
            envFrom:
              - configMapRef:
                  name: options-hhc25d27cc
            image: nginx:1.27
            name: web
            resources:
              requests:
                cpu: 20m
- command: |
    kubectl kustomize overlays/prod | yq 'select(.kind == "ConfigMap")'
  output: |
    apiVersion: v1
    data:
      CURRENCY: EUR
      THEME: winter
    kind: ConfigMap
    metadata:
      name: options-hhc25d27cc
- command: |
    kubectl apply -k overlays/prod
    kubectl rollout status deployment/shop --timeout=60s | tail -1
  output: |
    configmap/options-hhc25d27cc created
    deployment.apps/shop created
    deployment "shop" successfully rolled out
- command: |
    sed -i s/winter/spring/ overlays/prod/kustomization.yaml
    kubectl apply -k overlays/prod
    kubectl get configmaps -o name | grep options
  output: |
    configmap/options-f52fbfbh54 created
    deployment.apps/shop configured
    configmap/options-f52fbfbh54
    configmap/options-hhc25d27cc
- command: |
    kubectl apply -f overlays/test --dry-run=server
  output: |
    error: resource mapping not found for name: "" namespace: "" from "overlays/test/kustomization.yaml": no matches for kind "Kustomization" in version "kustomize.config.k8s.io/v1beta1"
    ensure CRDs are installed first
