topic: probes
affects: [db]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ db }}").spec.template.spec.containers[0];
    del(.readinessProbe.tcpSocket) |
    .readinessProbe.exec.command = ["redis-cli", "-e", "ping"])
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ db }}`.
  - >-
    The readiness probe of `${{ db }}` runs a command. The Pod's events show what that command prints.
  - >-
    The probe of `${{ db }}` runs `redis-cli` without the password. Use a `tcpSocket` probe, or run the command in a
    shell and give it `-a "$DB_PASSWORD"`.
reveal: |
  kubectl describe pods -l app=${{ db }}
shows: 'Readiness probe failed.*NOAUTH'
cause: >-
  The readiness probe of `${{ db }}` ran `redis-cli` without the password. The database was healthy but refused the
  command, so the Pod never became ready. Look for the event `Readiness probe failed`, which includes the command's
  output: `NOAUTH`.
fix: |
  kubectl patch deployment ${{ db }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/exec/command",
     "value": ["sh", "-c", "REDISCLI_AUTH=$DB_PASSWORD redis-cli -e ping"]}]'
shortcut: |
  kubectl patch deployment ${{ db }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/readinessProbe/exec/command", "value": ["true"]}]'
