a static pod runs from a node's folder:
  run: |
    kubectl run fixed --image=nginx --dry-run=client -o yaml -n $ns | ssh worker-2 'cat > /etc/kubernetes/manifests/fixed.yaml'
    soon says Running kubectl get pod fixed-worker-2; ssh worker-2 rm /etc/kubernetes/manifests/fixed.yaml
  gives: fixed-worker-2 +1/1 +Running
crictl finds a container and its log:
  run: |
    up talker busybox --overrides='{"spec":{"nodeName":"worker-1"}}' -- sh -c 'echo hello there; sleep 999'
    ssh worker-1 'crictl ps --name talker; crictl logs $(crictl ps -q --name talker); crictl images; crictl pods'
  gives: Running +talker +0 +talker.*^hello there$.*docker.io/library/busybox +latest.*^talker
the kubelet's status and log are shown:
  run: ssh worker-1 systemctl status kubelet; ssh worker-1 journalctl -u kubelet --no-pager | grep -c 'Started kubelet'
  gives: active \(running\).*^[1-9]$
a host path is prepared on the node:
  run: |
    ssh worker-1 "sudo mkdir -p /mnt/data && sudo sh -c 'echo from the node > /mnt/data/index.html'"
    mount='[{"op":"add","path":"/spec/nodeName","value":"worker-1"},{"op":"add","path":"/spec/volumes","value":[{"name":"d","hostPath":{"path":"/mnt/data"}}]},{"op":"add","path":"/spec/containers/0/volumeMounts","value":[{"name":"d","mountPath":"/usr/share/nginx/html"}]}]'
    up web nginx --override-type=json --overrides="$mount"; ask web /
  gives: ^from the node$
the log before a restart is there at once:
  run: |
    for n in 1 2 3 4 5 6; do kubectl run c$n --image=busybox -- sh -c 'echo ran; exit 1' >/dev/null; done
    for n in 1 2 3 4 5 6; do
      (kubectl wait pod/c$n --for=jsonpath={..restartCount}=1 --timeout=90s >/dev/null; for again in 1 2 3 4; do kubectl logs -p c$n; done) &
    done | sort | uniq -c
  gives: \A +24 ran\n\Z
the Corefile can be read:
  run: kubectl -n kube-system get configmap coredns -o jsonpath={.data.Corefile}
  gives: cluster.local.*kubernetes
