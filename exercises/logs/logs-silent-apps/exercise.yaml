format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [logs, configmaps]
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
        goal: Service `${{ site }}` still gives its page
        guard: true
        within: 15
        request: {url: "http://${{ site }}/"}
        path: $.body
        contains: edition ${{ page }}
        reveal: false
        message: The Service no longer gives the site's own page.
      - id: logged
        goal: A new request appears in the log of container `nginx`
        points: 2
        within: 10
        run:
          script: |
            path=check-$RANDOM$RANDOM
            curl -s -m 2 -o /dev/null "http://${{ site }}.${{ namespace }}/$path" || true
            for try in 1 2 3; do
              sleep 0.7
              if kubectl logs -l app=${{ site }} -c nginx --tail=200 2>/dev/null | grep "$path" >/dev/null; then
                exit 0
              fi
            done
            exit 1
        message: >-
          A request was sent to the site, and its path did not appear in the log of container `nginx`. Where does the
          running nginx write its access log?

  - id: level
    checks:
      - id: same-program
        goal: "`${{ worker }}` runs the same program"
        guard: true
        run: {script: "kubectl get configmap/${{ worker }}-program deployment/${{ worker }} -o json", format: json}
        message: Deployment `${{ worker }}`, or the ConfigMap with its program, is missing.
        all_of:
          - path: $.items[0].data['run.sh']
            contains: 'log 1 DEBUG "customer record: card ending 4242"'
            reveal: false
            message: The program has been changed. Change only its settings.
          - path: $.items[1].spec.template.spec.containers[*]['command','args'][*]
            match: any
            contains: /program/run.sh
            message: The Deployment no longer runs its program.
      - id: jobs
        goal: The log of `${{ worker }}` shows each job that is done
        within: 15
        run:
          script: |
            pod=$(kubectl get pods -l app=${{ worker }} -o json | jq -r '[.items[]
              | select(.metadata.deletionTimestamp == null)] | max_by(.metadata.creationTimestamp).metadata.name')
            kubectl logs "$pod" --all-containers --tail=20 2>/dev/null || true
        matches: INFO job \d+ done
        message: The log of the newest pod shows no finished jobs. Which level does the running container have?
      - id: no-debug
        goal: It shows no `DEBUG` lines
        needs: [jobs]
        run:
          script: |
            pod=$(kubectl get pods -l app=${{ worker }} -o json | jq -r '[.items[]
              | select(.metadata.deletionTimestamp == null)] | max_by(.metadata.creationTimestamp).metadata.name')
            kubectl logs "$pod" --all-containers --tail=20
        not: {contains: DEBUG}
        message: The log now has `DEBUG` lines, with customers' data in them.
