format: 1
difficulty: practice
minutes: 10
activity: mend
competencies: [debugging, logs]
docs:
  Determine the Reason for Pod Failure: https://kubernetes.io/docs/tasks/debug/debug-application/determine-reason-pod-failure/
shares_lab: true
namespace: ckad-obs
images: ["lab.test/app:v1", "busybox:1.37"]

values:
  segment: {token: 6}
  schema: {between: [120, 480]}
  summary_file: {one_of: [/tmp/summary, /tmp/result, /tmp/outcome]}
  script: {formula: "'echo migrating; echo \"schema is now at version ' ~ schema ~ '\" > ' ~ summary_file"}

setup:
  - apply: ledger.yaml
  - apply: workspace/migrate.yaml
  - wait: {object: pods, path: "$[?@.metadata.labels.app=='ledger'].status.containerStatuses[0].lastState.terminated"}
  - wait: {object: pod/migrate, path: $.status.phase, equals: Succeeded}

steps:
  - id: fallback
    checks:
      - id: same-app
        goal: The image, command and environment of `ledger` are unchanged
        guard: true
        unchanged:
          objects: [deployment/ledger]
          only: ["$.spec.template.spec['containers','initContainers'][*]['image','command','args','env','envFrom']"]
      - id: policy
        goal: Its container uses the end of its log as its termination message
        needs: [same-app]
        object: deployment/ledger
        path: $.spec.template.spec.containers[0].terminationMessagePolicy
        equals: FallbackToLogsOnError
        reveal: false
      - id: message
        goal: A Pod's status gives the cause of its crash
        needs: [policy]
        within: 25
        object: pods
        path: $[?@.metadata.labels.app=='ledger'].status..terminated.message
        match: any
        contains: ${{ segment }}
        reveal: false
        message: No Pod of `ledger` has the cause in its status. A Pod with your change must start and crash first.

  - id: path
    checks:
      - id: same-app
        goal: The image, command and environment of `migrate` are unchanged
        guard: true
        object: pod/migrate
        all_of:
          - path: $.spec['containers','initContainers'][*]
            match: all
            count: 1
            message: The Pod has {found} containers, and should have 1.
          - path: $.spec.containers[0]
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - {path: $.commandLine, equals: "sh -c '${{ script }}'"}
              - {path: $.env, present: false}
              - {path: $.envFrom, present: false}
      - id: message
        goal: It has completed, and its summary is its termination message
        needs: [same-app]
        points: 2
        within: 10
        object: pod/migrate
        reveal: false
        all_of:
          - path: $.spec.restartPolicy
            one_of: [Never, OnFailure]
            message: The Pod's `restartPolicy` is `{found}`, so it runs again and again. It must run once.
          - path: $.status.phase
            equals: Succeeded
            message: The Pod has not completed. Its phase is `{found}`.
          - path: $.status.containerStatuses[0].state.terminated.message
            message: The Pod has completed, but its termination message is empty.
          - path: $.status.containerStatuses[0].state.terminated.message
            contains: version ${{ schema }}
            message: The termination message is `{found}`, which is not the summary.

accepted:
  - changes: ["deployment/ledger: touched", "pod/migrate: touched"]
    reason: The task protects the images, commands and environment, and not the grace period.
  - changes: ["pod/migrate *.terminationMessagePolicy: *"]
    reason: The container succeeds and writes its file, so both policies give the same message.
