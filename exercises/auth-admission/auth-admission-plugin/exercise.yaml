format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [auth-admission]
namespace: ${{ ns }}
requires: {control_plane: true, cluster_changes: true}
images: ["nginx:1.27"]

values:
  ns: {one_of: [quarry, quince, quiver, quorum]}
  app: {one_of: [payroll, invoices, receipts]}

setup:
  - apply: app.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}

steps:
  - id: enable
    checks:
      - id: always-pull
        goal: A new pod gets the pull policy `Always`, whatever it asks for
        points: 2
        run:
          script: |
            kubectl run trial-$RANDOM --image=nginx:1.27 --image-pull-policy=Never --dry-run=server \
              -o 'jsonpath={.spec.containers[0].imagePullPolicy}'
        equals: Always
        reveal: false
        message: >-
          A new pod that asks for `Never` is admitted with `{found}`. Look at the API server's flags with
          `ps -C kube-apiserver -o args`.
      - id: node-restriction
        goal: "`NodeRestriction` is still on"
        guard: true
        run:
          script: |
            kubectl label node worker-1 node-restriction.kubernetes.io/trial=yes --overwrite --dry-run=server \
              --as=system:node:worker-1 --as-group=system:nodes >/dev/null 2>&1 && echo off || echo on
        equals: "on"
        reveal: false
        message: >-
          `NodeRestriction` is off, so a kubelet may now give its node a reserved label. List both plugins in
          `--enable-admission-plugins`, with a comma between them.

  - id: replace
    checks:
      - id: template-kept
        goal: The pod template still has its image and its pull policy
        guard: true
        object: deployment/${{ app }}
        all_of:
          - {path: "$.spec.template.spec.containers[0].image", image: "nginx:1.27"}
          - {path: "$.spec.template.spec.containers[0].imagePullPolicy", equals: IfNotPresent}
      - id: new-pods
        goal: Deployment `${{ app }}` has 2 Ready pods, and the plugin has changed both
        needs: [enable/always-pull]
        within: 30
        object: pods
        all_of:
          - path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].imagePullPolicy
            match: all
            equals: Always
            reveal: false
            message: >-
              A pod of `${{ app }}` has the pull policy `{found}`. It was created before the plugin was on.
          - path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp && @.status.containerStatuses[0].ready==true]
            count: 2
            message: Deployment `${{ app }}` does not have exactly 2 Ready pods. See `kubectl get pods`.
