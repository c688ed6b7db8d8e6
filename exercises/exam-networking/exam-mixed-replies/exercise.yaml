format: 1
difficulty: exam
activity: mend
minutes: 6
competencies: [services, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/

values:
  ns: {one_of: [cedar-net, cypress-net, elm-net]}
  app: {one_of: [pricing, shipping, coupons]}
  pods: {shuffle: [trial-north, trial-south, trial-east, trial-west]}
  port: {one_of: [8081, 8088, 8800]}
  node_port: {between: [30051, 30059]}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 3

steps:
  - id: find
    checks:
      - id: pod
        goal: The file names the Pod that answered with status 500 through the Service
        label: Pod
        answer: mixed-replies/pod.txt
        one_of: ["${{ pods[0] }}", "pod/${{ pods[0] }}"]
        hint: Look for a Pod that has the label `app=${{ app }}` and does not belong to the Deployment.

  - id: select
    checks:
      - id: rest
        goal: The Deployment, the other Pods and their ConfigMaps are unchanged
        guard: true
        unchanged:
          objects:
            - deployment/${{ app }}
            - pod/${{ pods[0] }}
            - pod/${{ pods[1] }}
            - configmap/${{ app }}
            - configmap/${{ pods[0] }}
            - configmap/${{ pods[1] }}
      - id: only-own
        goal: Service `${{ app }}` selects the present and future Pods of the Deployment, and no other Pod
        points: 2
        within: 3
        parts:
          - {object: "service/${{ app }}", selects_pods_of: "deployment/${{ app }}"}
          - object: service/${{ app }}
            path: $.spec.selector
            not:
              any_of:
                - selects: {app: "${{ app }}", stage: trial}
                - selects: {app: "${{ app }}-next", stage: live}
            message: The selector is `{found}`, which also selects a Pod that does not belong to the Deployment.
          - request: {url: "http://${{ app }}/", count: 6}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `http://${{ app }}/`. It must go to `${{ app }}`."

  - id: publish
    checks:
      - id: node-port
        goal: Service `${{ app }}` keeps port 80, and is available on node port ${{ node_port }}
        object: service/${{ app }}
        path: $.spec
        all_of:
          - {path: $.type, equals: NodePort}
          - path: $.ports[?@.port==80]
            message: The Service no longer has port 80.
          - path: $.ports[?@.port==80]
            all_of:
              - {path: $.nodePort, equals: "${{ node_port }}"}
              - {path: $.protocol, equals: TCP, reveal: false}
              - {path: $.targetPort, one_of: [http, "${{ port }}"], reveal: false}

accepted:
  - changes: ["service/${{ app }}: touched"]
    reason: The task is to edit this Service, and a label on it changes no connection.
