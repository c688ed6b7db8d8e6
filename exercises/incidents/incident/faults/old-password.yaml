topic: configuration
affects: [api]
complaint: I wanted to buy a teapot, but I cannot see any products.
edit: |
  with(select(.kind == "Deployment" and .metadata.name == "${{ api }}").spec.template.spec.containers[0];
    .env[1].valueFrom.secretKeyRef.name = "db-login-v1")
script: |
  kubectl create secret generic db-login-v1 --from-literal=password=${{ password | reverse }}
  kubectl delete pods -l app=${{ api }} --wait=false
hints:
  - >-
    Request the page that fails with curl, and then read the logs of both Pods with `kubectl logs -l app=${{ api }}`.
  - >-
    The database refuses the password of `${{ api }}`. Find out where each of the two gets its `DB_PASSWORD` from.
  - >-
    `${{ api }}` reads Secret `db-login-v1`, and `${{ db }}` reads `db-login`. Make `${{ api }}` use `db-login` too.
reveal: |
  curl -s -m 5 http://${{ web }}.${{ namespace }}/products
  kubectl logs -l app=${{ api }}
  kubectl set env deployment/${{ api }} deployment/${{ db }} --list
shows: 'WRONGPASS'
cause: >-
  The database password had been changed, but `${{ api }}` still read the old one from Secret `db-login-v1`. Every Pod
  was ready, since the probes do not sign in to the database. Look for `WRONGPASS` in the log, and compare the Secrets
  that the two Deployments name.
fix: |
  kubectl patch deployment ${{ api }} --type=json --patch '[
    {"op": "replace", "path": "/spec/template/spec/containers/0/env/1/valueFrom/secretKeyRef/name",
     "value": "db-login"}]'
