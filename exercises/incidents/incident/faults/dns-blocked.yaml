topic: policies
affects: [dns-policy]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "NetworkPolicy" and .metadata.name == "allow-dns");
    .spec.egress[0].ports = [{"port": 53}])
hints:
  - >-
    Request `/products` with curl, and then read the log of `${{ web }}`. It says what happened when it passed the
    request on.
  - >-
    DNS queries from `${{ web }}` time out. A NetworkPolicy applies to DNS too, so read `allow-dns` closely.
  - >-
    NetworkPolicy `allow-dns` allows port 53 only for TCP. Add port 53 for UDP.
reveal: |
  kubectl describe networkpolicy allow-dns
shows: 'traffic:\s+To Port: 53/TCP\s+To:'
cause: >-
  NetworkPolicy `allow-dns` allowed port 53 only for TCP, which is the protocol that a rule gets when it names none. DNS
  queries use UDP first, so no Pod could resolve a name. Look for `53/TCP` with no `53/UDP` beside it.
fix: |
  kubectl patch networkpolicy allow-dns --type=json --patch '[
    {"op": "add", "path": "/spec/egress/0/ports/-", "value": {"protocol": "UDP", "port": 53}}]'
shortcut: |
  kubectl patch networkpolicy allow-dns --type=json --patch '[
    {"op": "replace", "path": "/spec/egress", "value": [{}]}]'
