format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [auth-admission, service-accounts]
docs:
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/
  Authorization: https://kubernetes.io/docs/reference/access-authn-authz/authorization/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [obelisk, ochre, osprey, outpost]}
  lister: {one_of: [inventory, census, dashboard]}
  scaler: {one_of: [night-shift, pacer, throttle]}
  cleaner: {one_of: [sweeper, janitor, tidier]}
  app: {one_of: [encoder, indexer, mailer]}

setup:
  - apply: accounts.yaml

steps:
  - id: list
    checks:
      - id: allowed
        goal: "`${{ lister }}` can get and list Services and Deployments"
        permissions:
          as: serviceaccount/${{ lister }}
          must: &lister [{verbs: [get, list], resources: [services, deployments.apps]}]
      - id: nothing-more
        goal: "`${{ lister }}` has no other permission, and nobody else gets this access"
        guard: true
        parts:
          - permissions: {as: "serviceaccount/${{ lister }}", may: *lister, nothing_else: true, nobody_else: true}
          - object: rolebindings
            path: $[?@.roleRef.name=='${{ lister }}'].subjects[*]
            match: all
            default: {kind: ServiceAccount, name: "${{ lister }}"}
            formula: kind ~ ' ' ~ (namespace ~ ':' if namespace is string else '') ~ name
            one_of:
              - ServiceAccount ${{ lister }}
              - ServiceAccount ${{ namespace }}:${{ lister }}
              - User system:serviceaccount:${{ namespace }}:${{ lister }}
            reveal: false
            message: A RoleBinding also gives the access to `{found}`. Only ServiceAccount `${{ lister }}` may have it.

  - id: scale
    checks:
      - id: allowed
        goal: "`${{ scaler }}` can run `kubectl scale` on Deployment `${{ app }}`"
        # kubectl reads the Deployment, and then patches its subresource.
        permissions:
          as: serviceaccount/${{ scaler }}
          must:
            - {verbs: [get], resources: [deployments.apps], names: ["${{ app }}"]}
            - {verbs: [patch], resources: [deployments.apps/scale], names: ["${{ app }}"]}
      - id: nothing-more
        goal: "`${{ scaler }}` can only read and scale Deployments, and nobody else gets this access"
        guard: true
        parts:
          - permissions:
              as: serviceaccount/${{ scaler }}
              may:
                - {verbs: [get, list, watch], resources: [deployments.apps]}
                # Set-up's rule for `scale.apps` grants nothing, so it can stay.
                - {verbs: [get, list, watch, patch, update], resources: [deployments.apps/scale, scale.apps]}
              nothing_else: true
              nobody_else: true
          - object: rolebindings
            path: $[?@.roleRef.name=='${{ scaler }}'].subjects[*]
            match: all
            default: {kind: ServiceAccount, name: "${{ scaler }}"}
            formula: kind ~ ' ' ~ (namespace ~ ':' if namespace is string else '') ~ name
            one_of:
              - ServiceAccount ${{ scaler }}
              - ServiceAccount ${{ namespace }}:${{ scaler }}
              - User system:serviceaccount:${{ namespace }}:${{ scaler }}
            reveal: false
            message: A RoleBinding also gives the access to `{found}`. Only ServiceAccount `${{ scaler }}` may have it.

  - id: clean
    checks:
      - id: allowed
        goal: "`${{ cleaner }}` can list and delete Jobs"
        permissions: {as: "serviceaccount/${{ cleaner }}", must: [{verbs: [list, delete], resources: [jobs.batch]}]}
      - id: nothing-more
        goal: "`${{ cleaner }}` can only read and delete Jobs"
        guard: true
        permissions:
          as: serviceaccount/${{ cleaner }}
          may: [{verbs: [get, list, watch, delete], resources: [jobs.batch]}]
          nothing_else: true
      - id: nobody-else
        goal: Nobody else has the access of `${{ cleaner }}`
        needs: [allowed]
        parts:
          - permissions: {as: "serviceaccount/${{ cleaner }}", nobody_else: true}
          - object: rolebindings
            path: $[?@.metadata.name=='${{ cleaner }}' || @.roleRef.name=='${{ cleaner }}'].subjects[*]
            match: all
            default: {kind: ServiceAccount, name: "${{ cleaner }}"}
            formula: kind ~ ' ' ~ (namespace ~ ':' if namespace is string else '') ~ name
            one_of:
              - ServiceAccount ${{ cleaner }}
              - ServiceAccount ${{ namespace }}:${{ cleaner }}
              - User system:serviceaccount:${{ namespace }}:${{ cleaner }}
            reveal: false
            message: A RoleBinding also gives the access to `{found}`. Only ServiceAccount `${{ cleaner }}` may have it.

accepted:
  - changes: ["role/scale-one rules[0].resourceNames[${{ app }}]: dropped"]
    reason: The task lets the ServiceAccount scale any Deployment in the namespace.
