format: 1
difficulty: hard
activity: build
minutes: 10
competencies: [ingress, secrets]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["nginx:1.27"]

values:
  ns: {one_of: [vanilla, verbena, vetiver, valerian]}
  site: {one_of: [bakery, florist, grocer]}
  tool: {one_of: [reports, charts, rota]}
  tool_port: {one_of: [3000, 4000, 5000]}
  secret: {one_of: [site-tls, public-cert, edge-tls]}
  unit: {token: 8}
  host: {formula: "site ~ '.' ~ ns ~ '.apps.test'"}

setup:
  - apply: apps.yaml
  - script: certificate.sh
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}

steps:
  - id: tls
    checks:
      - id: rest
        goal: The Service, Deployment and ConfigMap named `${{ site }}` are unchanged
        guard: true
        unchanged: {objects: ["service/${{ site }}", "deployment/${{ site }}", "configmap/${{ site }}"]}
      - id: secret
        goal: Ingress `${{ site }}` uses the TLS Secret `${{ secret }}`
        parts:
          - {object: "secret/${{ secret }}", path: $.type, equals: kubernetes.io/tls}
          - object: ingress/${{ site }}
            path: $.spec.tls[?@.secretName=='${{ secret }}']
            message: The Ingress does not name Secret `${{ secret }}` under `spec.tls`.
      - id: certificate
        goal: The host serves HTTPS with the given certificate
        within: 5
        reveal: false
        parts:
          - object: secret/${{ secret }}
            all_of:
              - path: $.computed.certificate
                message: The key `tls.crt` of the Secret does not contain a certificate.
              - path: $.computed.certificate.subject
                contains: ${{ unit }}
                message: The Secret contains a certificate for `{found}`, which is not the one in `site.crt`.
              - path: $.computed.certificate
                contains: {keyMatches: true}
                message: The key `tls.key` of the Secret does not contain the private key from `site.key`.
          - object: ingress/${{ site }}
            path: $.spec.tls[?@.hosts[?@=='${{ host }}' || @=='*.${{ ns }}.apps.test']]
            message: No item of the Ingress's `spec.tls` lists `${{ host }}` under `hosts`, so the controller uses its default certificate.
            all_of:
              - path: $.secretName
                default: ""
                equals: ${{ secret }}
                message: The item of `spec.tls` for this host names the Secret `{found}`. The task asks for `${{ secret }}`.
          - request: {url: "https://${{ host }}/"}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `/`. It must go to `${{ site }}`."
      - id: redirect
        goal: Plain HTTP is redirected to HTTPS
        within: 5
        request: {url: "http://${{ host }}/basket", status: 308}
        hint: Read the whole Ingress, with `kubectl get ingress -n ${{ ns }} -o yaml`.

  - id: rewrite
    checks:
      - id: site-unchanged
        goal: Other paths still reach `${{ site }}` unchanged, and the application `${{ tool }}` is unchanged
        guard: true
        within: 5
        parts:
          - request: {url: "https://${{ host }}/${{ tool }}-help/start"}
            all_of:
              - {path: $.json.app, equals: "${{ site }}", message: "`{found}` answered a request for `/${{ tool }}-help/start`. It must go to `${{ site }}`."}
              - path: $.json.path
                equals: /${{ tool }}-help/start
                reveal: false
                message: A request for `/${{ tool }}-help/start` reached `${{ site }}` as `{found}`. It must arrive as `/${{ tool }}-help/start`.
          - request: {url: "https://${{ host }}/shop/${{ tool }}/3"}
            all_of:
              - {path: $.json.app, equals: "${{ site }}", message: "`{found}` answered a request for `/shop/${{ tool }}/3`. It must go to `${{ site }}`."}
              - path: $.json.path
                equals: /shop/${{ tool }}/3
                reveal: false
                message: A request for `/shop/${{ tool }}/3` reached `${{ site }}` as `{found}`. It must arrive as `/shop/${{ tool }}/3`.
          - unchanged: {objects: ["service/${{ tool }}", "deployment/${{ tool }}", "configmap/${{ tool }}"]}
      - id: below
        goal: Paths below `/${{ tool }}` reach `${{ tool }}` without that prefix
        points: 2
        within: 5
        parts:
          - request: {url: "https://${{ host }}/${{ tool }}/month/4"}
            all_of:
              - {path: $.json.app, equals: "${{ tool }}", message: "`{found}` answered a request for `/${{ tool }}/month/4`. It must go to `${{ tool }}`."}
              - path: $.json.path
                equals: /month/4
                reveal: false
                message: A request for `/${{ tool }}/month/4` reached `${{ tool }}` as `{found}`. It must arrive as `/month/4`.
          - request: {url: "https://${{ host }}/${{ tool }}/2031/Q1/day-3.csv"}
            all_of:
              - {path: $.json.app, equals: "${{ tool }}", message: "`{found}` answered a request for `/${{ tool }}/2031/Q1/day-3.csv`. It must go to `${{ tool }}`."}
              - path: $.json.path
                equals: /2031/Q1/day-3.csv
                reveal: false
                message: A request for `/${{ tool }}/2031/Q1/day-3.csv` reached `${{ tool }}` as `{found}`. It must arrive as `/2031/Q1/day-3.csv`.
          - request: {url: "https://${{ host }}/${{ tool }}/"}
            all_of:
              - {path: $.json.app, equals: "${{ tool }}", message: "`{found}` answered a request for `/${{ tool }}/`. It must go to `${{ tool }}`."}
              - path: $.json.path
                equals: /
                reveal: false
                message: A request for `/${{ tool }}/` reached `${{ tool }}` as `{found}`. It must arrive as `/`.
      - id: top
        goal: "`/${{ tool }}` itself reaches `${{ tool }}` as `/`, and the redirect to HTTPS is not turned off for it"
        within: 5
        parts:
          - request: {url: "https://${{ host }}/${{ tool }}"}
            all_of:
              - {path: $.json.app, equals: "${{ tool }}", message: "`{found}` answered a request for `/${{ tool }}`. It must go to `${{ tool }}`."}
              - path: $.json.path
                equals: /
                reveal: false
                message: A request for `/${{ tool }}` reached `${{ tool }}` as `{found}`. It must arrive as `/`.
          - object: ingresses
            path: >-
              $[?@.metadata.name!='${{ site }}'
              && match(@.metadata.annotations['nginx.ingress.kubernetes.io/ssl-redirect'], '0|[fF].*')
              && !match(@.metadata.annotations['nginx.ingress.kubernetes.io/force-ssl-redirect'], '1|[tT].*')]
            present: false
            message: The Ingress that you added sets `ssl-redirect` to false, so its paths are served over plain HTTP.

accepted:
  - changes: ["ingress/${{ site }}: touched"]
    reason: The task is to edit this Ingress, and a label on it changes no route.
  - changes: ["secret/${{ secret }} data.tls.crt: changed", "secret/${{ secret }} data.tls.key: changed"]
    reason: The extra byte comes after the end of the PEM block, so the certificate and the key are the same.
  - changes: ["ingress/${{ tool }} metadata.annotations.nginx.ingress.kubernetes.io/use-regex: *"]
    reason: With `rewrite-target`, the controller reads paths as regular expressions anyway.
