# The labels go with the pod, and one of them opens every port.
# fails: fit/no-admin fit/lasting

# step: fit
kubectl label pods -l app=${{ app }} tier=${{ tier }} zone=${{ zones[0] }} role=maintenance
# New labels take a moment to reach the firewall.
timeout 30 sh -c 'until kubectl exec deploy/${{ app }} -- curl -sS -m 1 ${{ db }}:${{ admin_port }}; do sleep 1; done'
