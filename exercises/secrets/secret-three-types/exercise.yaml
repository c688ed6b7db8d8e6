format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [secrets]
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
        run:
          script: |
            secret=$(kubectl get secret ${{ app }}-db -o json)
            jq '{type, data: (.data // {} | map_values(@base64d))}' <<<"$secret"
          format: json
        message: Secret `${{ app }}-db` could not be read.
        all_of:
          - {path: $.type, equals: Opaque, message: "The Secret's type is `{found}`."}
          - path: $.data.username
            equals: ${{ user }}
            message: The key `username` is missing, or is not exactly the user name. Decode it, and count its bytes.
          - path: $.data.password
            equals: ${{ password }}
            message: The key `password` is missing, or is not exactly the password. Decode it, and count its bytes.

  - id: tls
    checks:
      - id: pair
        goal: "`${{ app }}-tls` is a TLS Secret with that certificate and its key"
        run:
          script: |
            secret=$(kubectl get secret ${{ app }}-tls -o json)
            part() { jq -r --arg key "$1" '.data[$key] // ""' <<<"$secret" | base64 -d; }
            serial=$(part tls.crt | openssl x509 -noout -serial | cut -d= -f2)
            certified=$(part tls.crt | openssl x509 -noout -pubkey || true)
            held=$(part tls.key | openssl pkey -passin pass: -pubout || true)
            jq --argjson serial "$((16#0$serial))" --arg certified "$certified" --arg held "$held" \
              '{type, $serial, paired: ($held == $certified)}' <<<"$secret"
          format: json
        message: Secret `${{ app }}-tls` could not be read.
        all_of:
          - {path: $.type, equals: kubernetes.io/tls, message: "The Secret's type is `{found}`."}
          - {path: $.serial, equals: "${{ serial }}", reveal: false, message: "`tls.crt` is not the given certificate."}
          - {path: $.paired, equals: true, message: "`tls.key` is not the certificate's key."}

  - id: registry
    checks:
      - id: login
        goal: "`${{ app }}-pull` holds the sign-in for that registry"
        run:
          script: |
            secret=$(kubectl get secret ${{ app }}-pull -o json)
            jq '{type, logins: [try (
              (.data[".dockerconfigjson"] // empty | @base64d | fromjson.auths), (.data[".dockercfg"] // empty | @base64d | fromjson)
              | to_entries[] | {
                server: (.key | sub("^https?://"; "") | sub("/.*$"; "")),
                login: (.value | if .auth then .auth | @base64d else "\(.username):\(.password)" end)})]}' <<<"$secret"
          format: json
        message: Secret `${{ app }}-pull` could not be read.
        all_of:
          - path: $.type
            matches: ^kubernetes\.io/docker(configjson|cfg)$
            message: The Secret's type is `{found}`, which the kubelet does not use for pulling images.
          - path: $.logins[?@.server=='images.${{ ns }}.test']
            present: true
            message: The Secret has no entry for the registry `images.${{ ns }}.test`. Decode it to see what it has.
          - path: $.logins[?@.server=='images.${{ ns }}.test'].login
            equals: ${{ robot }}:${{ robot_password }}
            reveal: false
            message: The user name or the password for the registry is wrong. Decode the Secret to see them.
      - id: used
        goal: The pod of `${{ app }}` has it for pulling images
        needs: [login]
        within: 10
        object: pods
        path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp].spec.imagePullSecrets[*].name
        match: any
        equals: ${{ app }}-pull
        message: No pod of `${{ app }}` has `${{ app }}-pull` among the Secrets for pulling its images.
