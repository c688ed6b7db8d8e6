set -e
kubectl patch secret ${{ worker }}-login -p '{"stringData": {"password": "${{ password }}"}}'
kubectl patch deployment ${{ app }} -p '
spec:
  template:
    spec:
      initContainers:
        - {name: prepare, image: "busibox:1.37"}
      containers:
        - {name: main, image: "busybox:1.37", envFrom: [{configMapRef: {name: settings-${{ versions[2] }}}}]}'
