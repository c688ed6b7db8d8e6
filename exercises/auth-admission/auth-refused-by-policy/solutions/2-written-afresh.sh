# step: comply
kubectl create deployment ${{ app }} --image=nginx:1.27 --dry-run=client -o json |
  jq '.metadata.labels.budget = "${{ budget }}" | .spec.template.spec |=
    (.automountServiceAccountToken = false | .containers[0].resources.limits.memory = "90M")' |
  kubectl create -f - --as=system:serviceaccount:${{ namespace }}:releaser

# step: context
kubectl --kubeconfig=release.kubeconfig config view --raw -o json | jq '.["current-context"] = "${{ context }}" |
  .contexts += [{name: "${{ context }}",
    context: {namespace: "${{ namespace }}", user: "${{ entries[0] }}", cluster: "lab"}}]' > new
mv new release.kubeconfig
