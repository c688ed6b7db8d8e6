format: 1
activity: build
difficulty: intro
minutes: 5
competencies: [workloads]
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
        goal: It retries ${{ retries }} times at most, each time in a new pod
        object: job/${{ job }}
        all_of:
          - {path: $.spec.backoffLimit, equals: "${{ retries }}"}
          - path: $.spec.template.spec.restartPolicy
            equals: Never
            reveal: false
            message: With the restart policy `{found}`, a retry happens inside the pod that failed.
      - id: deadline
        goal: The whole Job may take ${{ deadline }} seconds
        object: job/${{ job }}
        path: $.spec.activeDeadlineSeconds
        equals: ${{ deadline }}
        hint: The limit is for the Job as a whole, and not for each of its pods.
      - id: complete
        goal: It has completed, on the image `busybox:1.37`
        within: 10
        object: job/${{ job }}
        all_of:
          - {path: "$.spec.template.spec.containers[0].image", image: "busybox:1.37"}
          - path: $.status.conditions[?@.type=='Complete' && @.status=='True']
            message: The Job has not completed. Look at its pods and their logs.
      - id: output
        goal: Its pods have logged `processed ${{ batch }}`
        needs: [complete]
        run: {script: "kubectl logs job/${{ job }} --all-containers --pod-running-timeout=2s"}
        contains: processed ${{ batch }}
