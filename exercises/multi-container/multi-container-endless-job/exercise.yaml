format: 1
activity: mend
difficulty: practice
minutes: 6
competencies: [multi-container, workloads, probes]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [cobalt, copper, carbon, chrome]}
  job: {one_of: [reconcile, settle, reprice, recount]}
  port: {one_of: [6100, 6200, 6300, 6400]}
  batch: {token: 6}
  worker: {formula: "'until wget -qO- http://127.0.0.1:' ~ port ~ '/batch; do echo attempt failed; sleep 1; done; echo work done'"}
  proxy: {formula: "'echo connecting; sleep 6; echo batch ' ~ batch ~ ' > /tmp/batch; echo listening on ' ~ port ~ '; exec httpd -f -p ' ~ port ~ ' -h /tmp'"}

setup:
  - apply: workspace/multi-container-endless-job/job.yaml
  - wait: {object: pods, path: "$[?@.status.phase=='Running']"}

steps:
  - id: finish
    checks:
      - id: same-programs
        goal: "`worker` and `proxy` have the same images and commands"
        guard: true
        object: job/${{ job }}
        path: $.spec.template.spec
        message: The Job must keep both containers, `worker` and `proxy`, with their images and commands.
        all_of:
          - path: $['containers','initContainers'][?@.name=='worker']
            match: any
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - {path: $.commandLine, equals: "sh -c '${{ worker }}'"}
          - path: $['containers','initContainers'][?@.name=='proxy']
            match: any
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - {path: $.commandLine, equals: "sh -c '${{ proxy }}'"}
      - id: complete
        goal: Job `${{ job }}` has completed
        points: 3
        within: 10
        object: job/${{ job }}
        path: $.status.conditions[?@.type=='Complete' && @.status=='True']
        message: The Job has not completed. Look at the state of each container of its pod.

  - id: order
    checks:
      - id: first-try
        goal: "`worker` got its batch at the first attempt"
        needs: [finish/same-programs, finish/complete]
        points: 2
        run: {script: "kubectl logs job/${{ job }} -c worker --pod-running-timeout=2s"}
        all_of:
          - not: {contains: attempt failed}
            message: The log of `worker` has failed attempts, so it started before `proxy` was listening.
          - contains: batch ${{ batch }}
            reveal: false
            message: The log of `worker` does not show the batch.
