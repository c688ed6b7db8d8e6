format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [secrets, multi-container]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/
  Managing Secrets using kubectl: https://kubernetes.io/docs/tasks/configmap-secret/managing-secret-using-kubectl/
  Distribute Credentials Securely Using Secrets:
    https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/

values:
  ns: {one_of: [hazel-team, holly-team, juniper-team]}
  app: {one_of: [newsletter, receipts, reminders]}
  old: {one_of: [handover, imported-keys, vendor-keys]}
  secret: {one_of: [smtp-login, relay-login, mail-login]}
  user: {one_of: [no-reply, postmaster, outbound]}
  head: {token: 5}
  tail: {token: 5}
  other: {token: 11}
  password: {formula: "head ~ '$' ~ tail"}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: read
    checks:
      - id: decoded
        goal: "`password.txt` holds the decoded value of `smtp.password`"
        file: mail-login/password.txt
        format: text
        formula: value | trim
        equals: ${{ password }}
        reveal: false
        message: "`password.txt` holds `{found}`. That is not the decoded value of the key `smtp.password`."

  - id: create
    checks:
      - id: type
        goal: Secret `${{ secret }}` has the type `kubernetes.io/basic-auth`
        object: secret/${{ secret }}
        path: $.type
        equals: kubernetes.io/basic-auth
      - id: values
        goal: It holds exactly the user name and the password
        object: secret/${{ secret }}
        reveal: false
        all_of:
          # As JSON, so that the message shows a newline.
          - path: $.computed.data.username
            default: ""
            formula: value | tojson
            equals: '"${{ user }}"'
            message: The key `username` holds `{found}`. It must hold exactly `"${{ user }}"`.
          - path: $.computed.data.password
            default: ""
            formula: value | tojson
            equals: '"${{ password }}"'
            message: The key `password` holds `{found}`. It must hold exactly `"${{ password }}"`.
          - path: $.data.*
            count: 2
            message: The Secret has {found} keys. It must have only `username` and `password`.

  - id: use
    checks:
      - id: other-kept
        goal: Container `composer` is unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ app }}"], only: ["$.spec.template.spec.containers[?@.name=='composer']"]}
      - id: variables
        goal: The running container `sender` gets both variables from the Secret
        points: 2
        parts:
          - references:
              object: deployment/${{ app }}
              container: sender
              variables: {SMTP_USER: "secret/${{ secret }}/username", SMTP_PASSWORD: "secret/${{ secret }}/password"}
          - healthy: {object: "deployment/${{ app }}", seconds: 0}
          - exec: {object: "deployment/${{ app }}", container: sender, command: [sh, -c, 'echo "$SMTP_USER:$SMTP_PASSWORD"']}
            equals: ${{ user }}:${{ password }}
            reveal: false
            message: >-
              The running container has the user name and password `{found}`. It must have `${{ user }}:${{ password }}`.
              After you fix a Secret, restart the Deployment.

accepted:
  - changes: ["deployment/${{ app }}: touched", "secret/${{ old }}*"]
    reason: The task protects only container `composer`. The old Secret is only read.
