# step: drain
kubectl drain worker-1 --ignore-daemonsets --timeout=2s 2> drain.txt || kubectl uncordon worker-1

# step: pressure
ssh worker-1 'head -c 245M /dev/zero > /var/log/flood'
until kubectl get pods -o jsonpath='{.items[*].status.message}' | grep -q 'low on resource'; do sleep 1; done
echo 'reason: TerminationByKubelet' > reason.txt

# step: recover
ssh worker-1 rm /var/log/flood
