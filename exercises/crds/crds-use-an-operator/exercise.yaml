format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [crds]
docs:
  Operator pattern: https://kubernetes.io/docs/concepts/extend-kubernetes/operator/
  Custom Resources: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/
  Owners and Dependents: https://kubernetes.io/docs/concepts/overview/working-with-objects/owners-dependents/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [pavilion, pebble, pinecone, poplar]}
  group: {one_of: [demos.fairground.test, demos.exhibition.test, demos.tradeshow.test]}
  version: {one_of: [v1alpha1, v1beta1, v1beta2]}
  kind: {one_of: [Showroom, Exhibit, Booth]}
  plural: {formula: "(kind | lower) ~ 's'"}
  count_field: {one_of: [instances, size, servers]}
  track_field: {one_of: [track, channel, stream]}
  names: {shuffle: [autumn, winter, spring, summer]}
  tag: {one_of: [v2, v3]}
  track: {formula: "'Current' if tag == 'v2' else 'Early'"}

setup:
  - apply: definitions.yaml
  - script: first-demo.sh
  - apply: operator.yaml
  - wait: {object: "${{ plural }}.${{ group }}/${{ names[0] }}", path: $.status.pods, equals: 1, within: 90}

steps:
  - id: discover
    checks:
      - id: resource
        goal: You have named the custom resource
        label: Resource, as PLURAL.GROUP
        answer: demo-resource.txt
        equals: ${{ plural }}.${{ group }}
        hint: Give the plural and the API group, joined by a dot, as in `deployments.apps`.

  - id: scale
    checks:
      - &operator
        id: operator-runs
        goal: The operator is still running, and it, its permissions and its CustomResourceDefinition are unchanged
        guard: true
        within: 5
        parts:
          - unchanged:
              objects:
                - deployment/demo-operator
                - configmap/demo-operator
                - serviceaccount/demo-operator
                - role/demo-operator
                - rolebinding/demo-operator
                - customresourcedefinition/${{ plural }}.${{ group }}
          - permissions:
              as: serviceaccount/demo-operator
              may:
                - {verbs: [list, patch], resources: ["${{ plural }}.${{ group }}", "${{ plural }}.${{ group }}/status"]}
                - {verbs: [create, patch], resources: [deployments.apps]}
              nothing_else: true
          - object: deployment/demo-operator
            path: $.status.readyReplicas
            at_least: 1
            message: Deployment `demo-operator` has {found} Ready Pods. It must keep running.
      - id: wanted
        goal: The custom object `${{ names[0] }}` asks for 2 Pods of the same version as before
        # The short name keeps the first step's answer out of the messages.
        object: demo/${{ names[0] }}
        reveal: false
        all_of:
          - path: $.spec.${{ count_field }}
            equals: 2
            message: >-
              The number of Pods in the custom object `${{ names[0] }}` is {found}, and the task asks for 2. The operator
              sets the Deployment back to that number.
          - path: $.spec.${{ track_field }}
            equals: Settled
            message: The custom object now asks for the version `{found}`. It was `Settled`, and must not change.
      - id: running
        goal: Deployment `${{ names[0] }}` has 2 Ready Pods
        needs: [wanted]
        within: 45
        object: deployment/${{ names[0] }}
        path: $.status.readyReplicas
        equals: 2
        message: The number of Ready Pods of `${{ names[0] }}` is {found}. The task asks for 2.

  - id: create
    checks:
      - *operator
      - id: wanted
        goal: A custom object `${{ names[1] }}` asks for 1 Pod of version ${{ tag }}
        object: demo/${{ names[1] }}
        all_of:
          - path: $.spec.${{ count_field }}
            equals: 1
            message: The custom object asks for {found} Pods. The task asks for 1.
          - path: $.spec.${{ track_field }}
            equals: ${{ track }}
            reveal: false
            message: The custom object asks for `{found}`, which is not version ${{ tag }} of the application.
      - id: running
        goal: The operator's Deployment `${{ names[1] }}` runs 1 Pod of that version
        needs: [wanted]
        within: 45
        object: deployment/${{ names[1] }}
        all_of:
          - path: $.metadata.ownerReferences[?@.kind=='${{ kind }}']
            message: The operator did not create Deployment `${{ names[1] }}`. Delete it, so that the operator can.
          - path: $.spec.template.spec.containers[0].image
            image: lab.test/app:${{ tag }}
            reveal: false
          - path: $.status.readyReplicas
            equals: 1
            message: The number of Ready Pods of `${{ names[1] }}` is {found}. The task asks for 1.

accepted:
  - changes: ["${{ kind | lower }}/${{ names[0] }}: touched"]
    reason: The task protects only the version that this object asks for.
