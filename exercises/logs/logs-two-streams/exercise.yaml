format: 1
difficulty: exam
activity: build
minutes: 9
competencies: [logs, multi-container, volumes]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [lichen, lilac, linden, loam]}
  app: {one_of: [till, turnstile, toll, ticketing]}
  suffix: {one_of: [log, stream, tail]}
  sales: {formula: "'sales-' ~ suffix"}
  audit: {formula: "'audit-' ~ suffix"}
  folder: {formula: "'/var/log/' ~ app"}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: split
    checks:
      - id: same-app
        goal: Container `app` has the same image and command
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='app']
        message: Container `app` must keep its name, image and command.
        all_of:
          - {path: $.image, image: "busybox:1.37"}
          - {path: $.commandLine, equals: sh /program/run.sh, reveal: false}
      - id: ready
        goal: The pod is Ready, with all its containers
        points: 0
        healthy: {object: "deployment/${{ app }}", seconds: 3, ready_within: 30}
      - id: sales
        goal: The log of `${{ sales }}` follows `sales.log` from its first line, and has nothing of `audit.log`
        needs: [ready]
        points: 2
        within: 5
        run:
          format: json
          script: |
            pod=$(kubectl get pods -l app=${{ app }} -o json | jq -r '[.items[]
              | select(.metadata.deletionTimestamp == null)] | max_by(.metadata.creationTimestamp).metadata.name')
            line=$(kubectl exec "$pod" -c app -- tail -n 1 ${{ folder }}/sales.log 2>/dev/null) || true
            next="sale $(($(echo "$line" | awk '{n = $2} END {print n + 0}') + 1)) "
            log= end=$((SECONDS + 8))
            while [[ $log != *"$next"* ]] && [ $SECONDS -lt $end ]; do
              sleep 1
              log=$(kubectl logs "$pod" -c ${{ sales }} 2>/dev/null) || true
            done
            printf %s "$log" | jq -Rs --arg next "$next" '{exists: (. != ""), follows: contains($next),
              first: contains("sales log opened"), mixed: test("audit log opened|event [0-9]+ ")}'
        all_of:
          - path: $.exists
            equals: true
            message: The pod has no container `${{ sales }}`, or its log is empty.
          - path: $.follows
            equals: true
            message: >-
              New lines of `sales.log` do not appear in the log of `${{ sales }}`. Does it see the file, and follow
              it?
          - path: $.first
            equals: true
            message: The log of `${{ sales }}` lacks the first lines of the file.
          - path: $.mixed
            equals: false
            message: The log of `${{ sales }}` also has lines of `audit.log`.
      - id: audit
        goal: The log of `${{ audit }}` follows `audit.log` from its first line, and has nothing of `sales.log`
        needs: [ready]
        points: 2
        within: 5
        run:
          format: json
          script: |
            pod=$(kubectl get pods -l app=${{ app }} -o json | jq -r '[.items[]
              | select(.metadata.deletionTimestamp == null)] | max_by(.metadata.creationTimestamp).metadata.name')
            line=$(kubectl exec "$pod" -c app -- tail -n 1 ${{ folder }}/audit.log 2>/dev/null) || true
            next="event $(($(echo "$line" | awk '{n = $2} END {print n + 0}') + 1)) "
            log= end=$((SECONDS + 8))
            while [[ $log != *"$next"* ]] && [ $SECONDS -lt $end ]; do
              sleep 1
              log=$(kubectl logs "$pod" -c ${{ audit }} 2>/dev/null) || true
            done
            printf %s "$log" | jq -Rs --arg next "$next" '{exists: (. != ""), follows: contains($next),
              first: contains("audit log opened"), mixed: test("sales log opened|sale [0-9]+ ")}'
        all_of:
          - path: $.exists
            equals: true
            message: The pod has no container `${{ audit }}`, or its log is empty.
          - path: $.follows
            equals: true
            message: >-
              New lines of `audit.log` do not appear in the log of `${{ audit }}`. Does it see the file, and follow
              it?
          - path: $.first
            equals: true
            message: The log of `${{ audit }}` lacks the first lines of the file.
          - path: $.mixed
            equals: false
            message: The log of `${{ audit }}` also has lines of `sales.log`.

  - id: default
    checks:
      - id: chosen
        goal: In every new pod, `kubectl logs` picks `${{ audit }}` by default
        run:
          format: json
          script: |
            kubectl get deployment ${{ app }} -o json | jq '.spec.template
              | .metadata.annotations["kubectl.kubernetes.io/default-container"] as $named
              | {default: ([(.spec.containers + .spec.initContainers)[].name | select(. == $named)][0]
                // .spec.containers[0].name)}'
        path: $.default
        equals: ${{ audit }}
        message: For a new pod of this Deployment, `kubectl logs` would pick container `{found}`.
