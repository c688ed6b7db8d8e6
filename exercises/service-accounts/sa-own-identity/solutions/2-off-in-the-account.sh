# step: identity
kubectl apply -f - <<EOF
apiVersion: v1
kind: ServiceAccount
metadata: {name: ${{ account }}}
automountServiceAccountToken: false
EOF
kubectl patch deployment ${{ app }} --patch '
spec: {template: {spec: {serviceAccountName: ${{ account }}, automountServiceAccountToken: true}}}'
kubectl rollout status deployment/${{ app }}

# step: no-token
kubectl run ${{ pod }} --image=docker.io/library/nginx:1.27 --overrides='{"spec": {"serviceAccount": "${{ account }}"}}'
kubectl wait --for=condition=Ready pod/${{ pod }} --timeout=90s
