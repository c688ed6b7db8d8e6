format: 1
difficulty: intro
minutes: 8
competencies: [debugging, workloads]
docs:
  JSONPath Support: https://kubernetes.io/docs/reference/kubectl/jsonpath/
  Field Selectors: https://kubernetes.io/docs/concepts/overview/working-with-objects/field-selectors/
beyond_exam: true
namespace: shop
requires:
  kubelet: {volumeStatsAggPeriod: 2s}
images: ["busybox:1.37"]

values:
  volume: {token: 5}

setup:
  - apply: shop.yaml
  - wait: {object: pods, path: "$[?@.status.reason=='Evicted' && @.metadata.labels.app=='resizer']", within: 120}
  - script: mend.sh
  - wait: {healthy: {object: deployment/resizer, seconds: 0}}
  - script: mark-running.sh
  - wait:
      within: 120
      object: pods
      all_of:
        - {path: "$[?@.status.reason=='Evicted' && @.metadata.name=='export']"}
        - {path: "$[?@.metadata.labels['job-name'] && @.status.phase=='Failed']", count: 2}
        - {path: "$[?@.metadata.name=='backup' && @.status.phase=='Succeeded']"}
        - {path: "$[?@.metadata.deletionTimestamp]", present: false}

steps:
  - id: record
    checks:
      - id: message
        goal: "`why.txt` contains an eviction message"
        file: why.txt
        format: text
        matches: Usage\s+of\s+EmptyDir\s+volume\W+spool-${{ volume }}\W+exceeds\s+the\s+limit\W+2Mi
        message: why.txt does not contain the complete message of an evicted Pod.

  - id: sweep
    checks:
      - id: others-kept
        goal: The Jobs, their Pods and the completed Pod are still there
        guard: true
        parts:
          - object: pods
            path: $[?@.metadata.labels['job-name'] && @.status.phase=='Failed' && !@.metadata.deletionTimestamp]
            count: 2
            message: "Pods of failed Jobs that are left: {found} of 2. Their logs cannot be restored, so reset the lab."
          # The Job controller gives a Pod four labels.
          - object: pods
            path: $[?@.metadata.labels['job-name'] && length(@.metadata.labels) != 4]
            count: 0
            message: "Pods of failed Jobs whose labels have changed: {found}. They must stay as they are."
          - unchanged: {objects: [pod/backup, job/payouts, job/refunds]}
      - id: running
        goal: "`resizer` is unchanged, and its running Pods were not deleted"
        guard: true
        parts:
          - unchanged: {objects: [deployment/resizer, replicasets]}
          - object: pods
            path: $[?@.metadata.annotations['shop.example/cache'] && @.status.phase=='Running' && !@.metadata.deletionTimestamp]
            count: 2
            message: "Running Pods of `resizer` that are left from the start: {found} of 2. They were not evicted, and had to stay. Reset the lab."
          - healthy: {object: deployment/resizer, seconds: 0}
      - id: swept
        goal: No evicted Pod is left
        points: 2
        object: pods
        path: $[?(@.status.reason=='Evicted' || @.metadata.name=='export') && !@.metadata.deletionTimestamp]
        count: 0
        message: "Evicted Pods that are left: {found}. Find them by `.status.reason`, because the STATUS column can show something else."

accepted:
  - changes: ["why.txt: first line dropped", "why.txt: last line dropped", "why.txt: line added"]
    reason: The task asks for at least one complete message, and the file still has one.
