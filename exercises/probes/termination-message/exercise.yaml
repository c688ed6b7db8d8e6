format: 1
difficulty: practice
minutes: 10
activity: mend
competencies: [debugging, logs]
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
        goal: "`ledger` is the same program"
        guard: true
        object: deployment/ledger
        path: $.spec.template.spec.containers[0]
        all_of:
          - {path: $.image, image: "lab.test/app:v1"}
          - {path: $.commandLine, equals: ""}
          - {path: "$.env[*]", count: 2, message: The environment of `ledger` has been changed.}
      - id: policy
        goal: It falls back to its log
        needs: [same-app]
        object: deployment/ledger
        path: $.spec.template.spec.containers[0].terminationMessagePolicy
        equals: FallbackToLogsOnError
        reveal: false
      - id: message
        goal: A pod's status gives the cause of its crash
        needs: [policy]
        within: 25
        object: pods
        path: $[?@.metadata.labels.app=='ledger'].status..terminated.message
        match: any
        contains: ${{ segment }}
        reveal: false
        message: No pod of `ledger` has the cause in its status. Has a pod with your change run and crashed yet?

  - id: path
    checks:
      - id: same-app
        goal: "`migrate` runs the same command"
        guard: true
        object: pod/migrate
        path: $.spec.containers[0]
        all_of:
          - {path: $.image, image: busybox}
          - {path: $.commandLine, equals: "sh -c '${{ script }}'"}
      - id: message
        goal: Its summary is its termination message
        needs: [same-app]
        points: 2
        within: 10
        object: pod/migrate
        path: $.status..terminated.message
        match: any
        contains: version ${{ schema }}
        reveal: false
        message: Pod `migrate` has not ended with its summary as its message.
