format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [auth-admission]
docs:
  Admission Control in Kubernetes: https://kubernetes.io/docs/reference/access-authn-authz/admission-controllers/
  Create static Pods: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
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
        goal: Every new Pod gets the pull policy `Always`
        points: 2
        dry_run:
          manifests:
            - apiVersion: v1
              kind: Pod
              spec: {containers: [{name: web, image: "nginx:1.27", imagePullPolicy: Never}]}
        path: $.spec.containers[0].imagePullPolicy
        equals: Always
        reveal: false
        message: >-
          A new Pod that asks for the pull policy `Never` gets `{found}`. With the plugin enabled, it gets `Always`.
          Look at the API server's flags with `ssh controlplane grep -r admission /etc/kubernetes/manifests`.
      - id: node-restriction
        goal: "`NodeRestriction` is still enabled"
        guard: true
        # The plugin acts only on a kubelet's requests, and `dry_run` cannot send one.
        run:
          script: |
            kubectl label node worker-1 node-restriction.kubernetes.io/trial=yes --overwrite --dry-run=server \
              --as=system:node:worker-1 --as-group=system:nodes >/dev/null 2>&1 && echo off || echo on
        equals: "on"
        reveal: false
        message: >-
          `NodeRestriction` is {found}, so a kubelet can now give its node a reserved label. List both plugins in
          `--enable-admission-plugins`, with a comma between them. Look at the API server's flags with
          `ssh controlplane grep -r admission /etc/kubernetes/manifests`.

  - id: replace
    checks:
      - id: template-kept
        goal: The Pod template still has its image and its pull policy
        guard: true
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.containers[0].image
            image: nginx:1.27
            message: The image in the Pod template is `{found}`. It was `nginx:1.27`, and must not change.
          - path: $.spec.template.spec.containers[0].imagePullPolicy
            equals: IfNotPresent
            message: The pull policy in the Pod template is `{found}`. It was `IfNotPresent`, and must not change.
      - id: new-pods
        goal: Deployment `${{ app }}` has 2 Ready Pods, and both have the pull policy `Always`
        needs: [enable/always-pull]
        within: 30
        parts:
          - object: deployment/${{ app }}
            all_of:
              - {path: $.spec.replicas, equals: 2}
              - {path: $.status.readyReplicas, equals: 2}
          - object: pods
            all_of:
              - path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp && @.status.containerStatuses[0].ready==true]
                count: 2
                message: The number of Ready Pods of `${{ app }}` is {found}. The task asks for 2.
              - path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.containers[0].imagePullPolicy
                match: all
                equals: Always
                message: >-
                  A Pod of `${{ app }}` has the pull policy `{found}`, and the task asks for `Always`. That Pod was
                  created before the plugin was enabled.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects only the image and the pull policy in the Pod template.
