format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [ingress, services, secrets]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress], cluster_changes: true}
images: ["nginx:1.27"]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [sycamore-net, walnut-net, willow-net]}
  site: {one_of: [cycles, kayaks, tents]}
  app: {one_of: [rentals, repairs, vouchers]}
  port: {one_of: [8081, 8088, 8800]}
  secret: {one_of: [shop-tls, store-cert, web-tls]}
  unit: {token: 8}
  far: {formula: "ns ~ '-new'"}
  host: {formula: "site ~ '.' ~ ns ~ '.apps.test'"}

setup:
  - script: certificate.sh
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 2
  - wait:
      namespace: ${{ far }}
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: service
    checks:
      - id: rest
        goal: Deployment `${{ app }}-v2` and its ConfigMap are unchanged
        guard: true
        namespace: ${{ far }}
        unchanged:
          objects:
            - deployment/${{ app }}-v2
            - configmap/${{ app }}-v2
      - id: answers
        goal: The ClusterIP Service `${{ app }}` in `${{ far }}` reaches `${{ app }}-v2` on its port 80
        within: 3
        parts:
          - object: service/${{ app }}
            namespace: ${{ far }}
            selects_pods_of: deployment/${{ app }}-v2
            path: $.spec.type
            equals: ClusterIP
          - request: {url: "http://${{ app }}.${{ far }}/"}
            path: $.json.app
            equals: ${{ app }}-v2
            message: "`{found}` answered a request for `http://${{ app }}.${{ far }}/`. It must go to `${{ app }}-v2`."

  - id: secret
    checks:
      - id: rest
        goal: The original Secret is unchanged
        guard: true
        unchanged:
          objects:
            - secret/${{ secret }}
      - id: copy
        goal: "`${{ far }}` has a copy of the TLS Secret, with the same name"
        reveal: false
        namespace: ${{ far }}
        object: secret/${{ secret }}
        all_of:
          - path: $.type
            equals: kubernetes.io/tls
            message: The type of the copy is `{found}`, which is not the type of the original.
          - path: $.computed.certificate
            message: The key `tls.crt` of the copy does not contain a certificate.
          - path: $.computed.certificate.subject
            contains: ${{ unit }}
            message: The copy contains a certificate for `{found}`, which is not the original one.
          - path: $.computed.certificate
            contains: {keyMatches: true}
            message: The key `tls.key` of the copy does not contain the original private key.

  - id: route
    checks:
      - id: site
        goal: The other paths still reach `${{ site }}` over HTTPS, and that application is unchanged
        guard: true
        within: 3
        parts:
          - unchanged:
              objects:
                - deployment/${{ site }}
                - service/${{ site }}
                - configmap/${{ site }}
          - unchanged: {objects: ["ingress/${{ site }}"], only: [$.spec.tls, $.spec.ingressClassName]}
          - request: {url: "https://${{ host }}/"}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `https://${{ host }}/`. It must go to `${{ site }}`."
          - request: {url: "https://${{ host }}/${{ app }}-terms"}
            path: $.json.app
            equals: ${{ site }}
            message: >-
              `{found}` answered a request for `https://${{ host }}/${{ app }}-terms`. It must go to `${{ site }}`.
      - id: ingress
        goal: Ingress `${{ app }}` in `${{ far }}` has the class `nginx`, and uses the copied Secret for the host
        namespace: ${{ far }}
        object: ingress/${{ app }}
        path: $.spec
        all_of:
          - {path: $.ingressClassName, equals: nginx}
          - {path: "$.rules[*].host", match: all, equals: "${{ host }}"}
          - {path: "$.rules[*].http.paths[*].backend.service.name", match: all, equals: "${{ app }}"}
          - path: $.tls[?@.hosts[?@=='${{ host }}']]
            message: No item of `spec.tls` lists `${{ host }}` under `hosts`.
          - path: $.tls[?@.hosts[?@=='${{ host }}']]
            all_of: [{path: $.secretName, equals: "${{ secret }}", reveal: false}]
      - id: moved
        goal: "`/${{ app }}` and the paths below it reach `${{ app }}-v2`, and the old route is gone"
        points: 2
        within: 4
        parts:
          - object: ingress/${{ site }}
            path: $.spec.rules[*].http.paths[?@.backend.service.name!='${{ site }}']
            present: false
            message: Ingress `${{ site }}` still has a route to another Service than `${{ site }}`.
          - request: {url: "https://${{ host }}/${{ app }}"}
            path: $.json.app
            equals: ${{ app }}-v2
            message: "`{found}` answered a request for `https://${{ host }}/${{ app }}`. It must go to `${{ app }}-v2`."
          - request: {url: "https://${{ host }}/${{ app }}/open/4"}
            all_of:
              - path: $.json.app
                equals: ${{ app }}-v2
                message: "`{found}` answered a request for `/${{ app }}/open/4`. It must go to `${{ app }}-v2`."
              - path: $.json.path
                equals: /${{ app }}/open/4
                reveal: false
                message: A request for `/${{ app }}/open/4` arrived as `{found}`. The path must not change.

  - id: clean
    checks:
      - id: deleted
        goal: The old Deployment and Service `${{ app }}` are deleted
        parts:
          - object: deployments
            path: $[?@.metadata.name=='${{ app }}']
            present: false
            message: Deployment `${{ app }}` still exists in `${{ ns }}`.
          - object: services
            path: $[?@.metadata.name=='${{ app }}']
            present: false
            message: Service `${{ app }}` still exists in `${{ ns }}`.

accepted:
  - changes: ["secret/${{ secret }} in ${{ far }} data.tls.*: changed"]
    reason: The extra byte comes after the end of the PEM block, so the certificate and the key are the same.
  - changes: ["ingress/${{ site }}: touched", "configmap/${{ app }}*"]
    reason: The task allows edits to this Ingress, and nothing uses the old application's ConfigMap any more.
