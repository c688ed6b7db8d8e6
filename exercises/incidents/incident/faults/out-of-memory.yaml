topic: quotas
affects: [db]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ db }}").spec.template.spec.containers[0];
    .resources.requests.memory = "20Mi" |
    .resources.limits.memory = "20Mi")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ db }}`.
  - >-
    The log of `${{ db }}` ends without an error. `kubectl describe pod` shows why its last run ended.
  - >-
    `${{ db }}` is OOMKilled: its data does not fit into its memory limit of 20Mi. Raise the limit, for example to
    128Mi.
reveal: |
  kubectl describe pods -l app=${{ db }}
shows: 'OOMKilled'
cause: >-
  `${{ db }}` had a memory limit of 20Mi, and its data needs more. The container was killed each time that it loaded the
  data, with no chance to log an error. Look for `Reason: OOMKilled` and exit code 137 under `Last State`.
fix: |
  kubectl set resources deployment ${{ db }} --requests=memory=96Mi --limits=memory=128Mi
shortcut: |
  kubectl delete limitrange container-size
  kubectl patch deployment ${{ db }} --type=json --patch '[
    {"op": "remove", "path": "/spec/template/spec/containers/0/resources/limits"}]'
