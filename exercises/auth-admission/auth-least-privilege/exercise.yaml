format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [auth-admission]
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
        goal: RoleBinding `${{ role }}` binds the Role of the same name
        object: rolebinding/${{ role }}
        all_of:
          - {path: $.roleRef.kind, equals: Role}
          - {path: $.roleRef.name, equals: "${{ role }}"}
      - id: pods
        goal: "`${{ reader }}` may get, list and watch pods"
        run:
          script: |
            for verb in get list watch; do
              kubectl auth can-i $verb pods --as ${{ reader }} --quiet || { echo $verb; exit; }
            done
            echo all
        equals: all
        reveal: false
        message: "`${{ reader }}` may not {found} pods in this namespace."
      - id: logs
        goal: "`${{ reader }}` may read their logs"
        can_i: {as: "${{ reader }}", verb: get, resource: pods/log}
      - id: nothing-more
        goal: "`${{ reader }}` has been given nothing else, here or elsewhere"
        guard: true
        run:
          script: |
            may() {
              jq -n --arg namespace "$2" '{apiVersion: "authorization.k8s.io/v1", kind: "SelfSubjectRulesReview",
                  spec: {namespace: $namespace}}' |
                kubectl create --as "$1" --raw /apis/authorization.k8s.io/v1/selfsubjectrulesreviews -f - |
                jq '[.status.resourceRules[] | "\(.verbs[]) \(.resources[] + ("." + .apiGroups[] | rtrimstr(".")))" +
                  (" " + (.resourceNames // [""])[] | rtrimstr(" "))]'
            }
            who=${{ reader }} anyone=somebody-with-no-roles
            here=$(may $who ${{ namespace }})
            elsewhere=$(may $who ${{ namespace }}-grader)
            usual=$(may $anyone ${{ namespace }}-grader)
            jq -nr --argjson here "$here" --argjson elsewhere "$elsewhere" --argjson usual "$usual" '
              ($here - $usual | map(select(test(
                "^(get|list|watch) pods(/log)?( |$)") | not))) +
              ($elsewhere - $usual | map(. + " in other namespaces")) | unique | .[:4] | join(", ") | "(" + . + ")"'
        equals: ()
        reveal: false
        message: More is allowed than the task asks for {found}.

  - id: one-object
    checks:
      - id: get
        goal: "`${{ editor }}` may get ConfigMap `${{ maps[0] }}`"
        can_i: {as: "${{ editor }}", verb: get, resource: configmaps, name: "${{ maps[0] }}"}
      - id: update
        goal: "`${{ editor }}` may update it"
        can_i: {as: "${{ editor }}", verb: update, resource: configmaps, name: "${{ maps[0] }}"}
      - id: patch
        goal: "`${{ editor }}` may patch it"
        can_i: {as: "${{ editor }}", verb: patch, resource: configmaps, name: "${{ maps[0] }}"}
      - id: not-the-other
        goal: "`${{ editor }}` may not get ConfigMap `${{ maps[1] }}`"
        guard: true
        can_i: {as: "${{ editor }}", verb: get, resource: configmaps, name: "${{ maps[1] }}", allowed: false}
      - id: nothing-more
        goal: "`${{ editor }}` has been given nothing else, here or elsewhere"
        guard: true
        run:
          script: |
            may() {
              jq -n --arg namespace "$2" '{apiVersion: "authorization.k8s.io/v1", kind: "SelfSubjectRulesReview",
                  spec: {namespace: $namespace}}' |
                kubectl create --as "$1" --raw /apis/authorization.k8s.io/v1/selfsubjectrulesreviews -f - |
                jq '[.status.resourceRules[] | "\(.verbs[]) \(.resources[] + ("." + .apiGroups[] | rtrimstr(".")))" +
                  (" " + (.resourceNames // [""])[] | rtrimstr(" "))]'
            }
            who=${{ editor }} anyone=somebody-with-no-roles
            here=$(may $who ${{ namespace }})
            elsewhere=$(may $who ${{ namespace }}-grader)
            usual=$(may $anyone ${{ namespace }}-grader)
            jq -nr --argjson here "$here" --argjson elsewhere "$elsewhere" --argjson usual "$usual" '
              ($here - $usual | map(select(test(
                "^(get|update|patch) configmaps ${{ maps[0] }}$") | not))) +
              ($elsewhere - $usual | map(. + " in other namespaces")) | unique | .[:4] | join(", ") | "(" + . + ")"'
        equals: ()
        reveal: false
        message: More is allowed than the task asks for {found}.
