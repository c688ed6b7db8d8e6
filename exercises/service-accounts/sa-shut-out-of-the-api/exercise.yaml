format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [service-accounts, auth-admission, debugging]
docs:
  Configure Service Accounts for Pods: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  Accessing the Kubernetes API from a Pod: https://kubernetes.io/docs/tasks/run-application/access-api-from-pod/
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
        goal: The ServiceAccounts, their permissions, and the image and command of `${{ lister }}` are unchanged
        guard: true
        parts:
          - &rbac-kept
            unchanged: {objects: [serviceaccounts, roles, rolebindings]}
          # These notice a ClusterRoleBinding.
          - permissions: {as: serviceaccount/default, nothing_else: true}
          - permissions:
              as: serviceaccount/${{ accounts[0] }}
              may: [{verbs: [get], resources: [pods]}]
              nothing_else: true
          - permissions:
              as: serviceaccount/${{ accounts[1] }}
              may: [{verbs: [get, list], resources: [pods]}]
              nothing_else: true
          - permissions:
              as: serviceaccount/${{ accounts[2] }}
              may: [{verbs: [get, list, create, delete], resources: [pods, secrets]}]
              nothing_else: true
          - &loaders-rights
            permissions:
              as: serviceaccount/${{ accounts[3] }}
              may: [{verbs: [get, list], resources: [configmaps]}]
              nothing_else: true
          - unchanged:
              objects: ["deployment/${{ lister }}"]
              only: &program ["$.spec.template.spec.containers[?@.name=='app']['image', 'command', 'args']"]
      - id: lists
        goal: The running Pod of `${{ lister }}` can list Pods, and a new Pod gets a token too
        within: 10
        parts:
          - next_pod: {object: "deployment/${{ lister }}"}
            any_of: &has-token
              - path: $.computed
                formula: "'a token' if tokenMounted else 'no token'"
                equals: a token
                message: A new Pod of the Deployment would have {found} to send to the API.
              - path: $.computed.containers[*].mounts['/var/run/secrets/kubernetes.io/serviceaccount']['projected', 'secret']
            reveal: false
          - exec:
              object: deployment/${{ lister }}
              container: app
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
            message: The running Pod tried to list Pods. The result was `{found}`, and it must be `HTTP 200`.
      - id: least
        goal: "`${{ lister }}` uses the ServiceAccount that can list Pods and has the fewest other permissions"
        needs: [lists]
        object: deployment/${{ lister }}
        path: $.spec.template.spec.serviceAccountName
        equals: ${{ accounts[1] }}
        reveal: false
        message: >-
          The Deployment uses ServiceAccount `{found}`. The task asks for the one that could already list Pods and has
          the fewest other permissions. Compare them with `kubectl -n ${{ namespace }} describe roles,rolebindings`.

  - id: no-token
    checks:
      - id: account-kept
        goal: "`${{ loader }}` has the same ServiceAccount, image and command, and no ServiceAccount or permission has changed"
        guard: true
        parts:
          - *rbac-kept
          - *loaders-rights
          - object: deployment/${{ loader }}
            path: $.spec.template.spec.serviceAccountName
            equals: ${{ accounts[3] }}
          - unchanged: {objects: ["deployment/${{ loader }}"], only: *program}
      - id: lists
        goal: The running Pod of `${{ loader }}` can list ConfigMaps, and a new Pod gets a token too
        points: 2
        within: 10
        parts:
          - next_pod: {object: "deployment/${{ loader }}"}
            any_of: *has-token
            reveal: false
          - exec: {object: "deployment/${{ loader }}", container: app, command: [sh, -c, *call, configmaps]}
            equals: HTTP 200
            reveal: false
            message: The running Pod tried to list ConfigMaps. The result was `{found}`, and it must be `HTTP 200`.
          - exec:
              object: deployment/${{ loader }}
              container: app
              command: [cat, /var/run/secrets/kubernetes.io/serviceaccount/token]
            read_as: jwt
            any_of:
              - path: $['kubernetes.io'].pod
              - {path: $.exp, present: false}
            reveal: false
            message: The Pod has a saved copy of a token, and nothing renews it. After it expires, the call fails in every Pod.

accepted:
  - changes: ["deployment/*: touched"]
    reason: The task protects only the containers' names, images and commands in the Deployments.
