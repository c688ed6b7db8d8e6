format: 1
difficulty: intro
activity: build
minutes: 6
competencies: [kustomize]
docs:
  Declarative Management of Kubernetes Objects Using Kustomize: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v2", "lab.test/app:v3"]

values:
  ns: {one_of: [iris, iron, isthmus, inkwell]}
  app: {one_of: [recipes, menus, pantry, portions]}
  prefix: {one_of: [demo-, trial-, pilot-]}
  name: {formula: prefix ~ app}
  tag: {one_of: [v2, v3]}
  replicas: {between: [2, 3]}

steps:
  - id: names
    checks:
      - id: untouched
        goal: The two manifests have not changed
        guard: true
        parts:
          - unchanged: {files: [kustomize-first/deployment.yaml, kustomize-first/service.yaml]}
          - {file: kustomize-first/deployment.yaml, format: yaml, path: $.metadata.namespace, present: false}
          - {file: kustomize-first/service.yaml, format: yaml, path: $.metadata.namespace, present: false}
      - id: builds
        goal: The kustomization builds, and uses both manifests
        kustomize:
          folder: kustomize-first
          uses: [kustomize-first/deployment.yaml, kustomize-first/service.yaml]
      - id: named
        goal: Both objects get the namespace and the prefix
        needs: [builds]
        kustomize: {folder: kustomize-first}
        path: $[?@.kind=='Deployment' || @.kind=='Service'].metadata
        match: all
        all_of:
          - path: $.name
            equals: ${{ name }}
            message: An object in the output is named `{found}`. The task asks for `${{ name }}`.
          - path: $.namespace
            present: true
            message: An object in the output has no namespace. The task asks for `${{ ns }}`.
          - path: $.namespace
            equals: ${{ ns }}
            message: An object in the output is in namespace `{found}`. The task asks for `${{ ns }}`.

  - id: settings
    checks:
      - id: image
        goal: The output has the image `lab.test/app:${{ tag }}`
        needs: [names/untouched, names/builds]
        kustomize: {folder: kustomize-first}
        path: $[?@.kind=='Deployment'].spec.template.spec.containers[*].image
        match: all
        image: lab.test/app:${{ tag }}
        message: The output has the image `{found}`. The task asks for `lab.test/app:${{ tag }}`.
      - id: replicas
        goal: The output has ${{ replicas }} replicas
        needs: [names/untouched, names/builds]
        kustomize: {folder: kustomize-first}
        path: $[?@.kind=='Deployment'].spec.replicas
        default: 1
        equals: ${{ replicas }}
        message: In the output, `replicas` is {found}. The task asks for ${{ replicas }}.

  - id: apply
    checks:
      - id: running
        goal: The kustomization is applied, and the Pods of Deployment `${{ name }}` are Ready
        needs: [names/builds]
        parts:
          - applied: kustomize-first
          - healthy: {object: "deployment/${{ name }}", seconds: 0}
      - id: answers
        goal: Service `${{ name }}` answers with version ${{ tag }}
        needs: [running]
        within: 20
        request: {url: "http://${{ name }}/"}
        path: $.json.version
        equals: ${{ tag }}
