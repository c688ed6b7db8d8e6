format: 1
difficulty: exam
activity: find
minutes: 7
competencies: [auth-admission, secrets]
shares_lab: true
namespace: ${{ ns }}
docs:
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  kubectl auth can-i: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_auth/kubectl_auth_can-i/

values:
  ns: {one_of: [willow-team, yew-team, acacia-team]}
  badge: {between: [21, 98]}
  jobs: {shuffle: [analyst, designer, developer, tester]}
  users: {formula: "[jobs[0] ~ '-' ~ badge, jobs[1] ~ '-' ~ badge, jobs[2] ~ '-' ~ badge, jobs[3] ~ '-' ~ badge]"}
  leaver: {formula: "'contractor-' ~ badge"}
  grants: {shuffle: [access-a, access-b, access-c, access-d]}
  group: {formula: "'compliance-' ~ badge"}
  binding: {one_of: [compliance-view, yearly-review, read-only]}

setup:
  - apply: access.yaml

steps:
  - id: review
    checks:
      - id: named
        goal: "`users.txt` names the users who can list Secrets, and no others"
        points: 2
        label: The users who can list Secrets
        answer: access-review/users.txt
        equals: ["${{ users[0] }}", "${{ users[1] }}"]
        message: "`{found}` is not the list of users who can list Secrets in the namespace."

  - id: revoke
    checks:
      - id: others-kept
        goal: Nothing else in the existing Roles and RoleBindings has changed
        guard: true
        unchanged:
          objects:
            - roles
            - rolebinding/${{ grants[0] }}
            - rolebinding/${{ grants[1] }}
            - rolebinding/${{ grants[2] }}
            - rolebinding/${{ grants[3] }}
          except: ["$.subjects[?@.name=='${{ leaver }}']"]
      - id: revoked
        goal: User `${{ leaver }}` has no permissions
        points: 2
        permissions: {as: "${{ leaver }}", nothing_else: true}

  - id: grant
    checks:
      - id: bound
        goal: RoleBinding `${{ binding }}` gives ClusterRole `view` to the group, in this namespace only
        points: 2
        parts:
          - object: rolebinding/${{ binding }}
            all_of:
              - {path: $.roleRef.kind, equals: ClusterRole}
              - {path: $.roleRef.name, equals: view}
              - path: $.subjects
                default: []
                formula: value | map(attribute='kind') | join(', ')
                equals: Group
                message: The subjects of the RoleBinding have the kinds `{found}`. The task asks for one Group.
              - {path: "$.subjects[0].name", equals: "${{ group }}"}
          - object: clusterrolebindings
            path: $[?@.subjects[?@.name=='${{ group }}']].metadata.name
            default: ""
            equals: ""
            message: ClusterRoleBinding `{found}` gives the group access to every namespace.
