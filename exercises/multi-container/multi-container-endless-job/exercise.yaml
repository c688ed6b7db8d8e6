format: 1
activity: mend
difficulty: practice
minutes: 6
competencies: [multi-container, workloads, probes]
docs:
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
  Jobs: https://kubernetes.io/docs/concepts/workloads/controllers/job/
  Configure Liveness, Readiness and Startup Probes: https://kubernetes.io/docs/tasks/configure-pod-container/configure-liveness-readiness-startup-probes/
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [cobalt, copper, carbon, chrome]}
  job: {one_of: [reconcile, settle, reprice, recount]}
  port: {one_of: [6100, 6200, 6300, 6400]}
  batch: {token: 6}
  worker: {formula: "'until wget -qO- http://127.0.0.1:' ~ port ~ '/batch; do echo attempt failed; sleep 1; done; echo work done'"}
  proxy: {formula: "'echo connecting; sleep 6; echo batch ' ~ batch ~ ' > /tmp/batch; echo listening on ' ~ port ~ '; exec httpd -f -p ' ~ port ~ ' -h /tmp'"}

setup:
  - apply: workspace/multi-container-endless-job/job.yaml
  - wait: {object: pods, path: "$[?@.status.phase=='Running']"}

steps:
  - id: finish
    checks:
      - id: same-programs
        goal: "`worker` and `proxy` have the same images and commands"
        guard: true
        object: job/${{ job }}
        path: $.spec.template.spec
        all_of:
          - path: $['containers','initContainers'][?@.name=='worker']
            message: The Job has no container `worker`. It must keep both containers.
          - path: $['containers','initContainers'][?@.name=='worker']
            match: any
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - path: $.commandLine
                equals: sh -c '${{ worker }}'
                message: The command of `worker` has been changed to `{found}`. It must stay as it was.
          - path: $['containers','initContainers'][?@.name=='proxy']
            message: The Job has no container `proxy`. It must keep both containers.
          - path: $['containers','initContainers'][?@.name=='proxy']
            match: any
            all_of:
              - {path: $.image, image: "busybox:1.37"}
              - path: $.commandLine
                equals: sh -c '${{ proxy }}'
                message: The command of `proxy` has been changed to `{found}`. It must stay as it was.
      - id: complete
        goal: "`worker` has done its work, and Job `${{ job }}` has completed"
        points: 3
        within: 10
        parts:
          - object: job/${{ job }}
            path: $.status.conditions[?@.type=='Complete' && @.status=='True']
            message: The Job has not completed. `kubectl -n ${{ namespace }} describe pods` shows the state of each container.
          - logs: {object: "job/${{ job }}", container: worker}
            contains: work done
            message: The log of `worker` does not have the line `work done`.

  - id: order
    checks:
      - id: first-try
        goal: "`worker` starts only when `proxy` is listening, and gets its batch at the first attempt"
        needs: [finish/same-programs, finish/complete]
        points: 2
        parts:
          - logs: {object: "job/${{ job }}", container: worker}
            all_of:
              - not: {contains: attempt failed}
                message: The log of `worker` has failed attempts, so it started before `proxy` was listening.
              - contains: batch ${{ batch }}
                reveal: false
                message: The log of `worker` does not show the batch from `proxy`.
          # Something must test for the proxy: a probe, a hook or an init container that looks at the network.
          - object: job/${{ job }}
            path: $.spec.template.spec
            reveal: false
            message: Nothing in the Pod tests whether `proxy` is listening on port ${{ port }} before `worker` starts.
            any_of:
              - path: $.containers[?@.name!='worker'].startupProbe['tcpSocket','httpGet'][?@==${{ port }}]
              - path: $.containers[?@.name!='worker'].startupProbe.exec.command
                match: any
                formula: value | join(' ')
                matches: &network \b(nc|wget|curl|netstat|telnet|ss|lsof|fuser|${{ port }})\b|/proc/\S*net/|/dev/tcp/|\.sh\b
                not: &delay
                  matches: >-
                    ^((/bin/)?sh -c )?'?(((/bin/)?(sleep [\d.]+[sm]?|true|exit 0)|echo [^;&|]*)\s*(;|&&)?\s*)*'?$
              - path: $.containers[?@.name!='worker'].lifecycle.postStart.exec.command
                match: any
                formula: value | join(' ')
                matches: *network
                not: *delay
              - path: $.initContainers[?@.name!='worker' && @.name!='proxy'].commandLine
                match: any
                matches: *network
                not: *delay

accepted:
  - changes:
      - "job/${{ job }} *.startupProbe.periodSeconds: *"
      - "job/${{ job }} *.startupProbe.failureThreshold: raised*"
      - "job/${{ job }} *.startupProbe.failureThreshold: lowered"
    reason: The task gives no timing for the probe. Any is right that gives `proxy` the time to start.
  - changes: ["job/${{ job }}: touched"]
    reason: The task protects the names, images and commands of the two containers, and no other field.
