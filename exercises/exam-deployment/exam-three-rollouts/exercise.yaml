format: 1
difficulty: exam
activity: find
minutes: 6
competencies: [rolling-updates, monitoring]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.36", "busybox:1.37"]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  kubectl rollout: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_rollout/

values:
  ns: {one_of: [elm-release, elder-release, ebony-release]}
  names: {shuffle: [billing, catalog, search, shipping, stock]}
  failed: {formula: "names[0]"}
  paused: {formula: "names[1]"}
  done: {formula: "names[2]"}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.availableReplicas==1]", count: 3}
  - script: updates.sh
  - wait: {healthy: {object: "deployment/${{ done }}", seconds: 0}}

steps:
  - id: report
    checks:
      - id: name
        goal: "`name.txt` has the name of the Deployment whose rollout failed"
        label: Deployment
        answer: rollout-report/name.txt
        matches: ^(deployment(\.apps)?/)?${{ failed }}$
        reveal: false
      - id: message
        goal: "`message.txt` has the message that its `Progressing` condition had"
        label: Message
        answer: rollout-report/message.txt
        matches: ^ReplicaSet\s+\\?"?${{ failed }}-\w+\\?"?\s+has\s+timed\s+out\s+progressing\.?$
        reveal: false

  - id: back
    checks:
      - id: rest
        goal: The finished Deployment is unchanged, and so are the other fields of the failed one
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ done }}"]}
          - unchanged:
              objects: ["deployment/${{ failed }}"]
              except: ["$.spec.template.spec.containers[*].image", $.spec.template.spec.nodeSelector]
      - id: template
        goal: The failed Deployment has the Pod template of its previous revision, and the rollback has finished
        points: 2
        parts:
          - object: deployment/${{ failed }}
            all_of:
              - {path: "$.spec.template.spec.containers[0].image", image: "busybox:1.36"}
              - path: $.spec.template.spec.nodeSelector.*
                match: all
                present: false
                message: The Pod template has a `nodeSelector`, and the previous revision has none.
          - healthy: {object: "deployment/${{ failed }}", seconds: 0, ready_within: 15}

  - id: start
    checks:
      - id: rest
        goal: The Pod template and the replicas of the waiting Deployment are unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ paused }}"], only: [$.spec.replicas, $.spec.template]}
      - id: finished
        goal: Its rollout has finished, and later updates will start
        points: 2
        parts:
          - object: deployment/${{ paused }}
            path: $.spec.paused
            equals: false
            reveal: false
            message: The Deployment's `paused` is `{found}`, so no update starts.
          - healthy: {object: "deployment/${{ paused }}", seconds: 0, ready_within: 15}
