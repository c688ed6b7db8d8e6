topic: dns
affects: [api, db-address]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec;
    .hostAliases = [{"ip": "10.96.0.250", "hostnames": ["${{ db }}"]}])
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    Which address does the name `${{ db }}` have inside a Pod of `${{ api }}`? A program reads `/etc/hosts` before it
    asks DNS.
  - >-
    Deployment `${{ api }}` has `hostAliases`, which give `${{ db }}` an old address. Remove them.
reveal: |
  kubectl exec deployment/${{ api }} -- cat /etc/hosts
  kubectl get service ${{ db }}
shows: '10\.96\.0\.250\s+${{ db }}'
cause: >-
  The Pods of `${{ api }}` had an entry in `hostAliases` that tied the name `${{ db }}` to an old address. `/etc/hosts`
  is read before DNS is asked, so the Service was never used, although `nslookup` gave the right answer. Compare the
  last line of the file with the Service's cluster IP.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "remove", "path": "/spec/template/spec/hostAliases"}]'
