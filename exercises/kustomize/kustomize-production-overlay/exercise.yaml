format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [kustomize, configmaps]
docs:
  Declarative Management of Kubernetes Objects Using Kustomize: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  Update API Objects in Place Using kubectl patch: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v2"]

values:
  ns: {one_of: [ibex, iguana, impala, yak]}
  app: {one_of: [loans, shelves, readers, holds]}
  catalog: {token: 6}
  region: {one_of: [north, south, east, west]}
  memory: {one_of: [96Mi, 128Mi, 160Mi]}

steps:
  - id: overlay
    checks:
      - id: base-kept
        goal: The base has not changed
        guard: true
        parts:
          - unchanged: {files: [kustomize-production/base]}
          - kustomize: {folder: kustomize-production/base}
            path: $[?@.metadata.namespace]
            present: false
            message: A namespace has been added to an object of the base. The base must not change.
      - id: builds
        goal: The overlay builds from the base, and sets namespace `${{ ns }}`
        kustomize:
          folder: kustomize-production/overlays/prod
          uses: [kustomize-production/base/deployment.yaml, kustomize-production/base/service.yaml]
        all_of:
          - path: $[?@.kind=='Deployment' && @.metadata.name=='${{ app }}']
            present: true
            message: The output has no Deployment named `${{ app }}`.
          - path: $[?@.kind=='Service' && @.metadata.name=='${{ app }}']
            present: true
            message: The output has no Service named `${{ app }}`.
          - path: $[?@.kind!='Namespace'].metadata
            match: all
            all_of:
              - path: $.namespace
                present: true
                message: An object in the output has no namespace. The task asks for `${{ ns }}`.
              - path: $.namespace
                equals: ${{ ns }}
                message: An object in the output is in namespace `{found}`. The task asks for `${{ ns }}`.
      - id: settings
        goal: Its generated ConfigMap has the production settings and the other settings of the base
        needs: [builds]
        points: 2
        kustomize: {folder: kustomize-production/overlays/prod}
        all_of:
          - path: $[?@.kind=='ConfigMap']
            count: 1
            message: The output has {found} ConfigMaps. The task asks only for `settings`.
          - path: $[?@.kind=='ConfigMap']
            all_of:
              - path: $.metadata.name
                matches: ^settings-[a-z0-9]{10}$
                message: The ConfigMap is named `{found}`. It should be `settings`, followed by a hash.
              - {path: $.data.LOG_FORMAT, equals: json}
              - {path: $.data.REGION, equals: "${{ region }}"}
              - path: $.data.CATALOG
                present: true
                message: The ConfigMap has lost `CATALOG`, which the base sets.
              - path: $.data.CATALOG
                equals: ${{ catalog }}
                reveal: false
                message: "`CATALOG` is `{found}`. In the base, it is `${{ catalog }}`."
              - path: $.data
                equals: {LOG_FORMAT: json, REGION: "${{ region }}", CATALOG: "${{ catalog }}"}
                reveal: false
                message: "The ConfigMap has a setting that the task does not ask for. It holds: `{found}`."

  - id: patch
    checks:
      - id: limit
        goal: In the output, the container has the memory limit, and its other resources are as in the base
        needs: [overlay/base-kept, overlay/builds]
        kustomize: {folder: kustomize-production/overlays/prod}
        path: $[?@.kind=='Deployment' && @.metadata.name=='${{ app }}'].spec.template.spec
        all_of:
          - path: $.containers[*]
            match: all
            count: 1
            message: In the output, the Pod has {found} containers. In the base, it has 1.
          - path: $.containers[0].resources.limits.memory
            present: true
            message: The container has no memory limit. The task asks for ${{ memory }}.
          - path: $.containers[0].resources.limits.memory
            quantity: ${{ memory }}
            message: The container has a memory limit of {found}. The task asks for ${{ memory }}.
          - path: $.containers[0].resources.requests.memory
            default: "0"
            quantity: 16Mi
            reveal: false
            message: The container has a memory request of {found}. In the base, it is 16Mi.
          - path: $.containers[0].resources.*.*
            match: all
            count: 2
            message: The container has {found} requests and limits. It should have only those two for memory.
      - id: debug
        goal: In the output, it has no `DEBUG`, and its other variables are as in the base
        needs: [overlay/base-kept, overlay/builds]
        kustomize: {folder: kustomize-production/overlays/prod}
        path: $[?@.kind=='Deployment' && @.metadata.name=='${{ app }}'].spec.template.spec.containers[?@.name=='server']
        all_of:
          - path: $.env[?@.name=='DEBUG']
            present: false
            message: The container still has `DEBUG`.
          - path: $.env
            default: []
            equals: [{name: SHUTDOWN, value: graceful}]
            reveal: false
            message: The `env` of the container is `{found}`. It should have only `SHUTDOWN=graceful`, as in the base.
          - path: $.envFrom
            default: []
            formula: value | tojson
            matches: '^\[\{"configMapRef": \{"name": "settings(-[a-z0-9]{10})?"\}\}\]$'
            message: The `envFrom` of the container is `{found}`. It should refer only to the ConfigMap, as in the base.
      - id: rest
        goal: In the output, the rest of the container is as in the base, and there is no init container
        guard: true
        needs: [overlay/base-kept, overlay/builds]
        kustomize: {folder: kustomize-production/overlays/prod}
        path: $[?@.kind=='Deployment' && @.metadata.name=='${{ app }}'].spec.template.spec
        all_of:
          - path: $.initContainers[0]
            present: false
            message: In the output, the Pod has an init container. The task allows no other container.
          - path: $.containers[?@.name=='server']
            message: In the output, the Pod has no container `server`, which is its name in the base.
          - path: $.containers[?@.name=='server'].image
            image: lab.test/app:v2
            message: The container has the image `{found}`. In the base, it is `lab.test/app:v2`.
          - path: $.containers[?@.name=='server'].*
            match: all
            count: 5
            message: >-
              The container has {found} fields. It must have the same 5 as in the base: `name`, `image`, `env`, `envFrom`
              and `resources`.

  - id: apply
    checks:
      - id: limited
        goal: The overlay is applied, and Deployment `${{ app }}` has the memory limit
        needs: [overlay/builds]
        parts:
          - applied: kustomize-production/overlays/prod
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='server'].resources.limits.memory
            default: not set
            quantity: ${{ memory }}
            message: In the cluster, the container's memory limit is {found}. The task asks for ${{ memory }}.
      - id: running
        goal: Its running container has the production settings, and no `DEBUG`
        needs: [limited]
        within: 30
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='server'].env[?@.name=='DEBUG']
            present: false
            message: In the cluster, the container still has `DEBUG`.
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='server'].env[?@.name!='SHUTDOWN'].name
            default: none
            equals: none
            message: >-
              In the cluster, the container has `{found}` under `env`. It must have only `SHUTDOWN` there, and get its
              settings from the ConfigMap.
          - exec:
              object: deployment/${{ app }}
              command: [sh, -c, 'echo "LOG_FORMAT=$LOG_FORMAT REGION=$REGION DEBUG=${DEBUG-(unset)}"']
            equals: LOG_FORMAT=json REGION=${{ region }} DEBUG=(unset)
            reveal: false
            message: The running container has `{found}`. The task asks for `LOG_FORMAT=json`, `REGION=${{ region }}` and no `DEBUG`.
