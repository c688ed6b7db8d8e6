topic: ports
affects: [web-service]
complaint: Your shop does not open at all.
edit: |
  with(select(.kind == "Service" and .metadata.name == "${{ web }}");
    del(.spec.ports[0].targetPort))
hints:
  - >-
    Ready Pods are not enough: a request must also reach them. Follow the way to `${{ web }}` through its Service.
  - >-
    Compare the port in the endpoints of Service `${{ web }}` with the port that its Pod reports in its log.
  - >-
    Service `${{ web }}` sends requests to port 80 of the Pod, which listens on ${{ web_port }}. Correct the
    `targetPort`.
reveal: |
  kubectl describe service ${{ web }}
  kubectl logs deployment/${{ web }}
shows: 'TargetPort: +80/TCP'
cause: >-
  Service `${{ web }}` had `targetPort: 80`, which is what you get when you give only `port: 80`. The container listens
  on ${{ web_port }}. The Pod was ready and the Service had an endpoint, but no connection arrived. Compare `TargetPort`
  with the port in the log.
fix: |
  kubectl patch service ${{ web }} --type=json --patch '[
    {"op": "replace", "path": "/spec/ports/0/targetPort", "value": "http"}]'
