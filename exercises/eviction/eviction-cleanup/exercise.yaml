format: 1
difficulty: intro
minutes: 8
competencies: [debugging, workloads]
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
        goal: "`why.txt` holds an eviction message"
        file: why.txt
        format: text
        contains: [exceeds the limit, "spool-${{ volume }}"]
        reveal: false
        message: why.txt does not hold the message of an evicted pod.

  - id: sweep
    checks:
      - id: others-kept
        goal: The pods that were not evicted are still there
        guard: true
        object: pods
        all_of:
          - path: $[?@.metadata.labels['job-name'] && @.status.phase=='Failed' && !@.metadata.deletionTimestamp]
            count: 2
            message: "Failed Job pods left: {found} of 2. Their logs cannot be brought back, so reset the lab."
          - path: $[?@.metadata.name=='backup']
            message: Pod `backup` had finished well, and has been deleted. Reset the lab.
      - id: running
        goal: "`resizer` keeps running"
        guard: true
        healthy: {object: deployment/resizer, seconds: 0}
      - id: swept
        goal: No evicted pod is left
        points: 2
        object: pods
        path: $[?@.status.reason=='Evicted' && !@.metadata.deletionTimestamp]
        count: 0
        message: "Evicted pods left: {found}. Their STATUS may say something else, and `.status.reason` does not."
