format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [kustomize, configmaps]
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
        goal: The base is as it was
        guard: true
        run:
          script: |
            kubectl kustomize kustomize-production/base | sed -E 's/settings-[a-z0-9]{10}$/settings-HASH/'
          format: yaml
        reveal: false
        message: The base no longer builds to what it did. Undo your changes to it, or reset the lab.
        equals:
          - apiVersion: v1
            kind: ConfigMap
            metadata: {name: settings-HASH}
            data: {LOG_FORMAT: text, CATALOG: "${{ catalog }}"}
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
                      image: lab.test/app:v2
                      envFrom:
                        - configMapRef:
                            name: settings-HASH
                      env:
                        - name: DEBUG
                          value: "true"
                        - name: SHUTDOWN
                          value: graceful
                      resources:
                        requests:
                          memory: 16Mi
      - id: builds
        goal: The overlay builds on the base, for namespace `${{ ns }}`
        run:
          script: |
            copy=$(mktemp -d)
            trap 'rm -rf "$copy"' EXIT
            cp -rL kustomize-production/. "$copy"
            yq -i '.metadata.annotations.given = "yes"' "$copy/base/deployment.yaml"
            kubectl kustomize "$copy/overlays/prod"
          format: yaml
        all_of:
          - path: $[?@.kind=='Deployment' && @.metadata.name=='${{ app }}'].metadata.annotations.given
            present: true
            message: The output has no Deployment `${{ app }}` that comes from the base.
          - path: $[*].metadata
            match: all
            contains: {namespace: "${{ ns }}"}
            message: The output does not put every object in namespace `${{ ns }}`.
      - id: settings
        goal: Its generated ConfigMap has the production settings, and the base's others
        needs: [builds]
        points: 2
        run: {script: kubectl kustomize kustomize-production/overlays/prod, format: yaml}
        all_of:
          - {path: "$[?@.kind=='ConfigMap']", count: 1, message: The output should have just one ConfigMap.}
          - path: $[?@.kind=='ConfigMap'].metadata.name
            matches: ^settings-[a-z0-9]{10}$
            reveal: false
            message: The ConfigMap is named `{found}`. It should be `settings`, followed by a hash.
          - path: $[?@.kind=='ConfigMap'].data
            contains: {LOG_FORMAT: json, REGION: "${{ region }}"}
            message: "The ConfigMap lacks a production setting. It holds: {found}"
          - path: $[?@.kind=='ConfigMap'].data.CATALOG
            equals: ${{ catalog }}
            reveal: false
            message: The ConfigMap has lost a setting that the base gives it.

  - id: patch
    checks:
      - id: limit
        goal: In the output, the container has the memory limit, and still has its request
        needs: [overlay/base-kept, overlay/builds]
        run: {script: kubectl kustomize kustomize-production/overlays/prod, format: yaml}
        path: $[?@.kind=='Deployment'].spec.template.spec
        all_of:
          - {path: "$.containers[*]", match: all, count: 1, message: The pod should have just one container.}
          - path: $.containers[0].resources.limits.memory
            quantity: ${{ memory }}
            message: The container does not have a memory limit of ${{ memory }}.
          - path: $.containers[0].resources.requests.memory
            quantity: 16Mi
            reveal: false
            message: The container no longer has the memory request that the base gives it.
      - id: debug
        goal: In the output, it has no `DEBUG`, and still has its other variables
        needs: [overlay/base-kept, overlay/builds]
        run: {script: kubectl kustomize kustomize-production/overlays/prod, format: yaml}
        path: $[?@.kind=='Deployment'].spec.template.spec
        all_of:
          - path: $.containers[*].env[?@.name=='DEBUG']
            match: any
            present: false
            message: The container still has `DEBUG`.
          - path: $.containers[0].env[?@.name=='SHUTDOWN'].value
            equals: graceful
            reveal: false
            message: The container has lost a variable that it should keep.
          - path: $.containers[0].envFrom[0].configMapRef
            present: true
            message: The container no longer takes variables from the ConfigMap.

  - id: apply
    checks:
      - id: limited
        goal: Deployment `${{ app }}` is in the cluster, with the memory limit
        needs: [overlay/builds]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].resources.limits.memory
        quantity: ${{ memory }}
      - id: running
        goal: Its running container has the production settings, and no `DEBUG`
        needs: [limited]
        within: 30
        exec:
          object: deployment/${{ app }}
          command: [sh, -c, 'echo "LOG_FORMAT=$LOG_FORMAT REGION=$REGION DEBUG=${DEBUG-(unset)}"']
        equals: LOG_FORMAT=json REGION=${{ region }} DEBUG=(unset)
        reveal: false
        message: "The running container has: {found}"
