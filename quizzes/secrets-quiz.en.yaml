format: 1
course: secrets
title: "Quiz: Secrets"
competencies: [secrets]
questions:
  - id: create-tls
    kind: command
    prompt: >-
      The current folder has the certificate `web.crt` and its key `web.key`. Create a Secret named `web-tls` from them,
      in the current namespace. Use kubectl's subcommand for TLS Secrets.
    commands:
      - kubectl create secret tls web-tls --cert=web.crt --key=web.key
      - kubectl create secret tls web-tls --cert=./web.crt --key=./web.key
    explanation: >-
      `kubectl create secret tls web-tls --cert=web.crt --key=web.key`. Whatever the files are called, the Secret's keys
      are `tls.crt` and `tls.key`.

  - id: one-byte-more
    kind: output
    prompt: The password is `tulip`. The application takes it from this Secret, but the database refuses the login. Why?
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
      - text: The application gets the value still encoded in base64.
        why: Variables and files hold the decoded bytes.
      - text: The `=` signs at the end of the base64 text have become part of the value.
        why: Those signs are padding. Decoding removes them, and they are not counted in the bytes.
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
        why: That would be the result under `data`. A value under `stringData` is used exactly as it is written.
      - text: "`ZEhWc2FYQT0=`"
        why: That is what the Secret shows under `data`. The container gets it decoded.
      - text: Nothing, because the Secret is refused
        why: Any text is valid under `stringData`.
    explanation: >-
      Write plain text under `stringData`, or base64 under `data`. Kubernetes does not warn you if you put base64 under
      `stringData`.

  - id: decimal-mode
    kind: number
    prompt: >-
      A Secret's files must have the octal mode `0400`. You are writing a JSON patch, and JSON has no octal numbers.
      What do you give as `defaultMode`?
    answer: 256
    explanation: >-
      Octal 400 is 4 × 64 = 256. If you write 400, it is accepted as a decimal number, and gives the mode `0620`.

  - id: who-can-read
    kind: several
    prompt: Each of these people has just one permission in a namespace. Who can find out the value of a Secret there?
    options:
      - text: Someone who may list Secrets
        correct: true
        why: The API returns every Secret of the list in full, including its data.
      - text: Someone who may create Pods
        correct: true
        why: A Pod can mount any Secret in its namespace, and send the value anywhere.
      - text: Someone who may get Deployments that use `secretKeyRef`
        why: The reference shows the names of the Secret and the key, and no value.
      - text: Someone who may list events
        why: An event may name a Secret that is missing. It does not quote its data.
    explanation: >-
      Base64 hides nothing. A Secret is protected by limiting who may read it, and who may create Pods in its namespace.

  - id: pull-secret
    kind: one
    prompt: >-
      A Pod in namespace `shop` needs an image from a private registry. Where must the `docker-registry` Secret be, and
      how does the Pod name it?
    options:
      - text: In `shop`, under `spec.imagePullSecrets`
        correct: true
      - text: In `kube-system`, under `spec.imagePullSecrets`
        why: A Pod can refer only to Secrets in its own namespace.
      - text: In `shop`, under the container's `envFrom`
        why: The kubelet pulls the image before the container and its variables exist.
      - text: In `shop`, under `spec.volumes`
        why: A volume is for the container. The kubelet does not look there for a registry's password.
    explanation: >-
      The kubelet logs in to the registry with the Secrets in `imagePullSecrets`. A Pod that lists none gets those of
      its ServiceAccount, which is the Pod's identity and is taught in a later course.

  - id: rotation
    kind: order
    prompt: >-
      A Deployment gets an API token in a variable, from a Secret. You must replace the token, and its provider allows
      two valid tokens at the same time. Put the steps in an order in which no request is refused.
    items:
      - Get a new token from the provider.
      - Put the new token in the Secret.
      - Restart the Deployment, and wait for the rollout.
      - Ask the provider to turn off the old token.
    explanation: >-
      Running containers keep the old value after the Secret has changed. So the old token must stay valid until the
      last of them has been replaced.
