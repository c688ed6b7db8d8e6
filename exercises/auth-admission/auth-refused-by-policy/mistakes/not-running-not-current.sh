# fails: comply/running context/current

# step: comply
kubectl create deployment ${{ app }} --image=nginx:1.27 --replicas=0 --dry-run=client -o json |
  jq '.metadata.labels.budget = "${{ budget }}" | .spec.template.spec |=
    (.automountServiceAccountToken = false | .containers[0].resources.limits.memory = "64Mi")' | kubectl create -f -

# step: context
kubectl --kubeconfig=release.kubeconfig config set-context ${{ context }} \
  --cluster=lab --user=${{ entries[0] }} --namespace=${{ namespace }}
