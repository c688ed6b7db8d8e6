topic: configuration
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    .env[1].valueFrom.secretKeyRef.key = "db-password")
hints:
  - >-
    Run `kubectl get pods`, and look at the columns READY, STATUS and RESTARTS for `${{ api }}`.
  - >-
    The containers of `${{ api }}` cannot be created. Read the Pod's events, and then `kubectl describe secret
    db-login`.
  - >-
    `${{ api }}` asks for the key `db-password`, but the key in the Secret is `password`. Correct the `secretKeyRef`.
reveal: |
  kubectl describe pods -l app=${{ api }}
shows: 'couldn''t find key db-password'
cause: >-
  `${{ api }}` took `DB_PASSWORD` from a key that Secret `db-login` does not have. The kubelet does not start a
  container whose variables it cannot fill. Look for the status `CreateContainerConfigError`, and for the event
  `couldn't find key db-password`.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/env/1/valueFrom/secretKeyRef/key",
     "value": "password"}]'
shortcut: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/env/1",
     "value": {"name": "DB_PASSWORD", "value": "${{ password }}"}}]'
