format: 1
course: secrets
title: "Quiz: Secrets"
competencies: [secrets]
questions:
  - id: create-tls
    kind: command
    prompt: >-
      The current folder holds the certificate `web.crt` and its key `web.key`. With the subcommand made for the purpose,
      create a TLS Secret named `web-tls` from them, in the current namespace.
    commands:
      - kubectl create secret tls web-tls --cert=web.crt --key=web.key
      - kubectl create secret tls web-tls --cert=./web.crt --key=./web.key
    explanation: >-
      `kubectl create secret tls web-tls --cert=web.crt --key=web.key`. Whatever the files are called, the Secret's keys
      are `tls.crt` and `tls.key`.

  - id: one-byte-more
    kind: output
    prompt: The password is `tulip`, and the database refuses what the application sends from this Secret. Why?
    output: |
      $ kubectl get secret db -o jsonpath='{.data.password}' | base64 -d
      tulip
      $ kubectl describe secret db | tail -1
      password:  6 bytes
    options:
      - text: The value ends in a newline.
        correct: true
      - text: The value was encoded twice.
        why: Decoding it once would then give more base64, and not the password.
      - text: The application is handed the value still encoded.
        why: Variables and files hold the decoded bytes.
      - text: The padding of base64 has become part of the value.
        why: Padding goes away in decoding, and is not counted in the bytes.
    explanation: >-
      `tulip` has five letters, and the value has six bytes. It was probably encoded with `echo` and not `echo -n`.

  - id: string-data
    kind: one
    prompt: >-
      You apply a Secret that has `password: dHVsaXA=` under `stringData`. That text is `tulip` in base64. What does a
      variable taken from this key hold?
    options:
      - text: "`dHVsaXA=`"
        correct: true
      - text: "`tulip`"
        why: It would under `data`. `stringData` is taken as it is written.
      - text: "`ZEhWc2FYQT0=`"
        why: That is what the Secret shows under `data`. The container gets it decoded.
      - text: Nothing, as the Secret is refused
        why: Any text is valid under `stringData`.
    explanation: Write plain text under `stringData`, or base64 under `data`. Nothing notices if you mix them up.

  - id: decimal-mode
    kind: number
    prompt: >-
      A Secret's files must have the octal mode `0400`. You are writing a JSON patch, and JSON has no octal numbers.
      What do you give as `defaultMode`?
    answer: 256
    explanation: >-
      Octal 400 is 4 × 64. Decimal 400 is accepted too, and gives the mode `0620`.

  - id: who-can-read
    kind: several
    prompt: Each of these people has just one permission in a namespace. Who can get at the value of a Secret there?
    options:
      - text: One who may list Secrets
        correct: true
        why: A list holds the whole of each object, data included.
      - text: One who may create pods
        correct: true
        why: A pod can mount any Secret in its namespace, and send it anywhere.
      - text: One who may get Deployments that use `secretKeyRef`
        why: The reference shows the names of the Secret and the key, and no value.
      - text: One who may list events
        why: An event may name a Secret that is missing. It does not quote its data.
    explanation: Base64 hides nothing. What protects a Secret is who may read it, and who may run pods beside it.

  - id: pull-secret
    kind: one
    prompt: >-
      A pod in namespace `shop` needs an image from a private registry. Where must the `docker-registry` Secret be, and
      how does the pod name it?
    options:
      - text: In `shop`, under `spec.imagePullSecrets`
        correct: true
      - text: In `kube-system`, under `spec.imagePullSecrets`
        why: A pod can refer only to Secrets in its own namespace.
      - text: In `shop`, under the container's `envFrom`
        why: The image is pulled before there is a container to have variables.
      - text: In `shop`, under `spec.volumes`
        why: A volume is for the container. The kubelet does not look there for sign-ins.
    explanation: >-
      The kubelet reads the Secrets in `imagePullSecrets`. A pod that lists none inherits those of its ServiceAccount
      when it is created.

  - id: rotation
    kind: order
    prompt: >-
      A Deployment has an API token in a variable, from a Secret. The provider allows two valid tokens at once. Put the
      steps of a rotation in the order in which no request is refused.
    items:
      - Have the provider issue a new token.
      - Put the new token in the Secret.
      - Restart the Deployment, and wait for the rollout.
      - Have the provider revoke the old token.
    explanation: >-
      Running containers keep the old value whatever the Secret says, so the old token must stay valid until the last
      of them has been replaced.
