format: 1
difficulty: exam
activity: build
minutes: 7
competencies: [ingress, secrets]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["nginx:1.27"]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/

values:
  ns: {one_of: [poplar-net, rowan-net, spruce-net]}
  app: {one_of: [recipes, patterns, trails]}
  ingresses: {shuffle: [edge-a, edge-b]}
  old: {shuffle: [cert-one, cert-two]}
  secret: {one_of: [renewed-tls, current-tls, public-tls]}
  front: {one_of: [3000, 4000, 5000]}
  unit: {token: 8}
  host: {formula: "app ~ '.' ~ ns ~ '.apps.test'"}
  staff: {formula: "'staff.' ~ ns ~ '.apps.test'"}

setup:
  - script: certificates.sh
  - apply: app.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: secret
    checks:
      - id: certificate
        goal: The TLS Secret `${{ secret }}` contains the new certificate and its key
        reveal: false
        object: secret/${{ secret }}
        all_of:
          - path: $.type
            equals: kubernetes.io/tls
            message: The Secret's type is `{found}`, so it is not a TLS Secret.
          - path: $.computed.certificate
            message: The key `tls.crt` of the Secret does not contain a certificate.
          - path: $.computed.certificate.subject
            contains: ${{ unit }}
            message: The Secret contains a certificate for `{found}`, which is not the one in `renewed.crt`.
          - path: $.computed.certificate
            contains: {keyMatches: true}
            message: The key `tls.key` of the Secret does not contain the private key from `renewed.key`.

  - id: ingress
    checks:
      - id: rest
        goal: The other Ingress and the application are unchanged
        guard: true
        unchanged:
          objects:
            - ingress/${{ ingresses[1] }}
            - service/${{ app }}
            - deployment/${{ app }}
            - configmap/${{ app }}
      - id: tls
        goal: The Ingress of `${{ host }}` uses Secret `${{ secret }}` for both hosts
        object: ingress/${{ ingresses[0] }}
        all_of:
          - path: $.spec.tls[*].secretName
            match: all
            equals: ${{ secret }}
          - path: $.spec.tls[*].hosts[?@=='${{ host }}']
            match: any
            message: No item of `spec.tls` lists `${{ host }}` under `hosts`.
          - path: $.spec.tls[*].hosts[?@=='www.${{ host }}']
            match: any
            message: No item of `spec.tls` lists `www.${{ host }}` under `hosts`.
      - id: routes
        goal: That Ingress sends every path on both hosts to `${{ app }}`
        within: 4
        parts:
          - object: ingress/${{ ingresses[0] }}
            path: $.spec.rules[?@.host=='www.${{ host }}']
            message: The Ingress of `${{ host }}` has no rule for `www.${{ host }}`.
          - request: {url: "https://${{ host }}/"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `https://${{ host }}/`. It must go to `${{ app }}`."
          - request: {url: "https://${{ host }}/popular/3"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `https://${{ host }}/popular/3`. It must go to `${{ app }}`."
          - request: {url: "https://www.${{ host }}/"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `https://www.${{ host }}/`. It must go to `${{ app }}`."
          - request: {url: "https://www.${{ host }}/popular/3"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `https://www.${{ host }}/popular/3`. It must go to `${{ app }}`."

  - id: clean
    checks:
      - id: rest
        goal: The Secret of the other Ingress is unchanged
        guard: true
        unchanged:
          objects:
            - secret/${{ old[1] }}
      - id: deleted
        goal: The Secret that `${{ host }}` used before is deleted
        object: secrets
        path: $[?@.metadata.name=='${{ old[0] }}']
        present: false
        message: Secret `${{ old[0] }}` still exists.

accepted:
  - changes: ["secret/${{ secret }} data.tls.*: changed"]
    reason: The extra byte comes after the end of the PEM block, so the certificate and the key are the same.
  - changes: ["ingress/${{ ingresses[0] }}: touched"]
    reason: The task is to edit this Ingress, and a label on it changes no route.
