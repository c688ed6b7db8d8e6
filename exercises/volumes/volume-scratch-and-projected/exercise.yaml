format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [volumes, multi-container]
docs:
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Projected Volumes: https://kubernetes.io/docs/concepts/storage/projected-volumes/
  Expose Pod Information to Containers Through Files: https://kubernetes.io/docs/tasks/inject-data-application/downward-api-volume-expose-pod-information/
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
        goal: The commands of both containers have not been changed
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec
        all_of:
          - {path: "$.containers[?@.name=='writer']", message: The Pod template has no container `writer` that keeps running.}
          - {path: "$.containers[?@.name=='web']", message: The Pod template has no container `web` that keeps running.}
          - path: $.containers[?@.name=='writer'].commandLine
            equals: sh -c '${{ script }}'
            message: The command of container `writer` has been changed to `{found}`. It must stay the same.
          - path: $.containers[?@.name=='web'].commandLine
            equals: ""
            message: Container `web` has been given the command `{found}`. It must use the command of its image.
      - id: scratch
        goal: "`writer` has a temporary volume in memory at `/out`, limited to ${{ limit }}"
        object: deployment/${{ app }}
        path: $.computed.containers[?@.name=='writer'].mounts['/out']
        message: Container `writer` has no volume mounted at `/out`.
        all_of:
          - {path: $.emptyDir, message: The volume at `/out` is not an `emptyDir`.}
          - path: $.emptyDir.medium
            default: the node's disk
            equals: Memory
            message: The volume at `/out` is stored on {found}. The task asks for memory.
          - path: $.emptyDir.sizeLimit
            default: not set
            quantity: ${{ limit }}
            message: The size limit of the volume at `/out` is {found}. The task asks for ${{ limit }}.
      - id: page
        goal: "`web` serves the finished page at `/`, from that volume"
        points: 2
        within: 10
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='writer'].mounts['/out'].mountedBy[?@=='web']
            message: Container `web` does not mount the volume that `writer` has at `/out`.
          - exec: {object: "deployment/${{ app }}", container: web, command: [curl, -sS, -m, "3", "http://127.0.0.1/"]}
            contains: issue ${{ issue }}
            reveal: false
            message: The reply to `/` is not the page that `writer` wrote. List `/usr/share/nginx/html` in container `web`.
      - id: drafts-hidden
        goal: "`web` cannot see the drafts"
        guard: true
        within: 5
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.shareProcessNamespace
            default: false
            equals: false
            message: "`shareProcessNamespace` is `{found}`, so container `web` can see the drafts under `/proc`."
          - exec:
              object: deployment/${{ app }}
              container: web
              command: [sh, -c, "find / -path /proc -prune -o -path /sys -prune -o -name next-issue -print; true"]
            equals: ""
            message: Container `web` can see the draft `{found}`. It must not see any draft.

  - id: describe
    checks:
      - id: one-volume
        goal: One volume at `${{ info }}` gets its values from the Pod and from the ConfigMap
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='web'].mounts['${{ info }}']
            message: Container `web` has no volume mounted at `${{ info }}`.
            all_of:
              - path: $..downwardAPI.items[?@.path=='pod' || @.path=='./pod'].fieldRef.fieldPath
                default: no field
                match: all
                equals: metadata.name
                reveal: false
                message: In the volume at `${{ info }}`, the file `pod` comes from `{found}`. It must come from the Pod's name.
              - path: $..downwardAPI.items[?@.path=='team' || @.path=='./team'].fieldRef.fieldPath
                default: no field
                match: all
                equals: metadata.labels['team']
                reveal: false
                message: In the volume at `${{ info }}`, the file `team` comes from `{found}`. It must come from the label `team` alone.
              - path: $..configMap
                message: The volume at `${{ info }}` gets nothing from a ConfigMap. The file `region` must come from ConfigMap `location`.
          - references:
              object: deployment/${{ app }}
              container: web
              files: {"${{ info }}/region": configmap/location/region.name}
      - id: files
        goal: It contains only the three files, with the right content
        points: 2
        within: 10
        exec:
          object: deployment/${{ app }}
          container: web
          command:
            - sh
            - -c
            - >-
              cd ${{ info }} 2>/dev/null && for file in * .[!.]*; do [ -e "$file" ] &&
              printf '%s=%s ' "$file" "$(sed "s/^$(hostname)$/(its own name)/" "$file")"; done; true
        equals: pod=(its own name) region=${{ region }} team=${{ team }}
        reveal: false
        message: >-
          In container `web`, the list of the files in `${{ info }}`, each as `name=content`, is `{found}`.
          It must be `pod=(its own name) region=${{ region }} team=${{ team }}`.

accepted:
  - changes: ["deployment/${{ app }} *.readOnly: *"]
    reason: The task does not say whether the mounts of `web` are read-only.
  - changes: ["deployment/${{ app }}: touched", "configmap/location: touched"]
    reason: The task protects the commands and the values of the files. Other fields may change.
