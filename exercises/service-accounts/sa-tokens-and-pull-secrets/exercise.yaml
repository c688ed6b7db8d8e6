format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [service-accounts, secrets, volumes]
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
        goal: The running `${{ app }}` has a token with the right account, audience and lifetime
        points: 2
        within: 10
        run:
          format: json
          script: |
            kubectl exec deployment/${{ app }} -- cat /var/run/${{ audience }}/token 2>/dev/null | jq -Rs '
              try (split(".")[1] | gsub("-"; "+") | gsub("_"; "/") | @base64d | fromjson
                | {account: (.sub | split(":")[2:] | join("/")), aud, minutes: ((.exp - .iat) / 60)}) catch {}'
        all_of:
          - path: $.account
            message: No running pod of `${{ app }}` has a token in the file `/var/run/${{ audience }}/token`.
          - path: $.account
            equals: ${{ namespace }}/${{ account }}
            reveal: false
            message: The token belongs to `{found}`.
          - path: $.aud
            equals: ["${{ audience }}"]
            message: The token's audience is `{found}`.
          - path: $.minutes
            equals: ${{ lifetime }}
            message: The token lasts {found} minutes.
      - id: renewed
        goal: The kubelet can renew that file
        needs: [claims]
        run:
          script: |
            kubectl get deployment ${{ app }} -o json | jq -r '.spec.template.spec
              | [.volumes[]? | select(any(.projected.sources[]?; .serviceAccountToken.audience == "${{ audience }}"))
                | .name] as $names
              | any(.containers[].volumeMounts[]?; (.name | IN($names[])) and (.subPath // .subPathExpr // "") == "")
              | if . then "renewed" else "fixed" end'
        equals: renewed
        reveal: false
        message: The file will keep its first token. It must come from a projected volume that is mounted as a folder.

  - id: saved
    checks:
      - id: token
        goal: "`${{ robot }}.token` holds an API token for `${{ robot }}` that lasts ${{ valid }} minutes"
        points: 2
        run:
          format: json
          # A token that has run out by the time of grading is judged by its claims alone.
          script: |
            token=$(cat ${{ robot }}.token 2>/dev/null | tr -d '[:space:]') || true
            claims=$(printf %s "$token" | jq -Rs '
              try (split(".")[1] | gsub("-"; "+") | gsub("_"; "/") | @base64d | fromjson
                | {account: (.sub | split(":")[2:] | join("/")), exp, minutes: ((.exp - .iat) / 60)}) catch {}')
            accepted=true
            if echo "$claims" | jq -e '.exp > now + 30' >/dev/null; then
              accepted=$(jq -n --arg token "$token" \
                '{apiVersion: "authentication.k8s.io/v1", kind: "TokenReview", spec: {token: $token}}' |
                kubectl create -f - -o json | jq '.status.authenticated // false')
            fi
            echo "$claims" | jq --argjson accepted "$accepted" '.accepted = $accepted'
        all_of:
          - path: $.account
            message: The workspace has no file `${{ robot }}.token`, or it does not hold a token with an expiry.
          - path: $.account
            equals: ${{ namespace }}/${{ robot }}
            reveal: false
            message: The token belongs to `{found}`.
          - path: $.minutes
            equals: ${{ valid }}
            message: The token was issued for {found} minutes.
          - path: $.accepted
            equals: true
            reveal: false
            message: The API does not accept the token. Is it whole, and was it issued for the API's own audience?

  - id: pull
    checks:
      - id: not-in-template
        goal: The pod template of `${{ app }}` names no pull Secret
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.imagePullSecrets[0]
        present: false
        message: The pod template has `imagePullSecrets` of its own, so its pods do not get those of the account.
      - id: account
        goal: "`${{ account }}` has the new pull Secret as well as the old"
        object: serviceaccount/${{ account }}
        all_of:
          - path: $.imagePullSecrets[?@.name=='${{ pull }}']
            message: The account's `imagePullSecrets` do not include `${{ pull }}`.
          - path: $.imagePullSecrets[?@.name=='registry-main']
            message: The account has lost the pull Secret that it had, `registry-main`.
      - id: pod
        goal: The running pod of `${{ app }}` has the new pull Secret
        within: 10
        run:
          format: json
          script: |
            kubectl get pods -l app=${{ app }} -o json | jq '[.items[]
              | select(.status.phase == "Running" and .metadata.deletionTimestamp == null)
              | any(.spec.imagePullSecrets[]?; .name == "${{ pull }}")] | {given: (length > 0 and all)}'
        path: $.given
        equals: true
        reveal: false
        message: No pod of `${{ app }}` is running, or one lacks `${{ pull }}`. When is a pod given its pull Secrets?
