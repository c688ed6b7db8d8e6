format: 1
difficulty: hard
activity: mend
minutes: 9
competencies: [services, debugging, configmaps]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["nginx:1.27"]
docs:
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/
  DNS for Services and Pods: https://kubernetes.io/docs/concepts/services-networking/dns-pod-service/
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/

values:
  ns: {one_of: [juniper-net, larch-net, laurel-net]}
  client: {one_of: [planner, dispatcher, estimator]}
  api: {one_of: [distances, depots, vehicles]}
  port: {one_of: [8081, 8088, 8800]}
  front: {one_of: [3000, 4000, 5000]}
  far: {formula: "ns ~ '-data'"}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1
  - wait:
      namespace: ${{ far }}
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: pod
    checks:
      - id: rest
        goal: The settings of Deployment `${{ api }}` are unchanged
        guard: true
        namespace: ${{ far }}
        unchanged:
          objects:
            - deployment/${{ api }}
      - id: listens
        goal: The Pod of `${{ api }}` answers on port ${{ port }} of its IP address
        namespace: ${{ far }}
        within: 3
        request: {url: "http://${{ api }}:${{ port }}/", to: "deployment/${{ api }}"}
        path: $.json.app
        equals: ${{ api }}
        hint: Check the address that nginx listens on. nginx reads its configuration when it starts.
      - id: lasting
        goal: New Pods of `${{ api }}` will also answer there
        needs: [listens]
        guard: true
        namespace: ${{ far }}
        object: configmap/${{ api }}
        path: $.data.*
        match: any
        matches: 'listen\s+((0\.0\.0\.0|\*):)?${{ port }}\b'
        message: The ConfigMap does not make nginx listen on port ${{ port }} of all addresses.

  - id: service
    checks:
      - id: port
        goal: Service `${{ api }}` forwards TCP port ${{ front }} to the application's port
        namespace: ${{ far }}
        object: service/${{ api }}
        selects_pods_of: deployment/${{ api }}
        all_of:
          - {path: $.spec.type, equals: ClusterIP}
          - path: $.spec.ports[?@.port==${{ front }} && @.protocol=='TCP']
            message: The Service has no TCP port ${{ front }}. HTTP uses TCP.
          - path: $.spec.ports[?@.port==${{ front }} && @.protocol=='TCP']
            all_of:
              - path: $.targetPort
                one_of: [http, "${{ port }}"]
                message: The `targetPort` is `{found}`. The application listens on port ${{ port }}.

  - id: client
    checks:
      - id: rest
        goal: The settings of Deployment `${{ client }}` are unchanged
        guard: true
        unchanged:
          objects:
            - deployment/${{ client }}
      - id: url
        goal: "`BACKEND_URL` in the ConfigMap has the DNS name and the port of Service `${{ api }}`"
        object: configmap/${{ client }}-settings
        path: $.data.BACKEND_URL
        matches: '^http://${{ api }}\.${{ far }}(\.svc(\.cluster\.local\.?)?)?:${{ front }}/?$'
        message: >-
          `BACKEND_URL` is `{found}`. It needs `http://`, a DNS name of the Service that works from another namespace,
          and the Service's port.
      - id: works
        goal: The running Pod of `${{ client }}` reaches `${{ api }}` at its `BACKEND_URL`
        needs: [url]
        within: 4
        exec: {object: "deployment/${{ client }}", command: [sh, -c, 'curl -sS -m 2 "$BACKEND_URL"']}
        contains: ${{ api }}
        hint: A container reads its environment variables only when it starts.

accepted:
  - changes:
      - "configmap/${{ api }} in ${{ far }}: touched"
      - "service/${{ api }} in ${{ far }}: touched"
      - "configmap/${{ client }}-settings: touched"
    reason: The task is to edit these objects, and a label on them changes no connection.
