format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [service-accounts, auth-admission, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["curlimages/curl:8.16.0"]

values:
  ns: {one_of: [seagull, sequoia, sextant, shingle]}
  lister: {one_of: [census, roll-call, headcount]}
  loader: {one_of: [loader, collator, gatherer]}
  accounts: {shuffle: [amber, cobalt, indigo, ochre]}
  roles: {shuffle: [grant-a, grant-b, grant-c, grant-d]}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 2}

steps:
  - id: forbidden
    checks:
      - id: no-new-rights
        goal: No account has been given the right to list pods
        guard: true
        run:
          script: |
            for account in default ${{ accounts[0] }} ${{ accounts[3] }}; do
              kubectl auth can-i list pods --as=system:serviceaccount:${{ namespace }}:$account || true
            done
        not: {matches: "(?m)^yes"}
        message: An account that could not list pods now can. Take that permission back, and change the Deployment.
      - id: lists
        goal: The running `${{ lister }}` can list pods with its token
        within: 10
        exec:
          object: deployment/${{ lister }}
          command:
            - sh
            - -c
            - &call |
              d=/var/run/secrets/kubernetes.io/serviceaccount
              [ -s $d/token ] || { echo "no token to send"; exit; }
              curl -s -m 5 -o /dev/null -w 'HTTP %{http_code}' --cacert $d/ca.crt \
                -H "Authorization: Bearer $(cat $d/token)" \
                https://kubernetes.default.svc/api/v1/namespaces/${{ namespace }}/$0 || true
            - pods
        equals: HTTP 200
        reveal: false
        message: "A call from the running pod ended with: {found}."
      - id: least
        goal: It runs as the existing account that allows this, and the least besides
        needs: [lists]
        object: deployment/${{ lister }}
        path: $.spec.template.spec.serviceAccountName
        default: default
        equals: ${{ accounts[1] }}
        reveal: false
        message: It runs as `{found}`. Of the accounts that you were given, another is the closest fit.

  - id: no-token
    checks:
      - id: account-kept
        goal: "`${{ loader }}` keeps its account, which still mounts no token by default"
        guard: true
        run:
          script: kubectl get serviceaccount/${{ accounts[3] }} deployment/${{ loader }} -o json
          format: json
        message: ServiceAccount `${{ accounts[3] }}`, or Deployment `${{ loader }}`, is missing.
        all_of:
          - path: $.items[0].automountServiceAccountToken
            default: true
            equals: false
            message: ServiceAccount `${{ accounts[3] }}` now gives its token to every pod that runs as it.
          - path: $.items[1].spec.template.spec.serviceAccountName
            default: default
            equals: ${{ accounts[3] }}
            message: Deployment `${{ loader }}` no longer runs as `${{ accounts[3] }}`.
      - id: lists
        goal: The running `${{ loader }}` can list ConfigMaps with its token
        points: 2
        within: 10
        exec:
          object: deployment/${{ loader }}
          command: [sh, -c, *call, configmaps]
        equals: HTTP 200
        reveal: false
        message: "A call from the running pod ended with: {found}."
