format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [logs, configmaps]
docs:
  Logging Architecture: https://kubernetes.io/docs/concepts/cluster-administration/logging/
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/
  Define Environment Variables for a Container: https://kubernetes.io/docs/tasks/inject-data-application/define-environment-variable-container/
builds_on: [configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27", "busybox:1.37"]

values:
  ns: {one_of: [lagoon, larch, lantern, lark]}
  site: {one_of: [gallery, brochure, handbook, atlas]}
  worker: {one_of: [mailer, invoicer, indexer, packer]}
  page: {token: 6}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 2}

steps:
  - id: access
    checks:
      - id: same-site
        goal: Service `${{ site }}` still returns the same page
        guard: true
        within: 15
        request: {url: "http://${{ site }}/"}
        path: $.body
        matches: ^${{ site }}, edition ${{ page }}\s*$
        message: The Service no longer returns the page that it returned at the start.
      - id: logged
        goal: A new request appears in the log of container `nginx`, also in a new Pod
        points: 2
        parts:
          - logs: {object: "deployment/${{ site }}", container: nginx, request_port: 80}
          # A link, a second access log or a `tail` can each bring the file's lines into the container's log.
          - next_pod:
              object: deployment/${{ site }}
              container: nginx
              command:
                - sh
                - -c
                - |
                  for try in $(seq 20); do curl -s -o /dev/null 127.0.0.1 && break; sleep 0.3; done
                  file=/var/log/nginx/${{ site }}.log
                  if [ -f $file ] && ! grep -qsx tail /proc/[0-9]*/comm &&
                    [ "$(nginx -T 2>/dev/null | sed 's/#.*//' | grep -o access_log | wc -l)" -le 2 ]; then echo $file; fi
            not: {contains: /var/log}
            message: >-
              The running Pod logs requests, but a new Pod writes them only to `{found}`. A change inside a running
              container is lost when the Pod is replaced.

  - id: level
    checks:
      - id: same-program
        goal: Only the log level of `${{ worker }}` has changed
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ worker }}"]
              # `kubectl set env --from` lists `QUEUE` too, with the source that it had.
              except:
                - $.spec.template.spec.containers[*].env[?@.name=='LOG_LEVEL' || @.name=='QUEUE']
                - $.spec.template.spec.containers[*].envFrom
          - unchanged:
              objects: ["configmap/${{ worker }}-program", "configmap/${{ worker }}-settings"]
              except: [$.data.LOG_LEVEL]
          - references:
              object: deployment/${{ worker }}
              variables: {QUEUE: "configmap/${{ worker }}-settings/QUEUE"}
      - id: jobs
        goal: The log of `${{ worker }}` shows each job that is done
        within: 15
        logs: {object: "deployment/${{ worker }}", last: 20}
        matches: INFO job \d+ done
        message: The log of the newest Pod shows no finished jobs. Its last lines are `{found}`. Check which level the running container has.
      - id: no-debug
        goal: The log has no `DEBUG` lines, and a new Pod gets the same level
        needs: [jobs]
        parts:
          - logs: {object: "deployment/${{ worker }}", last: 20}
            not: {contains: DEBUG}
            message: The log has `DEBUG` lines, which contain customer data. Its last lines are `{found}`.
          - next_pod: {object: "deployment/${{ worker }}", command: [sh, -c, 'echo "${LOG_LEVEL:-error}"']}
            matches: (?i)^info$
            message: The running Pod has the right level, but a new Pod gets the level `{found}`.

accepted:
  - changes: ["deployment/${{ site }}: touched", "service/${{ site }}: touched", "configmap/${{ site }}-conf: touched"]
    reason: The task allows any change to the site that keeps its page.
