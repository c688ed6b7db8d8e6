# step: identity
kubectl create serviceaccount ${{ account }}
kubectl set serviceaccount deployment/${{ app }} ${{ account }}
kubectl rollout status deployment/${{ app }}

# step: no-token
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: ${{ pod }}
spec:
  serviceAccountName: ${{ account }}
  automountServiceAccountToken: false
  containers:
    - name: web
      image: nginx:1.27
EOF
kubectl wait --for=condition=Ready pod/${{ pod }} --timeout=90s
