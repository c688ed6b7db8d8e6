format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [security-contexts, auth-admission]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["busybox:1.37"]

values:
  ns: {one_of: [sluice, slipway, snowdrop, swallow]}
  app: {one_of: [timetable, pricelist, directory, catalogue]}
  edge: {one_of: [doorway, turnstile, porter]}
  edition: {token: 6}
  uid: {between: [10001, 10900]}

setup:
  - script: enforce.sh
  - apply: apps.yaml
  - wait: {object: replicasets, path: "$[?@.status.conditions[0].reason=='FailedCreate']", count: 2}

steps:
  - id: restricted
    checks:
      - id: enforced
        goal: The namespace still enforces `restricted`
        guard: true
        run: &labels
          script: kubectl get namespace ${{ namespace }} -o json | jq .metadata.labels
          format: json
        all_of: &enforced
          - path: $['pod-security.kubernetes.io/enforce']
            default: nothing
            equals: restricted
            message: The namespace now enforces `{found}`. Put its label back.
          - path: $['pod-security.kubernetes.io/enforce-version']
            default: latest
            one_of: [latest, v1.34]
            reveal: false
            message: The namespace now enforces the rules of another version, `{found}`.
      - id: admitted
        goal: The namespace admits the pods of `${{ app }}`
        points: 2
        run:
          script: |
            kubectl get deployment ${{ app }} -o json |
              jq '.spec.template | {apiVersion: "v1", kind: "Pod", metadata: (.metadata + {name: "trial"}), spec}' |
              kubectl create --dry-run=server -f - 2>&1 || true
        contains: pod/trial created
        reveal: false
        message: A pod made from its template is refused. The events of its newest ReplicaSet say why.
      - id: serves
        goal: Its pod runs, and serves the page that its init container writes
        needs: [admitted]
        within: 15
        exec:
          object: deployment/${{ app }}
          container: web
          command: [wget, -qO-, -T, "3", "http://127.0.0.1:8080/"]
        contains: edition ${{ edition }}
        reveal: false
        message: No running container `web` serves that page on port 8080.

  - id: capability
    checks:
      - id: enforced
        goal: The namespace still enforces `restricted`
        guard: true
        run: *labels
        all_of: *enforced
      - id: proxy
        goal: The running `proxy` is limited to the one capability
        within: 15
        exec:
          object: deployment/${{ edge }}
          container: proxy
          command: &bounds [grep, CapBnd, /proc/1/status]
        matches: 'CapBnd:\s+0+400\b'
        reveal: false
        message: "`proxy` is not running, or its bounding set is not just the capability for low ports."
        hint: In a manifest, a capability's name has no `CAP_` before it.
      - id: stats
        goal: The running `stats` can have no capability at all
        within: 10
        exec: {object: "deployment/${{ edge }}", container: stats, command: *bounds}
        matches: 'CapBnd:\s+0{16}'
        reveal: false
        message: "`stats` is not running, or its bounding set still holds a capability."
