format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [debugging]
docs:
  Debug Pods: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
  Assigning Pods to Nodes: https://kubernetes.io/docs/concepts/scheduling-eviction/assign-pod-node/
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27", "busybox:1.37"]

values:
  ns: {one_of: [keel, kernel, kiosk, knoll]}
  pods: {shuffle: [lobby, notices, menu, timetable, directory]}
  tag: {one_of: ["1.72", "1.277", "v1.27"]}
  os: {one_of: [Linux, linux64, ubuntu]}
  port: {one_of: [8081, 8088, 8800, 9080]}
  page: {token: 6}

setup:
  - apply: pods.yaml
  - wait:
      object: pod/${{ pods[0] }}
      path: $.status.containerStatuses[0].state.waiting.reason
      one_of: [ErrImagePull, ImagePullBackOff]
  - wait:
      object: pod/${{ pods[1] }}
      path: $.status.conditions[?@.type=='PodScheduled'].reason
      equals: Unschedulable
  - wait:
      object: pod/${{ pods[2] }}
      path: $.status.containerStatuses[0]
      any_of: [{path: $.state.terminated}, {path: $.lastState.terminated}]

steps:
  - id: first
    checks:
      - id: version
        goal: Pod `${{ pods[0] }}` has not been changed to another image or version
        guard: true
        object: pod/${{ pods[0] }}
        path: $.spec.containers[0].image
        matches: '(^|/)nginx:(1\.27([.@-].*)?|${{ tag }})$'
        message: The Pod's image is `{found}`. The task asks for nginx 1.27.
      - id: runs
        goal: The Pod is Ready, and nginx answers in it
        within: 5
        parts:
          - healthy: {object: "pod/${{ pods[0] }}", seconds: 0, ready_within: 25}
          - request: {url: "http://${{ pods[0] }}/", to: "pod/${{ pods[0] }}"}

  - id: second
    checks:
      - id: restricted
        goal: Pod `${{ pods[1] }}` can be scheduled only on Linux nodes
        object: pod/${{ pods[1] }}
        path: $.spec
        any_of:
          - path: $.nodeSelector['kubernetes.io/os','beta.kubernetes.io/os']
            match: any
            equals: linux
            message: The Pod does not require the operating system label that Linux nodes have.
          - path: $.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[*]
            match: all
            message: The Pod's node affinity does not limit it to Linux nodes.
            all_of:
              - path: $.matchExpressions[?@.operator=='In' && match(@.key, '(beta.)?kubernetes.io/os')].values
                match: any
                contains: linux
                all_of: [{path: "$[*]", match: all, one_of: [linux, "${{ os }}"]}]
        hint: Compare it with `kubectl get nodes --show-labels`.
      - id: runs
        goal: The Pod is Ready, with the same image and command, and the node is unchanged
        needs: [restricted]
        parts:
          - object: pod/${{ pods[1] }}
            path: $.spec.containers[0]
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - path: $.commandLine
                equals: sleep 86400
                reveal: false
                message: The Pod's command is `{found}`. It was `sleep 86400`, and must stay the same.
          - unchanged: {objects: [node/worker-1], only: [$.metadata.labels]}
          - healthy: {object: "pod/${{ pods[1] }}", seconds: 0, ready_within: 25}

  - id: third
    checks:
      - id: serves
        goal: Pod `${{ pods[2] }}` serves the page from its volume on port ${{ port }}
        points: 2
        within: 10
        parts:
          - object: pod/${{ pods[2] }}
            path: $.spec.containers[0].image
            image: busybox:1.37
          - object: pod/${{ pods[2] }}
            path: $.spec.containers[0]
            not: {formula: "[commandLine, env | default([])] | string", contains: "edition ${{ page }}"}
            message: The page's text is typed into the container's settings. It must be served from the volume.
          - unchanged: {objects: ["configmap/${{ pods[2] }}-page"]}
          - references:
              object: pod/${{ pods[2] }}
              files: {/www/index.html: "configmap/${{ pods[2] }}-page/index.html"}
          - request: {url: "http://${{ pods[2] }}:${{ port }}/", to: "pod/${{ pods[2] }}"}
            path: $.body
            contains: ${{ pods[2] }}, edition ${{ page }}
            reveal: false
            message: The Pod answers on port ${{ port }}, but not with the page from its volume.

accepted:
  - changes: ["pod/*: touched", "pod/${{ pods[0] }} spec.containers[*].name: changed"]
    reason: A Pod may be created again, and the task names each setting that it must keep.
