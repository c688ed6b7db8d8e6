format: 1
difficulty: intro
activity: build
minutes: 6
competencies: [service-accounts]
docs:
  Configure Service Accounts for Pods: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  Service Accounts: https://kubernetes.io/docs/concepts/security/service-accounts/
shares_lab: true
namespace: ${{ ns }}
images: ["curlimages/curl:8.16.0", "nginx:1.27"]

values:
  ns: {one_of: [saffron, sapling, sandbar, satchel]}
  app: {one_of: [invoicer, dispatcher, indexer, planner]}
  account: {one_of: [back-office, night-shift, order-desk, stock-room]}
  pod: {one_of: [brochure, noticeboard, handbook, signpost]}

setup:
  - apply: app.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 1}

steps:
  - id: identity
    checks:
      - id: account
        goal: ServiceAccount `${{ account }}` exists
        object: serviceaccount/${{ account }}
      - id: template
        goal: Deployment `${{ app }}` runs its Pods as that ServiceAccount
        object: deployment/${{ app }}
        path: $.spec.template.spec.serviceAccountName
        equals: ${{ account }}
      - id: known
        goal: The running Pod has a token for `${{ account }}`, and a new Pod gets one too
        needs: [account, template]
        within: 15
        parts:
          - &next-has-token
            next_pod: {object: "deployment/${{ app }}"}
            any_of:
              - path: $.computed.tokenMounted
                equals: true
                message: >-
                  A new Pod of `${{ app }}` would get no token, because `automountServiceAccountToken` is `{found}` for it.
                  The value in the Pod template counts first, and then the value in the ServiceAccount.
              - path: $.computed.containers[*].mounts['/var/run/secrets/kubernetes.io/serviceaccount']['projected', 'secret']
            reveal: false
          - exec:
              object: deployment/${{ app }}
              command:
                - sh
                - -c
                - |
                  d=/var/run/secrets/kubernetes.io/serviceaccount
                  [ -s $d/token ] || { echo "nobody: it has no token"; exit; }
                  curl -s -m 5 --cacert $d/ca.crt -H "Authorization: Bearer $(cat $d/token)" \
                    -H 'Content-Type: application/json' \
                    -d '{"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}' \
                    https://kubernetes.default.svc/apis/authentication.k8s.io/v1/selfsubjectreviews |
                    grep -o 'system:serviceaccount:[a-z0-9:.-]*' || echo "nobody: its token was not accepted"
            equals: system:serviceaccount:${{ namespace }}:${{ account }}
            reveal: false
            message: The API sees the running Pod as `{found}`. The task asks for ServiceAccount `${{ account }}`.

  - id: no-token
    checks:
      - id: others-keep-token
        goal: A new Pod of `${{ app }}` still gets its token
        guard: true
        <<: *next-has-token
      - id: pod
        goal: Pod `${{ pod }}` has the image `nginx:1.27` and the ServiceAccount `${{ account }}`
        object: pod/${{ pod }}
        all_of:
          - {path: "$.spec.containers[*].image", match: any, image: "nginx:1.27"}
          - {path: $.spec.serviceAccountName, equals: "${{ account }}"}
      - id: unmounted
        goal: Pod `${{ pod }}` is running, with no token mounted
        points: 2
        needs: [pod]
        parts:
          - object: pod/${{ pod }}
            all_of:
              - path: $.computed.tokenMounted
                equals: false
                message: >-
                  Pod `${{ pod }}` has a token mounted, and the task asks for none. When the Pod was created,
                  `automountServiceAccountToken` was `{found}` for it, which is the default. A later change has no effect.
              - path: $.spec.volumes[*].projected.sources[*].serviceAccountToken
                present: false
                message: Pod `${{ pod }}` has a projected volume with a token, and the task asks for no token.
              - path: $.computed.containers[*].mounts['/var/run/secrets/kubernetes.io/serviceaccount'].secret
                present: false
                message: Pod `${{ pod }}` mounts a Secret at the token's path, and the task asks for no token.
          - healthy: {object: "pod/${{ pod }}", seconds: 0}

accepted:
  - changes: ["pod/${{ pod }} spec.containers[${{ pod }}].name: changed"]
    reason: The task does not give the container's name.
