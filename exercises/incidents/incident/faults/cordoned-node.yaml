topic: scheduling
affects: [web, new-pods]
complaint: Your shop does not open at all.
script: |
  kubectl cordon -l kubernetes.io/os=linux
  kubectl delete pods -l app=${{ web }} --wait=false
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ web }}`.
  - >-
    The Pod of `${{ web }}` is Pending. The scheduler gives its reason in the Pod's events. Look at the node too.
  - >-
    The node is still cordoned after maintenance. Allow new Pods on it with `kubectl uncordon`.
reveal: |
  kubectl get nodes
shows: 'SchedulingDisabled'
cause: >-
  The node had been cordoned for maintenance, and was never uncordoned. Running Pods stay on such a node, so nothing
  failed until the Pod of `${{ web }}` had to be replaced. Look for `SchedulingDisabled` in the node's status.
fix: |
  kubectl uncordon -l kubernetes.io/os=linux
