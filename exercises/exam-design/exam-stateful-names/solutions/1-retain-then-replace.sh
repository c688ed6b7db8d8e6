# step: service
kubectl -n ${{ namespace }} apply -f - <<'EOF'
apiVersion: v1
kind: Service
metadata:
  name: ${{ service }}
spec:
  clusterIP: None
  selector: {component: ${{ app }}}
  ports:
    - port: 8080
EOF

# step: retention
kubectl -n ${{ namespace }} patch statefulset ${{ app }} \
  --patch '{"spec": {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Retain", "whenScaled": "Retain"}}}'
# The claim is safe when it no longer has an owner.
while kubectl -n ${{ namespace }} get pvc data-${{ app }}-0 -o yaml | grep -q ownerReferences; do sleep 1; done

# step: names
kubectl -n ${{ namespace }} get statefulset ${{ app }} -o json |
  jq '.spec.serviceName = "${{ service }}" | .spec.replicas = 2' | kubectl replace --force -f -
kubectl -n ${{ namespace }} rollout status statefulset/${{ app }} --timeout=90s
