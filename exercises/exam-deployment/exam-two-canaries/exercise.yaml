format: 1
difficulty: exam
activity: mend
minutes: 6
competencies: [strategies, debugging, secrets]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "lab.test/app:v2", "lab.test/app:v3"]
docs:
  Managing Workloads: https://kubernetes.io/docs/concepts/workloads/management/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/

values:
  ns: {one_of: [alder-release, aspen-release, acacia-release]}
  app: {one_of: [fares, coupons, reviews]}
  names: {shuffle: [amber, coral, olive, slate]}
  listed: {formula: "names[:2] | sort"}
  tags: {shuffle: [v2, v3]}
  secrets: {shuffle: [options-a, options-b, options-c]}

setup:
  - apply: trial.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: find
    checks:
      - id: name
        goal: The file has the name of the canary Deployment that fails
        label: Deployment
        answer: canary-trial/failing.txt
        matches: ^(deployment(\.apps)?/)?${{ app }}-${{ names[0] }}$
        reveal: false

  - id: promote
    checks:
      - id: rest
        goal: The Service and the other fields of Deployment `${{ app }}` are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["service/${{ app }}"]}
          - unchanged:
              objects: ["deployment/${{ app }}"]
              except: [$.spec.replicas, "$.spec.template.spec.containers[*].image"]
      - id: promoted
        goal: Deployment `${{ app }}` has 2 Ready Pods with the image of the canary that works
        points: 2
        parts:
          - object: deployment/${{ app }}
            all_of:
              - path: $.spec.template.spec.containers[0].image
                image: lab.test/app:${{ tags[1] }}
                reveal: false
                message: The image is `{found}`. The canary that works has a different image.
              - {path: $.spec.replicas, equals: 2}
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 20}

  - id: remove
    checks:
      - id: shared-secret
        goal: The Secret that Deployment `${{ app }}` uses is unchanged
        guard: true
        unchanged: {objects: ["secret/${{ secrets[2] }}"]}
      - id: deployments
        goal: Both canary Deployments and their Pods are deleted
        within: 5
        parts:
          - object: deployments
            path: $[?@.metadata.name=='${{ app }}-${{ names[0] }}' || @.metadata.name=='${{ app }}-${{ names[1] }}']
            present: false
            message: A canary Deployment still exists.
          - object: pods
            path: $[?@.metadata.labels.canary && !@.metadata.deletionTimestamp]
            present: false
            message: A canary Pod still exists.
      - id: secrets
        goal: The Secrets that only the canaries used are deleted
        object: secrets
        path: $[?@.metadata.name=='${{ secrets[0] }}' || @.metadata.name=='${{ secrets[1] }}']
        present: false
        message: A Secret that only a canary used still exists.
