format: 1
difficulty: hard
activity: build
minutes: 10
competencies: [ingress, secrets]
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
      - id: secret
        goal: Ingress `${{ site }}` names the TLS Secret `${{ secret }}`
        run:
          script: |
            kubectl get ingress/${{ site }} secret/${{ secret }} -o json | jq '[.items[] | {type, tls: .spec.tls}]'
          format: json
        all_of:
          - {path: "$[1]", message: "The namespace needs both Ingress `${{ site }}` and Secret `${{ secret }}`."}
          - {path: "$[1].type", equals: kubernetes.io/tls, message: "The Secret is of type `{found}`."}
          - path: $[0].tls[?@.secretName=='${{ secret }}']
            message: The Ingress does not name that Secret under `tls`.
      - id: certificate
        goal: The host is served with the given certificate
        within: 5
        run:
          script: |
            timeout 10 openssl s_client -connect ${{ host }}:443 -servername ${{ host }} </dev/null 2>/dev/null |
              openssl x509 -noout -subject 2>/dev/null || echo "no certificate"
        contains: ${{ unit }}
        reveal: false
        message: "`${{ host }}` presents `{found}`, and not the given certificate. Look at the Ingress's `tls` and its Secret."
      - id: redirect
        goal: Plain HTTP is redirected to HTTPS
        within: 5
        request: {url: "http://${{ host }}/basket", status: 308}
        hint: Read the whole Ingress, with `kubectl get ingress -o yaml`.

  - id: rewrite
    checks:
      - id: site-unchanged
        goal: Other paths still reach `${{ site }}` unchanged
        guard: true
        within: 5
        request: {url: "https://${{ host }}/${{ tool }}-help/start"}
        all_of:
          - {path: $.json.app, equals: "${{ site }}", message: "A request for `/${{ tool }}-help/start` was answered by `{found}`."}
          - path: $.json.path
            equals: /${{ tool }}-help/start
            message: A request for `/${{ tool }}-help/start` reached `${{ site }}` as `{found}`.
      - id: below
        goal: Paths below `/${{ tool }}` reach `${{ tool }}` without that prefix
        points: 2
        within: 5
        request: {url: "https://${{ host }}/${{ tool }}/month/4"}
        all_of:
          - {path: $.json.app, equals: "${{ tool }}", message: "A request for `/${{ tool }}/month/4` was answered by `{found}`."}
          - path: $.json.path
            equals: /month/4
            reveal: false
            message: A request for `/${{ tool }}/month/4` reached the application as `{found}`.
      - id: top
        goal: "`/${{ tool }}` itself reaches it as `/`"
        within: 5
        request: {url: "https://${{ host }}/${{ tool }}"}
        all_of:
          - {path: $.json.app, equals: "${{ tool }}", message: "A request for `/${{ tool }}` was answered by `{found}`."}
          - {path: $.json.path, equals: /, message: "A request for `/${{ tool }}` reached the application as `{found}`."}
