# step: range
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: v1
kind: LimitRange
metadata:
  name: ${{ range }}
spec:
  limits:
    - type: Container
      defaultRequest: {memory: ${{ request }}Mi}
      default: {memory: ${{ limit }}Mi}
    - type: PersistentVolumeClaim
      max: {storage: ${{ most }}Mi}
EOF

# step: quota
kubectl -n ${{ namespace }} create quota ${{ quota }} \
  --hard=requests.storage=${{ total }}Mi,requests.memory=${{ memory }}Mi
kubectl -n ${{ namespace }} wait --for=jsonpath='{.status.used}' quota/${{ quota }}

# step: claim
kubectl -n ${{ namespace }} describe quota ${{ quota }}
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ claim }}
spec:
  storageClassName: standard
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: ${{ total - existing }}Mi}
EOF

# step: scale
# Each new Pod requests 16Mi + ${{ request }}Mi, so 3 fit into ${{ memory }}Mi. The old Pod has no defaults, and is replaced first.
kubectl -n ${{ namespace }} delete pods -l app=${{ app }}
kubectl -n ${{ namespace }} scale deployment/${{ app }} --replicas=3
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
