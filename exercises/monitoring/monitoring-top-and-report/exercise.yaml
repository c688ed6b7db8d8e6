format: 1
difficulty: exam
activity: find
minutes: 8
competencies: [monitoring]
docs:
  kubectl top pod: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_top/kubectl_top_pod/
  JSONPath Support: https://kubernetes.io/docs/reference/kubectl/jsonpath/
  kubectl Quick Reference: https://kubernetes.io/docs/reference/kubectl/quick-reference/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "busybox:1.37"]

values:
  ns: {one_of: [marble, mica, mantle, magma]}
  pods: {shuffle: [indexer, matcher, ranker, sampler, tagger, crawler]}
  idle: {one_of: [archiver, auditor, balancer]}  # First by name and last by limit, so an unsorted list is wrong.
  teams: {shuffle: [search, adverts, maps]}
  parts: {shuffle: [engine, buffer, loader, relay]}
  heavy: {between: [0, 1]}

setup:
  - apply: pods.yaml
  - wait: {object: pods, path: "$[?@.status.phase=='Running']", count: 4}

steps:
  - id: find
    checks:
      - &pods-kept
        id: pods-kept
        goal: The four Pods are unchanged, and none was added
        guard: true
        unchanged: {objects: [pods]}
      - id: pod
        goal: "`top-memory-pod.txt` names the Pod of team `${{ teams[0] }}` that uses the most memory"
        label: Pod
        points: 2
        answer: top-memory-pod.txt
        one_of: ["${{ pods[0] }}", "pod/${{ pods[0] }}", "pods/${{ pods[0] }}"]
        hint: Write only the name. Compare the current memory usage of whole Pods, and only of the Pods with that label.
      - id: container
        goal: "`top-memory-container.txt` names the container of that Pod that uses the most memory"
        label: Container
        answer: top-memory-container.txt
        equals: ${{ parts[heavy] }}
        hint: Write only the name. `kubectl top pods --containers` shows the usage of each container.

  - id: report
    checks:
      - *pods-kept
      - id: lines
        goal: "`limits-report.sh` prints the right line for each Pod that a selector matches"
        points: 2
        # No other kind runs a learner's script. The Pod in the grader's namespace, which never starts, shows up a
        # script that lists all namespaces.
        run:
          format: json
          script: &trial |
            [ -f limits-report.sh ] || { echo '{}'; exit; }
            tmp=$(mktemp -d)
            other=other-namespace-$RANDOM
            trap 'rm -rf "$tmp"; kubectl delete pod $other -n ${{ namespace }}-grader --wait=false >/dev/null' EXIT
            kubectl run $other -n ${{ namespace }}-grader --image=busybox:1.37 --labels=shift=night \
              --overrides='{"spec": {"schedulingGates": [{"name": "never"}]}}' > /dev/null
            kubectl config view --raw > "$tmp/config"
            kubectl --kubeconfig="$tmp/config" config set-context --current --namespace=default > /dev/null
            for selector in team=${{ teams[0] }} shift=night team!=none; do
              KUBECONFIG=$tmp/config timeout 10 bash limits-report.sh $selector \
                < /dev/null > "$tmp/out" 2> /dev/null || true
              kubectl get pods -n ${{ namespace }} -l $selector -o json |
                jq --rawfile out "$tmp/out" --arg selector $selector '
                def bytes: capture("(?<n>[0-9]+)(?<unit>.*)")
                  | (.n | tonumber) * ({Mi: 1048576, Gi: 1073741824}[.unit] // 1);
                [.items[] | [.metadata.name, .status.podIP, .spec.containers[0].resources.limits.memory // "0"]]
                | sort_by(.[2] | bytes) as $want
                | [$out | splits("\n") | [scan("\\S+")] | select(length > 0)] as $got
                | {silent: (if $got == [] then $selector else "" end),
                   extra: (($got - $want)[0] // [] | join(" ")),
                   missing: (($want - $got)[0][0] // ""),
                   repeated: (if ($got | unique | length) < ($got | length) then $selector else "" end),
                   order: (if $got == $want then "" else $got | map(.[2]) | join(", ") end)}'
            done | jq --slurp '{trials: .}'
        all_of:
          - {path: $.trials, message: There is no file `limits-report.sh` in your workspace.}
          - path: $.trials[*].silent
            match: all
            equals: ""
            message: >-
              `bash limits-report.sh {found}` printed nothing. It was run with `default` as kubectl's default namespace.
          - path: $.trials[*].extra
            match: all
            equals: ""
            message: >-
              The script printed the line `{found}`. Each line must have only the name, IP address and memory limit of a
              Pod in `${{ namespace }}` that the selector matches.
          - path: $.trials[*].missing
            match: all
            equals: ""
            message: The script printed no line for Pod `{found}`, which the selector matches.
          - path: $.trials[*].repeated
            match: all
            equals: ""
            message: "`bash limits-report.sh {found}` printed the same line more than once."
        hint: Try it with `bash limits-report.sh shift=night` and `bash limits-report.sh team!=none`.
      - id: order
        goal: The lines go from the smallest limit to the largest
        needs: [lines]
        run: {format: json, script: *trial}
        path: $.trials[*].order
        match: all
        equals: ""
        message: The script printed the limits in the order `{found}`. The smallest amount must come first.
        hint: Try it with `bash limits-report.sh team!=none`, which matches every Pod.
