format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [secrets]
docs:
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/
  Pull an Image from a Private Registry: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [damson, dawn, dill, drift]}
  app: {one_of: [tickets, parcels, rentals]}
  user: {one_of: [clerk, teller, agent]}
  head: {token: 4}
  tail: {token: 5}
  password: {formula: "head ~ '$' ~ tail"}
  robot: {one_of: [puller, deployer, builder]}
  robot_password: {token: 10}
  serial: {between: [100000, 999999]}

setup:
  - apply: app.yaml
  - script: certificate.sh
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: generic
    checks:
      - id: values
        goal: "`${{ app }}-db` holds exactly that user name and password"
        object: secret/${{ app }}-db
        all_of:
          - {path: $.type, equals: Opaque}
          # As JSON, so that the message shows a newline.
          - path: $.computed.data.username
            all_of:
              - formula: value | tojson
                equals: '"${{ user }}"'
                reveal: false
                message: The key `username` holds `{found}`. It must hold exactly `"${{ user }}"`.
          - path: $.computed.data.password
            all_of:
              - formula: value | tojson
                equals: '"${{ password }}"'
                reveal: false
                message: The key `password` holds `{found}`. It must hold exactly `"${{ password }}"`.
          - path: $.data.*
            count: 2
            message: The Secret has {found} keys. It must have only `username` and `password`.

  - id: tls
    checks:
      - id: pair
        goal: "`${{ app }}-tls` is a TLS Secret with that certificate and its key"
        object: secret/${{ app }}-tls
        all_of:
          - {path: $.type, equals: kubernetes.io/tls}
          - path: $.computed.certificate
            present: true
            message: "`tls.crt` does not hold a certificate. It must hold the content of `secret-three-types/site.crt`."
          - path: $.computed.certificate.serial
            equals: ${{ serial }}
            reveal: false
            message: "`tls.crt` holds a certificate with the serial number {found}, which is not `secret-three-types/site.crt`."
          - path: $.computed.certificate.keyMatches
            equals: true
            message: "`tls.key` is not the certificate's key. It must hold the content of `secret-three-types/site.key`."

  - id: registry
    checks:
      - id: container-kept
        goal: The container of `${{ app }}` is unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ app }}"], only: [$.spec.template.spec.containers]}
      - id: login
        goal: "`${{ app }}-pull` holds the credentials for that registry"
        object: secret/${{ app }}-pull
        all_of:
          - path: $.type
            matches: ^kubernetes\.io/docker(configjson|cfg)$
            message: The Secret's type is `{found}`. To pull images, it needs a type such as `kubernetes.io/dockerconfigjson`.
          - path: $.computed
            formula: logins | default({}) | list
            contains: images.${{ ns }}.test
            message: The Secret has credentials for these registries, `{found}`. It needs them for `images.${{ ns }}.test`.
          - path: $.computed.logins['images.${{ ns }}.test']
            equals: ${{ robot }}:${{ robot_password }}
            reveal: false
            message: The user name and password for the registry are `{found}`. They must be `${{ robot }}:${{ robot_password }}`.
      - id: used
        goal: The running Pod of `${{ app }}`, and any new one, has it as an image pull Secret
        needs: [login]
        within: 10
        parts:
          - next_pod: {object: "deployment/${{ app }}"}
            path: $.spec.imagePullSecrets[?@.name=='${{ app }}-pull']
            present: true
            message: A new Pod of `${{ app }}` would not have `${{ app }}-pull` in its `imagePullSecrets`.
          - healthy: {object: "deployment/${{ app }}", seconds: 0}
          - object: pods
            path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp]
            all_of:
              - path: $.spec.imagePullSecrets[?@.name=='${{ app }}-pull']
                present: true
                message: >-
                  A running Pod of `${{ app }}` does not have `${{ app }}-pull` in its `imagePullSecrets`.
                  Only a new Pod gets it, so replace the Pod.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects the container, and leaves the rest of the Deployment free.
  - changes: ["serviceaccount/default: touched"]
    reason: The task does not protect the ServiceAccount, and one right answer changes it.
  - changes: ["secret/${{ app }}-tls data.tls.crt: changed", "secret/${{ app }}-tls data.tls.key: changed"]
    reason: The added byte comes after the end of the PEM block, so it is still the same certificate and the same key.
