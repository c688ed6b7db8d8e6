format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [service-accounts, secrets, volumes]
docs:
  Configure Service Accounts for Pods: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
  Projected Volumes: https://kubernetes.io/docs/concepts/storage/projected-volumes/
  kubectl create token: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_create/kubectl_create_token/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [spindle, sparrow, spruce, squall]}
  app: {one_of: [payouts, clearing, escrow]}
  account: {one_of: [treasury, cashier, bursar]}
  audience: {one_of: [keyring, notary, strongbox]}
  lifetime: {one_of: [15, 20, 30, 40]}
  robot: {one_of: [release-bot, build-bot, audit-bot]}
  valid: {one_of: [25, 35, 45, 50]}
  pull: {one_of: [registry-east, registry-west, registry-north]}

setup:
  - script: accounts.sh
  - apply: app.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 1}

steps:
  - id: projected
    checks:
      - id: claims
        goal: The running Pod of `${{ app }}` has a token with the right ServiceAccount, audience and lifetime
        points: 2
        within: 10
        exec: {object: "deployment/${{ app }}", container: app, command: [cat, "/var/run/${{ audience }}/token"]}
        read_as: jwt
        reveal: false
        all_of:
          - path: $.sub
            equals: system:serviceaccount:${{ namespace }}:${{ account }}
            message: The token belongs to `{found}`. The task asks for ServiceAccount `${{ account }}`.
          - path: $.aud
            equals: ["${{ audience }}"]
            message: The token's audience is `{found}`. The task asks for `${{ audience }}`.
          - formula: exp - iat
            equals: ${{ lifetime * 60 }}
            message: The token is valid for {found} seconds. The task asks for ${{ lifetime }} minutes.
      - id: renewed
        goal: The kubelet can renew that file, and a new Pod gets it too
        needs: [claims]
        object: deployment/${{ app }}
        reveal: false
        all_of:
          - path: $.computed.containers[?@.name=='app'].mounts['/var/run/${{ audience }}/token', '/var/run/${{ audience }}', '/var/run']['subPath', 'subPathExpr']
            present: false
            message: The token is mounted with a `subPath`, so the kubelet never renews it. Mount the whole volume.
          - path: $.computed.containers[?@.name=='app'].mounts['/var/run/${{ audience }}', '/var/run'].projected.sources[*].serviceAccountToken
            match: any
            contains: {audience: "${{ audience }}", expirationSeconds: "${{ lifetime * 60 }}"}
            message: >-
              The Pod template does not mount a projected token with the audience `${{ audience }}` and a lifetime of
              ${{ lifetime }} minutes in `/var/run/${{ audience }}`. The kubelet renews only a projected token.
          - {path: $.spec.template.spec.serviceAccountName, equals: "${{ account }}"}

  - id: saved
    checks:
      - id: token
        goal: "`${{ robot }}.token` holds an API token for `${{ robot }}` that is valid for ${{ valid }} minutes"
        points: 2
        reveal: false
        parts:
          - file: ${{ robot }}.token
            format: text
            all_of:
              - matches: '^\s*eyJ[\w-]+\.[\w-]+\.[\w-]+\s*$'
                message: "`${{ robot }}.token` must hold one whole token, and no other text."
              - read_as: jwt
                all_of:
                  - path: $.sub
                    equals: system:serviceaccount:${{ namespace }}:${{ robot }}
                    message: The token belongs to `{found}`. The task asks for ServiceAccount `${{ robot }}`.
                  - path: $.exp
                    message: The token never expires. The task asks for one that is valid for ${{ valid }} minutes.
                  - formula: exp - iat
                    equals: ${{ valid * 60 }}
                    message: The token is valid for {found} seconds. The task asks for ${{ valid }} minutes.
                  # The API's own audience is the name that it issues tokens under.
                  - formula: "'the API' if iss in aud else aud | join(', ')"
                    equals: the API
                    message: The token's audience is `{found}`, so the API does not accept it. Use the default audience.
          # Only the API can verify the signature. A token that has expired is judged by its claims alone.
          - run:
              script: |
                review=$(jq -Rs 'gsub("\\s"; "")
                  | select(split(".")[1] | gsub("-"; "+") | gsub("_"; "/") | @base64d | fromjson | .exp > now + 30)
                  | {apiVersion: "authentication.k8s.io/v1", kind: "TokenReview", spec: {token: .}}' ${{ robot }}.token)
                [ -n "$review" ] || { echo expired; exit; }
                kubectl create -f - -o json <<<"$review" |
                  jq -r '.status | if .authenticated then "accepted" else .error // "refused" end'
            one_of: [accepted, expired]
            message: "The API does not accept the token. It said: `{found}`. Create a new token, and save all of it."

  - id: pull
    checks:
      - id: not-in-template
        goal: The Pod template of `${{ app }}` still uses `${{ account }}`, and names no image pull Secret
        guard: true
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.imagePullSecrets[0]
            present: false
            message: The Pod template has its own `imagePullSecrets`, so its Pods do not get those of the ServiceAccount.
          - {path: $.spec.template.spec.serviceAccountName, equals: "${{ account }}"}
      - id: account
        goal: ServiceAccount `${{ account }}` has the new image pull Secret and the old one
        object: serviceaccount/${{ account }}
        all_of:
          - path: $.imagePullSecrets[?@.name=='${{ pull }}']
            message: The ServiceAccount's `imagePullSecrets` do not include `${{ pull }}`.
          - path: $.imagePullSecrets[?@.name=='registry-main']
            message: The ServiceAccount's `imagePullSecrets` no longer include `registry-main`, and must keep it.
          - path: $.imagePullSecrets[*].name
            match: all
            one_of: ["${{ pull }}", registry-main]
            reveal: false
            message: The ServiceAccount also has the image pull Secret `{found}`. The task asks for only two.
      - id: pod
        goal: The running Pod of `${{ app }}` has both image pull Secrets
        within: 10
        object: pods
        reveal: false
        all_of:
          - path: &running $[?@.metadata.labels.app=='${{ app }}' && @.status.phase=='Running' && !@.metadata.deletionTimestamp]
            message: No Pod of `${{ app }}` is running.
          - path: *running
            match: all
            all_of:
              - path: $.spec.imagePullSecrets
                default: []
                contains: [{name: "${{ pull }}"}, {name: registry-main}]
                message: >-
                  A running Pod of `${{ app }}` has the image pull Secrets `{found}`. It needs `${{ pull }}` and
                  `registry-main`. A Pod gets them only when it is created.

accepted:
  - changes: ["deployment/${{ app }} *.readOnly: *"]
    reason: The task does not ask for a read-only mount, and a projected volume is read-only in any case.
  - changes: ["deployment/${{ app }} *.automountServiceAccountToken: *"]
    reason: The task does not say whether the Pod also gets the default token.
  - changes: ["deployment/${{ app }} *.volumes[identity].projected.sources[0]*: dropped"]
    reason: The second solution also projects the cluster's certificate, which the task does not ask for.
