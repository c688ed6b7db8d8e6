format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [deprecations]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [haven, hawk, hedge, helix]}
  app: {one_of: [thumbnails, encoder, indexer, mailer]}
  asked:
    one_of:
      - [FlowSchema, flowcontrol.apiserver.k8s.io/v1]
      - [PriorityClass, scheduling.k8s.io/v1]
      - [RuntimeClass, node.k8s.io/v1]
      - [EndpointSlice, discovery.k8s.io/v1]
      - [Lease, coordination.k8s.io/v1]
  kind: {formula: "asked[0]"}
  most: {between: [2, 3]}
  cpu: {one_of: [55, 65, 70, 75]}
  memory: {one_of: [48Mi, 56Mi, 72Mi]}
  window: {one_of: [90, 120, 180, 420]}

setup:
  - apply: app.yaml

steps:
  - id: ask
    checks:
      - id: kind
        goal: You have the `apiVersion` of a ${{ kind }}
        label: apiVersion of a ${{ kind }}
        answer: served-kind.txt
        formula: "value | replace('apiVersion:', '') | replace('apiversion:', '') | trim"
        equals: ${{ asked[1] }}
        reveal: false
        hint: Give it as in a manifest, with the group and the version.
      - id: versions
        goal: You have every served version of the group `autoscaling`
        label: Versions of autoscaling
        answer: served-autoscaling.txt
        matches: '(?i)^\W*(autoscaling\W+)?(v1\W+(autoscaling/)?v2|v2\W+(autoscaling/)?v1)\W*$'
        reveal: false
        message: That is not the list of versions that this cluster serves for the group.

  - id: write
    checks:
      - id: target
        goal: HorizontalPodAutoscaler `${{ app }}` scales the Deployment within the old bounds
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - {path: $.spec.scaleTargetRef, contains: {kind: Deployment, name: "${{ app }}"}}
          - path: $.spec.scaleTargetRef.apiVersion
            equals: apps/v1
            reveal: false
            message: "`scaleTargetRef` does not name the version in which this cluster serves Deployments."
          - {path: $.spec.minReplicas, equals: 1}
          - {path: $.spec.maxReplicas, equals: "${{ most }}", reveal: false}
      - id: cpu
        goal: It has the old CPU target
        object: horizontalpodautoscaler/${{ app }}
        path: $.spec.metrics[?@.resource.name=='cpu'].resource.target.averageUtilization
        equals: ${{ cpu }}
        reveal: false
        message: It does not aim at the average CPU utilization that the old file gives.
      - id: memory
        goal: It has the old memory target
        object: horizontalpodautoscaler/${{ app }}
        path: $.spec.metrics[?@.resource.name=='memory'].resource.target.averageValue
        quantity: ${{ memory }}
        reveal: false
        message: It does not aim at the average amount of memory that the old file gives.
      - id: window
        goal: Its stabilization window for scaling down is ${{ window }} seconds
        object: horizontalpodautoscaler/${{ app }}
        path: $.spec.behavior.scaleDown.stabilizationWindowSeconds
        default: 300
        equals: ${{ window }}
        message: Its window for scaling down is {found} seconds.
