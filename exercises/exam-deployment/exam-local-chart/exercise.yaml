format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [helm, secrets]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  helm install: https://helm.sh/docs/helm/helm_install/
  Values Files: https://helm.sh/docs/chart_template_guide/values_files/

values:
  ns: {one_of: [gorse-release, ginkgo-release, gentian-release]}
  release: {one_of: [lobby, canteen, reception]}
  secret: {one_of: [board-access, board-login, board-auth]}
  key: {one_of: [api-token, access-token, board-token]}
  token: {token: 10}
  region: {one_of: [north, south, east, west]}
  port: {one_of: [8001, 8002, 8003]}

steps:
  - id: secret
    checks:
      - id: token
        goal: Secret `${{ secret }}` has the token under the key that the chart expects
        object: secret/${{ secret }}
        path: $.computed.data['${{ key }}']
        equals: ${{ token }}

  - id: install
    checks:
      - id: files
        goal: The chart and the values files are unchanged
        guard: true
        unchanged: {files: [noticeboard/chart, noticeboard/values]}
      - id: values
        goal: Release `${{ release }}` has the values of both files, the Secret's name and 2 replicas
        points: 2
        helm: {release: "${{ release }}"}
        all_of:
          - {path: $.chart, equals: noticeboard}
          - {path: $.values.replicaCount, equals: 2}
          - {path: $.values.auth.existingSecret, equals: "${{ secret }}"}
          - path: $.values.logLevel
            equals: warning
            reveal: false
            message: The release has the log level `{found}`. `production.yaml` sets `warning`.
          - path: $.values
            reveal: false
            message: >-
              The values are `{found}`. Except for the replicas and the Secret, they must come from the two files.
            equals:
              replicaCount: 2
              region: ${{ region }}
              logLevel: warning
              service: {port: "${{ port }}"}
              auth: {existingSecret: "${{ secret }}", key: "${{ key }}"}
      - id: running
        goal: Its Deployment has 2 Ready Pods
        parts:
          - helm: {release: "${{ release }}"}
          - {object: "deployment/${{ release }}", path: $.spec.replicas, equals: 2}
          - healthy: {object: "deployment/${{ release }}", seconds: 0, ready_within: 15}

  - id: notes
    checks:
      - id: saved
        goal: "`notes.txt` has the notes of the release"
        file: noticeboard/notes.txt
        format: text
        contains: Board ${{ release }} of region ${{ region }} is at http://${{ release }}.${{ ns }}:${{ port }}/
        reveal: false
        message: The file does not have the notes that the release has with the values that the task asks for.

accepted:
  - changes: ["noticeboard/notes.txt: first line dropped"]
    reason: The first line is the heading that Helm prints, and is not part of the notes.
  - changes: ["noticeboard/notes.txt: line added"]
    reason: The task does not forbid other lines in the file, and `helm status` prints the notes below other lines.
