topic: selectors
affects: [api-service, new-pods]
complaint: I keep getting an error when I try to look at your products.
script: |
  kubectl apply -f - <<'POD'
  apiVersion: v1
  kind: Pod
  metadata:
    name: ${{ api }}-test
    labels: {app: "${{ api }}"}
  spec:
    terminationGracePeriodSeconds: 1
    securityContext: {runAsNonRoot: true, runAsUser: 1000}
    containers:
      - name: app
        image: busybox:1.37
        command: [httpd, -f, -p, "${{ api_port }}", -h, /tmp]
        ports: [{name: http, containerPort: ${{ api_port }}}]
  POD
hints:
  - >-
    Request `/products` ten times. If only some requests fail, the Pods behind a Service are not all alike.
  - >-
    Deployment `${{ api }}` has two replicas. How many Pods does the selector of its Service find?
  - >-
    Pod `${{ api }}-test` has the label `app=${{ api }}`, so it gets customers' requests. Delete it, or remove that
    label.
reveal: |
  kubectl get pods -l app=${{ api }}
shows: '${{ api }}-test +1/1'
cause: >-
  Pod `${{ api }}-test` was left over from a test, and had the label `app=${{ api }}`. A Service selects by labels and
  not by owner, so this Pod got a share of the requests and answered 404. Look for a third Pod, whose name was not made
  by the Deployment.
fix: |
  kubectl delete pod ${{ api }}-test
