format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [volumes, multi-container]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "nginx:1.27"]

values:
  ns: {one_of: [elm, ember, emerald, ermine]}
  app: {one_of: [bulletin, gazette, digest]}
  public: {one_of: [public, published, live]}
  limit: {one_of: [8Mi, 12Mi, 16Mi, 24Mi]}
  info: {one_of: [/etc/podinfo, /etc/about, /etc/identity]}
  team: {one_of: [editorial, newsroom, features]}
  region: {one_of: [north-1, south-2, west-3]}
  issue: {token: 6}
  script:
    formula: >-
      'mkdir -p /out/' ~ public ~ ' /out/drafts; echo issue ' ~ issue ~ ' > /out/' ~ public
      ~ '/index.html; echo unchecked > /out/drafts/next-issue; exec sleep 86400'

setup:
  - apply: location.yaml
  - apply: workspace/volume-scratch-and-projected/app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: share
    checks:
      - id: same-app
        goal: Both containers run the same commands
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec
        all_of:
          - path: $.containers[?@.name=='writer'].commandLine
            equals: sh -c '${{ script }}'
            message: Container `writer` is missing, or its command has been changed.
          - path: $.containers[?@.name=='web'].commandLine
            equals: ""
            message: Container `web` is missing, or has been given a command.
      - id: scratch
        goal: "`writer` has a volume in memory at `/out`, limited to ${{ limit }}"
        object: deployment/${{ app }}
        path: >-
          $.spec.template.spec.volumes[?@.name==value($.spec.template.spec.containers[?@.name=='writer'].volumeMounts[?@.mountPath=='/out'].name)]
        message: Container `writer` has no volume mounted at `/out`.
        all_of:
          - {path: $.emptyDir.medium, equals: Memory, message: The volume at `/out` is not scratch space in memory.}
          - path: $.emptyDir.sizeLimit
            default: none
            quantity: ${{ limit }}
            message: The size limit of the volume at `/out` is {found}.
      - id: page
        goal: "`web` serves the writer's page at `/`"
        points: 2
        within: 10
        exec: {object: "deployment/${{ app }}", container: web, command: [curl, -sS, -m, "3", "http://127.0.0.1/"]}
        contains: issue ${{ issue }}
        reveal: false
        message: The reply to `/` is not the writer's page. List `/usr/share/nginx/html` in container `web`.
      - id: drafts-hidden
        goal: "`web` cannot see the drafts"
        guard: true
        within: 5
        exec:
          object: deployment/${{ app }}
          container: web
          command: [sh, -c, "find / -path /proc -prune -o -path /sys -prune -o -name next-issue -print; true"]
        equals: ""
        message: Container `web` can see a draft, at `{found}`.

  - id: describe
    checks:
      - id: one-volume
        goal: One volume at `${{ info }}` draws on the pod's label and on the ConfigMap
        object: deployment/${{ app }}
        path: >-
          $.spec.template.spec.volumes[?@.name==value($.spec.template.spec.containers[?@.name=='web'].volumeMounts[?@.mountPath=='${{ info }}'].name)]
        message: Container `web` has no volume mounted at `${{ info }}`.
        all_of:
          - path: $..configMap.name
            match: any
            equals: location
            message: The volume at `${{ info }}` takes nothing from ConfigMap `location`.
          - path: $..fieldRef.fieldPath
            match: any
            matches: ^metadata\.labels\['team'\]$
            message: The volume at `${{ info }}` does not take the one label `team` from the pod.
      - id: files
        goal: It holds the three files and no others, with the right contents
        points: 2
        within: 10
        exec:
          object: deployment/${{ app }}
          container: web
          command:
            - sh
            - -c
            - >-
              cd ${{ info }} 2>/dev/null && for file in *; do
              printf '%s=%s ' "$file" "$(sed "s/^$(hostname)$/(its own name)/" "$file")"; done; true
        equals: pod=(its own name) region=${{ region }} team=${{ team }}
        reveal: false
        message: "In container `web`, the files in `${{ info }}` are: `{found}`."
