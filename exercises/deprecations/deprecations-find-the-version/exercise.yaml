format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [deprecations]
docs:
  Deprecated API Migration Guide: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  HorizontalPodAutoscaler Walkthrough: https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale-walkthrough/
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
        goal: Your answer is the `apiVersion` of a ${{ kind }}
        label: apiVersion of a ${{ kind }}
        answer: served-kind.txt
        formula: "value | replace('apiVersion:', '') | replace('apiversion:', '') | trim"
        equals: ${{ asked[1] }}
        reveal: false
        hint: "Write it as in a manifest, with the group and the version. `kubectl api-resources` shows both."
      - id: versions
        goal: Your answer lists every served version of the group `autoscaling`
        label: Versions of autoscaling
        answer: served-autoscaling.txt
        matches: '(?i)^\W*(autoscaling\W+)?(v1\W+(autoscaling/)?v2|v2\W+(autoscaling/)?v1)\W*$'
        reveal: false
        message: "`{found}` is not the list of all versions that this cluster serves for the group."
        hint: "`kubectl api-versions` lists every served version."

  - id: write
    checks:
      - id: target
        goal: HorizontalPodAutoscaler `${{ app }}` scales the Deployment, with the old replica limits and no new metric
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - {path: $.spec.scaleTargetRef.kind, equals: Deployment}
          - {path: $.spec.scaleTargetRef.name, equals: "${{ app }}"}
          - path: $.spec.scaleTargetRef.apiVersion
            default: ""
            equals: apps/v1
            reveal: false
            message: "`scaleTargetRef.apiVersion` is `{found}`. This cluster does not serve Deployments in that version."
          - {path: $.spec.minReplicas, equals: 1}
          - path: $.spec.maxReplicas
            equals: ${{ most }}
            reveal: false
            message: "`maxReplicas` is {found}. In the old file, it is ${{ most }}."
          - path: $.spec.metrics[?@.type!='Resource' || (@.resource.name!='cpu' && @.resource.name!='memory')]
            present: false
            message: It has a metric that the old file does not have.
      - id: cpu
        goal: It has the old CPU target
        object: horizontalpodautoscaler/${{ app }}
        reveal: false
        all_of:
          - path: $.spec.metrics[?@.resource.name=='cpu']
            present: true
            message: It has no CPU target. The old file has an average utilization of ${{ cpu }}%.
          - path: $.spec.metrics[?@.resource.name=='cpu'].resource.target
            match: all
            equals: {type: Utilization, averageUtilization: "${{ cpu }}"}
            message: Its CPU target is `{found}`. The old file has an average utilization of ${{ cpu }}%.
      - id: memory
        goal: It has the old memory target
        object: horizontalpodautoscaler/${{ app }}
        reveal: false
        all_of:
          - path: $.spec.metrics[?@.resource.name=='memory']
            present: true
            message: It has no memory target. The old file has an average value of ${{ memory }}.
          - path: $.spec.metrics[?@.resource.name=='memory'].resource.target
            match: all
            message: Its memory target is `{found}`. The old file has an average value of ${{ memory }}.
            all_of:
              - {path: $.type, equals: AverageValue}
              - {path: $.averageValue, quantity: "${{ memory }}"}
      - id: window
        goal: Its stabilization window for scaling down is ${{ window }} seconds, and the rest of its behavior is the default
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - path: $.spec.behavior.scaleDown.stabilizationWindowSeconds
            default: 300
            equals: ${{ window }}
            message: Its stabilization window for scaling down is {found} seconds. The task asks for ${{ window }}.
          - path: $.spec.behavior
            reveal: false
            message: A setting of `behavior` is not the default. The task asks only for the window for scaling down.
            all_of:
              - {path: $.scaleDown.selectPolicy, equals: Max}
              - {path: $.scaleDown.policies, equals: [{type: Percent, value: 100, periodSeconds: 15}]}
              - {path: $.scaleUp.stabilizationWindowSeconds, equals: 0}
              - {path: $.scaleUp.selectPolicy, equals: Max}
              - path: $.scaleUp.policies
                equals: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
              - {path: $.*.tolerance, match: all, present: false}
