format: 1
difficulty: hard
activity: mend
minutes: 9
competencies: [service-accounts, auth-admission, secrets]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["curlimages/curl:8.16.0"]
docs:
  Service Accounts: https://kubernetes.io/docs/concepts/security/service-accounts/
  Configure Service Accounts for Pods:
    https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/

values:
  ns: {one_of: [lilac-team, lime-team, magnolia-team]}
  shared: {formula: "ns ~ '-data'"}
  app: {one_of: [quoter, estimator, calculator]}
  account: {one_of: [rates-client, rates-reader, rates-user]}
  owners: {shuffle: [migration, provisioner]}
  secrets: {shuffle: [api-access-a, api-access-b]}

setup:
  - apply: access.yaml
  - apply: app.yaml
  - wait: {object: "secret/${{ secrets[0] }}", path: $.data.token}
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: identity
    checks:
      - id: named
        goal: "`account.txt` names the ServiceAccount whose token the application had"
        label: The ServiceAccount that the token belongs to
        answer: old-token/account.txt
        one_of: ["${{ owners[0] }}", "serviceaccount/${{ owners[0] }}", "system:serviceaccount:${{ namespace }}:${{ owners[0] }}"]
        message: The token that the application had does not belong to `{found}`.

  - id: binding
    checks:
      - id: nothing-more
        goal: The Roles are unchanged, and `${{ account }}` has no other permission
        guard: true
        parts:
          - {namespace: "${{ shared }}", unchanged: {objects: [roles]}}
          - namespace: ${{ shared }}
            permissions:
              as: &user system:serviceaccount:${{ namespace }}:${{ account }}
              may: &rights [{verbs: [get], resources: [configmaps], names: [rates]}]
              nothing_else: true
      - id: granted
        goal: RoleBinding `${{ account }}` gives Role `read-rates` to that ServiceAccount, and to nobody else
        points: 2
        parts:
          - namespace: ${{ shared }}
            object: rolebinding/${{ account }}
            all_of:
              - {path: $.roleRef.kind, equals: Role}
              - {path: $.roleRef.name, equals: read-rates}
              - path: $.subjects
                default: []
                reveal: false
                any_of:
                  - contains: [{kind: ServiceAccount, name: "${{ account }}", namespace: "${{ namespace }}"}]
                  - contains: [{kind: User, name: *user}]
                message: >-
                  The subjects of the RoleBinding are `{found}`. The task asks for ServiceAccount `${{ account }}` of
                  namespace `${{ namespace }}`.
          - {namespace: "${{ shared }}", permissions: {as: *user, must: *rights, nobody_else: true}}

  - id: switch
    checks:
      - id: kept
        goal: The container has the same name, image and command, and ServiceAccount `${{ account }}` is unchanged
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only: ["$.spec.template.spec.containers[?@.name=='app']['image', 'command', 'args']"]
          - unchanged: {objects: ["serviceaccount/${{ account }}"]}
      - id: own-token
        goal: The Pod runs as `${{ account }}`, with the token that Kubernetes mounts and no Secret
        points: 3
        parts:
          - object: deployment/${{ app }}
            all_of:
              - {path: $.spec.template.spec.serviceAccountName, equals: "${{ account }}"}
              - path: $.spec.template.spec.volumes..secret
                match: all
                present: false
                message: The Pod template still has a Secret volume.
          - next_pod: {object: "deployment/${{ app }}"}
            path: $.computed.tokenMounted
            equals: true
            message: Kubernetes would not mount a token in a new Pod of the Deployment.
          - healthy: {object: "deployment/${{ app }}", seconds: 0}
          - exec: {object: "deployment/${{ app }}", container: app, command: [cat, /var/run/secrets/kubernetes.io/serviceaccount/token]}
            read_as: jwt
            all_of:
              - path: $.sub
                equals: *user
                reveal: false
                message: The token in the running Pod belongs to `{found}`.

  - id: revoke
    checks:
      - id: others-kept
        goal: The ServiceAccounts, the other token and the old account's permissions are still there
        guard: true
        parts:
          - unchanged: {objects: ["serviceaccount/${{ owners[0] }}", "serviceaccount/${{ owners[1] }}"], not_recreated: true}
          - unchanged: {objects: ["secret/${{ secrets[1] }}"], only: [$.type], not_recreated: true}
          - {namespace: "${{ shared }}", unchanged: {objects: [rolebinding/maintenance]}}
      - id: revoked
        goal: The old token is revoked, and no long-lived token replaces it
        object: secrets
        path: $[?@.type=='kubernetes.io/service-account-token' && @.metadata.name!='${{ secrets[1] }}'].metadata.name
        default: ""
        equals: ""
        reveal: false
        message: Secret `{found}` holds a long-lived token. The API accepts that token for as long as the Secret exists.

accepted:
  - changes: ["configmap/rates in *: touched", "rolebinding/${{ account }} in *: touched"]
    reason: The task does not protect the ConfigMap, and it asks only for the role and the subject of this binding.
  - changes: ["secret/${{ secrets[1] }}: touched"]
    reason: A label does not change the other token, and the API itself adds one when a token is used.
  - changes: ["deployment/${{ app }}: touched"]
    reason: In the Deployment, the task protects only the container's name, image and command.
