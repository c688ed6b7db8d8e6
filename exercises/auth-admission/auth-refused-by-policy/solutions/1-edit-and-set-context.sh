# step: comply
kubectl get validatingadmissionpolicy house-rules-${{ namespace }} -o yaml
kubectl get namespace ${{ namespace }} --show-labels
# Three changes, which you can also make in an editor.
kubectl patch --local -f refused-deployment.yaml -o yaml --patch '
metadata:
  labels: {budget: ${{ budget }}}
spec:
  template:
    spec:
      automountServiceAccountToken: false
      containers:
        - name: web
          resources:
            limits: {memory: ${{ memory }}Mi}' | kubectl apply -f -
kubectl rollout status deployment/${{ app }}

# step: context
kubectl --kubeconfig=release.kubeconfig auth whoami --user=${{ entries[0] }}
kubectl --kubeconfig=release.kubeconfig config set-context ${{ context }} \
  --cluster=lab --user=${{ entries[0] }} --namespace=${{ namespace }}
kubectl --kubeconfig=release.kubeconfig config use-context ${{ context }}
