format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [kustomize, services]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.36", "busybox:1.37"]
docs:
  Declarative Management of Kubernetes Objects Using Kustomize:
    https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  Update API Objects in Place Using kubectl patch:
    https://kubernetes.io/docs/tasks/manage-kubernetes-objects/update-api-object-kubectl-patch/

values:
  ns: {one_of: [larch-release, laurel-release, linden-release]}
  tenant: {one_of: [gold, silver, bronze]}
  port: {one_of: [8070, 8071, 8072]}

steps:
  - id: overlay
    checks:
      - id: base-kept
        goal: The base is unchanged
        guard: true
        unchanged: {files: [tenant-overlay/base]}
      - id: objects
        goal: The output has the API, its Service and the client, with the prefix and the namespace, and no toolbox
        reveal: false
        points: 2
        kustomize:
          folder: tenant-overlay/customer
          uses: [tenant-overlay/base/api.yaml, tenant-overlay/base/client.yaml]
        all_of:
          - path: $[?@.kind=='Deployment' && search(@.metadata.name, 'toolbox')]
            present: false
            message: The output still has the toolbox Deployment.
          - path: $[?@.kind=='Deployment' && @.metadata.name=='${{ tenant }}-api']
            present: true
            message: The output has no Deployment named `${{ tenant }}-api`.
          - path: $[?@.kind=='Deployment' && @.metadata.name=='${{ tenant }}-client']
            present: true
            message: The output has no Deployment named `${{ tenant }}-client`.
          - path: $[?@.kind=='Service' && @.metadata.name=='${{ tenant }}-api']
            present: true
            message: The output has no Service named `${{ tenant }}-api`.
          - path: $[?@.kind!='Namespace']
            count: 3
            message: The output has {found} objects. It must have only the two Deployments and the Service.
          - path: $[?@.kind!='Namespace'].metadata
            match: all
            all_of:
              - path: $.namespace
                default: none
                equals: ${{ ns }}
                message: An object in the output has the namespace `{found}`. The task asks for `${{ ns }}`.

  - id: api
    checks:
      - id: updated
        goal: In the output, the API has 2 replicas and the new image, and the client has kept its image
        points: 2
        kustomize: {folder: tenant-overlay/customer}
        all_of:
          - path: $[?@.kind=='Deployment' && search(@.metadata.name, 'api')].spec
            message: The output has no Deployment for the API.
            all_of:
              - {path: $.replicas, equals: 2, message: "The API's `replicas` is {found}. The task asks for 2."}
              - path: $.template.spec.containers[?@.name]
                count: 1
                message: The API's Pod has {found} containers. In the base, it has 1.
              - path: $.template.spec.containers[?@.name=='server'].image
                image: busybox:1.37
                message: The API has the image `{found}`. The task asks for `busybox:1.37`.
              - path: $.template.spec.containers[0].command
                default: []
                equals: [sh, -c, "echo ok > /tmp/status; exec httpd -f -p 8080 -h /tmp"]
                reveal: false
                message: The API has the command `{found}`, which is not the one in the base.
              - path: $.template.spec.containers[0].*
                match: all
                count: 3
                message: The API's container has {found} fields. It must have only `name`, `image` and `command`.
          - path: $[?@.kind=='Deployment' && search(@.metadata.name, 'client')].spec.template.spec.containers[0].image
            image: busybox:1.36
            reveal: false
            message: The client has the image `{found}`. In the base, it has `busybox:1.36`.

  - id: client
    checks:
      - id: address
        goal: In the output, `API_URL` has the new name of the Service, and the client is otherwise as in the base
        points: 2
        kustomize: {folder: tenant-overlay/customer}
        path: $[?@.kind=='Deployment' && search(@.metadata.name, 'client')].spec
        reveal: false
        all_of:
          - path: $.template.spec.containers[?@.name=='poller'].env[?@.name=='API_URL'].value
            matches: ^http://${{ tenant }}-api(\.${{ ns }}(\.svc(\.cluster\.local\.?)?)?)?:${{ port }}/status$
            message: >-
              `API_URL` is `{found}`. It must have the name of the Service in the output, and the same port and path.
          - path: $.template.spec.containers[?@.name=='poller'].env[?@.name!='API_URL']
            default: none
            equals: {name: INTERVAL, value: "30"}
            message: The other variables of the client are `{found}`. In the base, it has only `INTERVAL=30`.
          - path: $.template.spec.containers[0].command
            default: []
            equals: [sh, -c, "while true; do wget -q -T 3 -O - $API_URL; sleep $INTERVAL; done"]
            message: The client has the command `{found}`, which is not the one in the base.
          - path: $.template.spec.containers[?@.name]
            count: 1
            message: The client's Pod has {found} containers. In the base, it has 1.
          - path: $.replicas
            default: 1
            equals: 1
            message: "The client's `replicas` is {found}. In the base, it is 1."

  - id: apply
    checks:
      - id: running
        goal: The overlay is applied, its Pods are Ready, and there is no toolbox
        reveal: false
        parts:
          - applied: tenant-overlay/customer
          - object: deployments
            path: $[?search(@.metadata.name, 'toolbox')]
            present: false
            message: There is a toolbox Deployment in the namespace. `kubectl apply` does not delete it.
          - healthy: {object: "deployment/${{ tenant }}-api", seconds: 0, ready_within: 15}
          - healthy: {object: "deployment/${{ tenant }}-client", seconds: 0, ready_within: 15}
      - id: reaches
        goal: The client reaches the API at `API_URL`
        within: 5
        exec: {object: "deployment/${{ tenant }}-client", command: [sh, -c, 'wget -q -T 3 -O - "$API_URL"']}
        contains: ok
        reveal: false
