# step: fallback
kubectl patch deployment ledger --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          terminationMessagePolicy: FallbackToLogsOnError'

# step: path
yq -i '.spec.containers[0].terminationMessagePath = "${{ summary_file }}"' migrate.yaml
kubectl replace --force -f migrate.yaml
