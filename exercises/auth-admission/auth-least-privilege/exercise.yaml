format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [auth-admission]
docs:
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  kubectl create role: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_create/kubectl_create_role/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [narwhal, nickel, nimbus, noodle]}
  badge: {between: [110, 890]}
  reader: {formula: "'helpdesk-' ~ badge"}
  editor: {formula: "'copywriter-' ~ badge"}
  role: {one_of: [log-reader, pod-viewer, first-line]}
  maps: {shuffle: [banner, greetings, footer, notices]}

setup:
  - apply: settings.yaml

steps:
  - id: logs
    checks:
      - id: bound
        goal: The Role and the RoleBinding named `${{ role }}` grant the access
        parts:
          - object: rolebinding/${{ role }}
            all_of:
              - {path: $.roleRef.kind, equals: Role}
              - {path: $.roleRef.name, equals: "${{ role }}"}
              - path: $.subjects
                default: []
                contains: [{kind: User, name: "${{ reader }}"}]
                message: The subjects of the RoleBinding are `{found}`. The task asks for User `${{ reader }}`.
          - object: role/${{ role }}
            path: $.rules
            default: []
            all_of:
              - contains:
                  - {resources: [pods], verbs: [get]}
                  - {resources: [pods], verbs: [list]}
                  - {resources: [pods], verbs: [watch]}
                message: The Role must allow `get`, `list` and `watch` on `pods`. Its rules are `{found}`.
              - contains: [{resources: [pods/log], verbs: [get]}]
                reveal: false
                message: The Role must allow the user to read the logs of Pods. Its rules are `{found}`.
      - id: pods
        goal: "`${{ reader }}` can get, list and watch Pods"
        permissions: {as: "${{ reader }}", must: [{verbs: [get, list, watch], resources: [pods]}]}
      - id: logs
        goal: "`${{ reader }}` can read the logs of Pods"
        permissions: {as: "${{ reader }}", must: [{verbs: [get], resources: [pods/log]}]}
      - id: nothing-more
        goal: "`${{ reader }}` has no other permission, and nobody else gets this access"
        guard: true
        parts:
          - permissions:
              as: ${{ reader }}
              may: [{verbs: [get, list, watch], resources: [pods, pods/log]}]
              nothing_else: true
              nobody_else: true
          - object: rolebindings
            path: $[?@.roleRef.kind=='Role' && @.roleRef.name=='${{ role }}'].subjects[*]
            match: all
            default: {kind: User, name: "${{ reader }}"}
            formula: kind ~ ' ' ~ name
            equals: User ${{ reader }}
            message: Role `${{ role }}` is bound to `{found}`. Only User `${{ reader }}` may have this access.

  - id: one-object
    checks:
      - id: get
        goal: "`${{ editor }}` can get ConfigMap `${{ maps[0] }}`"
        permissions: {as: "${{ editor }}", must: [{verbs: [get], resources: [configmaps], names: ["${{ maps[0] }}"]}]}
      - id: update
        goal: "`${{ editor }}` can update that ConfigMap"
        permissions: {as: "${{ editor }}", must: [{verbs: [update], resources: [configmaps], names: ["${{ maps[0] }}"]}]}
      - id: patch
        goal: "`${{ editor }}` can patch that ConfigMap"
        permissions: {as: "${{ editor }}", must: [{verbs: [patch], resources: [configmaps], names: ["${{ maps[0] }}"]}]}
      - id: not-the-other
        goal: "`${{ editor }}` cannot get ConfigMap `${{ maps[1] }}`"
        guard: true
        can_i: {as: "${{ editor }}", verb: get, resource: configmaps, name: "${{ maps[1] }}", allowed: false}
      - id: nothing-more
        goal: "`${{ editor }}` has no other permission, and nobody else gets this access"
        guard: true
        parts:
          - permissions:
              as: ${{ editor }}
              may: [{verbs: [get, update, patch], resources: [configmaps], names: ["${{ maps[0] }}"]}]
              nothing_else: true
              nobody_else: true
          # The learner names the role, so this finds the user's roles, and then all of their bindings.
          - object: rolebindings
            formula: >-
              value | selectattr('subjects', 'defined') | selectattr('roleRef', 'in', value | selectattr('subjects', 'defined')
              | selectattr('subjects.0.kind', 'eq', 'User') | selectattr('subjects.0.name', 'eq', '${{ editor }}')
              | map(attribute='roleRef') | list) | list
            all_of:
              - path: $[*].subjects[*]
                match: all
                default: {kind: User, name: "${{ editor }}"}
                formula: kind ~ ' ' ~ name
                equals: User ${{ editor }}
                message: A role of `${{ editor }}` is also bound to `{found}`. Only User `${{ editor }}` may have this access.
