busybox 1.28 looks up a short name:
  ci: true
  run: once busybox:1.28 -- nslookup kubernetes.default
  gives: 'Name: +kubernetes.default\nAddress 1: 10.96.0.1 kubernetes.default.svc.cluster.local\nexit 0'
busybox 1.28 fails for a name that is not there:
  run: once busybox:1.28 -- nslookup nowhere
  gives: can't resolve 'nowhere'\nexit 1
an init container waits for a Service:
  run: |
    kubectl apply -f - <<'END'
    {apiVersion: v1, kind: Pod, metadata: {name: shop}, spec: {
      initContainers: [{name: wait, image: "busybox:1.28", command: [sh, -c, "until nslookup ledger; do sleep 1; done"]}],
      containers: [{name: web, image: nginx}]}}
    END
    soon says "can't resolve" kubectl logs shop -c wait
    kubectl create service clusterip ledger --tcp=80
    kubectl wait pod/shop --for=condition=Ready --timeout=90s
  gives: can't resolve.*pod/shop condition met
busyboxplus has curl and the old nslookup:
  run: once radial/busyboxplus:curl -- sh -c 'curl --version | head -c 5; nslookup kubernetes.default'
  gives: 'curl .*Address 1: 10.96.0.1 .*exit 0'
busybox takes wget's time limit after the address:
  run: up web nginx --port=80 --expose; soon curl -sf web.$ns >/dev/null; once busybox -- wget -O- web --timeout 2
  gives: Welcome to nginx.*exit 0
alpine has no curl until it is added:
  run: once alpine:3.20 -- sh -c 'command -v curl || echo none; apk add --no-cache curl >/dev/null && curl --version'
  gives: ^none\ncurl \d.*exit 0
ubuntu runs bash and GNU tools:
  ci: true
  run: once ubuntu -- bash -c 'a=(x y); echo ${a[1]}; date -d @0 +%Y; sleep --version'
  gives: ^y\n1970\nsleep \(GNU coreutils\).*exit 0
ubuntu ends at once with no command:
  run: once ubuntu:24.04
  gives: \Aexit 0
ubuntu installs network tools:
  run: once ubuntu:22.04 -- sh -c 'apt-get update && apt-get install -y curl dnsutils && dig +short kubernetes.default.svc.cluster.local'
  gives: ^10.96.0.1\nexit 0
debian adds a user:
  run: once debian:bookworm-slim -- sh -c 'useradd -m -u 1234 app && id app'
  gives: uid=1234\(app\).*exit 0
centos sleeps and has curl:
  run: up c centos:7 -- sleep 3600; kubectl exec c -- curl --version
  gives: ^curl \d
the bash image runs arrays:
  run: once bash:5 -- bash -c 'a=(1 2 3); exit ${a[2]}'
  gives: exit 3
pause has no shell:
  run: up p registry.k8s.io/pause:3.1; kubectl exec p -- sh
  gives: executable file not found
ubuntu serves to debug a node:
  run: |
    kubectl debug node/worker-1 --profile=general --image=ubuntu -- cat /host/etc/hosts >/dev/null
    soon says 10.99 kubectl logs $(kubectl get pods -o name)
  gives: 10.99.0.11 worker-1
