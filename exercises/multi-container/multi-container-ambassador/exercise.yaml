format: 1
activity: build
difficulty: hard
minutes: 10
competencies: [multi-container, configmaps, services]
docs:
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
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
        goal: Container `app` and Service `${{ app }}` are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ app }}"], only: ["$.spec.template.spec.containers[?@.name=='app']"]}
          - unchanged: {objects: ["service/${{ app }}"]}
      - id: same-backend
        goal: "`${{ backend }}` is unchanged, and still refuses requests without the header"
        guard: true
        within: 5
        parts:
          - unchanged: {objects: ["configmap/${{ backend }}", "deployment/${{ backend }}", "service/${{ backend }}"]}
          - request: {url: "http://${{ backend }}:${{ service_port }}/", status: 403}
      - id: container
        goal: The Pods of `${{ app }}` have a container `ambassador`, with the image `nginx:1.28`
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='ambassador']
        message: The Pod template has no container `ambassador` that runs for as long as `app` does.
        all_of:
          - path: $.image
            image: nginx:1.28
            message: The image of `ambassador` is `{found}`. The task asks for `nginx:1.28`.
      - id: ready
        goal: The Pods are Ready, with both containers
        needs: [container]
        guard: true
        healthy: {object: "deployment/${{ app }}", seconds: 3, ready_within: 15}
      - id: answers
        goal: Service `${{ app }}` answers with data from Service `${{ backend }}`, also from a new Pod
        needs: [ready]
        points: 3
        within: 8
        parts:
          - request: {url: "http://${{ app }}/today", count: 2}
            path: $.body
            matches: &data ^table ${{ table }} for /today from ${{ backend }}-
            message: A request for `/today` got `{found}`, which is not the answer of `${{ backend }}` for that path.
          - next_pod:
              object: deployment/${{ app }}
              container: ambassador
              command:
                - sh
                - -c
                - |
                  for try in $(seq 15); do curl -sf -m 2 127.0.0.1:8080/today && break; sleep 0.3; done
                  nginx -T $(tr '\0' ' ' < /proc/1/cmdline | grep -o -e ' -c /[^ ]*\.conf') 2>/dev/null | sed 's/#.*//' |
                    grep -E 'proxy_pass|server |set '
                  true
            all_of:
              - matches: *data
                message: The running Pod answers with the data, but a new Pod does not. A test in a new Pod printed `{found}`.
              - matches: proxy_pass
                message: The ambassador answers `{found}` by itself. Its configuration has no `proxy_pass`.
              - matches: (//|(server|set \S+)\s+["']?)${{ backend }}[.:;"']
                message: >-
                  The ambassador must forward to the name of Service `${{ backend }}`, and not to an IP address. Its
                  answer and its configuration are `{found}`.
        hint: Read the logs of both containers. nginx reads its configuration only when it starts.

  - id: private
    checks:
      - id: loopback
        goal: The ambassador accepts no connections from outside its Pod, also in a new Pod
        needs: [forward/same-app, forward/same-backend, forward/answers]
        points: 2
        parts:
          - exec:
              object: deployment/${{ app }}
              container: ambassador
              # Prints the ambassador's port if it is open on the Pod's address, and any other that gives the data there.
              command: &open
                - bash
                - -c
                - |
                  for try in $(seq 15); do curl -sf -m 2 -o /dev/null 127.0.0.1:8080/ && break; sleep 0.3; done
                  while read -r _ address _ state _; do
                    [ "$state" = 0A ] && [[ $address != ??????7F:* ]] || continue
                    port=$((16#${address#*:}))
                    if [ $port = ${{ local_port }} ] ||
                      { [ $port != 8080 ] && curl -s -m 2 "$HOSTNAME:$port/" | grep -q ${{ table }}; }; then echo $port; fi
                  done < <(cat /proc/net/tcp /proc/net/tcp6 2>/dev/null | grep -v ' 0\{25\}1000000:')
            equals: ""
            message: In the running Pod, the ambassador listens on port {found} of the Pod's IP address, so other Pods can connect.
          - next_pod: {object: "deployment/${{ app }}", container: ambassador, command: *open}
            equals: ""
            message: The running Pod is right, but in a new Pod the ambassador listens on port {found} of the Pod's IP address.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: In this Deployment the task protects only container `app`.
