kubectl in a pod has its account's rights:
  ci: true
  run: |
    kubectl create role reader --verb=list --resource=pods; kubectl create rolebinding reader --role=reader --serviceaccount=$ns:default
    once bitnami/kubectl -- get pods -o name; once bitnami/kubectl:1.33 -- get secrets
  gives: ^pod/once-\d+\nexit 0.*cannot list resource "secrets".*exit 1
kubectl is run from a script in a pod:
  run: once alpine/k8s:1.34.0 -- sh -c 'kubectl auth whoami'
  gives: system:serviceaccount:.*:default.*exit 0
netshoot has its tools:
  run: |
    up net nicolaka/netshoot -- sleep infinity
    kubectl exec net -- zsh -c 'dig +search +short kubernetes.default; ping -c 1 localhost; ip -br address; nmap --version; tcpdump --version'
  gives: ^10.96.0.1$.*1 received.*eth0.*Nmap version.*tcpdump version
netshoot is attached to a pod with no shell:
  run: |
    up app lab.test/app:v1-distroless; ask app :8080/ >/dev/null
    kubectl debug app --profile=general --image=nicolaka/netshoot --target=app -c d -- sh -c 'ps aux; ss -ltn' >/dev/null
    soon says LISTEN kubectl logs app -c d
  gives: /app/app.py.*:8080
dnsutils looks up a Service:
  run: once registry.k8s.io/e2e-test-images/jessie-dnsutils:1.3 -- nslookup kubernetes.default
  gives: 'Name:\s+kubernetes.default.svc.cluster.local\nAddress: 10.96.0.1.*exit 0'
the multitool answers with its name:
  run: up tool wbitt/network-multitool; ask tool /; kubectl exec tool -- dig -v
  gives: Network MultiTool \(with NGINX\) - tool - 10\.244.*DiG
alpine's curl asks the API:
  run: once alpine/curl:3.14 -- curl -sk https://kubernetes.default/version
  gives: '"major": "1".*exit 0'
git makes a repository:
  run: once alpine/git -- init /git/new
  gives: Initialized empty Git repository.*exit 0
stress is killed at its memory limit:
  run: |
    limit='[{"op":"add","path":"/spec/containers/0/resources","value":{"limits":{"memory":"100Mi"}}}]'
    once polinux/stress --override-type=json --overrides="$limit" --command -- stress --vm 1 --vm-bytes 250M --vm-hang 1; kubectl get pods
  gives: OOMKilled
the other stress takes memory:
  run: up s vish/stress -- -mem-total 60Mi; soon says Allocated kubectl logs s; soon says '[6-9][0-9]Mi' kubectl top pod s
  gives: Allocated "60Mi" memory.* [6-9]\dMi
stress takes its options as arguments:
  run: once progrium/stress -- --vm 1 --vm-bytes 10M --vm-hang 1 --timeout 1s
  gives: successful run completed.*exit 0
