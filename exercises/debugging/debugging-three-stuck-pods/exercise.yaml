format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [debugging]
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
        goal: Pod `${{ pods[0] }}` still asks for the release that it was meant to run
        guard: true
        object: pod/${{ pods[0] }}
        path: $.spec.containers[0].image
        matches: '(^|/)nginx:(1\.27([.-].*)?|${{ tag }})$'
        message: Its image is `{found}`, which does not name nginx 1.27.
      - id: runs
        goal: It is running and Ready
        healthy: {object: "pod/${{ pods[0] }}", seconds: 0, ready_within: 25}

  - id: second
    checks:
      - id: restricted
        goal: Pod `${{ pods[1] }}` asks for a Linux node
        object: pod/${{ pods[1] }}
        path: $.spec
        message: The pod does not require the label that marks a node as Linux. Compare it with the nodes' labels.
        any_of:
          - {path: "$.nodeSelector['kubernetes.io/os','beta.kubernetes.io/os']", match: any, equals: linux}
          - path: $.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution..[?@.operator=='In'].values[*]
            match: any
            equals: linux
      - id: runs
        goal: It is running and Ready
        needs: [restricted]
        healthy: {object: "pod/${{ pods[1] }}", seconds: 0, ready_within: 25}

  - id: third
    checks:
      - id: serves
        goal: Pod `${{ pods[2] }}` serves its page on port ${{ port }}
        points: 2
        within: 10
        run:
          script: |
            address=$(kubectl get pod ${{ pods[2] }} -o jsonpath='{.status.podIP}' 2>/dev/null) || true
            if [ -n "$address" ]; then curl -s -m 2 "http://$address:${{ port }}/" || true; fi
        contains: edition ${{ page }}
        reveal: false
        message: The pod does not give its page on port ${{ port }}. Is the server running in it?
