format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [secrets, debugging, security-contexts]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "redis:7"]

values:
  ns: {one_of: [egret, eider, elk, estuary]}
  client: {one_of: [basket, wishlist, scores]}
  signer: {one_of: [signer, notary, stamper]}
  password: {token: 10}
  key: {token: 24}
  uid: {between: [1100, 1900]}

setup:
  - script: secrets.sh
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: password
    checks:
      - id: store-kept
        goal: "`store` still demands the same password"
        guard: true
        exec:
          object: deployment/store
          command: [sh, -c, "redis-cli ping; REDISCLI_AUTH=${{ password }} redis-cli ping; true"]
        matches: (?s)NOAUTH.*PONG
        message: "`store` lets anyone in, or no longer takes the password that the task gives."
      - id: source
        goal: "`${{ client }}` gets the right password from Secret `${{ client }}-login`"
        run:
          script: |
            both=$(kubectl get secret/${{ client }}-login deployment/${{ client }} -o json)
            jq '.items | {data: (.[0].data // {} | map_values(@base64d)), pod: .[1].spec.template.spec}' <<<"$both"
          format: json
        message: The Secret or the Deployment is missing.
        all_of:
          - path: $.pod..[?@.name=='${{ client }}-login']
            match: any
            present: true
            message: "`${{ client }}` no longer refers to Secret `${{ client }}-login`."
          - path: $.data.*
            match: any
            equals: ${{ password }}
            message: What Secret `${{ client }}-login` holds is not the password that `store` takes. Look at it closely.
      - id: signs-in
        goal: Its running pod can sign in
        needs: [source]
        within: 10
        exec:
          object: deployment/${{ client }}
          command: [sh, -c, 'REDISCLI_AUTH="$STORE_PASSWORD" timeout 5 redis-cli -h store ping 2>&1; true']
        matches: ^PONG$
        message: "With the password that the running container has, the reply is: `{found}`"

  - id: key
    checks:
      - id: same-user
        goal: "`${{ signer }}` still runs as user ${{ uid }}"
        guard: true
        within: 5
        exec: {object: "deployment/${{ signer }}", command: [id, -u]}
        equals: ${{ uid }}
        message: The container runs as user {found}.
      - id: readable
        goal: It can read its key
        within: 10
        exec: {object: "deployment/${{ signer }}", command: [cat, /etc/signing/key]}
        equals: ${{ key }}
        reveal: false
        message: The file does not hold the key from Secret `signing`.
      - id: private
        goal: The key's mode lets nobody write, and gives others nothing
        needs: [readable]
        within: 5
        exec: {object: "deployment/${{ signer }}", command: [stat, -L, -c, "%A", /etc/signing/key]}
        matches: ^-.-..-.---$
        message: The mode of `/etc/signing/key` is `{found}`.
