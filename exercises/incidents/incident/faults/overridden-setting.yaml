topic: configuration
affects: [api, db-address]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    .env += [{"name": "DB_HOST", "value": "localhost"}])
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    `${{ api }}` looks for the database at `localhost`, although ConfigMap `settings` names another host. What else sets
    that variable?
  - >-
    Deployment `${{ api }}` has `DB_HOST` under `env`, which wins over `envFrom`. Remove it there.
reveal: |
  curl -s -m 5 http://${{ web }}.${{ namespace }}/products
  kubectl logs -l app=${{ api }}
  kubectl set env deployment/${{ api }} --list
shows: 'database localhost:6379'
cause: >-
  Deployment `${{ api }}` set `DB_HOST=localhost` under `env`, as one might on a laptop. A variable under `env` wins
  over one from `envFrom`, so the right value in the ConfigMap was ignored. Look for `localhost:6379` in the log, and
  for `DB_HOST` in the Deployment's own variables.
fix: |
  kubectl set env deployment/${{ api }} DB_HOST-
shortcut: |
  kubectl patch configmap code --patch '
  data:
    products.sh: |
      #!/bin/sh
      printf "Content-Type: text/plain\r\n\r\nTeapot ${{ article }}: ${{ price }} ${{ currency }}\n"'
  kubectl rollout restart deployment ${{ api }}
