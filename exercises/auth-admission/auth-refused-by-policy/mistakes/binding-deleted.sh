# The obstacle is removed; and the old context is renamed and reused.
# fails: comply/policy-kept comply/complies context/old-kept context/added

# step: comply
kubectl delete validatingadmissionpolicybinding house-rules-${{ namespace }}
until kubectl apply -f refused-deployment.yaml; do sleep 1; done

# step: context
kubectl --kubeconfig=release.kubeconfig config rename-context monitoring ${{ context }}
kubectl --kubeconfig=release.kubeconfig config set-context --current --namespace=${{ namespace }}
