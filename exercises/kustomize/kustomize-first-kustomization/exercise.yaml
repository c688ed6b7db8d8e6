format: 1
difficulty: intro
activity: build
minutes: 6
competencies: [kustomize]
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
        goal: The two manifests are as they were given to you
        guard: true
        run: {script: yq . kustomize-first/deployment.yaml kustomize-first/service.yaml, format: yaml}
        reveal: false
        message: "`deployment.yaml` or `service.yaml` has been changed. Undo that, or reset the lab."
        equals:
          - apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: ${{ app }}
            spec:
              replicas: 1
              selector:
                matchLabels:
                  app: ${{ app }}
              template:
                metadata:
                  labels:
                    app: ${{ app }}
                spec:
                  terminationGracePeriodSeconds: 1
                  containers:
                    - name: server
                      image: lab.test/app:v1
          - apiVersion: v1
            kind: Service
            metadata:
              name: ${{ app }}
            spec:
              selector:
                app: ${{ app }}
              ports:
                - port: 80
                  targetPort: 8080
      - id: builds
        goal: The kustomization builds, from the given manifests
        run:
          script: |
            copy=$(mktemp -d)
            trap 'rm -rf "$copy"' EXIT
            cp -rL kustomize-first/. "$copy"
            yq -i '.metadata.annotations.given = "yes"' "$copy/deployment.yaml"
            kubectl kustomize "$copy"
          format: yaml
        all_of:
          - path: $[?@.kind=='Deployment'].metadata.annotations.given
            present: true
            message: The output has no Deployment that comes from `deployment.yaml`.
          - {path: "$[?@.kind=='Service']", present: true, message: The output has no Service.}
      - id: named
        goal: Both objects get the namespace and the prefix
        needs: [builds]
        run: {script: kubectl kustomize kustomize-first, format: yaml}
        path: $[?@.kind=='Deployment' || @.kind=='Service'].metadata
        match: all
        all_of:
          - {path: $.name, equals: "${{ name }}", message: "An object in the output is named `{found}`."}
          - path: $.namespace
            equals: ${{ ns }}
            message: The output does not put both objects in namespace `${{ ns }}`.

  - id: settings
    checks:
      - id: image
        goal: The output has the image `lab.test/app:${{ tag }}`
        needs: [names/untouched, names/builds]
        run: {script: kubectl kustomize kustomize-first, format: yaml}
        path: $[?@.kind=='Deployment'].spec.template.spec.containers[*].image
        match: all
        image: lab.test/app:${{ tag }}
        message: The output has the image `{found}`.
      - id: replicas
        goal: The output has ${{ replicas }} replicas
        needs: [names/untouched, names/builds]
        run: {script: kubectl kustomize kustomize-first, format: yaml}
        path: $[?@.kind=='Deployment'].spec.replicas
        equals: ${{ replicas }}
        message: In the output, `replicas` is {found}.

  - id: apply
    checks:
      - id: running
        goal: Deployment `${{ name }}` has ${{ replicas }} Ready pods
        needs: [names/builds]
        within: 30
        object: deployment/${{ name }}
        path: $.status.readyReplicas
        default: 0
        equals: ${{ replicas }}
      - id: answers
        goal: Service `${{ name }}` answers from version ${{ tag }}
        needs: [running]
        within: 20
        request: {url: "http://${{ name }}/"}
        path: $.json.version
        equals: ${{ tag }}
