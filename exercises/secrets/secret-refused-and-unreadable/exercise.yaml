format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [secrets, debugging, security-contexts]
docs:
  Distribute Credentials Securely Using Secrets: https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/
  Configure a Security Context for a Pod or Container: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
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
        goal: "`store` and its Secret are unchanged, and it still requires the same password"
        guard: true
        parts:
          - unchanged: {objects: [deployment/store, service/store, secret/store-auth]}
          - exec: {object: deployment/store, command: [sh, -c, "redis-cli ping; true"]}
            contains: NOAUTH
            reveal: false
            message: "`store` must refuse a client that has no password. It answered `{found}`."
          - exec: {object: deployment/store, command: [sh, -c, "REDISCLI_AUTH=${{ password }} redis-cli ping; true"]}
            contains: PONG
            reveal: false
            message: "`store` must accept the password that the task gives. It answered `{found}`."
      - id: client-kept
        goal: The spec of Deployment `${{ client }}` is unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ client }}"], except: [$.spec.template.metadata.annotations]}
      - id: source
        goal: "`${{ client }}` gets the right password from Secret `${{ client }}-login`"
        parts:
          - object: secret/${{ client }}-login
            path: $.computed.data.password
            all_of:
              - formula: value | length
                equals: ${{ password | length }}
                reveal: false
                message: >-
                  The key `password` of Secret `${{ client }}-login` holds {found} characters.
                  The password has ${{ password | length }}.
              - equals: ${{ password }}
          - references:
              object: deployment/${{ client }}
              variables: {STORE_PASSWORD: "secret/${{ client }}-login/password"}
      - id: signs-in
        goal: Its running Pod can log in
        needs: [source]
        within: 10
        exec:
          object: deployment/${{ client }}
          command: [sh, -c, 'REDISCLI_AUTH="$STORE_PASSWORD" timeout 5 redis-cli -h store ping 2>&1; true']
        matches: ^PONG$
        message: "With the password that the running container has, `store` answers `{found}`. It must answer `PONG`."
        hint: A container reads its variables only when it starts.

  - id: key
    checks:
      - id: same-user
        goal: "`${{ signer }}` still runs the same program as user ${{ uid }}, and Secret `signing` is unchanged"
        guard: true
        within: 5
        parts:
          - unchanged: {objects: [secret/signing]}
          - unchanged:
              objects: ["deployment/${{ signer }}"]
              only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
          - exec: {object: "deployment/${{ signer }}", container: app, command: [id, -u]}
            equals: ${{ uid }}
            message: The container runs as user {found}. It must run as user ${{ uid }}.
      - id: readable
        goal: It can read its key, which is mounted from Secret `signing`
        within: 10
        parts:
          - references: {object: "deployment/${{ signer }}", container: app, files: {/etc/signing/key: secret/signing/key}}
          - healthy: {object: "deployment/${{ signer }}", seconds: 0}
          - exec: {object: "deployment/${{ signer }}", container: app, command: [cat, /etc/signing/key]}
            equals: ${{ key }}
            reveal: false
            message: The file does not hold the key from Secret `signing`.
      - id: private
        goal: The key's mode gives write permission to nobody, and no permission to others
        needs: [readable]
        within: 5
        exec: {object: "deployment/${{ signer }}", container: app, command: [stat, -L, -c, "%A", /etc/signing/key]}
        all_of:
          - matches: ^-.-..-..-.$
            message: The mode of `/etc/signing/key` is `{found}`. It must give write permission (`w`) to nobody.
          - matches: ---$
            message: The mode of `/etc/signing/key` is `{found}`. It must give no permission to others, so it must end in `---`.

accepted:
  - changes: ["deployment/${{ signer }}: touched"]
    reason: The task protects the user, name, image and command of the container, and no other field.
  - changes: ["secret/${{ client }}-login: touched"]
    reason: The task does not forbid a label on the Secret that it asks to fix.
  - changes: ["deployment/${{ signer }} spec.template.spec.securityContext.fsGroup: changed"]
    reason: Any group will do, because Kubernetes gives it to both the file and the process.
