# step: list
kubectl get pods --field-selector=status.phase=Failed \
  -o custom-columns=NAME:.metadata.name,REASON:.status.reason > evicted.txt

# step: culprit
ssh worker-1 'du -s /var/lib/shop/*' | sort -n | tail -n 1 | cut -f 2 > directory.txt
kubectl get deployments -o custom-columns=NAME:.metadata.name,PATH:..hostPath.path |
  grep "$(cat directory.txt)" | cut -d ' ' -f 1 > culprit.txt

# step: repair
kubectl patch deployment ${{ apps[0] }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          env: [{name: LOG_LEVEL, value: info}]
      volumes:
        - name: data
          hostPath: null
          emptyDir: {sizeLimit: 32Mi}'
ssh worker-1 rm -r /var/lib/shop/${{ first }}
