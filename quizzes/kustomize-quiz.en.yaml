format: 1
course: kustomize
title: "Quiz: Kustomize"
competencies: [kustomize]
questions:
  - id: apply
    kind: command
    prompt: With one kubectl command and no pipe, build and apply the kustomization in the folder `prod`.
    commands:
      - kubectl apply -k prod
      - kubectl apply -k prod/
      - kubectl apply -k ./prod
      - kubectl apply -k ./prod/
    explanation: >-
      `kubectl apply -k prod`. With `-f`, kubectl would treat each file in the folder as a manifest, and build nothing.

  - id: image-unchanged
    kind: output
    prompt: The container is named `web`. Why is its tag still 1.27?
    output: |
      $ cat kustomization.yaml
      resources: [deployment.yaml]
      images:
        - {name: web, newTag: "1.28"}
      $ kubectl kustomize . | grep image:
            - image: nginx:1.27
    options:
      - text: "`name` must be the image's name, `nginx`."
        correct: true
      - text: "`name` must be the Deployment's name."
        why: An entry of `images` is compared with the names of images, in all objects.
      - text: "`newTag` works only together with `newName`."
        why: Either can be used alone.
      - text: Images are changed only when the kustomization is applied.
        why: "`kubectl kustomize` prints exactly what would be applied."
    explanation: An entry of `images` that matches no image does nothing, and causes no error.

  - id: prefix
    kind: several
    prompt: "A kustomization has `namePrefix: qa-`, and lists all the objects below. What does the prefix change?"
    options:
      - text: The name of a Deployment
        correct: true
        why: The prefix is added to the name of each object.
      - text: The name of a ConfigMap in that Deployment's `envFrom`
        correct: true
        why: Kustomize knows that this field refers to an object that it has renamed.
      - text: The label `app=shop` in a Service's selector
        why: Labels are not names, and stay as they are.
      - text: The Service's name in a variable's value, `http://shop:80`
        why: To Kustomize that is only text. You must change it yourself.
    explanation: >-
      A prefix changes the names of objects, and the fields that Kustomize knows to refer to those names. It does not
      search other text.

  - id: merged-keys
    kind: number
    prompt: >-
      A base generates ConfigMap `settings` with the keys `HOST`, `PORT` and `MODE`. An overlay has a generator of the
      same name, with `behavior: merge` and the keys `MODE` and `REGION`. How many keys does the result have?
    answer: 4
    unit: keys
    explanation: >-
      `HOST` and `PORT` come from the base, and `MODE` and `REGION` from the overlay. With `behavior: replace` there
      would be two.

  - id: hash
    kind: one
    prompt: >-
      You change one literal of a `configMapGenerator`, which has the default options, and apply the kustomization
      again. One of its Deployments uses that ConfigMap. What happens?
    options:
      - text: A ConfigMap with a new name is made, and the Deployment rolls out. The old ConfigMap stays.
        correct: true
      - text: The ConfigMap is updated in place, and the Pods keep running.
        why: That happens only if the hash is turned off.
      - text: A ConfigMap with a new name is made, and the Deployment goes on using the old one.
        why: Kustomize writes the new name into the Deployment.
      - text: A ConfigMap with a new name is made, and the Deployment rolls out. The old ConfigMap is deleted.
        why: A plain `kubectl apply` does not delete objects that are no longer in the output.
    explanation: The name ends in a hash of the contents. A new name changes the Pod template, which starts a rollout.

  - id: wrong-container
    kind: one
    prompt: >-
      The Deployment of a base has one container, `server`. A strategic merge patch names the right Deployment, but sets
      a memory limit on a container named `app`. What is the result of the build?
    options:
      - text: A Deployment with two containers, of which `app` has no image.
        correct: true
      - text: An error that the container is not found.
        why: A patch may add a container, so an unknown name is no error. The API refuses the result later.
      - text: A Deployment whose only container is now named `app`.
        why: Containers are matched by their name, so a patch of this kind cannot rename one.
      - text: The Deployment, unchanged.
        why: The patch has found its object, and is merged into it.
    explanation: Containers are merged by name. One with a new name is added to the list.

  - id: target
    kind: number
    prompt: |
      A base has Deployments `web`, `api` and `mail`, with 1 replica each. An overlay has the patch below. How many
      replicas do the three Deployments have in total?

      ```yaml
      patches:
        - target: {kind: Deployment}
          patch: |
            - {op: replace, path: /spec/replicas, value: 3}
      ```
    answer: 9
    unit: replicas
    explanation: The target has no `name`, so the patch is applied to each of the three Deployments.

  - id: selector
    kind: output
    prompt: This overlay was applied successfully before. Then one field was added to it. Which field?
    output: |
      $ kubectl apply -k overlays/prod
      service/shop configured
      The Deployment "shop" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"shop","env":"prod"}}: field is immutable
    options:
      - text: "`labels`, with `includeSelectors: true`"
        correct: true
      - text: "`labels`, with only `pairs`"
        why: That changes the objects' own labels, and no selector.
      - text: "`nameSuffix`"
        why: That would create new objects with other names, and leave the old ones as they are.
      - text: "`commonAnnotations`"
        why: Annotations are never part of a selector.
    explanation: >-
      A Deployment's selector cannot be changed. But the Service's selector was changed, so the Service now selects no
      Pods. To label the Pods of an existing Deployment, use `includeTemplates: true` instead.
