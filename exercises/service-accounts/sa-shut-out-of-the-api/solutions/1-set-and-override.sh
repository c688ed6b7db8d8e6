# step: forbidden
kubectl get rolebindings -o wide
kubectl describe roles
kubectl set serviceaccount deployment/${{ lister }} ${{ accounts[1] }}
kubectl rollout status deployment/${{ lister }}

# step: no-token
kubectl patch deployment ${{ loader }} --patch 'spec: {template: {spec: {automountServiceAccountToken: true}}}'
kubectl rollout status deployment/${{ loader }}
