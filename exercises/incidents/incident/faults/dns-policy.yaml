topic: dns
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec;
    .dnsPolicy = "Default")
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    `${{ api }}` cannot resolve the name of a Service that exists. Compare `/etc/resolv.conf` in its Pod with the same
    file in the Pod of `${{ web }}`.
  - >-
    The Pods of `${{ api }}` have `dnsPolicy: Default`, so they do not use the cluster's DNS. Change it to
    `ClusterFirst`.
reveal: |
  kubectl exec deployment/${{ api }} -- cat /etc/resolv.conf
  kubectl get deployment ${{ api }} -o yaml | grep ' dnsPolicy'
shows: 'dnsPolicy: Default'
cause: >-
  The Pods of `${{ api }}` had `dnsPolicy: Default`. Despite its name, that is not the default: it gives a Pod the DNS
  settings of its node, which knows no Services. Look for a `resolv.conf` that lacks the search domain
  `svc.cluster.local`.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/dnsPolicy", "value": "ClusterFirst"}]'
