the kubeconfig is in its usual place:
  ci: true
  run: cat ~/.kube/config; env -u KUBECONFIG kubectl config current-context
  gives: '^apiVersion: v1$.*^current-context: lab$.*^lab$'
a copy of the kubeconfig is merged:
  run: cp ~/.kube/config copy; KUBECONFIG=copy kubectl config rename-context lab other; KUBECONFIG=~/.kube/config:copy kubectl config get-contexts -o name
  gives: ^lab\nother$
a node has kubectl:
  ci: true
  run: ssh worker-1 kubectl get ns default -o name
  gives: ^namespace/default
a node is reached by its address:
  run: ssh root@$(kubectl get node worker-2 -o jsonpath='{..addresses[0].address}') hostname
  gives: ^worker-2$
sudo runs as another user:
  ci: true
  run: sudo -u nobody id; sudo -u nobody touch /etc/x; sudo -u nosuch id
  gives: uid=65534\(nobody\) gid=65534.*Permission denied.*unknown user nosuch
sudo takes a new user, variables and su:
  run: useradd -m ann; sudo -iu ann sh -c 'echo $HOME'; sudo A=1 printenv A; echo id -un | sudo su - ann; sudo -i id -un
  gives: ^/home/ann\n1\n.*^ann$.*^root$
man shows a page:
  ci: true
  run: man -P cat grep | head -n 5
  gives: GREP\(1\).*NAME
a key for ssh goes into a Secret:
  run: ssh-keygen -q -t ed25519 -N '' -f key; kubectl create secret generic ssh --type=kubernetes.io/ssh-auth --from-file=ssh-privatekey=key; cat key.pub
  gives: secret/ssh created\nssh-ed25519
git commits and clones:
  run: git init -q a; git -C a -c user.name=A -c user.email=a@example.test commit -q --allow-empty -m first; git clone -q a b; git -C b log --format=%s
  gives: ^first$
dig, host and nslookup find a Service:
  run: dig +short kubernetes.default.svc.cluster.local; host kubernetes.default; nslookup kubernetes.default
  gives: '^10.96.0.1\n.*has address 10.96.0.1.*Address: 10.96.0.1'
ping reaches a node and a pod:
  run: up p registry.k8s.io/pause:3.9; ping -c 1 worker-2; ping -c 1 $(ip_of p)
  gives: 1 received.*1 received
tree and column lay out text:
  ci: true
  run: helm create c >/dev/null; tree -L 1 c; printf 'a b\nccc d\n' | column -t
  gives: Chart.yaml.*^a    b\nccc  d$
file, xxd and hexdump read an archive:
  run: echo hi > f; tar cf x.tar f; file x.tar; xxd f; hexdump -C f
  gives: POSIX tar archive.*6869 0a.*68 69 0a
a kubectl plugin is installed:
  ci: true
  run: printf '#!/bin/sh\necho plugged\n' > kubectl-hello; chmod +x kubectl-hello; sudo cp kubectl-hello /usr/local/bin/; kubectl hello
  gives: ^plugged$
scp copies to a node and back:
  ci: true
  run: mkdir d; echo there > d/f; scp -r d worker-1:/tmp/; ssh worker-1 cat /tmp/d/f; scp root@worker-1:/tmp/d/f back; cat back
  gives: ^there\nthere$
netstat, ss and lsof show a forwarded port:
  run: kubectl proxy --port=8011 >/dev/null & soon curl -sf localhost:8011/version >/dev/null; netstat -ltn; ss -ltnp; lsof -Pi :8011
  gives: 127.0.0.1:8011 .*LISTEN.*127.0.0.1:8011.*kubectl.*kubectl.*8011
python is there under both names:
  run: |
    python -c 'import yaml; print(yaml.safe_load("a: 1"))'
  gives: "\\{'a': 1\\}"
a user's certificate is signed:
  run: |
    openssl genrsa -out k 2048; openssl req -new -key k -subj /CN=ann -out csr
    jq -n --arg r "$(base64 -w0 csr)" '{apiVersion: "certificates.k8s.io/v1", kind: "CertificateSigningRequest", metadata: {name: "ann"}, spec: {request: $r, signerName: "kubernetes.io/kube-apiserver-client", usages: ["client auth"]}}' | kubectl create -f -
    kubectl certificate approve ann; soon says . kubectl get csr ann -o jsonpath={.status.certificate} | base64 -d > crt
    curl -sk --cert crt --key k https://lab:6443/api/v1/pods
  gives: 'User \\"ann\\" cannot list'
