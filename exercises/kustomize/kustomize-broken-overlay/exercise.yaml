format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [kustomize]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v2", "lab.test/app:v3", "busybox:1.37"]

values:
  ns: {one_of: [yard, yarn, yacht, yeast]}
  app: {one_of: [parcels, routes, couriers, labels]}
  worker: {one_of: [mailer, sweeper, biller]}
  tag: {one_of: [v2, v3]}

steps:
  - id: build
    checks:
      - id: base-kept
        goal: The base is as it was
        guard: true
        run: {script: kubectl kustomize kustomize-staging/base, format: yaml}
        reveal: false
        message: The base no longer builds to what it did. Undo your changes to it, or reset the lab.
        equals:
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
          - apiVersion: apps/v1
            kind: Deployment
            metadata:
              name: ${{ worker }}
            spec:
              replicas: 1
              selector:
                matchLabels:
                  app: ${{ worker }}
              template:
                metadata:
                  labels:
                    app: ${{ worker }}
                spec:
                  terminationGracePeriodSeconds: 1
                  containers:
                    - name: worker
                      image: busybox:1.37
                      command: [sleep, "86400"]
      - id: builds
        goal: The overlay builds on the base, with its namespace and prefix
        run:
          script: |
            copy=$(mktemp -d)
            trap 'rm -rf "$copy"' EXIT
            cp -rL kustomize-staging/. "$copy"
            yq -i '.metadata.annotations.given = "yes"' "$copy/base/api.yaml"
            kubectl kustomize "$copy/overlays/staging"
          format: yaml
        all_of:
          - path: $[?@.kind=='Deployment' || @.kind=='Service'].metadata.name
            count: 3
            message: The output should have the base's two Deployments and its Service.
          - path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ app }}'].metadata.annotations.given
            present: true
            message: The output has no Deployment `staging-${{ app }}` that comes from the base.
          - path: $[*].metadata
            match: all
            contains: {namespace: "${{ ns }}"}
            message: The output does not put every object in namespace `${{ ns }}`.
      - id: logging
        goal: In the output, the container of `staging-${{ app }}` has `LOG_FORMAT=json`
        needs: [builds]
        run: {script: kubectl kustomize kustomize-staging/overlays/staging, format: yaml}
        path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ app }}'].spec.template.spec
        all_of:
          - {path: "$.containers[*]", match: all, count: 1, message: The pod should have just one container.}
          - path: $.containers[0].env[?@.name=='LOG_FORMAT'].value
            equals: json
            message: The container does not get `LOG_FORMAT=json`.

  - id: aim
    checks:
      - id: api
        goal: In the output, `staging-${{ app }}` has 2 replicas of `lab.test/app:${{ tag }}`
        needs: [build/base-kept, build/builds]
        run: {script: kubectl kustomize kustomize-staging/overlays/staging, format: yaml}
        path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ app }}'].spec
        all_of:
          - {path: $.replicas, equals: 2, message: "In the output, its `replicas` is {found}."}
          - path: $.template.spec.containers[0].image
            image: lab.test/app:${{ tag }}
            message: In the output, its image is `{found}`.
      - id: worker
        goal: In the output, `staging-${{ worker }}` has the replicas and the container that the base gives it
        needs: [build/base-kept, build/builds]
        run: {script: kubectl kustomize kustomize-staging/overlays/staging, format: yaml}
        path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ worker }}'].spec
        reveal: false
        all_of:
          - {path: $.replicas, equals: 1, message: "In the output, its `replicas` is {found}."}
          - path: $.template.spec.containers
            equals: [{name: worker, image: "busybox:1.37", command: [sleep, "86400"]}]
            reveal: false
            message: Something in the overlay changes its containers.

  - id: apply
    checks:
      - id: running
        goal: Both Deployments run as the overlay should have them
        needs: [build/builds]
        within: 30
        object: deployments
        all_of:
          - path: $[?@.metadata.name=='staging-${{ app }}'].status.readyReplicas
            equals: 2
            message: Namespace `${{ ns }}` has no Deployment `staging-${{ app }}` with 2 Ready pods.
          - path: $[?@.metadata.name=='staging-${{ app }}'].spec.template.spec.containers[0].env[?@.name=='LOG_FORMAT']
            contains: {value: json}
            message: In the cluster, `staging-${{ app }}` does not have `LOG_FORMAT=json`.
          - path: $[?@.metadata.name=='staging-${{ worker }}'].status.readyReplicas
            equals: 1
            message: Namespace `${{ ns }}` has no Deployment `staging-${{ worker }}` with just 1 Ready pod.
      - id: answers
        goal: Service `staging-${{ app }}` answers from version ${{ tag }}
        needs: [build/builds]
        within: 20
        request: {url: "http://staging-${{ app }}/"}
        path: $.json.version
        equals: ${{ tag }}
