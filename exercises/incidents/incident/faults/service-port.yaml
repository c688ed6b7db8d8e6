topic: ports
affects: [hours-service]
complaint: When are you open? I cannot see your opening hours.
edit: |
  with(select(.kind == "Service" and .metadata.name == "${{ hours }}");
    .spec.ports[0].port = ${{ hours_port }})
hints:
  - >-
    Request `/hours` with curl, and then read the log of `${{ web }}`. It says what happened when it passed the request
    on.
  - >-
    `${{ web }}` connects to port 80 of Service `${{ hours }}`. Which port does that Service offer?
  - >-
    Service `${{ hours }}` has `port: ${{ hours_port }}`. Change it to 80, or add that port to `HOURS_URL` in
    `${{ web }}`.
reveal: |
  kubectl get service ${{ hours }}
  kubectl set env deployment/${{ web }} --list
shows: '${{ hours_port }}/TCP'
cause: >-
  Service `${{ hours }}` offered port ${{ hours_port }}, but the address in `HOURS_URL` has no port, which means 80.
  Clients connect to a Service's `port`, and only the Service uses the `targetPort`. Compare the column `PORT(S)` with
  the address that the client uses.
fix: |
  kubectl patch service ${{ hours }} --type=json --patch '[
    {"op": "replace", "path": "/spec/ports/0/port", "value": 80}]'
