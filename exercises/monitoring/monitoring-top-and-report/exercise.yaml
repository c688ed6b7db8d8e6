format: 1
difficulty: exam
activity: find
minutes: 8
competencies: [monitoring]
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
      - id: pod
        goal: The pod of team `${{ teams[0] }}` that uses the most memory is named
        label: Pod
        points: 2
        answer: hungriest-pod.txt
        one_of: ["${{ pods[0] }}", "pod/${{ pods[0] }}", "pods/${{ pods[0] }}"]
        hint: Give only the name. What counts is what a whole pod uses now, among the pods with that label.
      - id: container
        goal: Its container that uses the most memory is named
        label: Container
        answer: hungriest-container.txt
        equals: ${{ parts[heavy] }}

  - id: report
    checks:
      - id: pods-kept
        goal: The four pods are still there, with their labels
        guard: true
        object: pods
        all_of:
          - path: $[?@.metadata.labels.team=='${{ teams[0] }}']
            count: 3
            reveal: false
            message: The pods with the label `team=${{ teams[0] }}` are not those that you were given.
          - path: $[?@.metadata.labels.shift=='night']
            count: 3
            reveal: false
            message: The pods, or their labels, are not those that you were given.
      - id: lines
        goal: "`limits-report.sh` prints the right line for each pod that a selector finds"
        points: 2
        run:
          format: json
          script: &trial |
            [ -f limits-report.sh ] || { echo '{}'; exit; }
            tmp=$(mktemp -d)
            trap 'rm -rf "$tmp"' EXIT
            kubectl config view --raw > "$tmp/config"
            kubectl --kubeconfig="$tmp/config" config set-context --current --namespace=default > /dev/null
            for selector in team=${{ teams[0] }} shift=night; do
              KUBECONFIG=$tmp/config timeout 10 bash limits-report.sh $selector \
                < /dev/null > "$tmp/out" 2> /dev/null || true
              kubectl get pods -n ${{ namespace }} -l $selector -o json |
                jq --rawfile out "$tmp/out" --arg selector $selector '
                def bytes: capture("(?<n>[0-9]+)(?<unit>.*)")
                  | (.n | tonumber) * ({Mi: 1048576, Gi: 1073741824}[.unit] // 1);
                [.items[] | [.metadata.name, .status.podIP, .spec.containers[0].resources.limits.memory // "0"]]
                | sort_by(.[2] | bytes) as $want
                | [$out | splits("\n") | [scan("\\S+")] | select(length > 0)] as $got
                | {lines: (if ($got | sort) == ($want | sort) then "right" else $selector end),
                   order: (if $got == $want then "right" else $selector end)}'
            done | jq --slurp '{trials: .}'
        all_of:
          - {path: $.trials, message: There is no file `limits-report.sh` in your workspace.}
          - path: $.trials[*].lines
            match: all
            equals: right
            reveal: false
            message: >-
              `bash limits-report.sh {found}` does not print just the three fields of each pod, with no header. It was
              run with another namespace as kubectl's default.
      - id: order
        goal: The lines go from the smallest limit to the largest
        needs: [lines]
        run: {format: json, script: *trial}
        path: $.trials[*].order
        match: all
        equals: right
        reveal: false
        message: For `{found}`, the lines are not in order of size.
