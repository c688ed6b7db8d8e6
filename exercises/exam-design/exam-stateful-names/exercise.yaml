format: 1
activity: mend
difficulty: hard
minutes: 9
competencies: [workloads, volumes, services]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [storage]}
images: ["busybox:1.37"]
docs:
  StatefulSets: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [ledger-apps, journal-apps, queue-apps]}
  app: {one_of: [shard, keeper, broker]}
  service: {one_of: [nodes, replicas, cluster-members]}
  entry: {token: 8}

setup:
  - apply: store.yaml
  - wait: {healthy: {object: "statefulset/${{ app }}", seconds: 0}}
  - script: fill.sh

steps:
  - id: service
    checks:
      - id: headless
        goal: Service `${{ service }}` is headless, has port 8080, and selects the Pods of the StatefulSet
        object: service/${{ service }}
        selects_pods_of: statefulset/${{ app }}
        all_of:
          - {path: $.spec.clusterIP, equals: None, reveal: false, message: "The Service has the cluster IP `{found}`, so it is not headless."}
          - {path: "$.spec.ports[*].port", match: all, equals: 8080}
          - path: $.spec.ports[*].targetPort
            match: all
            one_of: [8080, http]
            reveal: false
            message: The target port is `{found}`. The Pods listen on port 8080.

  - id: retention
    checks:
      - id: policy
        goal: The claims are kept when the StatefulSet is deleted or scaled down
        object: statefulset/${{ app }}
        path: $.spec.persistentVolumeClaimRetentionPolicy
        reveal: false
        all_of:
          - {path: $.whenDeleted, equals: Retain, message: "When the StatefulSet is deleted, the policy for its claims is `{found}`."}
          - {path: $.whenScaled, equals: Retain, message: "When the StatefulSet is scaled down, the policy for its claims is `{found}`."}

  - id: names
    checks:
      - id: rest
        goal: The Pod template and the claim template have not changed
        guard: true
        unchanged:
          objects: ["statefulset/${{ app }}"]
          only: [$.spec.template, "$.spec.volumeClaimTemplates[*].spec", "$.spec.volumeClaimTemplates[*].metadata.name"]
      - id: two
        goal: The StatefulSet uses Service `${{ service }}`, and has 2 Ready Pods
        parts:
          - object: statefulset/${{ app }}
            all_of:
              - {path: $.spec.serviceName, equals: "${{ service }}"}
              - {path: $.spec.replicas, equals: 2}
          - healthy: {object: "statefulset/${{ app }}", seconds: 0, ready_within: 15}
      - id: dns
        goal: Each Pod answers at its own DNS name
        needs: [two]
        within: 8
        exec:
          object: pod/${{ app }}-0
          command:
            - sh
            - -c
            - >-
              for n in 0 1; do name=${{ app }}-$n.${{ service }}.${{ namespace }}.svc.cluster.local;
              wget -qO- -T 2 http://$name:8080/name >/dev/null 2>&1 || echo $name; done
        equals: ""
        message: "These names do not answer on port 8080: `{found}`."
        hint: A Pod gets its DNS name when it is created.
      - id: data
        goal: Pod `${{ app }}-0` still has its data
        needs: [two]
        exec: {object: "pod/${{ app }}-0", command: [sh, -c, "cat /data/entries 2>&1; true"]}
        contains: entry ${{ entry }}
        reveal: false
        message: The original file `/data/entries` is gone. Reading it gives `{found}`.

accepted:
  - changes: ["persistentvolumeclaim/data-${{ app }}-*"]
    reason: The StatefulSet creates these claims from its claim template, which is checked. The data is checked in the Pod.
  - changes: ["service/${{ service }} spec.ports[*].targetPort: dropped"]
    reason: The target port is then the same as the port, which is 8080.
