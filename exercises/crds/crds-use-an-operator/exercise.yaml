format: 1
difficulty: exam
activity: build
minutes: 8
competencies: [crds]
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
        one_of: ["${{ plural }}.${{ group }}", "${{ plural }}.${{ version }}.${{ group }}"]
        hint: Give the plural and the API group, joined by a dot, as in `deployments.apps`.

  - id: scale
    checks:
      - &operator
        id: operator-runs
        goal: The operator is still running
        guard: true
        within: 5
        object: deployment/demo-operator
        path: $.status.readyReplicas
        default: 0
        at_least: 1
        message: Deployment `demo-operator` has no ready pod.
      - id: wanted
        goal: The operator is asked for 2 pods of `${{ names[0] }}`
        reveal: false
        run:
          script: kubectl get ${{ plural }}.${{ group }} ${{ names[0] }} -o json 2>/dev/null || echo '{}'
          format: json
        path: $.spec.${{ count_field }}
        equals: 2
        message: Nothing asks the operator for 2 pods of `${{ names[0] }}`. Where does it get its number from?
      - id: running
        goal: Deployment `${{ names[0] }}` has 2 ready pods
        needs: [wanted]
        within: 45
        object: deployment/${{ names[0] }}
        path: $.status.readyReplicas
        default: 0
        equals: 2

  - id: create
    checks:
      - *operator
      - id: wanted
        goal: The operator is asked for `${{ names[1] }}`, with 1 pod of version ${{ tag }}
        run:
          script: kubectl get ${{ plural }}.${{ group }} ${{ names[1] }} -o json 2>/dev/null || echo '{}'
          format: json
        all_of:
          - path: $.spec
            message: The namespace has no object named `${{ names[1] }}` of the kind that the operator acts on.
          - {path: "$.spec.${{ count_field }}", equals: 1, message: "The object asks for {found} pods."}
          - path: $.spec.${{ track_field }}
            equals: ${{ track }}
            reveal: false
            message: The object asks for `{found}`, which is not version ${{ tag }} of the application.
      - id: running
        goal: Deployment `${{ names[1] }}` runs that version
        needs: [wanted]
        within: 45
        object: deployment/${{ names[1] }}
        all_of:
          - path: $.spec.template.spec.containers[0].image
            image: lab.test/app:${{ tag }}
            reveal: false
          - {path: $.status.readyReplicas, default: 0, at_least: 1}
