format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [kustomize, secrets]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Declarative Management of Kubernetes Objects Using Kustomize:
    https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  Managing Secrets using Kustomize: https://kubernetes.io/docs/tasks/configmap-secret/managing-secret-using-kustomize/

values:
  ns: {one_of: [juniper-release, jasmine-release, jacaranda-release]}
  app: {one_of: [parcels, couriers, depots]}
  owner: {one_of: [logistics, transport, warehouse]}
  password: {token: 10}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: secret
    checks:
      - id: files
        goal: The other files of the folder are unchanged
        guard: true
        unchanged: {files: [generated-login/deployment.yaml, generated-login/service.yaml, generated-login/login.env]}
      - id: generated
        goal: The kustomization generates the Secret from `login.env`, and the Deployment refers to it
        points: 2
        parts:
          - kustomize: {folder: generated-login}
            all_of:
              - path: $[?@.kind=='Secret']
                count: 1
                message: The output has {found} Secrets. The task asks for one.
              - path: $[?@.kind=='Secret']
                reveal: false
                all_of:
                  - path: $.metadata.name
                    matches: ^${{ app }}-login-[a-z0-9]{10}$
                    message: The Secret is named `{found}`. It must be `${{ app }}-login`, followed by a hash.
                  - path: $.data['DB_USER', 'DB_PASSWORD']
                    count: 2
                    message: >-
                      The Secret has {found} of the 2 keys in `login.env`. Each line of the file must become one key.
                  - path: $.data.*
                    match: all
                    count: 2
                    message: The Secret has {found} keys, and `login.env` has 2 lines.
              - path: $[?@.kind=='Deployment'].spec.template.spec.containers[0].envFrom[0].secretRef.name
                matches: ^${{ app }}-login-[a-z0-9]{10}$
                message: The Deployment refers to Secret `{found}`, which is not the generated one.
          - file: generated-login/kustomization.yaml
            format: yaml
            path: $.secretGenerator
            default: []
            formula: value | tojson
            matches: login\.env
            message: "`secretGenerator` is `{found}`. It must read the file `login.env`."

  - id: label
    checks:
      - id: labelled
        goal: All objects of the output and the Pod template have `owner=${{ owner }}`, and no selector has changed
        points: 2
        kustomize: {folder: generated-login}
        all_of:
          - path: $[*].metadata.labels.owner
            match: all
            default: not set
            equals: ${{ owner }}
            message: On an object of the output, the label `owner` is {found}. The task asks for `${{ owner }}`.
          - path: $[?@.kind=='Deployment'].spec.template.metadata.labels.owner
            default: not set
            equals: ${{ owner }}
            message: In the Pod template, the label `owner` is {found}. The task asks for `${{ owner }}`.
          - path: $[?@.kind=='Deployment'].spec.selector
            equals: {matchLabels: {app: "${{ app }}"}}
            message: The selector of the Deployment has changed to `{found}`.
          - path: $[?@.kind=='Service' && @.metadata.name=='${{ app }}'].spec.selector
            equals: {app: "${{ app }}"}
            message: The selector of the Service has changed to `{found}`.

  - id: apply
    checks:
      - id: running
        goal: The kustomization is applied, and the Pod has the password from `login.env`
        needs: [secret/generated]
        points: 2
        parts:
          - kustomize: {folder: generated-login}
            path: $[*].metadata.namespace
            match: all
            default: ${{ ns }}
            equals: ${{ ns }}
            message: An object of the output is in namespace `{found}`. The application is in `${{ ns }}`.
          - applied: generated-login
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
          - exec: {object: "deployment/${{ app }}", command: [printenv, DB_PASSWORD]}
            equals: ${{ password }}
            reveal: false
            message: The Pod has the password `{found}`, which is not the one in `login.env`.

accepted:
  - changes: ["secret/${{ app }}-login: touched"]
    reason: The task says nothing about the old Secret, which nothing uses any more.
  - changes: ["generated-login/kustomization.yaml secretGenerator*.type: changed"]
    reason: The task gives no type, and a Secret of any custom type gives the Pod the same variables.
