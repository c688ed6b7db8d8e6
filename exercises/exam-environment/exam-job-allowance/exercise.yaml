format: 1
difficulty: exam
activity: mend
minutes: 6
competencies: [quotas, workloads, resources]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Resource Quotas: https://kubernetes.io/docs/concepts/policy/resource-quotas/
  Jobs: https://kubernetes.io/docs/concepts/workloads/controllers/job/

values:
  ns: {one_of: [redwood-team, rowan-team, spruce-team]}
  job: {one_of: [close-ledger, settle-accounts, post-totals]}
  old: {shuffle: [export-east, export-north, export-south, export-west]}
  cpu: {one_of: [30, 40, 50]}
  memory: {one_of: [40, 48, 56]}

setup:
  - apply: jobs.yaml
  - wait:
      object: jobs
      path: $[?@.status.conditions[?@.type=='Complete' || @.type=='Failed']]
      count: 3
  - apply: quota.yaml
  - wait: {object: resourcequota/batch, path: "$.status.used['count/jobs.batch']", equals: 4}

steps:
  - id: room
    checks:
      - id: others-kept
        goal: The Jobs that did not complete successfully are unchanged
        guard: true
        unchanged: {objects: ["job/${{ old[2] }}", "job/${{ old[3] }}"], not_recreated: true}
      - id: deleted
        goal: The Jobs that had completed successfully are deleted
        object: jobs
        path: $[?(@.metadata.name=='${{ old[0] }}' || @.metadata.name=='${{ old[1] }}') && !@.metadata.deletionTimestamp].metadata.name
        default: ""
        equals: ""
        reveal: false
        message: Job `{found}` completed successfully, and it still exists.

  - id: run
    checks:
      - id: kept
        goal: ResourceQuota `batch` is unchanged, and so are the Job's image and command
        guard: true
        parts:
          - unchanged: {objects: [resourcequota/batch]}
          - unchanged:
              files: [ledger-job/job.yaml]
              only: ["$.spec.template.spec.containers[*]['image', 'command', 'args']"]
      - id: manifest
        goal: In the manifest, the container has the full amounts that the quota allows
        file: ledger-job/job.yaml
        object: job/${{ job }}
        path: $.spec.template.spec.containers[0].resources
        reveal: false
        all_of:
          # A request that is left out takes the value of its limit.
          - formula: (requests | default({})).get('cpu') or (limits | default({})).get('cpu') or 'not set'
            quantity: ${{ cpu }}m
            message: The container's CPU request is {found}. The quota allows ${{ cpu }}m for `requests.cpu`.
          - path: $.limits.memory
            default: not set
            quantity: ${{ memory }}Mi
            message: The container's memory limit is {found}. The quota allows ${{ memory }}Mi for `limits.memory`.
      - id: complete
        goal: Job `${{ job }}` was created from the manifest, and has completed
        points: 2
        within: 8
        parts:
          - applied: ledger-job/job.yaml
          - object: job/${{ job }}
            path: $.status.succeeded
            default: 0
            at_least: 1
            message: The Job has {found} successful Pods, so it has not completed. If it has no Pod, its events say why.

accepted:
  - changes: ["ledger-job/job.yaml: touched"]
    reason: In the manifest, the task protects only the image and the command.
