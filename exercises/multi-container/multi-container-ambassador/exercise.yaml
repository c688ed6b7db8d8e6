format: 1
activity: build
difficulty: hard
minutes: 10
competencies: [multi-container, configmaps, services]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.28"]

values:
  ns: {one_of: [canyon, coral, crater, cove]}
  app: {one_of: [quotes, checkout, invoices, bookings]}
  backend: {one_of: [rates, tariffs, fares]}
  local_port: {between: [9100, 9190]}
  service_port: {one_of: [7070, 7171, 7272, 7373]}
  client: {token: 8}
  table: {token: 6}
  script:
    formula: >-
      'echo "server { listen 8080; location / { proxy_pass http://127.0.0.1:' ~ local_port ~ '; } }"
      > /etc/nginx/conf.d/default.conf; exec nginx -g "daemon off;"'

setup:
  - apply: apps.yaml
  - wait: {healthy: {object: "deployment/${{ backend }}", seconds: 0}}
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: forward
    checks:
      - id: same-app
        goal: Container `app` has the same image and command
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='app']
        message: Container `app` must keep its name, image and command.
        all_of:
          - {path: $.image, image: "nginx:1.28"}
          - {path: $.commandLine, equals: "sh -c '${{ script }}'"}
      - id: same-backend
        goal: "`${{ backend }}` still refuses calls that lack the header"
        guard: true
        within: 5
        request: {url: "http://${{ backend }}:${{ service_port }}/", status: 403}
      - id: container
        goal: The pods of `${{ app }}` have a container `ambassador`, on `nginx:1.28`
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='ambassador']
        message: The pod template has no container `ambassador` that runs for as long as `app` does.
        all_of:
          - {path: $.image, image: "nginx:1.28", message: "The image of `ambassador` is `{found}`."}
      - id: ready
        goal: They are Ready, with both containers
        needs: [container]
        guard: true
        healthy: {object: "deployment/${{ app }}", seconds: 3, ready_within: 15}
      - id: answers
        goal: Service `${{ app }}` answers with data from `${{ backend }}`
        needs: [ready]
        points: 3
        within: 8
        request: {url: "http://${{ app }}/today", count: 2}
        path: $.body
        matches: ^table ${{ table }} for /today from ${{ backend }}-
        hint: Read the logs of both containers. nginx reads its configuration only when it starts.

  - id: private
    checks:
      - id: loopback
        goal: The ambassador takes no connections from outside its pod
        needs: [forward/same-app, forward/answers]
        points: 2
        run:
          script: |
            for address in $(kubectl get pods -l app=${{ app }} -o json |
              jq -r '.items[] | select(.metadata.deletionTimestamp == null) | .status.podIP // empty'); do
              if nc -z -w 2 "$address" ${{ local_port }} 2>/dev/null; then exit 1; fi
            done
        message: The ambassador accepted a connection to the pod's own address, from outside the pod.
