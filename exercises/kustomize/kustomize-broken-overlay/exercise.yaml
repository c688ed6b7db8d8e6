format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [kustomize]
docs:
  Declarative Management of Kubernetes Objects Using Kustomize: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  kubectl kustomize: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_kustomize/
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
        goal: The base has not changed
        guard: true
        parts:
          - unchanged: {files: [kustomize-staging/base]}
          - kustomize: {folder: kustomize-staging/base}
            path: $[?@.metadata.namespace]
            present: false
            message: A namespace has been added to an object of the base. The base must not change.
      - id: builds
        goal: The overlay builds from the base, and sets the namespace and the prefix
        kustomize:
          folder: kustomize-staging/overlays/staging
          uses: [kustomize-staging/base/api.yaml, kustomize-staging/base/service.yaml, kustomize-staging/base/worker.yaml]
        all_of:
          - path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ app }}']
            present: true
            message: The output has no Deployment named `staging-${{ app }}`.
          - path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ worker }}']
            present: true
            message: The output has no Deployment named `staging-${{ worker }}`.
          - path: $[?@.kind=='Service' && @.metadata.name=='staging-${{ app }}']
            present: true
            message: The output has no Service named `staging-${{ app }}`.
          - {path: "$[*].metadata.namespace", match: all, equals: "${{ ns }}"}
      - id: logging
        goal: In the output, the container of `staging-${{ app }}` has `LOG_FORMAT=json`
        needs: [builds]
        kustomize: {folder: kustomize-staging/overlays/staging}
        path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ app }}'].spec.template.spec
        all_of:
          - path: $.containers[*]
            match: all
            count: 1
            message: In the output, the Pod has {found} containers. In the base, it has 1.
          - path: $.containers[0].env[?@.name=='LOG_FORMAT'].value
            present: true
            message: In the output, the container has no value for `LOG_FORMAT`. The task asks for `json`.
          - path: $.containers[0].env[?@.name=='LOG_FORMAT'].value
            equals: json
            message: In the output, `LOG_FORMAT` is `{found}`. The task asks for `json`.

  - id: aim
    checks:
      - id: api
        goal: In the output, `staging-${{ app }}` has 2 replicas, the image `lab.test/app:${{ tag }}`, and no unwanted change
        needs: [build/base-kept, build/builds]
        kustomize: {folder: kustomize-staging/overlays/staging}
        path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ app }}']
        all_of:
          - path: $.spec.replicas
            default: 1
            equals: 2
            message: In the output, `replicas` of `staging-${{ app }}` is {found}. The task asks for 2.
          - path: $.spec.template.spec.containers[0].image
            image: lab.test/app:${{ tag }}
            message: In the output, the image of `staging-${{ app }}` is `{found}`. The task asks for `lab.test/app:${{ tag }}`.
          - path: $.spec.template.spec.containers
            reveal: false
            one_of:
              - [{name: server, image: "lab.test/app:${{ tag }}", env: [{name: LOG_FORMAT, value: json}]}]
              - [{name: server, image: "lab.test/app:${{ tag }}"}]
            message: "In the output, its containers have a change that the task does not ask for. They are: `{found}`."
          - reveal: false
            message: The overlay makes a change to this Deployment that the task does not ask for.
            all_of:
              - {path: $.metadata, equals: {name: "staging-${{ app }}", namespace: "${{ ns }}"}}
              - {path: $.spec.selector, equals: {matchLabels: {app: "${{ app }}"}}}
              - {path: $.spec.template.metadata, equals: {labels: {app: "${{ app }}"}}}
              - {path: $.spec.template.spec.terminationGracePeriodSeconds, equals: 1}
              - {path: $.spec.*, match: all, count: 3}
              - {path: $.spec.template.spec.*, match: all, count: 2}
      - id: worker
        goal: In the output, `staging-${{ worker }}` and the Service are as in the base, and there is no new object
        needs: [build/base-kept, build/builds]
        kustomize: {folder: kustomize-staging/overlays/staging}
        reveal: false
        all_of:
          - path: $[?@.kind=='Deployment' && @.metadata.name=='staging-${{ worker }}']
            message: The overlay changes more of Deployment `${{ worker }}` than its name and its namespace.
            all_of:
              - path: $.spec.replicas
                equals: 1
                message: In the output, `replicas` of `staging-${{ worker }}` is {found}. In the base, it is 1.
              - path: $.spec.template.spec.containers
                equals: [{name: worker, image: "busybox:1.37", command: [sleep], args: ["86400"]}]
              - {path: $.metadata, equals: {name: "staging-${{ worker }}", namespace: "${{ ns }}"}}
              - {path: $.spec.selector, equals: {matchLabels: {app: "${{ worker }}"}}}
              - {path: $.spec.template.metadata, equals: {labels: {app: "${{ worker }}"}}}
              - {path: $.spec.template.spec.terminationGracePeriodSeconds, equals: 1}
              - {path: $.spec.*, match: all, count: 3}
              - {path: $.spec.template.spec.*, match: all, count: 2}
          - path: $[?@.kind=='Service' && @.metadata.name=='staging-${{ app }}']
            message: The overlay changes more of the Service than its name and its namespace.
            all_of:
              - {path: $.metadata, equals: {name: "staging-${{ app }}", namespace: "${{ ns }}"}}
              - {path: $.spec, equals: {selector: {app: "${{ app }}"}, ports: [{port: 80, targetPort: 8080}]}}
          - {path: "$[?@.kind]", count: 3, message: "The output has {found} objects. The base has 3."}

  - id: apply
    checks:
      - id: running
        goal: The overlay is applied, and the Pods of both Deployments are Ready
        needs: [build/builds]
        parts:
          - applied: kustomize-staging/overlays/staging
          - healthy: {object: "deployment/staging-${{ app }}", seconds: 0}
          - healthy: {object: "deployment/staging-${{ worker }}", seconds: 0}
      - id: answers
        goal: Service `staging-${{ app }}` answers with version ${{ tag }}
        needs: [build/builds]
        within: 20
        request: {url: "http://staging-${{ app }}/"}
        path: $.json.version
        equals: ${{ tag }}
