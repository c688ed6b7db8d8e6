format: 1
course: images
title: "Quiz: container images"
competencies: [images]
questions:
  - id: command-only
    kind: one
    prompt: |
      An image was built with these two lines:

      ```dockerfile
      ENTRYPOINT ["backup"]
      CMD ["--all"]
      ```

      A Pod's container has `command: [restore]` and no `args`. What runs?
    options:
      - text: "`restore`"
        correct: true
      - text: "`restore --all`"
        why: When `command` is set, both the `ENTRYPOINT` and the `CMD` of the image are ignored.
      - text: "`backup restore`"
        why: "That is what `args: [restore]` would run. `command` replaces `ENTRYPOINT`, not `CMD`."
      - text: "`backup --all restore`"
        why: The Pod's fields replace the image's settings. They are never added to them.
    explanation: >-
      `command` replaces `ENTRYPOINT`, and the image's `CMD` is then ignored. If only `args` is set, it replaces `CMD`,
      and the image's program still runs.

  - id: run-with-args
    kind: command
    prompt: >-
      Start Pod `nightly`, in the current namespace, from the image `backup:2`. Keep the image's entrypoint, and give it
      the one argument `full`.
    commands:
      - kubectl run nightly --image=backup:2 -- full
      - kubectl run nightly --image=backup:2 full
    explanation: >-
      `kubectl run nightly --image=backup:2 -- full`. What follows `--` becomes `args`. With `--command` it would become
      `command`, and replace the entrypoint.

  - id: named-user
    kind: output
    prompt: >-
      The Dockerfile creates a user `app` with ID 1500, and ends with `USER app`. Which change to the image lets this
      Pod start?
    output: |
      $ kubectl get pod api
      NAME   READY   STATUS                       RESTARTS   AGE
      api    0/1     CreateContainerConfigError   0          2s
      $ kubectl get pod api -o jsonpath='{.spec.securityContext}{"\n"}'
      {"runAsNonRoot":true}
    options:
      - text: End with `USER 1500` instead.
        correct: true
      - text: End with `USER nobody` instead.
        why: That is also a name, and the kubelet cannot tell which ID a name stands for.
      - text: Remove the `USER` line.
        why: The image would then run as root, which the Pod forbids.
      - text: Add `RUN chown -R app /app`.
        why: No process has started yet, so the owner of the files is not the cause.
    explanation: >-
      To enforce `runAsNonRoot`, the kubelet needs a numeric user ID that is not 0. It takes the ID from the Pod's
      `runAsUser` field or, if that is not set, from the image's `USER`.

  - id: which-archive
    kind: output
    prompt: Which command wrote this file?
    output: |
      $ tar tf web.tar | grep -v '^blobs/'
      index.json
      oci-layout
    options:
      - text: "`podman save --format oci-archive -o web.tar web:1`"
        correct: true
      - text: "`podman save --format docker-archive -o web.tar web:1`"
        why: That archive has a `manifest.json`, and no `oci-layout`.
      - text: "`podman save -o web.tar web:1`"
        why: With no `--format`, podman writes Docker's format, whichever format the image was built in.
      - text: "`podman export -o web.tar web`"
        why: That writes a container's files, so the listing would show folders such as `bin` and `etc`.
    explanation: >-
      An OCI archive has `oci-layout`, `index.json` and a folder `blobs`, which holds the layers. podman writes this
      format only when you ask for it with `--format`.

  - id: same-tag
    kind: one
    prompt: >-
      A Pod runs `registry.example/shop:1.0`, with the default pull policy. You push a fixed image under the same tag,
      delete the Pod, and create it again on the same node. Which image does it run?
    options:
      - text: The old image, which the node already has
        correct: true
      - text: The new image, because every new Pod pulls its image
        why: That is true only with the policy `Always`, which is the default only for the tag `latest` or no tag.
      - text: The new image, because its checksum has changed
        why: The node would have to ask the registry to learn that. With `IfNotPresent`, it does not ask.
      - text: Neither, because the two images have different checksums
        why: Nothing compares them. The node finds the tag in its own store and uses it.
    explanation: >-
      For this tag, the default policy is `IfNotPresent`. Give each build a new tag. That avoids the problem, and lets
      you roll back.

  - id: stays-out
    kind: several
    prompt: The build context has a file `id.key`. In which cases is the file in **no** layer of the final image?
    options:
      - text: Only an earlier stage copies it. The last stage copies other files from that stage.
        correct: true
        why: Only the last stage's layers make up the image.
      - text: "`.dockerignore` lists it, and the Dockerfile has `COPY . .`"
        correct: true
        why: An ignored file is not part of the context.
      - text: "`COPY` brings it in, and the very next instruction is `RUN rm id.key`."
        why: The second layer hides the file, and the first still holds it.
      - text: "`COPY` brings it in, and a later `COPY` puts an empty file in its place."
        why: The container sees the empty file, and the first layer still holds the real one.
    explanation: >-
      A layer never changes once it is made. If any instruction of the last stage leaves the file in its layer, the file
      is in the image.

  - id: to-the-cluster
    kind: order
    prompt: You have a Dockerfile, and want its image to run in a Deployment. Put the steps in order.
    items:
      - "`podman build -t shop:2 .`"
      - "`podman tag shop:2 registry.example/shop:2`"
      - "`podman push registry.example/shop:2`"
      - The kubelet pulls `registry.example/shop:2`.
      - The container's entrypoint runs.
    explanation: >-
      A build puts the image only in your local store. The image's name says which registry to push to, and the node
      pulls the image from there. If you give the full name to `-t`, you do not need `podman tag`.
