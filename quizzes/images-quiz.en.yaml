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

      A pod's container has `command: [restore]` and no `args`. What runs?
    options:
      - text: "`restore`"
        correct: true
      - text: "`restore --all`"
        why: Once `command` is given, the image's `CMD` is dropped along with its `ENTRYPOINT`.
      - text: "`backup restore`"
        why: "That is what `args: [restore]` would run. Despite its name, `command` does not stand for `CMD`."
      - text: "`backup --all restore`"
        why: A pod's fields replace the image's settings. They are never appended to them.
    explanation: >-
      `command` replaces `ENTRYPOINT` and discards `CMD`. `args` by itself replaces only `CMD`, and keeps the
      image's program.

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
      The Dockerfile makes a user `app` with ID 1500, and ends with `USER app`. Which change to the image lets this pod
      start?
    output: |
      $ kubectl get pod api
      NAME   READY   STATUS                       RESTARTS   AGE
      api    0/1     CreateContainerConfigError   0          20s
      $ kubectl get pod api -o jsonpath='{.spec.securityContext}{"\n"}'
      {"runAsNonRoot":true}
    options:
      - text: End with `USER 1500` instead.
        correct: true
      - text: End with `USER nobody` instead.
        why: That is another name, and the kubelet looks up no names.
      - text: Remove the `USER` line.
        why: The image would then run as root, which the pod forbids.
      - text: Add `RUN chown -R app /app`.
        why: No process has started, so the ownership of files has played no part yet.
    explanation: >-
      To enforce `runAsNonRoot`, the kubelet needs a number that is not 0. It takes one from `runAsUser`, or else from
      the image's `USER`.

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
      An OCI archive has `oci-layout`, `index.json` and a folder of blobs named by their digests. podman writes one only
      when it is asked to.

  - id: same-tag
    kind: one
    prompt: >-
      A pod runs `registry.example/shop:1.0`, with the default pull policy. You push a mended image under the same tag,
      delete the pod, and create it again on the same node. What does it run?
    options:
      - text: The old image, which the node already has
        correct: true
      - text: The new image, since every new pod pulls
        why: Only with the policy `Always`, which is the default just for `latest` or no tag.
      - text: The new image, since the digest has changed
        why: The node would have to ask the registry to learn that, and under `IfNotPresent` it does not.
      - text: Neither, since the two digests now conflict
        why: Nothing compares them. The node finds the tag in its own store and uses it.
    explanation: >-
      The default for such a tag is `IfNotPresent`. A new tag for each build avoids the problem, and lets you roll back.

  - id: stays-out
    kind: several
    prompt: The build's context has a file `id.key`. In which cases is it in **no** layer of the final image?
    options:
      - text: Only an earlier stage copies it, and the last takes other files from there.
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
      A layer never changes once it is made. A file stays out of an image only if no instruction of the last stage leaves
      it there.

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
      A build puts the image only in your own store. The name says which registry a push goes to, and the node fetches
      the image from there. Giving the full name to `-t` saves the second step.
