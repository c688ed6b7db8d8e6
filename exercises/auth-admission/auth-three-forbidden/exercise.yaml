format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [auth-admission, service-accounts]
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
        goal: "`${{ lister }}` may get and list Services and Deployments"
        run:
          script: |
            for request in {get,list}" "{services,deployments.apps}; do
              kubectl auth can-i $request --as system:serviceaccount:${{ namespace }}:${{ lister }} --quiet ||
                { echo $request; exit; }
            done
            echo all
        equals: all
        reveal: false
        message: "`${{ lister }}` may not {found}."
      - id: nothing-more
        goal: "`${{ lister }}` has been given nothing else"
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
            who=system:serviceaccount:${{ namespace }}:${{ lister }}
            anyone=system:serviceaccount:${{ namespace }}:no-roles
            here=$(may $who ${{ namespace }})
            elsewhere=$(may $who ${{ namespace }}-grader)
            usual=$(may $anyone ${{ namespace }}-grader)
            jq -nr --argjson here "$here" --argjson elsewhere "$elsewhere" --argjson usual "$usual" '
              ($here - $usual | map(select(test(
                "^(get|list) (services|deployments)([.](apps|[*]))?( |$)") | not))) +
              ($elsewhere - $usual | map(. + " in other namespaces")) | unique | .[:4] | join(", ") | "(" + . + ")"'
        equals: ()
        reveal: false
        message: More is allowed than the task asks for {found}.

  - id: scale
    checks:
      - id: allowed
        goal: "`${{ scaler }}` may run `kubectl scale` on Deployment `${{ app }}`"
        run:
          script: |
            kubectl scale deployment ${{ app }} --replicas=1 --dry-run=server \
              --as system:serviceaccount:${{ namespace }}:${{ scaler }} >/dev/null 2>&1 &&
              kubectl auth can-i patch deployments.apps/${{ app }} --subresource=scale --quiet \
                --as system:serviceaccount:${{ namespace }}:${{ scaler }} && echo allowed || echo refused
        equals: allowed
        reveal: false
        message: The command fails for `${{ scaler }}`. Run it with `--as`, and read the error.
      - id: nothing-more
        goal: "`${{ scaler }}` has been given nothing else"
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
            who=system:serviceaccount:${{ namespace }}:${{ scaler }}
            anyone=system:serviceaccount:${{ namespace }}:no-roles
            here=$(may $who ${{ namespace }})
            elsewhere=$(may $who ${{ namespace }}-grader)
            usual=$(may $anyone ${{ namespace }}-grader)
            jq -nr --argjson here "$here" --argjson elsewhere "$elsewhere" --argjson usual "$usual" '
              ($here - $usual | map(select(test(
                "^((get|list|watch) deployments|(get|list|watch|patch|update) (deployments/)?scale)" +
                "([.](apps|[*]))?( |$)") | not))) +
              ($elsewhere - $usual | map(. + " in other namespaces")) | unique | .[:4] | join(", ") | "(" + . + ")"'
        equals: ()
        reveal: false
        message: More is allowed than the task asks for {found}.

  - id: clean
    checks:
      - id: allowed
        goal: "`${{ cleaner }}` may list and delete Jobs"
        run:
          script: |
            for request in {list,delete}" jobs.batch"; do
              kubectl auth can-i $request --as system:serviceaccount:${{ namespace }}:${{ cleaner }} --quiet ||
                { echo $request; exit; }
            done
            echo all
        equals: all
        reveal: false
        message: "`${{ cleaner }}` may not {found}."
      - id: nothing-more
        goal: "`${{ cleaner }}` has been given nothing else"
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
            who=system:serviceaccount:${{ namespace }}:${{ cleaner }}
            anyone=system:serviceaccount:${{ namespace }}:no-roles
            here=$(may $who ${{ namespace }})
            elsewhere=$(may $who ${{ namespace }}-grader)
            usual=$(may $anyone ${{ namespace }}-grader)
            jq -nr --argjson here "$here" --argjson elsewhere "$elsewhere" --argjson usual "$usual" '
              ($here - $usual | map(select(test(
                "^(get|list|watch|delete) jobs([.](batch|[*]))?( |$)") | not))) +
              ($elsewhere - $usual | map(. + " in other namespaces")) | unique | .[:4] | join(", ") | "(" + . + ")"'
        equals: ()
        reveal: false
        message: More is allowed than the task asks for {found}.
      - id: nobody-else
        goal: RoleBinding `${{ cleaner }}` gives that access to nobody else
        needs: [allowed]
        run:
          script: kubectl get rolebindings --field-selector metadata.name=${{ cleaner }} -o json
          format: json
        path: >-
          $.items[*].subjects[?!(@.kind=='ServiceAccount' && @.name=='${{ cleaner }}' &&
          (!@.namespace || @.namespace=='${{ namespace }}') ||
          @.kind=='User' && @.name=='system:serviceaccount:${{ namespace }}:${{ cleaner }}')]
        match: any
        present: false
        reveal: false
        message: The RoleBinding still has a subject that is not this ServiceAccount.
