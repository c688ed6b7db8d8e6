format: 1
activity: build
difficulty: practice
minutes: 7
competencies: [multi-container, volumes, logs]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [cedar, cherry, clover, cypress]}
  app: {one_of: [kiosk, noticeboard, signpost, foyer]}
  init: {one_of: [prepare, write-page, seed]}
  sidecar: {one_of: [access-log, log-stream, tailer]}
  notice: {token: 6}
  logs: {formula: "'/var/log/' ~ app"}
  script: {formula: "'mkdir -p /www ' ~ logs ~ '; exec httpd -f -vv -p 8080 -h /www 2>> ' ~ logs ~ '/access.log'"}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: init
    checks:
      - id: same-server
        goal: Container `web` has the same image and command
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='web']
        message: Container `web` must keep its name, image and command.
        all_of:
          - {path: $.image, image: "busybox:1.37"}
          - {path: $.commandLine, equals: "sh -c '${{ script }}'"}
      - id: shared
        goal: Init container `${{ init }}` shares an `emptyDir` with `web`
        python: init_shares_the_site
      - id: page
        goal: The Service gives the page
        needs: [shared]
        points: 2
        within: 8
        request: {url: "http://${{ app }}/"}
        path: $.body
        contains: notice ${{ notice }}
        hint: Look at the pod's status, and at what `web` has in `/www`.

  - id: sidecar
    checks:
      - id: running
        goal: Container `${{ sidecar }}` is there to run beside `web`
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='${{ sidecar }}']
        message: The pod template has no container `${{ sidecar }}` that runs for as long as `web` does.
        all_of:
          - {path: $.image, image: "busybox:1.37", message: "The image of `${{ sidecar }}` is `{found}`."}
      - id: ready
        goal: The pod is Ready, with all its containers
        needs: [running]
        healthy: {object: "deployment/${{ app }}", seconds: 2, ready_within: 15}
      - id: streams
        goal: A new request appears in the log of `${{ sidecar }}`
        needs: [ready, init/same-server]
        points: 2
        run:
          script: |
            read -r pod address < <(kubectl get pods -l app=${{ app }} -o json | jq -r '[.items[]
              | select(.metadata.deletionTimestamp == null and .status.phase == "Running")][0]
              | "\(.metadata.name) \(.status.podIP)"')
            path=check-$RANDOM$RANDOM end=$((SECONDS + 10))
            while [ $SECONDS -lt $end ]; do
              curl -s -m 2 -o /dev/null "http://$address:8080/$path" || true
              sleep 0.7
              if kubectl logs "$pod" -c ${{ sidecar }} | grep "$path" >/dev/null; then exit 0; fi
            done
            exit 1
        message: >-
          Requests were sent to `web`, and none appeared in the log of `${{ sidecar }}` within ten seconds. Do the two
          containers see the same file?
