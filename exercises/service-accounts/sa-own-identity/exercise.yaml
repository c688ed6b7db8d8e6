format: 1
difficulty: intro
activity: build
minutes: 6
competencies: [service-accounts]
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
        goal: Deployment `${{ app }}` runs its pods as that account
        object: deployment/${{ app }}
        path: $.spec.template.spec.serviceAccountName
        default: default
        equals: ${{ account }}
      - id: known
        goal: The API knows the running pod as `${{ account }}`
        needs: [account, template]
        within: 15
        exec:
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
        message: To the API, the running pod is `{found}`.

  - id: no-token
    checks:
      - id: pod
        goal: Pod `${{ pod }}` has the image `nginx:1.27` and the account `${{ account }}`
        object: pod/${{ pod }}
        all_of:
          - {path: "$.spec.containers[*].image", match: any, image: "nginx:1.27"}
          - {path: $.spec.serviceAccountName, equals: "${{ account }}"}
      - id: unmounted
        goal: It is running, with no token mounted
        points: 2
        needs: [pod]
        within: 15
        exec:
          object: pod/${{ pod }}
          command: [sh, -c, "[ -e /var/run/secrets/kubernetes.io/serviceaccount/token ] && echo token || echo none"]
        equals: none
        reveal: false
        message: The pod must be running, with no token in `/var/run/secrets/kubernetes.io/serviceaccount`.
        hint: Whether a pod gets a token is settled when the pod is created.
