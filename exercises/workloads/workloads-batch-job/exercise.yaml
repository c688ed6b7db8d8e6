format: 1
activity: build
difficulty: intro
minutes: 5
competencies: [workloads]
docs:
  Jobs: https://kubernetes.io/docs/concepts/workloads/controllers/job/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [badger, beaver, bison, bobcat]}
  job: {one_of: [resize, thumbnails, transcode, watermark]}
  batch: {token: 5}
  runs: {one_of: [4, 5]}
  at_once: {one_of: [2, 3]}
  retries: {between: [2, 5]}
  deadline: {one_of: [180, 240, 300, 420]}

steps:
  - id: job
    checks:
      - id: counts
        goal: Job `${{ job }}` asks for ${{ runs }} successful runs, ${{ at_once }} at a time
        object: job/${{ job }}
        all_of:
          - {path: $.spec.completions, equals: "${{ runs }}"}
          - {path: $.spec.parallelism, equals: "${{ at_once }}"}
      - id: retries
        goal: It retries ${{ retries }} times at most, each time in a new Pod
        object: job/${{ job }}
        all_of:
          - {path: $.spec.backoffLimit, equals: "${{ retries }}"}
          - path: $.spec.template.spec.restartPolicy
            equals: Never
            reveal: false
            message: The restart policy is `{found}`, so a retry happens inside the Pod that failed. Each retry must be a new Pod.
      - id: deadline
        goal: The whole Job has a time limit of ${{ deadline }} seconds
        object: job/${{ job }}
        path: $.spec.activeDeadlineSeconds
        equals: ${{ deadline }}
        hint: The limit is for the whole Job, and not for each of its Pods.
      - id: complete
        goal: It has completed with the image `busybox:1.37`, and will not be deleted automatically
        within: 10
        object: job/${{ job }}
        all_of:
          - {path: "$.spec.template.spec.containers[0].image", image: "busybox:1.37"}
          - path: $.spec.ttlSecondsAfterFinished
            present: false
            message: The Job has `ttlSecondsAfterFinished`, so Kubernetes will delete it. The Job and its Pods must stay.
          - path: $.status.conditions[?@.type=='Complete' && @.status=='True']
            message: The Job has not completed. Read the status and the logs of its Pods.
          - formula: (spec.completions | default(1)) - status.succeeded
            at_most: 0
            message: The Job ended before all its runs succeeded. The number of missing runs is {found}.
      - id: output
        goal: Its ${{ runs }} Pods have logged `processed ${{ batch }}`, and still exist
        needs: [complete]
        parts:
          - logs: {object: "job/${{ job }}", container: "*"}
            matches: (?m)^processed ${{ batch }}$
            message: The log of the Job's Pod must have the line `processed ${{ batch }}`. It contains only `{found}`.
          - object: pods
            formula: value | selectattr('status.phase', 'eq', 'Succeeded') | list | length
            at_least: ${{ runs }}
            message: The number of Pods that have succeeded and still exist is {found}. The task asks for ${{ runs }}.

accepted:
  - changes: ["job/${{ job }} spec.template.spec.containers[*].name: changed"]
    reason: The task does not name the container.
  - changes: ["job/${{ job }} spec.completionMode: *"]
    reason: The task does not say whether the Pods are numbered.
